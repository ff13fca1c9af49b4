//! Games of the engine against itself, with its score at every move.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, bail};
use fastrand::Rng;

use super::journal::{Journal, progress_bar};
use super::openings;
use xiangqi_engine::{Aim, Engine, Limits, Task};
use xiangqi_records::result_code;
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};

/// A game that may be cut short is won with this lead.
const WINNING_LEAD: i32 = 1200;

/// One line of a self-play file: `FEN`, the result and `move:score …`, between tabs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoredGame {
    pub(crate) start: Position,
    pub(crate) outcome: Outcome,
    /// Each move, with the search's score for the side that made it.
    pub(crate) moves: Vec<(Move, i32)>,
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> = self.moves.iter().map(|(mv, score)| format!("{mv}:{score}")).collect();
        write!(f, "{}\t{}\t{}", self.start, result_code(Some(self.outcome)), moves.join(" "))
    }
}

impl FromStr for ScoredGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let [fen, result, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected a FEN, a result and moves, between tabs");
        };
        let outcome = [Outcome::RedWins, Outcome::BlackWins, Outcome::Draw]
            .into_iter()
            .find(|&outcome| result_code(Some(outcome)) == result);
        let scored = |word: &str| -> anyhow::Result<_> {
            let (mv, score) = word.split_once(':').context("a move has no score")?;
            Ok((mv.parse()?, score.parse::<i16>().context("a score is no number")?.into()))
        };
        Ok(Self {
            start: fen.parse()?,
            outcome: outcome.with_context(|| format!("{result:?} is not a result"))?,
            moves: moves.split_whitespace().map(scored).collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) nodes: u64,
    /// The percentage of games that start from a made-up street endgame.
    pub(crate) street: u8,
    pub(crate) seed: u64,
}

/// Plays until `path` holds `games`. Each game depends only on `terms` and its own number.
pub(crate) fn run(
    engine: &mut Engine,
    path: &Path,
    games: usize,
    terms: Terms,
) -> anyhow::Result<()> {
    let (mut journal, text) = Journal::open(path)?;
    let done = text.lines().count();
    drop(text);
    let bar = progress_bar(done, games);
    for number in done..games {
        let mut random = Rng::with_seed(terms.seed << 32 ^ number as u64).fork();
        journal.append(&play(engine, terms, &mut random).to_string())?;
        bar.inc(1);
    }
    Ok(())
}

fn play(engine: &mut Engine, Terms { nodes, street, .. }: Terms, random: &mut Rng) -> ScoredGame {
    engine.clear();
    let opening = if random.u8(..100) < street { openings::street } else { openings::varied };
    let start = opening(engine, random);
    let mut judge = Judge::new(start, MoveLimit::default());
    let limits = Limits { nodes: Some(4 * nodes), ..Limits::default() };
    let task = Task { limits, aim: Some(Aim::Nodes(nodes)), ..Task::default() };
    // A few games are played out, so that the evaluation also learns how wins are finished.
    let may_cut_short = random.u32(..8) > 0;
    let mut moves = Vec::new();
    let outcome = loop {
        if let Some(ruling) = judge.ruling() {
            break ruling.outcome;
        }
        if may_cut_short && let Some(outcome) = foregone(judge.position(), &moves, WINNING_LEAD) {
            break outcome;
        }
        let analysis = engine.think(&judge, &task, &AtomicBool::new(false), &mut |_| {});
        let line = &analysis.lines[0];
        moves.push((line.moves[0], line.score.centi()));
        judge.play(line.moves[0]).expect("the engine's move is legal");
    };
    ScoredGame { start, outcome, moves }
}

/// The result of a game that is not worth its remaining moves.
pub(super) fn foregone(
    position: &Position,
    moves: &[(Move, i32)],
    winning: i32,
) -> Option<Outcome> {
    let &[(_, a), (_, b), (_, c), (_, d)] = moves.last_chunk()?;
    let leads = [a, -b, c, -d];
    let leader = |side: Side| Some(Outcome::win_for(side));
    if leads.iter().all(|&lead| lead >= winning) {
        return leader(position.turn());
    }
    if leads.iter().all(|&lead| lead <= -winning) {
        return leader(!position.turn());
    }
    // The smaller the lead, the sooner a lull is taken for a draw.
    let largest = leads.map(i32::abs).into_iter().max()?;
    (i32::from(position.quiet_plies()) >= 20 + largest / 8).then_some(Outcome::Draw)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{Engine, ScoredGame, Terms, run};

    #[test]
    fn a_run_that_was_killed_mid_line_resumes_to_the_same_games() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.tsv");
        let mut engine = Engine::new(1);
        let terms = Terms { nodes: 50, street: 50, seed: 7 };
        run(&mut engine, &path, 3, terms).unwrap();
        let whole = fs::read_to_string(&path).unwrap();
        fs::write(&path, &whole[..whole.len() - 20]).unwrap();
        run(&mut engine, &path, 3, terms).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
        for line in whole.lines() {
            assert_eq!(line.parse::<ScoredGame>().unwrap().to_string(), line);
        }
    }
}
