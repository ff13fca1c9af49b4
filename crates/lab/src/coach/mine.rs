//! Finds puzzles in self-play, proves them, and picks the collection that is shipped.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use super::audit::claims::check_tactic;
use super::selfplay;
use xiangqi_coach::{Attack, Goal, Motif, Prover, Puzzle, Scout, Tactic, Theme, lead, worth};
use xiangqi_engine::{Engine, Limits, Line};
use xiangqi_rules::board::{Kind, Move, Position, Setup, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};

const LONGEST_MATE: u8 = 7;
/// A mate is no puzzle where anything wins.
const GREATEST_LEAD: i32 = 1300;
const CHECKS_NODES: u64 = 30_000;
/// For the proof that no mate is shorter, quiet moves included.
const PROOF_NODES: u64 = 40_000_000;
const GLANCE_NODES: u64 = 600;
const CONFIRM_NODES: [u64; 2] = [6_000, 150_000];
/// How much better than any other the first move of a material puzzle must be.
const GAP: i32 = 250;
/// With this lead the second-best move would win too, and then there is nothing to find.
const WINNING: i32 = 250;

/// The positions of the game that `seed` decides, after its opening.
fn positions(engine: &mut Engine, seed: u64, levels: RangeInclusive<u8>) -> Vec<Position> {
    let is_over = |game: &Judge| {
        let is_decided = |position: &Position| lead(position, Side::Red).abs() > GREATEST_LEAD;
        game.moves().len() >= 90 || game.positions().iter().rev().take(2).all(is_decided)
    };
    selfplay::play(engine, seed, levels, is_over).positions().iter().skip(12).map(fresh).collect()
}

fn fresh(position: &Position) -> Position {
    let setup = Setup { quiet_plies: 0, move_number: 1, ..position.setup() };
    setup.validate().expect("the counters do not make a position illegal")
}

/// The first win of material in a game.
pub(crate) fn material_from_game(engine: &mut Engine, seed: u64) -> Option<Puzzle> {
    let positions = positions(engine, seed, 3..=6);
    let mut scout = Scout { engine, stop: &AtomicBool::new(false) };
    positions.iter().find_map(|position| material(&mut scout, position))
}

/// One mate from a game, as near as it offers to a length that the seed picks. Wherever mate was
/// threatened, every defence is tried, since the half-right ones give the best puzzles.
pub(crate) fn mate_from_game(engine: &mut Engine, seed: u64) -> Option<Puzzle> {
    let by_checks = |position: &Position| {
        if lead(position, position.turn()).abs() > GREATEST_LEAD {
            return None;
        }
        let mut prover = Prover::new(Attack::Checks, CHECKS_NODES);
        Some((*position, prover.line(position, LONGEST_MATE).ok()??))
    };
    let positions = positions(engine, seed, 1..=4);
    let threatened = positions.iter().filter(|p| p.passed().as_ref().and_then(by_checks).is_some());
    let defended = threatened.flat_map(|p| p.moves().map(move |mv| fresh(&p.after(mv))));
    let wanted = [2, 3, 3, 4, 4, 5, 5, 6, 7, 7][seed as usize % 10];
    let mates = defended.chain(positions.iter().copied()).filter_map(|p| by_checks(&p));
    let (position, line) = mates.min_by_key(|(position, line)| {
        (line.len().div_ceil(2).abs_diff(wanted), lead(position, position.turn()))
    })?;
    shortest(position, line)
}

/// The puzzle for a mate by checks, if it can be proved which mate is the shortest.
fn shortest(position: Position, line: Vec<Move>) -> Option<Puzzle> {
    let moves = line.len().div_ceil(2) as u8;
    let mut prover = Prover::new(Attack::Any, PROOF_NODES);
    // A quiet move may mate sooner than the checks do, and then that is the puzzle.
    let line = prover.line(&position, moves - 1).ok()?.unwrap_or(line);
    let theme = [Theme::MateInOne, Theme::MateInTwo, Theme::MateInThree].get(line.len() / 2);
    let goal = Goal::Mate(line.len().div_ceil(2) as u8);
    Some(rated(position, goal, line, theme.copied().unwrap_or(Theme::LongMate)))
}

fn material(scout: &mut Scout<'_>, position: &Position) -> Option<Puzzle> {
    if position.in_check() || lead(position, position.turn()).abs() > worth(Kind::Horse) + 100 {
        return None;
    }
    let game = Judge::new(*position, MoveLimit::default());
    let glance = scout.best(&game, GLANCE_NODES);
    let is_promising = glance.score.centi() - lead(position, position.turn()) >= GAP;
    if !is_promising || wins_at_once(position, &glance) {
        return None;
    }
    let mut tactic = None;
    for nodes in CONFIRM_NODES {
        let limits = Limits { nodes: Some(nodes), lines: 2, ..Limits::default() };
        let lines = scout.engine.analyse(&game, &limits, scout.stop, &mut |_| {}).lines;
        let [best, second] = &lines[..] else { return None };
        let score = best.score.centi();
        let gap = best.score.centi() - second.score.centi();
        if best.score.mate().is_some()
            || score < 150
            || gap < GAP
            || second.score.centi() >= WINNING
        {
            return None;
        }
        let found = Tactic::find(position, &scout.complete(&game, best), None)?;
        if found.gain() < 300 || !(3..=6).contains(&found.line.len()) {
            return None;
        }
        tactic = Some(found);
    }
    let Tactic { mut line, motif, .. } = tactic?;
    let theme = match motif {
        Motif::Hanging { .. } | Motif::Capture { .. } | Motif::Mate { .. } => return None,
        Motif::Fork { .. } => Theme::Fork,
        Motif::Pin { .. } | Motif::Skewer { .. } => Theme::Pin,
        Motif::Discovery { .. } => Theme::Discovery,
        Motif::Trap { .. } => Theme::Trap,
        _ => Theme::Combination,
    };
    // The solver's part is over before the defender takes back.
    if line.len() % 2 == 0 {
        line.pop();
    }
    Some(rated(*position, Goal::Material, line, theme))
}

fn wins_at_once(position: &Position, line: &Line) -> bool {
    let takes_piece = position.kind_at(line.moves[0].to()).is_some_and(|kind| worth(kind) > 300);
    takes_piece && line.moves.get(1).is_none_or(|reply| reply.to() != line.moves[0].to())
}

/// Difficulty is an estimate from what makes a solution hard to see: its length, its quiet moves
/// and sacrifices, and how many forcing moves compete with the first.
fn rated(position: Position, goal: Goal, line: Vec<Move>, theme: Theme) -> Puzzle {
    let is_forcing = |position: &Position, mv: Move| {
        position.gives_check(mv) || position.kind_at(mv.to()).is_some()
    };
    let mut quiet = 0;
    let mut sacrifices = 0;
    let mut now = position;
    for (ply, &mv) in line.iter().enumerate() {
        if ply % 2 == 0 {
            let value = |point| now.kind_at(point).map_or(0, worth);
            let is_taken = line.get(ply + 1).is_some_and(|reply| reply.to() == mv.to());
            sacrifices += i32::from(is_taken && value(mv.from()) - value(mv.to()) >= 200);
            quiet += i32::from(!is_forcing(&now, mv));
        }
        now.make(mv);
    }
    let rivals = position.moves().filter(|&mv| is_forcing(&position, mv)).count().min(12) as i32;
    let by_length = [400, 800, 1150, 1450, 1700, 1900, 2100][line.len() / 2];
    let unforced = if goal == Goal::Material { 100 } else { 0 };
    let rating = by_length + unforced + 150 * quiet + 150 * sacrifices + 20 * rivals;
    let themes = [theme].into_iter().chain((sacrifices > 0).then_some(Theme::Sacrifice)).collect();
    Puzzle { position, goal, line, themes, rating }
}

fn has_another_win(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let limits =
        Limits { nodes: Some(CONFIRM_NODES[1]), banned: vec![puzzle.line[0]], ..Limits::default() };
    let game = Judge::new(puzzle.position, MoveLimit::default());
    engine.clear();
    let others = engine.analyse(&game, &limits, &AtomicBool::new(false), &mut |_| {});
    others.lines.first().is_some_and(|line| line.score.centi() >= WINNING)
}

/// At most `each` of every length of mate and of every other theme, those with a sacrifice first,
/// in an order that mixes them.
pub(crate) fn select(mut found: Vec<Puzzle>, each: usize) -> Vec<Puzzle> {
    let mut engine = Engine::new(16);
    found.retain(|puzzle| puzzle.goal != Goal::Material || !has_another_win(&mut engine, puzzle));
    // What the solver is told at the end must hold for the line as it was cut.
    let is_true = |tactic: Tactic| tactic.is_mate() || check_tactic(&tactic, None).is_ok();
    found.retain(|puzzle| puzzle.tactic(&puzzle.line).is_some_and(is_true));
    found.sort_by_key(|puzzle| !puzzle.themes.contains(&Theme::Sacrifice));
    let mut seen = HashSet::new();
    let mut counts = BTreeMap::new();
    let mut chosen = Vec::new();
    for puzzle in found {
        let length = if puzzle.goal == Goal::Material { 0 } else { puzzle.line.len() };
        let count = counts.entry((puzzle.themes[0], length)).or_insert(0);
        if seen.insert(puzzle.id()) && *count < each {
            *count += 1;
            chosen.push(puzzle);
        }
    }
    chosen.sort_by_cached_key(Puzzle::id);
    chosen
}
