//! A game's moves, judged in little memory.

use serde::{Deserialize, Serialize, Serializer};

use xiangqi_rules::board::{Move, Position, Refusal};
use xiangqi_rules::game::Scoresheet;
use xiangqi_rules::judge::{Judge, MoveLimit};

/// No ruling looks back past a capture, so the judge starts afresh at each. A server with
/// thousands of games then holds a few positions for each, not all of them.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Stored")]
pub(crate) struct Trail {
    moves: Vec<Move>,
    since_capture: Judge,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    moves: Vec<Move>,
    limit: MoveLimit,
}

impl Trail {
    pub(super) fn new(limit: MoveLimit) -> Self {
        Self { moves: Vec::new(), since_capture: Judge::new(Position::start(), limit) }
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn limit(&self) -> MoveLimit {
        self.since_capture.limit()
    }
}

impl Scoresheet for Trail {
    fn judge(&self) -> &Judge {
        &self.since_capture
    }

    fn ply(&self) -> usize {
        self.moves.len()
    }

    fn write(&mut self, mv: Move) -> Result<(), Refusal> {
        self.since_capture.play(mv)?;
        self.moves.push(mv);
        let position = *self.since_capture.position();
        if position.quiet_plies() == 0 {
            self.since_capture = Judge::new(position, self.limit());
        }
        Ok(())
    }

    fn rewind(&mut self, ply: usize) {
        let stored = Stored { moves: self.moves[..ply].to_vec(), limit: self.limit() };
        *self = stored.try_into().expect("these moves were legal before");
    }
}

/// How a room stores its match.
pub(super) mod stored_match {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use xiangqi_rules::game::{Match, MatchState};

    use super::Trail;

    #[derive(Serialize, Deserialize)]
    struct Parts<T, S> {
        line: T,
        #[serde(flatten)]
        state: S,
    }

    pub(crate) fn serialize<S: Serializer>(game: &Match<Trail>, to: S) -> Result<S::Ok, S::Error> {
        Parts { line: game.sheet(), state: game.state() }.serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Match<Trail>, D::Error> {
        let Parts { line, state } = Parts::<Trail, MatchState>::deserialize(from)?;
        Ok(Match::resume(line, state))
    }
}

impl TryFrom<Stored> for Trail {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut trail = Self::new(stored.limit);
        for mv in stored.moves {
            trail.write(mv)?;
        }
        Ok(trail)
    }
}

impl Serialize for Trail {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { moves: self.moves.clone(), limit: self.limit() }.serialize(serializer)
    }
}
