//! The coach's findings in words.

use super::words::Words;
use crate::model::board::{Kind, Move, Piece, Position, Side};
use crate::model::coach::{
    Explanation, Grade, Hint, HintStep, Inroad, Lapse, MateName, Motif, Placed, Purpose, Tactic,
    Threat,
};
use crate::model::notation::Notation;

/// The player's language, and the notation in which moves are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coaching {
    pub(crate) words: Words,
    pub(crate) notation: Notation,
}

impl Coaching {
    /// "Blunder".
    pub(crate) fn grade(self, grade: Grade) -> String {
        self.words.say(&format!("coach-grade-{}", grade.id()))
    }

    /// "C5+4 is a blunder".
    #[cfg(feature = "app")]
    pub(crate) fn verdict(self, before: &Position, played: Move, grade: Grade) -> String {
        let played = self.notation.write(before, played);
        self.words.with(&format!("coach-verdict-{}", grade.id()), &[("move", played.into())])
    }

    /// "Better: H2+3".
    pub(crate) fn better(self, before: &Position, best: Move) -> String {
        self.words.with("coach-better", &[("move", self.notation.write(before, best).into())])
    }

    #[cfg(feature = "app")]
    pub(crate) fn handicap(self, handicap: crate::model::coach::Handicap) -> String {
        self.words.say(&format!("coach-handicap-{}", handicap.id()))
    }

    /// "Double cannons".
    pub(crate) fn mate_name(self, name: MateName) -> String {
        self.words.say(&format!("mate-name-{}", name.id()))
    }

    /// The name, and a sentence on how that mate works.
    pub(crate) fn mate_story(self, name: MateName) -> String {
        let how = self.words.say(&format!("mate-how-{}", name.id()));
        self.words.with("mate-story", &[("name", self.mate_name(name).into()), ("how", how.into())])
    }

    pub(crate) fn explanation(self, explanation: &Explanation) -> String {
        match explanation {
            Explanation::Allows { tactic, lapse } => {
                let plainly = lapse.and_then(|lapse| self.lapse(tactic, lapse));
                plainly.unwrap_or_else(|| self.tactic("coach-allows", tactic))
            }
            Explanation::Misses(tactic) => self.tactic("coach-misses", tactic),
            Explanation::Concedes(inroad) => self.inroad("coach-allows", inroad),
            Explanation::Forgoes(inroad) => self.inroad("coach-misses", inroad),
            Explanation::Ends { reply, ruling } => {
                let id = if reply.is_some() { "coach-ends-next" } else { "coach-ends" };
                self.words.with(id, &[("ruling", self.words.ruling(*ruling).into())])
            }
        }
    }

    /// "H2+3 forks the chariot and the cannon, and wins a cannon."
    pub(crate) fn solution(self, tactic: &Tactic) -> String {
        self.tactic("coach-solution", tactic)
    }

    pub(crate) fn hint(self, hint: &Hint, step: HintStep) -> String {
        match (step, &hint.threat) {
            (HintStep::Threat, Some(Threat::Check(checker))) => {
                let piece = self.words.owned_piece(checker.piece);
                self.words.with("hint-in-check", &[("piece", piece.into())])
            }
            (HintStep::Threat, _) if matches!(&hint.purpose, Purpose::Wins(t) if t.is_mate()) => {
                self.words.say("hint-mate-ahead")
            }
            (HintStep::Threat, Some(Threat::Tactic(tactic))) => self.tactic("hint-threat", tactic),
            (HintStep::Threat, None) if matches!(hint.purpose, Purpose::Wins(_)) => {
                self.words.say("hint-gain-ahead")
            }
            (HintStep::Threat, None) => self.words.say("hint-no-threat"),
            (HintStep::Piece, _) => self.look_at(&hint.position, hint.mv),
            (HintStep::Move, _) => self.purpose(hint),
        }
    }

    /// "Look at the horse."
    pub(crate) fn look_at(self, position: &Position, mv: Move) -> String {
        let piece = position.piece_at(mv.from()).map(|piece| self.words.piece(piece));
        self.words.with("hint-piece", &[("piece", piece.unwrap_or_default().into())])
    }

    fn purpose(self, hint: &Hint) -> String {
        let (id, piece) = match &hint.purpose {
            Purpose::Wins(tactic) => return self.solution(tactic),
            Purpose::Resists => ("hint-resists", None),
            Purpose::AnswersCheck => ("hint-answers-check", None),
            Purpose::StopsMate => ("hint-stops-mate", None),
            Purpose::Saves(placed) => ("hint-saves", Some(placed.piece)),
            Purpose::Takes(placed) => ("hint-takes", Some(placed.piece)),
            Purpose::ThreatensMate => ("hint-threatens-mate", None),
            Purpose::Attacks(placed) => ("hint-attacks", Some(placed.piece)),
            Purpose::Develops => ("hint-develops", None),
            Purpose::CrossesRiver => ("hint-crosses-river", None),
            Purpose::Improves => ("hint-improves", None),
        };
        let piece = piece.or(hint.position.piece_at(hint.mv.from())).map(|p| self.words.piece(p));
        let written = self.notation.write(&hint.position, hint.mv);
        self.words
            .with(id, &[("move", written.into()), ("piece", piece.unwrap_or_default().into())])
    }

    fn tactic(self, frame: &str, tactic: &Tactic) -> String {
        self.framed(frame, &tactic.start, &tactic.line[..=tactic.key], self.deed(tactic))
    }

    fn inroad(self, frame: &str, inroad: &Inroad) -> String {
        let own = |side, kind| self.words.piece(Piece::new(side, kind)).into();
        let side = inroad.start.turn();
        let pieces =
            [("soldier", own(side, Kind::Soldier)), ("general", own(!side, Kind::General))];
        let deed = self.words.with(&format!("inroad-{}", inroad.kind.id()), &pieces);
        self.framed(frame, &inroad.start, &inroad.line, deed)
    }

    /// Says that the last move of `line` does `deed`, and names the first if that is another.
    fn framed(self, frame: &str, start: &Position, line: &[Move], deed: String) -> String {
        let written = |ply: usize| {
            let position = line[..ply].iter().fold(*start, |position, &mv| position.after(mv));
            self.notation.write(&position, line[ply])
        };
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
    fn deed(self, tactic: &Tactic) -> String {
        let is_general = |placed: Placed| placed.piece.kind == Kind::General;
        let is_plain = tactic.gives.is_empty() && tactic.wins.len() == 1;
        let is_pursuit = matches!(tactic.line[..], [first, _, last] if first.to() == last.from());
        let (id, other) = match tactic.motif {
            Motif::Mate { moves, name } => return self.mate(moves, name),
            Motif::Hanging { .. } | Motif::Capture { .. } if tactic.line.len() > 2 => {
                ("deed-combination", None)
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
        let victim = tactic.motif.targets().first().map(|placed| placed.piece);
        // Two pieces of one kind in a sentence are told apart by colour.
        let is_twin = other
            .zip(victim)
            .is_some_and(|(other, victim)| other.piece == Piece { side: !victim.side, ..victim });
        let name =
            |piece| if is_twin { self.words.owned_piece(piece) } else { self.words.piece(piece) };
        let arguments = [
            ("victim", victim.map(name).unwrap_or_default().into()),
            ("other", other.map(|placed| name(placed.piece)).unwrap_or_default().into()),
            ("wins", self.spoils(tactic).into()),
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

    fn lapse(self, tactic: &Tactic, lapse: Lapse) -> Option<String> {
        let (Motif::Hanging { by, victim } | Motif::Capture { by, victim }) = tactic.motif else {
            return None;
        };
        let (id, guard) = match lapse {
            Lapse::Walked => ("lapse-walked", victim.piece),
            Lapse::Ignored => ("lapse-ignored", victim.piece),
            Lapse::Unguarded(guard) if guard == victim.piece => ("lapse-unguarded-pair", guard),
            Lapse::Unguarded(guard) => ("lapse-unguarded", guard),
        };
        let is_plain = tactic.gives.is_empty() && tactic.wins.len() == 1;
        let arguments = [
            ("victim", self.words.piece(victim.piece).into()),
            ("guard", self.words.piece(guard).into()),
            ("by", self.words.owned_piece(by.piece).into()),
        ];
        let sentence = self.words.with(id, &arguments);
        let side = self.words.side(by.piece.side);
        let sum = [
            ("sentence", sentence.as_str().into()),
            ("side", side.into()),
            ("wins", self.spoils(tactic).into()),
        ];
        Some(if is_plain { sentence.clone() } else { self.words.with("lapse-in-all", &sum) })
    }

    /// "wins a chariot for a horse".
    fn spoils(self, tactic: &Tactic) -> String {
        let side = tactic.start.turn();
        let id = if tactic.gives.is_empty() { "spoils-free" } else { "spoils-for" };
        let (wins, gives) = (self.list(!side, &tactic.wins), self.list(side, &tactic.gives));
        self.words.with(id, &[("wins", wins.into()), ("gives", gives.into())])
    }

    /// "a horse and two soldiers".
    fn list(self, side: Side, kinds: &[Kind]) -> String {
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

#[cfg(test)]
mod tests;
