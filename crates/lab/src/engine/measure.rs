//! Benchmarks, each of which measures both of its sides in the same run.

use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use fastrand::Rng;

use super::contest::{self, Conditions, Entrant, Program};
use super::journal::progress_bar;
use super::openings;
use xiangqi_engine::evaluation::network::Cue;
use xiangqi_engine::evaluation::{Evaluator, Weights, terms};
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::processor::Kernel;

/// This program, run as an engine with `settings`.
fn own(settings: &str) -> anyhow::Result<Entrant> {
    let mut entrant: Entrant = settings.parse()?;
    entrant.command =
        vec![std::env::current_exe()?.to_string_lossy().into_owned(), "engine".into()];
    Ok(entrant)
}

/// Games at their start, from the opening to the ending.
fn sample_games(count: usize) -> Vec<Judge> {
    let mut engine = Engine::new(1);
    let mut random = Rng::with_seed(0);
    let game = |_| Judge::new(openings::varied(&mut engine, &mut random), MoveLimit::default());
    (0..count).map(game).collect()
}

/// What `work` counts in each second of `program`'s processor time.
fn rate(
    program: &mut Program,
    work: impl FnOnce(&mut Program) -> anyhow::Result<u64>,
) -> anyhow::Result<f64> {
    let time = |program: &Program| program.processor_time().context("processor time needs Linux");
    program.new_game()?;
    let before = time(program)?;
    let count = work(program)?;
    Ok(count as f64 / (time(program)? - before).as_secs_f64())
}

fn compare(name: &str, [ours, theirs]: [f64; 2], out: &mut impl Write) -> anyhow::Result<()> {
    let ratio = ours / theirs;
    let million = 1e6;
    let ours = ours / million;
    let theirs = theirs / million;
    Ok(writeln!(out, "{name}: {ours:.2} against {theirs:.2} million a second, {ratio:.2} times")?)
}

/// Our `perft` and our search against `peer`'s, which must know `go perft`.
pub(crate) fn speed(peer: &Entrant, out: &mut impl Write) -> anyhow::Result<()> {
    let mut programs = [Program::start(&own("nodes=1")?)?, Program::start(peer)?];
    let perft = |program: &mut Program| {
        program.send("position startpos")?;
        let reply = program.ask("go perft 5", "Nodes searched")?;
        let count = reply.rsplit(' ').next().and_then(|count| count.trim().parse().ok());
        count.with_context(|| format!("no count in {reply:?}"))
    };
    let [ours, theirs] = &mut programs;
    compare("perft", [rate(ours, perft)?, rate(theirs, perft)?], out)?;

    // Turn and turn about, so that both meet the same load on the machine.
    let mut seconds_a_node = [0.0; 2];
    let games = sample_games(12);
    for judge in &games {
        for ((program, seconds), nodes) in
            programs.iter_mut().zip(&mut seconds_a_node).zip([600_000, 150_000])
        {
            program.set_limits(Limits { nodes: Some(nodes), ..Limits::default() });
            let search = |program: &mut Program| program.choose(judge).map(|_| program.nodes());
            *seconds += 1.0 / rate(program, search)?;
        }
    }
    compare("search", seconds_a_node.map(|seconds| games.len() as f64 / seconds), out)
}

/// The network's update and output, in vector instructions and in the scalar reference.
pub(crate) fn inference(out: &mut impl Write) -> anyhow::Result<()> {
    let weights = Weights::shipped();
    let games = sample_games(20);
    let pass = |kernel: Kernel, position: &Position, moves: &[Move]| {
        let mut evaluator = Evaluator::with_kernel(1, kernel);
        let phase = terms::phase(position);
        evaluator.start(&weights, position);
        let began = Instant::now();
        for &mv in moves.iter().cycle().take(1000) {
            evaluator.step(0, position, Some(mv));
            black_box(kernel.run(
                #[inline(always)]
                || evaluator.infer(&weights, !position.turn(), black_box(&Cue::ZERO), phase, 1),
            ));
        }
        began.elapsed()
    };
    let mut times = [Duration::ZERO; 2];
    for position in games.iter().map(Judge::position) {
        for (kernel, time) in [Kernel::fastest(), Kernel::SCALAR].into_iter().zip(&mut times) {
            // The quickest of many short passes is the one that nothing interrupted.
            *time += (0..50)
                .map(|_| pass(kernel, position, &position.legal_moves()))
                .min()
                .unwrap_or_default();
        }
    }
    compare("inference", times.map(|time| 1000.0 * games.len() as f64 / time.as_secs_f64()), out)
}

/// Two threads against one, by the clock, so it needs two idle cores.
pub(crate) fn threads(games: usize, out: &mut impl Write) -> anyhow::Result<()> {
    let limits = Limits { time: Some(Duration::from_millis(200)), ..Limits::default() };
    let mut engine = Engine::new(16);
    let mut totals = [(0, Duration::ZERO); 2];
    for judge in sample_games(12) {
        for (threads, (nodes, time)) in [2, 1].into_iter().zip(&mut totals) {
            engine.set_threads(threads);
            engine.clear();
            let began = Instant::now();
            *nodes += engine.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {}).nodes;
            *time += began.elapsed();
        }
    }
    compare("two threads", totals.map(|(nodes, time)| nodes as f64 / time.as_secs_f64()), out)?;
    if games > 0 {
        let [two, one] = ["movetime=10,threads=2".parse()?, "movetime=10".parse()?];
        contest::run([&two, &one], &Conditions { games, ..Conditions::default() }, out)?;
    }
    Ok(())
}

/// `table` has a heading, then a FEN and the moves to mate on each line, between tabs.
pub(crate) fn mates(table: &Path, limits: &Limits, out: &mut impl Write) -> anyhow::Result<()> {
    let text = std::fs::read_to_string(table)
        .with_context(|| format!("cannot read {}", table.display()))?;
    let rows: Vec<_> = text.lines().enumerate().skip(1).collect();
    ensure!(!rows.is_empty(), "{} has no positions", table.display());
    let mut engine = Engine::new(16);
    let mut solved = 0;
    let bar = progress_bar(0, rows.len());
    for &(index, row) in &rows {
        let read = || {
            let mut fields = row.split('\t');
            let position: Position = fields.next().unwrap_or_default().parse()?;
            anyhow::Ok((position, fields.next().context("no length of mate")?.parse::<i32>()?))
        };
        let (position, moves) =
            read().with_context(|| format!("{}, line {}", table.display(), index + 1))?;
        let is_solved = |mate: Option<i32>| mate.is_some_and(|mate| (1..=moves).contains(&mate));
        let judge = Judge::new(position, MoveLimit::default());
        let stop = AtomicBool::new(false);
        engine.clear();
        let analysis = engine.analyse(&judge, limits, &stop, &mut |analysis| {
            stop.store(
                is_solved(analysis.lines[0].score.mate()),
                std::sync::atomic::Ordering::Relaxed,
            );
        });
        match analysis.lines.first().and_then(|line| line.score.mate()) {
            mate if is_solved(mate) => solved += 1,
            Some(mate) => writeln!(out, "line {}: mate in {mate}, not {moves}", index + 1)?,
            None => writeln!(out, "line {}: no mate in {moves} found", index + 1)?,
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let percent = 100.0 * f64::from(solved) / rows.len() as f64;
    Ok(writeln!(
        out,
        "{solved} of {} mated in no more moves than given, {percent:.1}%",
        rows.len()
    )?)
}

/// The time from starting the engine to its first move, and its memory after a long search.
pub(crate) fn footprint(out: &mut impl Write) -> anyhow::Result<()> {
    let entrant = own("depth=1")?;
    let judge = Judge::new(Position::start(), MoveLimit::default());
    let mut times = Vec::new();
    for _ in 0..9 {
        let began = Instant::now();
        let mut program = Program::start(&entrant)?;
        program.choose(&judge)?;
        times.push(began.elapsed());
    }
    times.sort();
    writeln!(out, "start to first move: {} ms (median of 9)", times[4].as_millis())?;
    let mut program = Program::start(&own("nodes=1000000")?)?;
    for judge in sample_games(4) {
        program.choose(&judge)?;
    }
    let kilobytes = program.peak_memory().context("peak memory needs Linux")?;
    Ok(writeln!(out, "peak memory: {:.1} MB", kilobytes as f64 / 1024.0)?)
}
