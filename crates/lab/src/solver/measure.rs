//! The solver's benchmarks, and the check of its proofs.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use fastrand::Rng;

use super::checker::{Replayed, replay};
use crate::engine::contest::{Entrant, Program};
use crate::scatter::{STREET, force, scatter};
use xiangqi_engine::Engine;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_solver::{Budget, Proof, Solution, Solver};

/// How long each position gets.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
}

/// A row of a table: a name, a FEN, and what is known of it, between tabs.
struct Row {
    name: String,
    game: Judge,
    known: String,
}

fn read(table: &Path) -> anyhow::Result<Vec<Row>> {
    let text = std::fs::read_to_string(table)
        .with_context(|| format!("cannot read {}", table.display()))?;
    let row = |(index, row): (usize, &str)| {
        let mut fields = row.split('\t');
        let mut field = || fields.next().unwrap_or_default().to_owned();
        let name = field();
        let position =
            field().parse().with_context(|| format!("{}, line {}", table.display(), index + 1))?;
        Ok(Row { name, game: Judge::new(position, MoveLimit::default()), known: field() })
    };
    text.lines().enumerate().skip(1).map(row).collect()
}

/// Solves, and has the checker replay any proof.
fn solve(
    engine: &mut Engine,
    game: &Judge,
    allowance: Allowance,
) -> anyhow::Result<(Solution, Option<Replayed>, Duration, u64)> {
    engine.clear();
    let (began, stop) = (Instant::now(), AtomicBool::new(false));
    let mut budget = Budget::new(allowance.nodes, allowance.time, &stop);
    let mut first = None;
    let (solution, proof) = Solver::new(engine).solve(game, &mut budget, &mut |solution| {
        first = first.or(solution.is_proved.then(|| began.elapsed()));
    });
    let time = first.unwrap_or(began.elapsed());
    let replayed = proof.map(|proof| check(game, &solution, &proof)).transpose();
    Ok((
        solution,
        replayed.with_context(|| format!("the proof of {} is false", game.position()))?,
        time,
        budget.spent(),
    ))
}

pub(super) fn check(game: &Judge, solution: &Solution, proof: &Proof) -> anyhow::Result<Replayed> {
    let replayed = replay(game, proof.side(), &|position| proof.attack(position))?;
    let promised = solution.mate_in.map_or(0, usize::from);
    ensure!(replayed.longest <= promised, "it takes {} moves, not {promised}", replayed.longest);
    let end = solution
        .line
        .iter()
        .try_fold(*game.position(), |position: Position, &mv| position.play(mv))?;
    ensure!(!end.has_legal_move() && end.turn() != proof.side(), "its line does not end in mate");
    Ok(replayed)
}

/// How many of a table's mates are proved. A row's third field is the length of a known mate.
pub(crate) fn mates(
    table: &Path,
    allowance: Allowance,
    peer: Option<&Entrant>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let rows = read(table)?;
    let mut peer = peer.map(Program::start).transpose()?;
    let mut engine = Engine::new(16);
    let (mut known, mut proved, mut known_proved, mut as_short, mut by_peer, mut perpetuals) =
        (0, 0, 0, 0, 0, 0);
    for Row { name, game, known: length } in &rows {
        let (solution, replayed, time, nodes) = solve(&mut engine, game, allowance)?;
        let length = length.parse::<u16>().ok();
        let mate = solution
            .mate_in
            .filter(|_| solution.outcome == Some(Outcome::win_for(game.position().turn())));
        writeln!(
            out,
            "{name}\t{length:?}\t{:?}\t{mate:?}\t{time:.2?}\t{nodes}\t{replayed:?}",
            solution.outcome
        )?;
        known += usize::from(length.is_some());
        proved += usize::from(mate.is_some());
        known_proved += usize::from(mate.and(length).is_some());
        as_short += usize::from(mate.is_some() && mate <= length);
        perpetuals += usize::from(replayed.is_some_and(|replayed| replayed.perpetuals > 0));
        if let Some(peer) = &mut peer {
            peer.new_game()?;
            peer.choose(game)?;
            by_peer += usize::from(peer.sees_mate());
        }
    }
    writeln!(
        out,
        "proved: {known_proved} of {known} known mates, {as_short} in no more moves; {proved} of all {}",
        rows.len()
    )?;
    writeln!(out, "every proof was replayed, {perpetuals} of them through a perpetual check")?;
    if peer.is_some() {
        writeln!(out, "the other engine found {by_peer} mates")?;
    }
    Ok(())
}

/// What is said of positions that should be drawn. A row's third field is the book's first move.
pub(crate) fn draws(
    table: &Path,
    allowance: Allowance,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let rows = read(table)?;
    let mut engine = Engine::new(32);
    let (mut drawn, mut unclear, mut won, mut as_book) = (0, 0, 0, 0);
    for Row { name, game, known } in &rows {
        let (Solution { outcome, is_proved, line, .. }, ..) = solve(&mut engine, game, allowance)?;
        let first = line.first().map(Move::to_string).unwrap_or_default();
        writeln!(
            out,
            "{name}\t{outcome:?}\t{}\t{first}\t{known}",
            if is_proved { "proved" } else { "likely" }
        )?;
        drawn += usize::from(outcome == Some(Outcome::Draw));
        unclear += usize::from(outcome.is_none());
        won += usize::from(is_proved && outcome != Some(Outcome::Draw));
        as_book += usize::from(first == *known);
    }
    let total = rows.len();
    Ok(writeln!(
        out,
        "of {total}: {drawn} drawn, {unclear} unclear, {won} proved won; {as_book} with the book's move"
    )?)
}

/// Solves made-up positions until so many proofs have been replayed.
pub(crate) fn proofs(
    count: usize,
    seed: u64,
    allowance: Allowance,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut random = Rng::with_seed(seed);
    let mut engine = Engine::new(2);
    let (mut tried, mut proved, mut positions, mut perpetuals) = (0, 0, 0, 0);
    while proved < count {
        let position =
            scatter(&[force(STREET, &mut random), force(STREET, &mut random)], &mut random);
        tried += 1;
        if let (_, Some(replayed), ..) =
            solve(&mut engine, &Judge::new(position, MoveLimit::default()), allowance)?
        {
            proved += 1;
            positions += replayed.positions;
            perpetuals += usize::from(replayed.perpetuals > 0);
        }
    }
    writeln!(out, "{tried} random positions gave {proved} proofs, which all hold")?;
    Ok(writeln!(
        out,
        "they go through {positions} positions, and {perpetuals} through a perpetual check"
    )?)
}
