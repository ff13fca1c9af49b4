//! What a line of play wins, cut down to the moves that prove it.

use serde::{Deserialize, Serialize};

use super::mate::name_mate_after;
use super::material::{PIECE, lead, plunder, taken, winning_capture, worth};
use super::motif::{Motif, recognise};
use xiangqi_rules::board::{Kind, Move, Position, Square};
use xiangqi_rules::judge::follow_back;

/// Beyond this, a line says more about the engine's horizon than about the move.
const HORIZON: usize = 12;

/// Best play from a position, as a search found it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    pub moves: Vec<Move>,
    /// Set if the search proved that the side to move mates in so many moves at most, or, if it
    /// is negative, is mated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mate: Option<i16>,
}

/// A way for the side to move in `start` to mate or to win material.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub start: Position,
    /// Ends in mate, or where the material is won and cannot be taken back.
    pub line: Vec<Move>,
    pub motif: Motif,
    /// The index in `line` of the move that `motif` describes.
    pub key: usize,
    /// What is won, the dearest first, leaving out even trades. Empty for a mate.
    pub wins: Vec<Kind>,
    /// What is given for it.
    pub gives: Vec<Kind>,
}

impl Tactic {
    /// The tactic in `variation`, if there is one. `paid` is a piece that the side to move has
    /// just lost, which counts against whatever it wins.
    pub fn find(start: &Position, variation: &Variation, paid: Option<Kind>) -> Option<Self> {
        let positions = replay(start, &variation.moves);
        let moves = &variation.moves[..positions.len() - 1];
        if let Some(mate) = variation.mate.and_then(|moves| u16::try_from(moves).ok()) {
            let mated = moves.len() % 2 == 1 && !positions[moves.len()].has_legal_move();
            return mated.then(|| Self::mate(start, moves, mate));
        }
        let length = proof_length(&positions, moves, paid.map_or(0, worth))?;
        let (wins, gives) = spoils(&positions[..=length], paid);
        let (key, motif) = recognise(&positions, &moves[..length], *wins.first()?)?;
        Some(Self { start: *start, line: moves[..length].to_vec(), motif, key, wins, gives })
    }

    /// What `capture` wins once the exchange on its point is over.
    pub(super) fn of_capture(start: &Position, capture: Move) -> Option<Self> {
        let mut line = vec![capture];
        let mut position = start.after(capture);
        while let Some(recapture) = winning_capture(&position, capture.to()) {
            line.push(recapture);
            position.make(recapture);
        }
        Self::of_line(start, &line)
    }

    /// What the legal moves of `line` win, where it is already known that they keep it.
    pub fn of_line(start: &Position, line: &[Move]) -> Option<Self> {
        let positions = replay(start, line);
        let (wins, gives) = spoils(&positions, None);
        let (key, motif) = recognise(&positions, line, *wins.first()?)?;
        Some(Self { start: *start, line: line.to_vec(), motif, key, wins, gives })
    }

    /// `line` ends in mate, which no defence puts off beyond `moves`.
    fn mate(start: &Position, line: &[Move], moves: u16) -> Self {
        let motif = Motif::Mate { moves, name: name_mate_after(start, line).map(|mate| mate.name) };
        Self { start: *start, line: line.to_vec(), motif, key: 0, wins: vec![], gives: vec![] }
    }

    pub fn is_mate(&self) -> bool {
        matches!(self.motif, Motif::Mate { .. })
    }

    /// Whether it mates, or wins a horse's worth.
    pub fn is_decisive(&self) -> bool {
        self.gain() >= PIECE
    }

    /// The material won; a mate outweighs any.
    pub fn gain(&self) -> i32 {
        let sum = |kinds: &[Kind]| kinds.iter().copied().map(worth).sum::<i32>();
        if self.is_mate() { worth(Kind::General) } else { sum(&self.wins) - sum(&self.gives) }
    }

    /// The first move, and the attacks that it makes if they are the point.
    pub(super) fn arrows(&self) -> Vec<Move> {
        let attacks = if self.key == 0 { self.motif.attacks() } else { Vec::new() };
        self.line.first().copied().into_iter().chain(attacks).collect()
    }

    /// The defender's pieces that suffer, where they stand at the start.
    pub(super) fn points(&self) -> Vec<Square> {
        let at_start = |point| self.line[..self.key].iter().copied().rfold(point, follow_back);
        match self.motif {
            Motif::Mate { .. } => vec![self.start.general(!self.start.turn())],
            _ => self.motif.targets().into_iter().map(|target| at_start(target.point)).collect(),
        }
    }
}

/// `start` and the position after each move, as far as the moves are legal: a stored line may
/// have been edited.
pub(super) fn replay(start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut moves = moves.iter();
    std::iter::successors(Some(*start), |position| position.play(*moves.next()?).ok()).collect()
}

/// What the side to move has gained at the last quiet point of `variation`.
pub(super) fn outcome(start: &Position, variation: &Variation) -> i32 {
    if let Some(mate) = variation.mate {
        return worth(Kind::General) * if mate > 0 { 1 } else { -1 };
    }
    let positions = replay(start, &variation.moves);
    quiet_points(&positions, &variation.moves).last().map_or(0, |&(_, gain)| gain)
}

/// Each length of line after which no exchange is half done, with the first mover's gain there.
fn quiet_points(positions: &[Position], moves: &[Move]) -> Vec<(usize, i32)> {
    let side = positions[0].turn();
    let is_quiet = |&length: &usize| {
        let position = &positions[length];
        match moves.get(length) {
            // The line itself shows what follows a check or a threat, unless it ends too soon.
            Some(&next) if length + 2 < moves.len() => taken(position, next) == 0,
            _ => !position.in_check() && plunder(position) == 0,
        }
    };
    let gain = |length: usize| lead(&positions[length], side) - lead(&positions[0], side);
    (1..positions.len().min(HORIZON + 1)).filter(is_quiet).map(|n| (n, gain(n))).collect()
}

/// The fewest moves after which a gain is in hand that the rest of the line does not undo.
fn proof_length(positions: &[Position], moves: &[Move], paid: i32) -> Option<usize> {
    let side = positions[0].turn();
    let quiet = quiet_points(positions, moves);
    let &(last, total) = quiet.last()?;
    let enough = (total - paid).min(PIECE);
    if enough <= 0 {
        return None;
    }
    (1..=last).find(|&length| {
        let position = &positions[length];
        let gain = lead(position, side) - lead(&positions[0], side);
        let kept = quiet.iter().filter(|&&(n, _)| n >= length).map(|&(_, gain)| gain).min();
        let kept = kept.unwrap_or(gain).min(gain);
        let landed = moves[length - 1].to();
        let answered = moves.get(length).is_some_and(|next| next.to() == landed)
            || (position.turn() != side && winning_capture(position, landed).is_some());
        // A soldier may change hands later without making the claim untrue.
        let slack = if gain - paid >= PIECE { worth(Kind::Soldier) } else { 0 };
        kept - paid >= enough
            && gain - kept <= slack
            && !answered
            && (position.turn() == side || plunder(position) <= slack)
    })
}

/// What the first mover has taken and lost between the first position and the last.
fn spoils(positions: &[Position], paid: Option<Kind>) -> (Vec<Kind>, Vec<Kind>) {
    let start = &positions[0];
    let end = &positions[positions.len() - 1];
    let mut wins = Vec::new();
    let mut gives = Vec::new();
    for kind in Kind::ALL {
        let gone = |side| (start.pieces(side, kind).len() - end.pieces(side, kind).len()) as usize;
        let won = gone(!start.turn());
        let lost = gone(start.turn()) + usize::from(paid == Some(kind));
        wins.extend(std::iter::repeat_n(kind, won.saturating_sub(lost)));
        gives.extend(std::iter::repeat_n(kind, lost.saturating_sub(won)));
    }
    // Players count a horse for a cannon, or an advisor for an elephant, as an even trade too.
    for won in std::mem::take(&mut wins) {
        match gives.iter().position(|&given| worth(given) == worth(won)) {
            Some(even) => {
                gives.remove(even);
            }
            None => wins.push(won),
        }
    }
    wins.sort_by_key(|&kind| -worth(kind));
    gives.sort_by_key(|&kind| -worth(kind));
    (wins, gives)
}
