//! The traditional odds, each as a starting position.

use serde::{Deserialize, Serialize};

use xiangqi_rules::board::{Move, Position, Side, Square};

/// From the smallest odds to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Handicap {
    /// 让二先: the weaker player has made one move, and is to move again.
    TwoMoves,
    /// 让三先: the weaker player has made two moves, and is to move again.
    ThreeMoves,
    /// 让单马: the stronger player goes without the left horse.
    Horse,
    /// 让双马
    TwoHorses,
    /// 让车: the stronger player goes without the left chariot.
    Chariot,
}

impl Handicap {
    pub const ALL: [Self; 5] =
        [Self::TwoMoves, Self::ThreeMoves, Self::Horse, Self::TwoHorses, Self::Chariot];

    /// The name in message ids.
    pub const fn id(self) -> &'static str {
        match self {
            Self::TwoMoves => "two-moves",
            Self::ThreeMoves => "three-moves",
            Self::Horse => "horse",
            Self::TwoHorses => "two-horses",
            Self::Chariot => "chariot",
        }
    }

    /// The position in which `giver` gives these odds. No record format can hold two moves in a
    /// row by one side, so extra moves are already on the board: the central cannon, then the
    /// horse behind it. Their taker moves first, even as Black.
    pub fn start(self, giver: Side) -> Position {
        // Written for Red as the giver, and turned round for Black.
        let (removed, played): (&[&str], &[&str]) = match self {
            Self::TwoMoves => (&[], &["b7e7"]),
            Self::ThreeMoves => (&[], &["b7e7", "b9c7"]),
            Self::Horse => (&["b0"], &[]),
            Self::TwoHorses => (&["b0", "h0"], &[]),
            Self::Chariot => (&["a0"], &[]),
        };
        let index = |point: Square| match giver {
            Side::Red => point.index(),
            Side::Black => point.flipped().mirrored().index(),
        };
        let mut setup = Position::start().setup();
        for point in removed.iter().filter_map(|name| Square::parse(name)) {
            setup.board[index(point)] = None;
        }
        for mv in played.iter().filter_map(|text| text.parse::<Move>().ok()) {
            setup.board.swap(index(mv.from()), index(mv.to()));
            setup.turn = !giver;
        }
        setup.validate().expect("odds leave the opening position legal")
    }
}
