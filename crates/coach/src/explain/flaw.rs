//! The ideas of sound play that a move can go against, where no piece is lost at once.

use super::inroad::SOON;
use crate::material::{PIECE, exchange, hanging, lead, taken, winning_capture, worth};
use crate::tactic::replay;
use xiangqi_engine::{book, endgame};
use xiangqi_rules::board::{Kind, Move, Position, Side, Square, attacks};
use xiangqi_rules::judge::follow_back;

/// With this many pieces on the board, development still matters.
const OPENING_PIECES: u32 = 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub before: Position,
    pub played: Move,
    pub kind: FlawKind,
    /// Follows the move, unless the kind [`FlawKind::is_instead`].
    pub line: Vec<Move>,
    /// The player's piece of which it speaks, where that stood before the move.
    pub piece: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// The line reaches an ending that the tables call drawn.
    DrawnEnding,
    /// 窝心马: the move puts a horse in the palace's centre, and best play leaves it there.
    PalaceHorse,
    /// After the line, the piece has no move that does not lose it.
    Trapped,
    /// The general leaves his home point, with the enemy's attackers on the board.
    EarlyGeneral,
    /// Two advisors or elephants that guarded each other no longer do.
    BrokenGuards,
    /// An even trade by the side that is behind.
    TradeBehind,
    /// An even trade of a piece across the river for one in its own half.
    TradeOfAttacker,
    /// Any other even trade.
    Trade,
    /// A piece that was in no danger comes back over the river.
    Retreat,
    /// The better move takes a horse out of the palace's centre.
    HorseStuck,
    /// The better move brings out a chariot from its starting point.
    ChariotAtHome,
    /// The same, of a horse.
    HorseAtHome,
    /// The better move makes two advisors or elephants guard each other.
    GuardsApart,
    /// The better move is the book's, and this one is not.
    LeavesBook,
    /// The better move prevents this reply, which then is illegal or loses its piece.
    Unprevented(Move),
    /// The better move takes a piece that nothing guards, whatever is traded later.
    FreePiece,
}

impl FlawKind {
    pub const IDS: [&str; 16] = [
        "drawn-ending",
        "palace-horse",
        "trapped",
        "early-general",
        "broken-guards",
        "trade-behind",
        "trade-of-attacker",
        "trade",
        "retreat",
        "horse-stuck",
        "chariot-at-home",
        "horse-at-home",
        "guards-apart",
        "leaves-book",
        "unprevented",
        "free-piece",
    ];

    /// Its place in [`Self::IDS`], and how much it tells of a move, from 0 to 100.
    const fn entry(self) -> (usize, i32) {
        match self {
            Self::DrawnEnding => (0, 95),
            Self::PalaceHorse => (1, 86),
            Self::Trapped => (2, 74),
            Self::EarlyGeneral => (3, 84),
            Self::BrokenGuards => (4, 66),
            Self::TradeBehind => (5, 66),
            Self::TradeOfAttacker => (6, 66),
            Self::Trade => (7, 50),
            Self::Retreat => (8, 45),
            Self::HorseStuck => (9, 72),
            Self::ChariotAtHome => (10, 63),
            Self::HorseAtHome => (11, 47),
            Self::GuardsApart => (12, 44),
            Self::LeavesBook => (13, 43),
            Self::Unprevented(_) => (14, 30),
            Self::FreePiece => (15, 94),
        }
    }

    pub const fn id(self) -> &'static str {
        Self::IDS[self.entry().0]
    }

    pub(super) const fn weight(self) -> i32 {
        self.entry().1
    }

    /// Whether it is about the better move.
    pub const fn is_instead(self) -> bool {
        matches!(
            self,
            Self::HorseStuck
                | Self::ChariotAtHome
                | Self::HorseAtHome
                | Self::GuardsApart
                | Self::LeavesBook
                | Self::Unprevented(_)
                | Self::FreePiece
        )
    }
}

/// A move, the best play instead of it and the best play after it, all legal.
pub(super) struct Choice<'a> {
    before: &'a Position,
    played: Move,
    side: Side,
    best: &'a [Move],
    /// `before`, and the position after each move of `best`.
    with_best: Vec<Position>,
    reply: &'a [Move],
    /// The position after `played`, and after each move of `reply`.
    with_played: Vec<Position>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(
        before: &'a Position,
        played: Move,
        best: &'a [Move],
        reply: &'a [Move],
    ) -> Option<Self> {
        let with_best = replay(before, best);
        let with_played = replay(&before.play(played).ok()?, reply);
        let (best, reply) = (&best[..with_best.len() - 1], &reply[..with_played.len() - 1]);
        let side = before.turn();
        (*best.first()? != played).then_some(Self {
            before,
            played,
            side,
            best,
            with_best,
            reply,
            with_played,
        })
    }

    pub(super) fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let of_the_move = [
            self.drawn_ending(),
            self.trapped(),
            self.trade(),
            self.by_the_move(),
            self.by_the_better(),
        ];
        of_the_move.into_iter().flatten()
    }

    fn flaw(&self, kind: FlawKind, line: &[Move], piece: Square) -> Flaw {
        Flaw { before: *self.before, played: self.played, kind, line: line.to_vec(), piece }
    }

    /// What is wrong with the move on its face, which the better move avoids.
    fn by_the_move(&self) -> Option<Flaw> {
        let (from, to) = (self.played.from(), self.played.to());
        let (after, better) = (&self.with_played[0], &self.with_best[1]);
        let kind = match self.before.kind_at(from)? {
            _ if self.best[0].from() == from && self.before.in_check() => return None,
            Kind::Horse
                if has_palace_horse(after, self.side)
                    && to == palace_centre(self.side)
                    && self.reply.get(1).is_none_or(|next| next.from() != to) =>
            {
                FlawKind::PalaceHorse
            }
            Kind::General
                if (from.file(), from.rank_from(self.side)) == (4, 0)
                    && self.best[0].from() != from
                    && attackers(after, !self.side) >= 3 =>
            {
                FlawKind::EarlyGeneral
            }
            kind @ (Kind::Advisor | Kind::Elephant)
                if [self.before, better].iter().all(|p| are_linked(p, self.side, kind))
                    && !are_linked(after, self.side, kind) =>
            {
                FlawKind::BrokenGuards
            }
            Kind::Chariot | Kind::Horse | Kind::Cannon
                if from.half() != self.side
                    && to.half() == self.side
                    && taken(self.before, self.played) == 0
                    && !self.before.in_check()
                    && better.piece_at(from) == self.before.piece_at(from)
                    && hanging(self.before, self.side)
                        .iter()
                        .all(|capture| capture.to() != from) =>
            {
                FlawKind::Retreat
            }
            _ => return None,
        };
        Some(self.flaw(kind, &[], from))
    }

    /// What the better move does, and this one leaves undone.
    fn by_the_better(&self) -> Option<Flaw> {
        let (best, after, better) = (self.best[0], &self.with_played[0], &self.with_best[1]);
        let piece = self.before.piece_at(best.from())?;
        let is_other_piece = self.before.kind_at(self.played.from()) != Some(piece.kind);
        let is_quiet = taken(self.before, best) == 0 && !self.before.in_check();
        let develops = is_quiet && is_other_piece && is_undeveloped(self.before, best.from());
        let is_taken_anyway = taken(self.before, self.played) > PIECE
            || self.reply.get(1).is_some_and(|&next| taken(&self.with_played[1], next) > PIECE);
        let is_free =
            taken(self.before, best) > PIECE && better.moves().all(|mv| mv.to() != best.to());
        let kind = match piece.kind {
            _ if is_free && !is_taken_anyway => FlawKind::FreePiece,
            Kind::Horse
                if best.from() == palace_centre(self.side)
                    && has_palace_horse(after, self.side) =>
            {
                FlawKind::HorseStuck
            }
            Kind::Chariot if develops => FlawKind::ChariotAtHome,
            Kind::Horse if develops => FlawKind::HorseAtHome,
            kind @ (Kind::Advisor | Kind::Elephant)
                if is_quiet
                    && are_linked(better, self.side, kind)
                    && [self.before, after].iter().all(|p| !are_linked(p, self.side, kind)) =>
            {
                FlawKind::GuardsApart
            }
            _ if book::contains(self.before, best) && !book::contains(self.before, self.played) => {
                FlawKind::LeavesBook
            }
            _ => FlawKind::Unprevented(self.prevented()?),
        };
        Some(self.flaw(kind, &[best], best.from()))
    }

    /// The reply, if the better move stops it by other means than a check.
    fn prevented(&self) -> Option<Move> {
        let (reply, better) = (*self.reply.first()?, &self.with_best[1]);
        let is_stopped = !better.is_legal(reply) || exchange(better, reply) < 0;
        let is_sound = exchange(&self.with_played[0], reply) >= 0;
        let is_independent = reply.to() != self.played.to() && !self.with_played[0].in_check();
        // That a guard or the general is free to move is seldom the point.
        let is_active = !matches!(
            self.before.kind_at(reply.from()),
            Some(Kind::General | Kind::Advisor | Kind::Elephant)
        ) || taken(&self.with_played[0], reply) > 0;
        (is_active && is_stopped && is_sound && is_independent && !better.in_check())
            .then_some(reply)
    }

    /// The move begins an even trade of pieces, or offers one that is accepted.
    fn trade(&self) -> Option<Flaw> {
        let after = &self.with_played[0];
        let (from, to) = (self.played.from(), self.played.to());
        let answer = *self.reply.first().filter(|answer| answer.to() == to)?;
        let (won, other, plies) = match taken(self.before, self.played) {
            0 => {
                let recapture = *self.reply.get(1).filter(|mv| mv.to() == to)?;
                (taken(&self.with_played[1], recapture), answer.from(), 2)
            }
            won => (won, to, 1),
        };
        let keeps_it = |position: &Position| {
            let kind = self.before.kind_at(from);
            kind.is_some_and(|k| {
                position.pieces(self.side, k).len() == self.before.pieces(self.side, k).len()
            })
        };
        if won < PIECE
            || won != taken(after, answer)
            || !self.with_best.iter().take(SOON).all(keeps_it)
        {
            return None;
        }
        let kind = if lead(self.before, self.side) <= -worth(Kind::Advisor) {
            FlawKind::TradeBehind
        } else if from.half() != self.side && other.half() != self.side {
            FlawKind::TradeOfAttacker
        } else {
            FlawKind::Trade
        };
        Some(self.flaw(kind, &self.reply[..plies], from))
    }

    /// The reply shuts in a piece across the river, which the better move leaves free.
    fn trapped(&self) -> Option<Flaw> {
        let was_at = |point| follow_back(point, self.played);
        let position = self.with_played.get(1).filter(|position| !position.in_check())?;
        let better = self.with_best.get(2).unwrap_or(self.before);
        let pieces =
            position.pieces(self.side, Kind::Horse) | position.pieces(self.side, Kind::Chariot);
        let point = pieces.into_iter().find(|&point| {
            point.half() != self.side
                && is_shut_in(position, point)
                && !is_shut_in(self.before, was_at(point))
                && !is_shut_in(
                    better,
                    if self.best[0].from() == was_at(point) {
                        self.best[0].to()
                    } else {
                        was_at(point)
                    },
                )
        })?;
        Some(self.flaw(FlawKind::Trapped, &self.reply[..1], was_at(point)))
    }

    fn drawn_ending(&self) -> Option<Flaw> {
        let is_drawn =
            |position: &Position| endgame::probe(position) == Some(endgame::Verdict::Draw);
        let plies = self.with_played.iter().position(is_drawn)?;
        let end = &self.with_played[plies];
        (lead(end, self.side) >= 0 && !self.with_best.iter().any(is_drawn))
            .then(|| self.flaw(FlawKind::DrawnEnding, &self.reply[..plies], self.played.from()))
    }
}

fn palace_centre(side: Side) -> Square {
    Square::new(4, if side == Side::Red { 1 } else { 8 }).expect("it is on the board")
}

/// Whether a horse stands in the way of `side`'s advisors.
fn has_palace_horse(position: &Position, side: Side) -> bool {
    position.pieces(side, Kind::Horse).contains(palace_centre(side))
        && position.pieces(side, Kind::Advisor).any()
}

fn attackers(position: &Position, side: Side) -> u32 {
    [Kind::Chariot, Kind::Horse, Kind::Cannon].map(|k| position.pieces(side, k).len()).iter().sum()
}

/// Whether `side`'s two pieces of `kind` stand one move apart.
fn are_linked(position: &Position, side: Side, kind: Kind) -> bool {
    let pair = position.pieces(side, kind);
    let first = pair.first().and_then(|point| Some((point, position.piece_at(point)?)));
    first
        .is_some_and(|(point, piece)| (attacks::of(piece, point, position.occupied()) & pair).any())
}

/// Whether the piece on `point` is where it starts, on a board that is still nearly full.
pub(crate) fn is_undeveloped(position: &Position, point: Square) -> bool {
    position.occupied().len() >= OPENING_PIECES
        && Position::start().piece_at(point) == position.piece_at(point)
}

/// Whether every move of the mover's piece on `point` loses it for less.
fn is_shut_in(position: &Position, point: Square) -> bool {
    let is_lost = |mv: Move| {
        winning_capture(&position.after(mv), mv.to()).is_some() && exchange(position, mv) < 0
    };
    position.moves().filter(|mv| mv.from() == point).all(is_lost)
}
