//! A game's moves, judged in little memory.

use serde::{Deserialize, Serialize, Serializer};

use xiangqi_rules::board::{Move, Position, Refusal, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Ruling};

/// No ruling looks back past a capture, so the judge starts afresh at each. A server with
/// thousands of games then holds a few positions for each, not all of them.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Stored")]
pub(super) struct Line {
    moves: Vec<Move>,
    since_capture: Judge,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    moves: Vec<Move>,
    limit: MoveLimit,
}

impl Line {
    pub(super) fn new(limit: MoveLimit) -> Self {
        Self { moves: Vec::new(), since_capture: Judge::new(Position::start(), limit) }
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn limit(&self) -> MoveLimit {
        self.since_capture.limit()
    }

    pub(super) fn turn(&self) -> Side {
        self.since_capture.position().turn()
    }

    pub(super) fn ruling(&self) -> Option<Ruling> {
        self.since_capture.ruling()
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.since_capture.play(mv)?;
        self.moves.push(mv);
        let position = *self.since_capture.position();
        if position.quiet_plies() == 0 {
            self.since_capture = Judge::new(position, self.limit());
        }
        Ok(())
    }

    pub(super) fn truncate(&mut self, plies: usize) {
        let stored = Stored { moves: self.moves[..plies].to_vec(), limit: self.limit() };
        *self = stored.try_into().expect("these moves were legal before");
    }
}

impl TryFrom<Stored> for Line {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut line = Self::new(stored.limit);
        stored.moves.into_iter().try_for_each(|mv| line.play(mv))?;
        Ok(line)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { moves: self.moves.clone(), limit: self.limit() }.serialize(serializer)
    }
}
