//! The names of openings, as message ids.

use crate::masters::Masters;
use xiangqi_engine::book;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::{Judge, MoveLimit};

/// The last named position that the game has passed through, or else what masters reach its
/// position by.
pub fn name(game: &Judge) -> Option<&'static str> {
    book::name(game).or_else(|| Masters::shipped().name(game.position()))
}

/// Every name that a game of legal `moves` has had, from the broadest to the last.
pub fn names(start: &Position, moves: impl IntoIterator<Item = Move>) -> Vec<&'static str> {
    let mut names = Vec::new();
    for name in names_by_ply(start, moves).into_iter().flatten() {
        names.retain(|earlier| *earlier != name);
        names.push(name);
    }
    names
}

/// The name of each position itself, for as long as any can have one.
pub(crate) fn names_by_ply(
    start: &Position,
    moves: impl IntoIterator<Item = Move>,
) -> Vec<Option<&'static str>> {
    let mut moves = moves.into_iter().take(book::LONGEST_LINE);
    let positions =
        std::iter::successors(Some(*start), |position| Some(position.after(moves.next()?)));
    positions.map(|position| book::name(&Judge::new(position, MoveLimit::default()))).collect()
}
