//! The Hungarian method.

/// A column of its own for each row, at the least cost in all. There must be enough columns, and
/// every cost must be finite.
pub(crate) fn cheapest(
    rows: usize,
    columns: usize,
    cost: impl Fn(usize, usize) -> f32,
) -> Vec<usize> {
    let (mut row_price, mut column_price) = (vec![0.0; rows], vec![0.0; columns + 1]);
    // Each new row waits in an extra column, from which a path of swaps leads to a free one.
    let mut owners: Vec<Option<usize>> = vec![None; columns + 1];
    for row in 0..rows {
        owners[columns] = Some(row);
        let mut column = columns;
        let mut slack = vec![f32::INFINITY; columns];
        let mut came_from = vec![columns; columns];
        let mut is_reached = vec![false; columns + 1];
        while let Some(owner) = owners[column] {
            is_reached[column] = true;
            let mut nearest: Option<usize> = None;
            for next in (0..columns).filter(|&next| !is_reached[next]) {
                let reduced = cost(owner, next) - row_price[owner] - column_price[next];
                if reduced < slack[next] {
                    slack[next] = reduced;
                    came_from[next] = column;
                }
                if nearest.is_none_or(|best| slack[next] < slack[best]) {
                    nearest = Some(next);
                }
            }
            column = nearest.expect("there are as many columns as rows");
            let step = slack[column];
            for (other, owner) in owners.iter().enumerate() {
                match owner {
                    Some(owner) if is_reached[other] => {
                        row_price[*owner] += step;
                        column_price[other] -= step;
                    }
                    _ => slack[other] -= step,
                }
            }
        }
        while column != columns {
            owners[column] = owners[came_from[column]];
            column = came_from[column];
        }
    }
    let mut chosen = vec![0; rows];
    for (column, owner) in owners[..columns].iter().enumerate() {
        if let Some(row) = *owner {
            chosen[row] = column;
        }
    }
    chosen
}
