//! Replays a proof against every defence. It shares no reasoning with the solver: it asks the
//! proof for moves and nothing else, and leaves every ruling to the game's judge.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};

use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, Reason};

/// What the replay of a proof met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Replayed {
    /// The winner's moves in the longest game.
    pub(crate) longest: usize,
    pub(crate) positions: usize,
    pub(crate) perpetuals: usize,
}

/// `attack` gives the winner's move. Fails unless the judge rules for `winner` in every game.
pub(crate) fn replay(
    game: &Judge,
    winner: Side,
    attack: &dyn Fn(&Position) -> Option<Move>,
) -> anyhow::Result<Replayed> {
    let mut replay = Replay {
        game: game.clone(),
        winner,
        attack,
        done: HashMap::new(),
        met: Replayed::default(),
    };
    let (plies, _) = replay.every_game()?;
    Ok(Replayed { longest: plies.div_ceil(2), ..replay.met })
}

struct Replay<'a> {
    game: Judge,
    winner: Side,
    attack: &'a dyn Fn(&Position) -> Option<Move>,
    /// The plies from each position whose games repeat nothing, by its key and its quiet plies.
    done: HashMap<(u64, u16), usize>,
    met: Replayed,
}

impl Replay<'_> {
    /// Returns the plies of the longest game from here, and whether any of them repeats a position.
    fn every_game(&mut self) -> anyhow::Result<(usize, bool)> {
        let position = *self.game.position();
        self.met.positions += 1;
        if let Some(ruling) = self.game.ruling() {
            ensure!(
                ruling.outcome.winner() == Some(self.winner),
                "{ruling:?} after {}",
                self.moves()
            );
            let is_perpetual = ruling.reason == Reason::PerpetualCheck;
            self.met.perpetuals += usize::from(is_perpetual);
            return Ok((0, is_perpetual));
        }
        let key = (position.key(), position.quiet_plies());
        if let Some(&plies) = self.done.get(&key) {
            return Ok((plies, false));
        }
        let moves = match position.turn() == self.winner {
            true => vec![
                (self.attack)(&position)
                    .with_context(|| format!("no move after {}", self.moves()))?,
            ],
            false => position.moves().collect(),
        };
        let (mut longest, mut repeats) = (0, false);
        for mv in moves {
            if self.game.play(mv).is_err() {
                bail!("{mv} is illegal after {}", self.moves());
            }
            let (plies, repeated) = self.every_game()?;
            self.game.undo();
            (longest, repeats) = (longest.max(plies + 1), repeats || repeated);
        }
        if !repeats {
            self.done.insert(key, longest);
        }
        Ok((longest, repeats))
    }

    fn moves(&self) -> String {
        self.game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}
