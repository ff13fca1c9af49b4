//! Measures the levels, by strength and by habits, and fits them to an earlier engine's.

use std::fmt;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::contest::{self, Conditions, Entrant, Player};
use xiangqi_engine::{Engine, Level, Limits, Restraint, Strength};
use xiangqi_rules::board::{Kind, Move, Position, Side};
use xiangqi_rules::judge::Judge;

/// Endings shuffle for good reasons, so habits are counted over so many plies.
const HABIT_PLIES: usize = 80;
/// A side is far ahead with this lead in material.
const FAR_AHEAD: i32 = xiangqi_coach::worth(Kind::Chariot);
const REFEREE_NODES: u64 = 10_000;
/// The referee looks at one move in so many.
const SAMPLING: u32 = 8;
const FITTING_ROUNDS: usize = 4;

/// Level 1 against the novices, then each level up to `top` against the one below.
pub(crate) fn ladder(
    games: usize,
    top: Level,
    thinking: &str,
    journals: Option<&Path>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let name = |level| {
        if level == Level::MAX {
            format!("level={level},{thinking}")
        } else {
            format!("level={level}")
        }
    };
    let names: Vec<_> = Level::all().filter(|&level| level <= top).map(name).collect();
    let novices = ["random", "beginner"].map(|novice| [names[0].as_str(), novice]);
    let steps = names.windows(2).map(|pair| [pair[1].as_str(), pair[0].as_str()]);
    for [first, second] in novices.into_iter().chain(steps) {
        let journal = journals.map(|folder| folder.join(format!("{first} {second}.tsv")));
        let conditions = Conditions { games, journal, ..Conditions::default() };
        contest::run([&first.parse()?, &second.parse()?], &conditions, out)?;
    }
    Ok(())
}

/// For each of `levels`, finds the strength at which this build holds its own against `program`
/// at that level, and prints its row for the engine's ladder.
pub(crate) fn fit(
    program: &str,
    levels: RangeInclusive<Level>,
    games: usize,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    for level in Level::all().filter(|level| levels.contains(level) && *level < Level::MAX) {
        let anchor = format!("cmd={program},option.Level={level},depth=64").parse()?;
        let mut elo = f64::from(level.elo());
        for round in 1..=FITTING_ROUNDS {
            let entrant = format!("elo={}", (elo as i32).min(Strength::MAX.elo() - 1)).parse()?;
            let games = games.div_ceil(2 * FITTING_ROUNDS) * 2;
            let conditions = Conditions { games, seed: 100 + round as u64, ..Default::default() };
            let [_, lead, _] = contest::run([&entrant, &anchor], &conditions, out)?.elo();
            // Shrinking steps leave it at the mean of the rounds' estimates.
            elo -= lead.clamp(-400.0, 400.0) / round as f64;
        }
        let strength = Strength::from((elo as i32).min(Strength::MAX.elo() - 1));
        if let Some(Restraint { nodes, temperature, oversight }) = strength.restraint() {
            let elo = level.elo();
            writeln!(out, "level {level}: row({elo}, {nodes}, {temperature}, {oversight}),")?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Share {
    part: usize,
    whole: usize,
}

impl Share {
    fn count(&mut self, is_part: bool) {
        self.part += usize::from(is_part);
        self.whole += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% of {}", 100.0 * self.part as f64 / self.whole.max(1) as f64, self.whole)
    }
}

#[derive(Default)]
struct Habits {
    back: Share,
    third: Share,
    /// Moves that the referee would play too: by a side that is not far ahead, and by one that is.
    precise: [Share; 2],
    /// Of the games in which a side ended far ahead.
    won: Share,
    /// The moves that each such win took, from when its lead was last gained.
    finishes: Vec<usize>,
}

impl Habits {
    fn observe(&mut self, game: &Judge, referee: &mut Engine, random: &mut Rng) {
        let moves = game.moves();
        for run in moves[..moves.len().min(HABIT_PLIES)].windows(5) {
            let [earlier, last, mv] = [run[0], run[2], run[4]];
            self.back.count(mv == Move::new(last.to(), last.from()));
            self.third.count(mv.from() == last.to() && last.from() == earlier.to());
        }
        let limits = Limits { nodes: Some(REFEREE_NODES), ..Limits::default() };
        for (position, &mv) in game.positions().iter().zip(moves) {
            if random.u32(..SAMPLING) == 0 && !position.in_check() {
                let judge = Judge::new(*position, game.limit());
                let analysis =
                    referee.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {});
                let is_ahead = is_far_ahead(position, position.turn());
                self.precise[usize::from(is_ahead)].count(analysis.lines[0].moves[0] == mv);
            }
        }
        for side in Side::ALL {
            let positions = game.positions().iter().rev();
            let plies = positions.take_while(|position| is_far_ahead(position, side)).count();
            if let (1.., Some(ruling)) = (plies, game.ruling()) {
                let has_won = ruling.outcome.winner() == Some(side);
                self.won.count(has_won);
                self.finishes.extend(has_won.then_some(plies / 2));
            }
        }
    }
}

fn is_far_ahead(position: &Position, side: Side) -> bool {
    xiangqi_coach::lead(position, side) >= FAR_AHEAD
}

/// Has `entrant` play itself from the opening position, and reports how it moves and finishes.
pub(crate) fn habits(entrant: &Entrant, games: usize, out: &mut impl Write) -> anyhow::Result<()> {
    let mut players = [Player::new(entrant)?, Player::new(entrant)?];
    let mut referee = Engine::new(8);
    let mut random = Rng::with_seed(0);
    let mut habits = Habits::default();
    for _ in 0..games {
        let (game, _) =
            contest::play(&mut players, Side::Red, Position::start(), false, &mut random)?;
        habits.observe(&game, &mut referee, &mut random);
    }
    let Habits { back, third, precise: [otherwise, ahead], won, mut finishes } = habits;
    finishes.sort_unstable();
    let median = finishes.get(finishes.len() / 2).copied().unwrap_or_default();
    writeln!(out, "{}", entrant.name)?;
    writeln!(out, "  straight back {back}; the same piece a third time {third}")?;
    writeln!(out, "  the referee's move: a chariot ahead {ahead}, otherwise {otherwise}")?;
    Ok(writeln!(out, "  won when it ended a chariot ahead {won}, in a median of {median} moves")?)
}
