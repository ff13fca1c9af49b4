//! The rules' pieces, refusals and rulings in words.

use super::Words;
use crate::model::board::{Kind, Move, Piece, Position, Refusal, Side};
use crate::model::judge::{Outcome, Reason, Ruling, Warning};
use crate::model::notation::ReadError;

impl Words {
    pub(crate) fn side(self, side: Side) -> String {
        self.say(&format!("side-{}", side.name()))
    }

    /// "horse". Chinese names some kinds differently for each side.
    pub(crate) fn piece(self, piece: Piece) -> String {
        self.say(&format!("piece-{}-{}", piece.side.name(), piece.kind.name()))
    }

    /// "red horse".
    pub(crate) fn owned_piece(self, piece: Piece) -> String {
        self.with(&format!("owned-{}", piece.side.name()), &[("piece", self.piece(piece).into())])
    }

    /// Why `mv` is refused in `position`.
    pub(crate) fn refusal(self, position: &Position, mv: Move, refusal: Refusal) -> String {
        let mover = position.piece_at(mv.from());
        let id = match refusal {
            Refusal::NoPiece => "refusal-no-piece",
            Refusal::NotYourTurn => "refusal-not-your-turn",
            Refusal::OwnPiece => "refusal-own-piece",
            Refusal::WrongShape(kind) => &format!("refusal-shape-{}", kind.name()),
            Refusal::LeavesPalace(_) => "refusal-leaves-palace",
            Refusal::CrossesRiver => "refusal-crosses-river",
            Refusal::BlockedEye(_) => "refusal-blocked-eye",
            Refusal::BlockedLeg(_) => "refusal-blocked-leg",
            Refusal::BlockedPath(_) if position.kind_at(mv.from()) == Some(Kind::Cannon) => {
                "refusal-blocked-cannon"
            }
            Refusal::BlockedPath(_) => "refusal-blocked-chariot",
            Refusal::NoScreen => "refusal-no-screen",
            Refusal::TooManyScreens => "refusal-too-many-screens",
            Refusal::SoldierRetreats => "refusal-soldier-retreats",
            Refusal::SoldierNotAcross => "refusal-soldier-not-across",
            Refusal::GeneralsFace => "refusal-generals-face",
            Refusal::StillInCheck(_) => "refusal-still-in-check",
            Refusal::IntoCheck(_) => "refusal-into-check",
        };
        let other = refusal.culprit().and_then(|square| position.piece_at(square));
        let arguments = [
            ("side", self.side(position.turn()).into()),
            ("piece", mover.map(|piece| self.piece(piece)).unwrap_or_default().into()),
            ("other", other.map(|piece| self.owned_piece(piece)).unwrap_or_default().into()),
        ];
        self.with(id, &arguments)
    }

    pub(crate) fn outcome(self, outcome: Outcome) -> String {
        self.say(match outcome {
            Outcome::RedWins => "outcome-red-wins",
            Outcome::BlackWins => "outcome-black-wins",
            Outcome::Draw => "outcome-draw",
        })
    }

    /// "Red wins: Black has no legal move".
    pub(crate) fn ruling(self, Ruling { outcome, reason }: Ruling) -> String {
        let id = match reason {
            Reason::Checkmate => "reason-checkmate",
            Reason::Stalemate => "reason-stalemate",
            Reason::PerpetualCheck => "reason-perpetual-check",
            Reason::PerpetualChase => "reason-perpetual-chase",
            Reason::Repetition => "reason-repetition",
            Reason::MoveLimit => "reason-move-limit",
            Reason::InsufficientMaterial => "reason-insufficient-material",
            Reason::Resignation => "reason-resignation",
            Reason::Agreement => "reason-agreement",
            Reason::Timeout => "reason-timeout",
        };
        let loser = outcome.winner().map(|winner| self.side(!winner)).unwrap_or_default();
        let reason = self.with(id, &[("loser", loser.into())]);
        self.with("ruling", &[("outcome", self.outcome(outcome).into()), ("reason", reason.into())])
    }

    /// What the next move in `position` would bring on.
    pub(crate) fn repetition(self, position: &Position, warning: &Warning) -> String {
        let name = |square| position.piece_at(square).map(|piece| self.owned_piece(piece));
        let own = warning
            .attacks
            .iter()
            .find(|(attacker, _)| position.side(position.turn()).contains(*attacker));
        let (attacker, victim) = own.map_or((None, None), |&(a, v)| (name(a), name(v)));
        let id = match warning.ruling.reason {
            Reason::PerpetualCheck => "question-perpetual-check",
            Reason::PerpetualChase => "question-perpetual-chase",
            _ => "question-repetition",
        };
        let names = [("attacker", attacker), ("victim", victim)];
        self.with(id, &names.map(|(key, name)| (key, name.unwrap_or_default().into())))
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
}
