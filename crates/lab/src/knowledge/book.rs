//! Makes the opening book: the engine checks the classical systems, and adds its own choices.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;

use super::systems::{Systems, image_key};
use xiangqi_engine::book::LONGEST_LINE;
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::{Judge, MoveLimit};

/// The weights of a position's classical moves, in the order of their mention.
const CLASSICAL_WEIGHTS: [u32; 9] = [96, 48, 32, 16, 12, 8, 4, 2, 1];
const ENGINE_WEIGHT: u32 = 8;
/// A move that is this much worse than the best, in hundredths of a soldier, is played half as
/// often, and one that is twice as much worse is known but never played.
const DOUBTFUL: i32 = 45;
/// A move that is this much worse is left out.
const UNSOUND: i32 = 150;
/// The engine adds its best moves, if they are this close to the very best.
const ENGINE_MOVES: usize = 2;
const ENGINE_MARGIN: i32 = 15;
/// It adds them only this early, and where at least this share of the book's games arrive.
const ENGINE_PLIES: usize = 12;
const ENGINE_SHARE: f64 = 0.0004;

/// A position, and the share of the book's games that reach it.
struct Reached {
    position: Position,
    share: f64,
}

struct Maker {
    systems: Systems,
    engine: Engine,
    nodes: u64,
    /// The image of each position that was examined, and its weighted moves.
    entries: HashMap<u64, (Position, Vec<(Move, u32)>)>,
}

/// The contents of `crates/engine/data/book/moves.txt`. The engine gives each move `nodes`.
pub(crate) fn make(systems: &str, nodes: u64) -> anyhow::Result<String> {
    let systems = Systems::read(systems)?;
    let mut maker = Maker { systems, engine: Engine::new(16), nodes, entries: HashMap::new() };
    let start = Position::start();
    let mut visits = BTreeMap::from([(image_key(&start), Reached { position: start, share: 1.0 })]);
    for ply in 0..LONGEST_LINE {
        visits = maker.examine(&visits, ply);
    }
    let mut text = "# Made from systems.txt by `xiangqi lab book`.\n".to_owned();
    maker.write(&start, 0, &mut text)?;
    Ok(text)
}

impl Maker {
    /// Chooses the moves of all positions at one ply, and returns those of the next.
    fn examine(&mut self, visits: &BTreeMap<u64, Reached>, ply: usize) -> BTreeMap<u64, Reached> {
        let mut sequels = BTreeMap::new();
        let progress = ProgressBar::new(visits.len() as u64);
        for (&key, &Reached { position, share }) in progress.wrap_iter(visits.iter()) {
            let mut moves = self.weigh(&position, ply < ENGINE_PLIES && share >= ENGINE_SHARE);
            // A move back to an earlier position would let the book go round in a circle.
            moves.retain(|&(mv, _)| !self.entries.contains_key(&image_key(&position.after(mv))));
            let total = moves.iter().map(|&(_, weight)| weight).sum::<u32>().max(1);
            for &(mv, weight) in &moves {
                let position = position.after(mv);
                let visit =
                    sequels.entry(image_key(&position)).or_insert(Reached { position, share: 0.0 });
                visit.share += share * f64::from(weight) / f64::from(total);
            }
            self.entries.insert(key, (position, moves));
        }
        sequels
    }

    /// The sound classical moves of `position`, then the engine's own if it may `widen` the book.
    fn weigh(&mut self, position: &Position, widen: bool) -> Vec<(Move, u32)> {
        let mut candidates = self.systems.moves(position);
        let classical = candidates.len();
        if classical == 0 && !widen {
            return Vec::new();
        }
        let image = |mv| image_key(&position.after(mv));
        for (mv, _) in self.search(position, Vec::new(), if widen { ENGINE_MOVES } else { 1 }) {
            if candidates.iter().all(|&known| image(known) != image(mv)) {
                candidates.push(mv);
            }
        }
        let scores = self.search(position, candidates.clone(), candidates.len());
        let weighted = candidates.into_iter().enumerate().filter_map(|(rank, mv)| {
            let loss = scores[0].1 - scores.iter().find(|&&(scored, _)| scored == mv)?.1;
            if rank < classical {
                Some((mv, classical_weight(rank, loss)?))
            } else {
                (widen && loss <= ENGINE_MARGIN).then_some((mv, ENGINE_WEIGHT))
            }
        });
        weighted.collect()
    }

    /// The best `lines` of the moves in `only`, or of all moves, with their scores.
    fn search(&mut self, position: &Position, only: Vec<Move>, lines: usize) -> Vec<(Move, i32)> {
        let judge = Judge::new(*position, MoveLimit::default());
        let limits =
            Limits { nodes: Some(self.nodes * lines as u64), lines, only, ..Limits::default() };
        let analysis = self.engine.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {});
        analysis.lines.iter().map(|line| (line.moves[0], line.score.centi())).collect()
    }

    /// Writes the moves from `position` on, unless another order of moves has already led here.
    fn write(&mut self, position: &Position, ply: usize, text: &mut String) -> std::fmt::Result {
        let Some((image, moves)) = self.entries.remove(&image_key(position)) else { return Ok(()) };
        for (mv, weight) in moves {
            let mv = if image.key() == position.key() { mv } else { mv.mirrored() };
            let next = position.after(mv);
            let name = self.systems.name(&next).map(|name| format!(" {name}")).unwrap_or_default();
            writeln!(text, "{:ply$}{mv} {weight}{name}", "")?;
            self.write(&next, ply + 1, text)?;
        }
        Ok(())
    }
}

fn classical_weight(rank: usize, loss: i32) -> Option<u32> {
    let weight = CLASSICAL_WEIGHTS[rank.min(CLASSICAL_WEIGHTS.len() - 1)];
    (loss < UNSOUND).then_some(match loss / DOUBTFUL {
        0 => weight,
        1 => weight / 2,
        _ => 0,
    })
}
