//! The likeliest whole position that the rules allow, and the points on which it nearly differs.

use xiangqi_rules::board::Bitboard;
use xiangqi_rules::{Kind, Piece, Setup, Side, Square};

use crate::assignment::cheapest;
use crate::survey::{EMPTY, Odds};

/// A point is doubtful if a position that differs on it is within this, in logarithms of odds.
const CLOSE: f32 = 2.5;
/// And if the rules have overruled the eye by this much.
const OVERRULED: f32 = 2.0;
/// How much likelihood is given up for a position that can be played.
const WORTH_OF_LEGALITY: f32 = 4.0;
const FORBIDDEN: f32 = 1000.0;

/// For each point, by [`Square::index`].
pub(crate) type Evidence = [Odds; Square::COUNT];
type Board = [Option<Piece>; Square::COUNT];

pub(crate) fn every_piece() -> impl Iterator<Item = Piece> {
    Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece::new(side, kind)))
}

pub(crate) fn column(content: Option<Piece>) -> usize {
    content.map_or(EMPTY, Piece::index)
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    board: Board,
    pub(crate) likelihood: f32,
}

impl Solution {
    /// Each piece of a set takes a point where it may stand, or stays in the box. The generals may
    /// not stay there. `barred` is a point, and what it must not have.
    pub(crate) fn best(evidence: &Evidence, barred: Option<(Square, Option<Piece>)>) -> Self {
        let set: Vec<_> =
            every_piece().flat_map(|piece| (0..piece.kind.supply()).map(move |_| piece)).collect();
        let cost = |row: usize, place: usize| {
            let piece = set[row];
            let Some(odds) = evidence.get(place) else {
                return if piece.kind == Kind::General { FORBIDDEN } else { 0.0 };
            };
            let square = Square::from_index(place);
            if !piece.may_stand_on(square) || barred == Some((square, Some(piece))) {
                return FORBIDDEN;
            }
            let urge = if barred == Some((square, None)) { FORBIDDEN / 4.0 } else { 0.0 };
            odds[EMPTY] - odds[piece.index()] - urge
        };
        let mut board = [None; Square::COUNT];
        for (&piece, place) in set.iter().zip(cheapest(set.len(), Square::COUNT + set.len(), cost))
        {
            if let Some(point) = board.get_mut(place) {
                *point = Some(piece);
            }
        }
        let likelihood = evidence.iter().zip(board).map(|(odds, has)| odds[column(has)]).sum();
        Self { board, likelihood }
    }

    /// No picture says whose turn it is: Red's, unless Black is in check.
    fn playable(&self) -> Option<Setup> {
        let setups = Side::ALL.map(|turn| Setup { board: self.board, turn, ..Setup::EMPTY });
        setups.into_iter().find(|setup| setup.validate().is_ok())
    }
}

/// The position, and its doubtful points.
pub(crate) fn decide(evidence: &Evidence) -> (Setup, Bitboard) {
    let best = Solution::best(evidence, None);
    let lead = |square: Square| {
        let (odds, chosen) = (evidence[square.index()], column(best.board[square.index()]));
        let others = odds.iter().enumerate().filter(|&(index, _)| index != chosen);
        odds[chosen] - others.map(|(_, &log)| log).fold(f32::MIN, f32::max)
    };
    let is_open = |&square: &Square| best.board[square.index()].is_some() || lead(square) < 5.0;
    let rival = |square: Square| {
        (square, Solution::best(evidence, Some((square, best.board[square.index()]))))
    };
    let mut rivals: Vec<_> = Square::all().filter(is_open).map(rival).collect();
    rivals.sort_by(|a, b| b.1.likelihood.total_cmp(&a.1.likelihood));
    let within = |gap: f32| {
        let least = best.likelihood - gap;
        rivals.iter().take_while(move |(_, rival)| rival.likelihood > least)
    };
    let mended = || within(WORTH_OF_LEGALITY).find_map(|(_, rival)| rival.playable());
    let setup =
        best.playable().or_else(mended).unwrap_or(Setup { board: best.board, ..Setup::EMPTY });
    let is_doubtful = |&square: &Square| {
        setup.board[square.index()] != best.board[square.index()]
            || lead(square) < -OVERRULED
            || within(CLOSE).any(|&(other, _)| other == square)
    };
    let doubtful = Square::all().filter(is_doubtful).collect();
    (setup, doubtful)
}
