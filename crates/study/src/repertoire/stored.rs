//! The stored form of a repertoire. It has no hashes, which a later release may change.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Card, Prepared, Repertoire};
use crate::Key;
use xiangqi_rules::board::{Move, Position, Side};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stored {
    lines: Vec<StoredLine>,
    drills: Vec<Card>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct StoredLine {
    side: Side,
    /// With spaces between.
    moves: String,
}

impl From<Repertoire> for Stored {
    fn from(repertoire: Repertoire) -> Self {
        let line = |Prepared { side, moves }: Prepared| StoredLine {
            side,
            moves: moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        };
        Self {
            lines: repertoire.lines.into_iter().map(line).collect(),
            drills: repertoire.cards.into_values().collect(),
            unknown: repertoire.unknown,
        }
    }
}

impl TryFrom<Stored> for Repertoire {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let line = |StoredLine { side, moves }: &StoredLine| {
            let parsed: Option<Vec<Move>> =
                moves.split_whitespace().map(|word| word.parse().ok()).collect();
            parsed
                .and_then(|moves| Prepared::new(*side, moves))
                .ok_or_else(|| format!("{moves:?} is no line"))
        };
        let mut repertoire = Self { unknown: stored.unknown, ..Self::default() };
        repertoire.replant(stored.lines.iter().map(line).collect::<Result<_, _>>()?);
        for card in stored.drills {
            let position: Position =
                card.fen.parse().map_err(|_| format!("{:?} is no position", card.fen))?;
            repertoire.cards.insert(Key::of(&position).hash, card);
        }
        Ok(repertoire)
    }
}
