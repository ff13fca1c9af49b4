//! Matches between any two players, each opening being played with both colours.

mod entrant;
mod novice;
mod player;
mod program;
mod results;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use fastrand::Rng;

pub(crate) use entrant::Entrant;
pub(crate) use player::Player;
pub(crate) use program::Program;
pub(crate) use results::Results;

use super::journal::{Journal, progress_bar};
use super::openings;
use super::selfplay::foregone;
use xiangqi_engine::Engine;
use xiangqi_rules::board::{Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome, Reason, Ruling};

/// A game that may be cut short is won with this lead.
const WINNING_LEAD: i32 = 500;

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    pub(crate) games: usize,
    /// Picks the openings.
    pub(crate) seed: u64,
    /// Starts from made-up street endgames, and not from openings.
    pub(crate) street: bool,
    /// For an opponent that does not know the rules on perpetuals.
    pub(crate) perpetuals_draw: bool,
    /// Ends a game once both players' scores agree on its result.
    pub(crate) cut_short: bool,
    /// Ends the match once it is clear whether the first player gains this many Elo.
    pub(crate) gain: Option<f64>,
    /// Keeps the games, and resumes from those it holds.
    pub(crate) journal: Option<PathBuf>,
}

/// Plays the match and reports it. A crash, a hang or an illegal move ends it with an error.
pub(crate) fn run(
    entrants: [&Entrant; 2],
    conditions: &Conditions,
    out: &mut impl Write,
) -> anyhow::Result<Results> {
    let [first, second] =
        entrants.map(|entrant| Player::new(entrant).context(entrant.name.clone()));
    let mut players = [first?, second?];
    let heading = format!("{} against {}", entrants[0].name, entrants[1].name);
    let (mut journal, mut results) = resume(conditions, &heading)?;
    let bar = progress_bar(results.0.len(), conditions.games);
    let mut opener = Engine::new(1);
    let mut plies = 0;
    for number in results.0.len()..conditions.games {
        if number % 2 == 0 && conditions.gain.is_some_and(|gain| results.proves(gain).is_some()) {
            break;
        }
        let mut random = Rng::with_seed(!conditions.seed << 32 ^ (number / 2) as u64).fork();
        opener.clear();
        let opening = if conditions.street { openings::street } else { openings::balanced };
        let start = opening(&mut opener, &mut random);
        let side = Side::ALL[number % 2];
        let (judge, ending) = play(&mut players, side, start, conditions.cut_short, &mut random)?;
        let is_perpetual =
            matches!(ending.reason, Some(Reason::PerpetualCheck | Reason::PerpetualChase));
        let winner =
            if is_perpetual && conditions.perpetuals_draw { None } else { ending.outcome.winner() };
        let points = winner.map_or(1, |winner| 2 * u8::from(winner == side));
        results.0.push(points);
        plies += judge.moves().len();
        if let Some(journal) = &mut journal {
            let moves: Vec<_> = judge.moves().iter().map(ToString::to_string).collect();
            let reason = ending.reason.map_or("Foregone".into(), |reason| format!("{reason:?}"));
            journal.append(&format!("{points}\t{reason}\t{start}\t{}", moves.join(" ")))?;
        }
        bar.set_message(results.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    for (player, entrant) in players.iter().zip(entrants) {
        if plies > 1
            && let Player::Other(program) = player
            && let Some(time) = program.processor_time()
        {
            let each = time.as_millis() * 2 / plies as u128;
            writeln!(out, "{}: {each} ms of processor time a move", entrant.name)?;
        }
    }
    writeln!(out, "{heading}: {results}")?;
    Ok(results)
}

fn resume(conditions: &Conditions, heading: &str) -> anyhow::Result<(Option<Journal>, Results)> {
    let Some(path) = &conditions.journal else { return Ok((None, Results::default())) };
    let (mut journal, text) = Journal::open(path)?;
    let Conditions { seed, perpetuals_draw, .. } = conditions;
    let seed = if *seed == 0 { String::new() } else { format!(", seed {seed}") };
    let heading =
        format!("{heading}{seed}{}", if *perpetuals_draw { ", perpetuals draw" } else { "" });
    let mut lines = text.lines();
    match lines.next() {
        Some(first) => ensure!(first == heading, "{} holds another match: {first}", path.display()),
        None => journal.append(&heading)?,
    }
    let points = |line: &str| line.split('\t').next()?.parse().ok().filter(|&points| points <= 2);
    let points = lines.map(points).collect::<Option<_>>();
    let points = points.with_context(|| format!("{} is damaged", path.display()))?;
    Ok((Some(journal), Results(points)))
}

pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    /// `None` for a game that was cut short.
    reason: Option<Reason>,
}

/// One game, in which the first player has `side`.
pub(crate) fn play(
    players: &mut [Player; 2],
    side: Side,
    start: Position,
    cut_short: bool,
    random: &mut Rng,
) -> anyhow::Result<(Judge, Ending)> {
    for player in players.iter_mut() {
        player.new_game()?;
    }
    let mut judge = Judge::new(start, MoveLimit::default());
    let mut scored = Vec::new();
    loop {
        if let Some(Ruling { outcome, reason, .. }) = judge.ruling() {
            return Ok((judge, Ending { outcome, reason: Some(reason) }));
        }
        let position = *judge.position();
        if cut_short && let Some(outcome) = foregone(&position, &scored, WINNING_LEAD) {
            return Ok((judge, Ending { outcome, reason: None }));
        }
        let mover = usize::from(judge.position().turn() != side);
        let played = players[mover].choose(&judge, random).and_then(|(mv, score)| {
            match score {
                Some(score) => scored.push((mv, score)),
                None => scored.clear(),
            }
            judge.play(mv).with_context(|| format!("it played {mv}, which is illegal"))
        });
        played.with_context(|| format!("player {} failed in {position}", mover + 1))?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play_match(first: &str, second: &str, conditions: &Conditions) -> anyhow::Result<Results> {
        run([&first.parse()?, &second.parse()?], conditions, &mut Vec::new())
    }

    #[test]
    fn the_first_level_beats_a_random_mover_and_the_match_resumes() {
        let folder = tempfile::tempdir().unwrap();
        let journal = Some(folder.path().join("match.tsv"));
        let conditions =
            |games| Conditions { games, journal: journal.clone(), ..Conditions::default() };
        play_match("level=1", "random", &conditions(1)).unwrap();
        assert_eq!(play_match("level=1", "random", &conditions(4)).unwrap().0, [2; 4]);
        for (first, conditions) in [
            ("level=2", conditions(4)),
            ("level=1", Conditions { seed: 1, ..conditions(4) }),
            ("level=1", Conditions { perpetuals_draw: true, ..conditions(4) }),
        ] {
            let error = play_match(first, "random", &conditions).unwrap_err();
            assert!(error.to_string().contains("holds another match"));
        }
    }

    #[test]
    fn a_bad_entrant_is_named() {
        let conditions = Conditions { games: 2, ..Conditions::default() };
        for (entrant, cause) in [
            ("level=13", "no level 13"),
            ("level=12", "needs a limit"),
            ("speed=3", "no such setting"),
            ("cmd=true,depth=1", "it crashed"),
        ] {
            let error = format!("{:#}", play_match(entrant, "random", &conditions).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
