//! Which rule an illegal move breaks.

use super::{Bitboard, Kind, Move, Piece, Position, Square, attacks};

/// Why a move is illegal. A point in a variant is that of the piece to blame.
///
/// ```
/// use xiangqi_rules::Position;
///
/// let refusal = Position::start().play("h0f1".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "the piece on g0 blocks the horse's leg");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// No piece stands where the move starts.
    #[error("there is no piece on that point")]
    NoPiece,
    /// The piece belongs to the side that is not to move.
    #[error("it is the other side's turn")]
    NotYourTurn,
    /// The move ends on a piece of the same side.
    #[error("a side cannot capture its own piece")]
    OwnPiece,
    /// This kind of piece never moves that way.
    #[error("the {} does not move that way", .0.name())]
    WrongShape(Kind),
    /// A general or an advisor would leave the palace.
    #[error("the {} cannot leave the palace", .0.name())]
    LeavesPalace(Kind),
    /// An elephant would cross the river.
    #[error("the elephant cannot cross the river")]
    CrossesRiver,
    /// A piece stands in the middle of the elephant's move.
    #[error("the piece on {0} blocks the elephant's eye")]
    BlockedEye(Square),
    /// A piece stands on the first step of the horse's move.
    #[error("the piece on {0} blocks the horse's leg")]
    BlockedLeg(Square),
    /// A piece stands in the way of a chariot, or of a cannon that is not capturing.
    #[error("the piece on {0} is in the way")]
    BlockedPath(Square),
    /// A cannon would capture with nothing to jump.
    #[error("the cannon needs a screen to capture")]
    NoScreen,
    /// A cannon would capture over more than one piece.
    #[error("the cannon captures over exactly one screen")]
    TooManyScreens,
    /// A soldier would move backwards.
    #[error("a soldier never retreats")]
    SoldierRetreats,
    /// A soldier would move sideways on its own bank.
    #[error("a soldier moves sideways only after crossing the river")]
    SoldierNotAcross,
    /// The generals would face each other on an open file.
    #[error("the generals would face each other")]
    GeneralsFace,
    /// The move does not answer the check.
    #[error("the general would still be in check from {0}")]
    StillInCheck(Square),
    /// The move brings a new check on the mover's own general.
    #[error("the general would be in check from {0}")]
    IntoCheck(Square),
}

impl Refusal {
    /// The point of the piece that is in the way, or that checks.
    pub const fn culprit(self) -> Option<Square> {
        match self {
            Self::BlockedEye(square)
            | Self::BlockedLeg(square)
            | Self::BlockedPath(square)
            | Self::StillInCheck(square)
            | Self::IntoCheck(square) => Some(square),
            _ => None,
        }
    }
}

impl Position {
    /// Names the first rule that `mv` breaks, in the order a teacher would check them.
    pub fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        let piece = self.piece_at(mv.from()).ok_or(Refusal::NoPiece)?;
        if piece.side != self.turn() {
            return Err(Refusal::NotYourTurn);
        }
        if mv.from() != mv.to() && self.side(piece.side).contains(mv.to()) {
            return Err(Refusal::OwnPiece);
        }
        check_shape(piece, mv)?;
        self.check_path(piece.kind, mv)?;
        let checks = self.checks_after(mv);
        if let Some(checker) = (checks & self.checkers()).first() {
            return Err(Refusal::StillInCheck(checker));
        }
        match checks.first() {
            None => Ok(()),
            Some(square) if square == self.general(!piece.side) => Err(Refusal::GeneralsFace),
            Some(square) => Err(Refusal::IntoCheck(square)),
        }
    }

    fn check_path(&self, kind: Kind, mv: Move) -> Result<(), Refusal> {
        let from = mv.from();
        let to = mv.to();
        let clear = |path: Bitboard, refusal: fn(Square) -> Refusal| {
            let mut blockers = (path & self.occupied()).into_iter();
            let nearest = if from < to { blockers.next() } else { blockers.last() };
            nearest.map_or(Ok(()), |blocker| Err(refusal(blocker)))
        };
        match kind {
            Kind::Horse => clear(Bitboard::of(attacks::horse_leg(from, to)), Refusal::BlockedLeg),
            Kind::Elephant => {
                let eye = Square::from_index(from.index().midpoint(to.index()));
                clear(Bitboard::of(eye), Refusal::BlockedEye)
            }
            Kind::Cannon if self.occupied().contains(to) => {
                match (attacks::between(from, to) & self.occupied()).len() {
                    0 => Err(Refusal::NoScreen),
                    1 => Ok(()),
                    _ => Err(Refusal::TooManyScreens),
                }
            }
            Kind::Chariot | Kind::Cannon => clear(attacks::between(from, to), Refusal::BlockedPath),
            Kind::General | Kind::Advisor | Kind::Soldier => Ok(()),
        }
    }
}

/// The rules that hold on an empty board.
fn check_shape(Piece { side, kind }: Piece, mv: Move) -> Result<(), Refusal> {
    let from = mv.from();
    let to = mv.to();
    let files = from.file().abs_diff(to.file());
    let ranks = from.rank().abs_diff(to.rank());
    let fits = match kind {
        Kind::General | Kind::Soldier => files + ranks == 1,
        Kind::Advisor => (files, ranks) == (1, 1),
        Kind::Elephant => (files, ranks) == (2, 2),
        Kind::Horse => files * ranks == 2,
        Kind::Chariot | Kind::Cannon => (files == 0) != (ranks == 0),
    };
    Err(match kind {
        _ if !fits => Refusal::WrongShape(kind),
        Kind::General | Kind::Advisor if !to.in_palace(side) => Refusal::LeavesPalace(kind),
        Kind::Elephant if to.half() != side => Refusal::CrossesRiver,
        Kind::Soldier if to.rank_from(side) < from.rank_from(side) => Refusal::SoldierRetreats,
        Kind::Soldier if files == 1 && from.half() == side => Refusal::SoldierNotAcross,
        _ => return Ok(()),
    })
}
