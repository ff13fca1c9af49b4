//! The laboratory's coach commands.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Explain;
use crate::coach::{audit, matching, mine, selfplay, timing};
use xiangqi_coach::{Effort, Grade, Puzzle, Review, review};
use xiangqi_engine::Engine;
use xiangqi_rules::board::Position;
use xiangqi_rules::game::Scoresheet;
use xiangqi_rules::judge::{Judge, MoveLimit};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print every puzzle found in games of self-play
    MinePuzzles {
        /// Look for wins of material, not for mates
        #[arg(long)]
        material: bool,
        #[arg(long, default_value_t = 4000)]
        games: u64,
        /// The seed of the first game
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Pick the shipped collection from mined puzzles on standard input
    PickPuzzles {
        /// The most of any one theme or length of mate
        #[arg(long, default_value_t = 200)]
        each: usize,
    },
    /// Review games, and check the line behind every explanation
    AuditCoach {
        #[command(flatten)]
        source: Source,
        /// Write a row for each faulty move: grade, FEN, move, best move, line, text
        #[arg(long)]
        rows: Option<PathBuf>,
        /// For each position [default: as many as players get]
        #[arg(long)]
        nodes: Option<u64>,
    },
    /// Time reviews of 80 plies on one thread
    TimeReview {
        #[command(flatten)]
        source: Source,
    },
    /// Simulate "match my strength" for players who misjudge themselves
    SimulateMatching,
}

#[derive(clap::Args)]
pub(super) struct Source {
    /// A table whose rows end in a game's ICCS moves [default: games between levels 1 to 4]
    #[arg(long)]
    table: Option<PathBuf>,
    #[arg(long, default_value_t = 200)]
    games: usize,
}

impl Source {
    fn read(&self, engine: &mut Engine) -> Result<Vec<Judge>> {
        let Some(path) = &self.table else {
            let play = |seed| selfplay::play(engine, seed, 1..=4, |game| game.moves().len() >= 120);
            return Ok((0..).take(self.games).map(play).collect());
        };
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let game = |row: &str| {
            let mut game = Judge::new(Position::start(), MoveLimit::default());
            for mv in row.rsplit('\t').next().unwrap_or_default().split_whitespace() {
                game.play(mv.parse()?)?;
            }
            Ok(game)
        };
        text.lines().skip(1).take(self.games).map(game).collect()
    }
}

pub(super) fn run(command: Command, explain: Explain) -> Result<()> {
    let mut out = io::stdout().lock();
    match command {
        Command::MinePuzzles { material, games, seed } => {
            let find = if material { mine::material_from_game } else { mine::mate_from_game };
            let mut engine = Engine::new(1);
            let seeds = seed..seed.saturating_add(games);
            for puzzle in seeds.filter_map(|seed| find(&mut engine, seed)) {
                writeln!(out, "{puzzle}")?;
            }
        }
        Command::PickPuzzles { each } => {
            let rows = io::read_to_string(io::stdin())?;
            let read =
                |(n, row)| Puzzle::parse(row).with_context(|| format!("line {n} is no puzzle"));
            let found = (1..).zip(rows.lines()).map(read).collect::<Result<_>>()?;
            for puzzle in mine::select(found, each) {
                writeln!(out, "{puzzle}")?;
            }
        }
        Command::AuditCoach { source, rows, nodes } => {
            audit(&source, rows, nodes, explain, &mut out)?
        }
        Command::TimeReview { source } => time_review(&source, &mut out)?,
        Command::SimulateMatching => {
            writeln!(out, "answer      strength  score in game 13  players at 35% to 65%")?;
            for (answer, elo) in matching::cases() {
                let matching::Pairing { score, even } = matching::simulate(answer, elo, 12, 2000);
                let [score, even] = [score, even].map(|share| 100.0 * share);
                writeln!(
                    out,
                    "{:<11} {elo:>8} {score:>16.1}% {even:>21.1}%",
                    format!("{answer:?}")
                )?;
            }
        }
    }
    Ok(())
}

fn audit(
    source: &Source,
    rows: Option<PathBuf>,
    nodes: Option<u64>,
    explain: Explain,
    out: &mut impl Write,
) -> Result<()> {
    let mut rows = rows.map(File::create).transpose()?;
    let mut findings = audit::Findings::default();
    let effort = Effort { nodes: nodes.unwrap_or(Effort::full().nodes), ..Effort::full() };
    for game in source.read(&mut Engine::new(16))? {
        let reviewed =
            review(&game, Review::default(), effort, &AtomicBool::new(false), &mut |_| {});
        findings.add(&game, &reviewed);
        let Some(rows) = &mut rows else { continue };
        for (ply, m) in reviewed.moves.iter().enumerate().filter(|(_, m)| m.grade > Grade::Good) {
            let why = reviewed.fault(&game, ply).and_then(|fault| fault.reason);
            let line = why.as_ref().map(|why| format!("{:?}", why.line())).unwrap_or_default();
            let text = why.map(|why| explain(&why)).unwrap_or_default();
            let (grade, fen) = (m.grade.id(), game.positions()[ply]);
            writeln!(rows, "{grade}\t{fen}\t{}\t{}\t{line}\t{text}", m.played, m.best)?;
        }
    }
    for fault in &findings.faults {
        writeln!(out, "{fault}")?;
    }
    writeln!(out, "{findings}")?;
    ensure!(findings.faults.is_empty(), "the coach made false claims");
    Ok(())
}

fn time_review(source: &Source, out: &mut impl Write) -> Result<()> {
    const PLIES: usize = 80;
    let mut waits = Vec::new();
    for mut game in
        source.read(&mut Engine::new(16))?.into_iter().filter(|g| g.moves().len() >= PLIES)
    {
        game.rewind(PLIES);
        waits.push(timing::time(&game));
    }
    ensure!(!waits.is_empty(), "no game lasts {PLIES} plies");
    for (index, name) in ["graph", "summary"].into_iter().enumerate() {
        let waits = waits.iter().map(|wait| wait[index]);
        let mean = waits.clone().sum::<Duration>() / waits.len() as u32;
        let (count, longest) = (waits.len(), waits.max().unwrap_or_default());
        writeln!(out, "{name} of {count} games: {mean:.2?} on average, {longest:.2?} at most")?;
    }
    Ok(())
}
