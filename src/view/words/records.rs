//! What is wrong with a FEN or a record, in words.

use super::{Words, isolated};
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};
use crate::model::record::{Cause, Foreign, Limit, Loss, Place, Problem};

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

    /// "Game 2 · line 14 · move 7, Red · H2+9".
    pub(crate) fn problem_place(self, problem: &Problem) -> String {
        let numbered = |id, number: usize| self.with(id, &[("number", number.into())]);
        let parts = [
            problem.file.as_deref().map(isolated),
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
            (!problem.quote.is_empty()).then(|| isolated(&problem.quote)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The cause, and what it cost.
    pub(crate) fn problem(self, problem: &Problem) -> String {
        let cause = match &problem.cause {
            Cause::NoGame => self.say("cause-no-game"),
            Cause::Foreign(foreign) => self.say(match foreign {
                Foreign::Che => "cause-che",
                Foreign::Mxq => "cause-mxq",
                Foreign::Ccm => "cause-ccm",
                Foreign::OpeningBook => "cause-opening-book",
                Foreign::Archive => "cause-archive",
                Foreign::Sealed => "cause-sealed",
            }),
            Cause::Unreadable(_) => self.say("cause-unreadable"),
            Cause::TooLarge(limit) => self.too_large(*limit),
            Cause::Damaged => self.say("cause-damaged"),
            Cause::Start(error) => {
                self.with("cause-start", &[("why", self.fen_error(error).into())])
            }
            Cause::Move(error) => {
                self.read_error(error, problem.at_move.map_or(Side::Red, |(_, side)| side))
            }
            Cause::Gap => self.say("cause-gap"),
            Cause::StrayFile => self.say("cause-stray-file"),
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
            Limit::Inflated => ("cause-too-large-unpacked", limit.most() >> 20),
            Limit::Entries => ("cause-too-many-files", limit.most()),
            Limit::Record => ("cause-too-large-game", limit.most() >> 20),
            Limit::Plies => ("cause-too-long-line", limit.most()),
            Limit::Tag => ("cause-too-long-tag", limit.most()),
            Limit::Comment => ("cause-too-long-comment", limit.most()),
            Limit::Comments => ("cause-too-many-comments", limit.most()),
            Limit::Games => ("cause-too-many-games", limit.most()),
            Limit::Moves => ("cause-too-many-moves", limit.most()),
            Limit::Nesting | Limit::Choices => ("cause-too-many-variations", limit.most()),
            Limit::Tags => ("cause-too-many-tags", limit.most()),
        };
        self.with(id, &[("most", most.into())])
    }

    pub(crate) fn setup_error(self, error: SetupError) -> String {
        let named = |piece| ("piece", self.owned_piece(piece).into());
        match error {
            SetupError::NoGeneral(side) => {
                let general = self.piece(Piece::new(side, Kind::General));
                let arguments = [("side", self.side(side).into()), ("piece", general.into())];
                self.with("setup-no-general", &arguments)
            }
            SetupError::TooMany(piece) => {
                self.with("setup-too-many", &[named(piece), ("count", piece.kind.supply().into())])
            }
            SetupError::Misplaced(piece, point) => {
                self.with("setup-misplaced", &[named(piece), ("point", point.to_string().into())])
            }
            SetupError::GeneralsFace => self.say("setup-generals-face"),
            SetupError::WaitingSideInCheck(side) => {
                self.with("setup-waiting-side-in-check", &[("side", self.side(side).into())])
            }
        }
    }
}
