//! Pieces placed freely, and what stops them from being a position.

use super::{Kind, Piece, Position, Side, Square};

/// Any arrangement of pieces, as a FEN, a file or the editor gives it.
///
/// ```
/// use xiangqi_rules::board::{Position, SetupError, Side, Square};
///
/// let mut setup = Position::start().setup();
/// setup.board[Square::parse("e9").unwrap().index()] = None;
/// assert_eq!(setup.validate(), Err(SetupError::NoGeneral(Side::Black)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What stands on each point, by [`Square::index`].
    pub board: [Option<Piece>; Square::COUNT],
    /// The side to move.
    pub turn: Side,
    /// Plies since the last capture.
    pub quiet_plies: u16,
    /// Starts at 1, and grows after each of Black's moves.
    pub move_number: u16,
}

/// Why an arrangement of pieces cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// This side has no general.
    #[error("{} has no general", .0.name())]
    NoGeneral(Side),
    /// There are more of this piece than a set holds.
    #[error("there are too many {0}s: a side has {supply}", supply = .0.kind.supply())]
    TooMany(Piece),
    /// The piece stands on a point that it can never reach.
    #[error("a {0} can never stand on {1}")]
    Misplaced(Piece, Square),
    /// The generals face each other on an open file.
    #[error("the generals face each other on an open file")]
    GeneralsFace,
    /// This side is in check on the other's turn.
    #[error("{} is in check, but it is the other side's turn", .0.name())]
    WaitingSideInCheck(Side),
}

impl Setup {
    /// A bare board, with Red to move.
    pub const EMPTY: Self =
        Self { board: [None; Square::COUNT], turn: Side::Red, quiet_plies: 0, move_number: 1 };

    /// Each piece with its point.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.board[square.index()]?)))
    }

    /// The one place where outside input becomes a [`Position`].
    pub fn validate(&self) -> Result<Position, SetupError> {
        let mut counts = [0; Piece::COUNT];
        for (square, piece) in self.pieces() {
            counts[piece.index()] += 1;
            if counts[piece.index()] > piece.kind.supply() {
                return Err(SetupError::TooMany(piece));
            }
            if !piece.may_stand_on(square) {
                return Err(SetupError::Misplaced(piece, square));
            }
        }
        for side in Side::ALL {
            if counts[Piece::new(side, Kind::General).index()] == 0 {
                return Err(SetupError::NoGeneral(side));
            }
        }
        let position = Position::from_unchecked(self);
        let waiting = !self.turn;
        let threats = position.checks_on(position.general(waiting), self.turn, position.occupied());
        if threats.contains(position.general(self.turn)) {
            Err(SetupError::GeneralsFace)
        } else if threats.any() {
            Err(SetupError::WaitingSideInCheck(waiting))
        } else {
            Ok(position)
        }
    }
}
