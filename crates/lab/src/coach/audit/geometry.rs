//! The rules of capture written a second time, point by point, with none of the board's tables.

use xiangqi_rules::board::{Kind, Piece, Position, Side, Square};

#[derive(Clone)]
pub(super) struct Board(Vec<(Square, Piece)>);

impl Board {
    pub(super) fn of(position: &Position) -> Self {
        Self(Square::all().filter_map(|point| Some((point, position.piece_at(point)?))).collect())
    }

    pub(super) fn without(&self, point: Square) -> Self {
        Self(self.0.iter().copied().filter(|&(at, _)| at != point).collect())
    }

    fn is_taken(&self, file: i32, rank: i32) -> bool {
        self.0.iter().any(|&(point, _)| coordinates(point) == (file, rank))
    }

    /// How many pieces stand between two points of one line.
    pub(super) fn between(&self, from: Square, to: Square) -> Option<usize> {
        let (file, rank) = coordinates(from);
        let (to_file, to_rank) = coordinates(to);
        let files = to_file - file;
        let ranks = to_rank - rank;
        let steps = 1..files.abs() + ranks.abs();
        let taken = |&n: &i32| self.is_taken(file + n * files.signum(), rank + n * ranks.signum());
        ((files == 0) != (ranks == 0)).then(|| steps.filter(taken).count())
    }

    /// Whether a piece stands on `from` that could capture on `to`.
    pub(super) fn attacks(&self, from: Square, to: Square) -> bool {
        let Some(&(_, Piece { side, kind })) = self.0.iter().find(|&&(at, _)| at == from) else {
            return false;
        };
        let (file, rank) = coordinates(from);
        let (to_file, to_rank) = coordinates(to);
        let files = to_file - file;
        let ranks = to_rank - rank;
        let shape = (files.abs(), ranks.abs());
        let is_home = |rank| (rank <= 4) == (side == Side::Red);
        let in_palace =
            (3..=5).contains(&to_file) && is_home(to_rank) && !(3..=6).contains(&to_rank);
        let is_unblocked = !self.is_taken(file + files / 2, rank + ranks / 2);
        let forward = if side == Side::Red { 1 } else { -1 };
        match kind {
            Kind::General => shape.0 + shape.1 == 1 && in_palace,
            Kind::Advisor => shape == (1, 1) && in_palace,
            Kind::Elephant => shape == (2, 2) && is_home(to_rank) && is_unblocked,
            Kind::Horse => shape.0 * shape.1 == 2 && is_unblocked,
            Kind::Chariot => self.between(from, to) == Some(0),
            Kind::Cannon => self.between(from, to) == Some(1),
            Kind::Soldier => (files, ranks) == (0, forward) || (shape == (1, 0) && !is_home(rank)),
        }
    }
}

fn coordinates(point: Square) -> (i32, i32) {
    (point.file().into(), point.rank().into())
}
