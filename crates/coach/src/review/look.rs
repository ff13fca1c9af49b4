//! The searches of a review. Each starts from an empty memory, so its result depends neither on
//! the thread that runs it nor on what ran before.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use serde::{Deserialize, Serialize};

use super::Rewinder;
use crate::Scout;
use xiangqi_engine::{Engine, Limits, Line, Score};
use xiangqi_rules::board::Move;

pub(super) const HASH_MEGABYTES: usize = 4;
/// The search recurses deeply.
const STACK_BYTES: usize = 8 << 20;
/// A phone's further cores are slow ones, and its screen needs one too.
const MOST_THREADS: usize = 4;

/// How hard a review looks. The number of threads does not change what it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// For each position of the deep pass. The other searches are in proportion.
    pub nodes: u64,
    pub threads: usize,
}

impl Effort {
    /// Enough for plain blunders, as in a test.
    pub const SLIGHT: Self = Self { nodes: 4_000, threads: 1 };

    /// What players get.
    pub fn full() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { nodes: 100_000, threads: cores.min(MOST_THREADS) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Length {
    Glance,
    Deep,
    Second,
    Third,
}

impl Length {
    /// In thirty-seconds of [`Effort::nodes`].
    const fn share(self) -> u64 {
        match self {
            Self::Glance => 1,
            Self::Deep => 32,
            Self::Second => 5 * 32,
            Self::Third => 15 * 32,
        }
    }

    /// What a position has cost beyond its deep look, in second looks.
    pub(super) const fn extra(self) -> usize {
        match self {
            Self::Glance | Self::Deep => 0,
            Self::Second => 1,
            Self::Third => 4,
        }
    }
}

/// The best play in a position other than the move that was made, whose worth the next position
/// shows. After the last move, the best play of all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Look {
    pub(super) length: Length,
    /// `None` where the move was forced.
    pub(super) score: Option<Score>,
    pub(super) moves: Vec<Move>,
    /// Its score is far from that of the shorter look before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_unsettled: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Looker<'a> {
    pub(super) game: Rewinder<'a>,
    pub(super) effort: Effort,
    pub(super) stop: &'a AtomicBool,
}

impl Looker<'_> {
    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Hands over the look at each of `plies` as it ends, and none that was cut short.
    pub(super) fn look(self, plies: &[(usize, Length)], mut take: impl FnMut(usize, Look)) {
        let next = &AtomicUsize::new(0);
        let (sender, looks) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.effort.threads.min(plies.len()).max(1) {
                let sender = sender.clone();
                let work = move || {
                    let mut engine = Engine::new(HASH_MEGABYTES);
                    while let Some(&(ply, length)) = plies.get(next.fetch_add(1, Ordering::Relaxed))
                    {
                        let look = self.look_at(&mut engine, ply, length);
                        if self.is_stopped() || sender.send((ply, look)).is_err() {
                            break;
                        }
                    }
                };
                let thread = thread::Builder::new().name("review".into()).stack_size(STACK_BYTES);
                thread.spawn_scoped(scope, work).expect("the system can start a thread");
            }
            drop(sender);
            for (ply, look) in looks {
                take(ply, look);
            }
        });
    }

    fn look_at(self, engine: &mut Engine, ply: usize, length: Length) -> Look {
        let nodes = self.effort.nodes * length.share() / 32;
        engine.clear();
        let judge = self.game.at(ply);
        let line = match self.game.game.moves().get(ply) {
            None => Some(Scout { engine, stop: self.stop }.reply(&judge, nodes)),
            Some(&played) => {
                let limits =
                    Limits { nodes: Some(nodes), banned: vec![played], ..Limits::default() };
                engine.analyse(&judge, &limits, self.stop, &mut |_| {}).lines.into_iter().next()
            }
        };
        let (score, moves) = line.map(|Line { score, moves }| (score, moves)).unzip();
        Look { length, score, moves: moves.unwrap_or_default(), is_unsettled: false }
    }
}
