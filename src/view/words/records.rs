//! What is wrong with a written move, a FEN or a record, in words.

use super::Words;
use crate::model::board::{FenError, Piece, Refusal, Side};
use crate::model::notation::ReadError;
use crate::model::record::{Cause, Limit, Loss, Place, Problem};

impl Words {
    pub(crate) fn fen_error(self, error: &FenError) -> String {
        match error {
            FenError::RankCount(count) => self.with("fen-ranks", &[("count", count.into())]),
            FenError::RankLength(rank, count) => {
                self.with("fen-rank-length", &[("rank", rank.into()), ("count", count.into())])
            }
            FenError::Letter(letter) => {
                self.with("fen-letter", &[("text", letter.to_string().into())])
            }
            FenError::Turn(text) => self.with("fen-turn", &[("text", text.into())]),
            FenError::Counter(text) => self.with("fen-counter", &[("text", text.into())]),
            FenError::Impossible(error) => self.setup_error(*error),
        }
    }

    /// Where the position is at hand, [`Words::refusal`] says more of an illegal move.
    pub(crate) fn read_error(self, error: &ReadError, mover: Side) -> String {
        match *error {
            ReadError::Unreadable => self.say("read-unreadable"),
            ReadError::NoSuchPiece(kind) => self.with(
                "read-no-such-piece",
                &[("piece", self.owned_piece(Piece::new(mover, kind)).into())],
            ),
            ReadError::Ambiguous(a, b) => self.with(
                "read-ambiguous",
                &[("a", a.to_string().into()), ("b", b.to_string().into())],
            ),
            ReadError::Illegal(_, refusal) => self.say(match refusal {
                Refusal::NoPiece => "refusal-no-piece",
                Refusal::NotYourTurn => "read-out-of-turn",
                Refusal::OwnPiece => "refusal-own-piece",
                Refusal::BlockedEye(_) | Refusal::BlockedLeg(_) | Refusal::BlockedPath(_) => {
                    "read-blocked"
                }
                Refusal::NoScreen => "refusal-no-screen",
                Refusal::TooManyScreens => "refusal-too-many-screens",
                Refusal::GeneralsFace => "refusal-generals-face",
                Refusal::StillInCheck(_) | Refusal::IntoCheck(_) => "read-check",
                _ => "read-wrong-shape",
            }),
        }
    }

    /// "Game 2 · line 14 · move 7, Red · H2+9".
    pub(crate) fn problem_place(self, problem: &Problem) -> String {
        let numbered = |id, number: usize| self.with(id, &[("number", number.into())]);
        let parts = [
            problem.game.map(|game| numbered("problem-game", game)),
            problem.place.map(|place| match place {
                Place::Line(line) => numbered("problem-line", line),
                Place::Byte(byte) => numbered("problem-byte", byte),
            }),
            problem.at_move.map(|(number, side)| {
                self.with(
                    "problem-move",
                    &[("number", number.into()), ("side", self.side(side).into())],
                )
            }),
            Some(problem.quote.clone()).filter(|quote| !quote.is_empty()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The cause, and what it cost.
    pub(crate) fn problem(self, problem: &Problem) -> String {
        let cause = match &problem.cause {
            Cause::NoGame => self.say("cause-no-game"),
            Cause::TooLarge(limit) => self.too_large(*limit),
            Cause::Damaged => self.say("cause-damaged"),
            Cause::Start(error) => {
                self.with("cause-start", &[("why", self.fen_error(error).into())])
            }
            Cause::Move(error) => {
                self.read_error(error, problem.at_move.map_or(Side::Red, |(_, side)| side))
            }
            Cause::Unbalanced => self.say("cause-unbalanced"),
            Cause::StrayText => self.say("cause-stray-text"),
            Cause::Encoding => self.say("cause-encoding"),
            Cause::Unsupported | Cause::NoRoom => self.say("cause-unsupported"),
        };
        let id = match problem.loss {
            Loss::Game if problem.game.is_none() => return cause,
            Loss::Game => "loss-game",
            Loss::Moves => "loss-moves",
            Loss::Play => "loss-play",
            Loss::Detail => "loss-detail",
        };
        self.with(id, &[("cause", cause.into())])
    }

    fn too_large(self, limit: Limit) -> String {
        let (id, most) = match limit {
            Limit::Bytes => ("cause-too-many-bytes", limit.most() >> 20),
            Limit::Games => ("cause-too-many-games", limit.most()),
            Limit::Moves => ("cause-too-many-moves", limit.most()),
            Limit::Nesting | Limit::Choices => ("cause-too-many-variations", limit.most()),
            Limit::Tags => ("cause-too-many-tags", limit.most()),
        };
        self.with(id, &[("most", most.into())])
    }
}
