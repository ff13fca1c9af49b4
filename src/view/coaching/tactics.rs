//! What a line of play does, and what it wins.

use super::Coaching;
use crate::model::board::{Kind, Move, Piece, Position, Side};
use crate::model::coach::{MateName, Motif, Placed, Tactic};

/// Whether material is spoken of as one side's gain, or as the other's loss.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voice {
    Gain,
    Loss,
}

impl Coaching {
    /// "H2+3 forks the chariot and the cannon, and wins a cannon."
    pub(crate) fn solution(self, tactic: &Tactic) -> String {
        self.tactic("coach-solution", tactic, Voice::Gain)
    }

    pub(super) fn tactic(self, frame: &str, tactic: &Tactic, voice: Voice) -> String {
        self.framed(frame, &tactic.start, &tactic.line[..=tactic.key], self.deed(tactic, voice))
    }

    /// Says that the last move of `line` does `deed`, and names the first if that is another.
    pub(super) fn framed(
        self,
        frame: &str,
        start: &Position,
        line: &[Move],
        deed: String,
    ) -> String {
        let written = |ply: usize| self.notation.write(&after(start, &line[..ply]), line[ply]);
        let mut arguments = vec![
            ("side", self.words.side(start.turn()).into()),
            ("first", written(0).into()),
            ("move", written(line.len() - 1).into()),
            ("steps", (line.len() / 2).into()),
            ("deed", deed.into()),
        ];
        arguments.push(("moves", self.words.with("coach-moves", &arguments).into()));
        self.words.with(frame, &arguments)
    }

    /// What the key move does, as the end of a sentence.
    fn deed(self, tactic: &Tactic, voice: Voice) -> String {
        let is_general = |placed: Placed| placed.piece.kind == Kind::General;
        let is_plain = tactic.gives.is_empty() && tactic.wins.len() == 1;
        let is_pursuit = matches!(tactic.line[..], [first, _, last] if first.to() == last.from());
        let (id, other) = match tactic.motif {
            Motif::Mate { moves, name } => return self.mate(moves, name),
            Motif::Hanging { .. } | Motif::Capture { .. } if tactic.line.len() > 2 => {
                ("deed-combination", None)
            }
            Motif::Hanging { .. } if is_plain && voice == Voice::Loss => {
                ("deed-hanging-lost", None)
            }
            Motif::Hanging { .. } if is_plain => ("deed-hanging", None),
            Motif::Hanging { .. } | Motif::Capture { .. } => ("deed-capture", None),
            Motif::Combination { .. } if is_pursuit => ("deed-pursuit", None),
            Motif::Combination { .. } => ("deed-combination", None),
            Motif::Fork { other, .. } if is_general(other) => ("deed-fork-check", None),
            Motif::Fork { other, victim, .. } if other.piece == victim.piece => {
                ("deed-fork-pair", None)
            }
            Motif::Fork { other, .. } => ("deed-fork", Some(other)),
            Motif::Discovery { by, target, .. } if is_general(target) => {
                ("deed-discovery-check", Some(by))
            }
            Motif::Discovery { by, .. } => ("deed-discovery", Some(by)),
            Motif::Pin { behind, .. } => ("deed-pin", Some(behind)),
            Motif::Skewer { front, .. } => ("deed-skewer", Some(front)),
            Motif::Undermining { guard, .. } => ("deed-undermining", Some(guard)),
            Motif::Trap { .. } => ("deed-trap", None),
            Motif::MateThreat { .. } => ("deed-mate-threat", None),
            Motif::Check { .. } => ("deed-check", None),
        };
        let victim = tactic.motif.targets().first().copied();
        // Two pieces of one kind in a sentence are told apart by colour.
        let is_twin = other.zip(victim).is_some_and(|(other, victim)| {
            other.piece == Piece { side: !victim.piece.side, ..victim.piece }
        });
        let [before, after] = [0, 1].map(|n| after(&tactic.start, &tactic.line[..tactic.key + n]));
        let plain =
            |piece| if is_twin { self.words.owned_piece(piece) } else { self.words.piece(piece) };
        let name = |Placed { piece, point }| match after.piece_at(point) {
            _ if is_twin || id == "deed-fork-pair" => plain(piece),
            Some(standing) if standing == piece => self.which(&after, point),
            _ => self.which(&before, point),
        };
        let arguments = [
            ("victim", victim.map(name).unwrap_or_default().into()),
            ("other", other.map(|other| plain(other.piece)).unwrap_or_default().into()),
            ("wins", self.spoils(tactic, voice).into()),
            ("moves", tactic.line.len().div_ceil(2).into()),
        ];
        self.words.with(id, &arguments)
    }

    fn mate(self, moves: u16, name: Option<MateName>) -> String {
        let deed = self.words.with("deed-mate", &[("moves", moves.into())]);
        // Against another defence a long mate may end in another pattern.
        let (Some(name), ..=2) = (name, moves) else { return deed };
        self.words
            .with("deed-named", &[("deed", deed.into()), ("name", self.mate_name(name).into())])
    }

    /// "wins a chariot for a horse".
    fn spoils(self, tactic: &Tactic, voice: Voice) -> String {
        match voice {
            Voice::Gain => self.trade("spoils", tactic),
            Voice::Loss => self.trade("spoils-lost", tactic),
        }
    }

    /// The message `id`, told what `tactic` wins and gives, and from whom.
    pub(super) fn trade(self, id: &str, tactic: &Tactic) -> String {
        let side = tactic.start.turn();
        let only = match tactic.wins[..] {
            [kind] => self.words.piece(Piece::new(!side, kind)),
            _ => self.list(!side, &tactic.wins),
        };
        let arguments = [
            ("wins", self.list(!side, &tactic.wins).into()),
            ("bare", only.into()),
            ("gives", self.list(side, &tactic.gives).into()),
            ("paid", tactic.gives.len().into()),
            ("loser", self.words.side(!side).into()),
        ];
        self.words.with(id, &arguments)
    }

    /// "a horse and two soldiers".
    pub(super) fn list(self, side: Side, kinds: &[Kind]) -> String {
        let counted = kinds.chunk_by(|a, b| a == b).map(|run| {
            let arguments = [
                ("count", run.len().into()),
                ("kind", run[0].name().into()),
                ("piece", self.words.piece(Piece::new(side, run[0])).into()),
            ];
            self.words.with("spoils-count", &arguments)
        });
        let mut joins = std::iter::once("spoils-and").chain(std::iter::repeat("spoils-comma"));
        let joined = counted.rev().reduce(|rest, item| {
            let id = joins.next().unwrap_or_default();
            self.words.with(id, &[("item", item.into()), ("rest", rest.into())])
        });
        joined.unwrap_or_default()
    }
}

pub(super) fn after(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |position, &mv| position.after(mv))
}
