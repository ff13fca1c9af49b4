//! The opening book, and the names of its systems.

mod tree;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use tree::Tree;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

/// No line of the book is longer.
pub const LONGEST_LINE: usize = 30;

static BOOK: LazyLock<Tree> = LazyLock::new(|| {
    Tree::read(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/book/moves.txt")))
        .expect("the shipped book is whole")
});

/// A book move, drawn by weight. The same seed may serve a whole game.
pub fn pick(position: &Position, seed: u64) -> Option<Move> {
    let choices: Vec<_> = BOOK.moves(position).collect();
    let total: u32 = choices.iter().map(|&(_, weight)| weight).sum();
    let mut ticket = fastrand::Rng::with_seed(seed ^ position.key()).choice(0..total)?;
    for (mv, weight) in choices {
        if ticket < weight {
            return Some(mv);
        }
        ticket -= weight;
    }
    None
}

/// Whether the book knows `mv`, even as a move too doubtful for [`pick`].
pub fn contains(position: &Position, mv: Move) -> bool {
    BOOK.moves(position).any(|(known, _)| known == mv)
}

/// The ply, from 0, of the move that left the book for good. `None` if the game never was in it,
/// still is, or followed it to its end.
pub fn departure(judge: &Judge) -> Option<usize> {
    let is_known = |position: &Position| BOOK.moves(position).next().is_some();
    let ply = judge.positions().iter().take(LONGEST_LINE).rposition(is_known)?;
    (!contains(&judge.positions()[ply], *judge.moves().get(ply)?)).then_some(ply)
}

/// The message id of the last named position that the game has passed through.
pub fn name(judge: &Judge) -> Option<&'static str> {
    judge.positions().iter().take(LONGEST_LINE + 1).rev().find_map(|position| BOOK.name(position))
}

/// Every id that [`name`] can give.
pub fn names() -> std::collections::BTreeSet<&'static str> {
    BOOK.names().collect()
}
