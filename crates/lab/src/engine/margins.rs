//! Fits the search's margins by matches, all at once (SPSA).
//!
//! Each pair of games is between two engines whose margins are a step apart from the present ones,
//! each up or down by lot. The margins then move a little towards the winner's.

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use fastrand::Rng;

use super::contest::{self, Entrant, Player};
use super::journal::{Journal, progress_bar};
use super::openings;
use xiangqi_engine::{Engine, Margins};
use xiangqi_rules::board::Side;

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    pub(crate) pairs: usize,
    /// The share of its step by which a margin moves for each game won, at first.
    pub(crate) rate: f64,
    pub(crate) seed: u64,
}

/// Starts from `entrant`'s margins, and prints the fitted ones as a match takes them. `path` keeps
/// each pair's result, from which a killed run resumes.
pub(crate) fn tune(
    entrant: &Entrant,
    path: &Path,
    tuning: Tuning,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let Tuning { pairs, rate, seed } = tuning;
    let (mut journal, text) = Journal::open(path)?;
    let mut played = text.lines();
    let start = entrant.margins.unwrap_or(Margins::SHIPPED);
    // In steps from the start.
    let mut offsets = vec![0.0; { start }.each().count()];
    // The variance that luck alone would give an offset.
    let mut luck = 0.0;
    let mut players = [Player::new(entrant)?, Player::new(entrant)?];
    let mut opener = Engine::new(1);
    let bar = progress_bar(0, pairs);
    for pair in 0..pairs {
        let mut random = Rng::with_seed(seed << 32 ^ pair as u64).fork();
        let lots: Vec<_> = offsets.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let lead: i32 = if let Some(line) = played.next() {
            line.parse().with_context(|| format!("{} is damaged", path.display()))?
        } else {
            for (player, sign) in players.iter_mut().zip([1.0, -1.0]) {
                let tried = offsets.iter().zip(&lots).map(|(offset, lot)| offset + sign * lot);
                player.set_margins(moved(start, tried))?;
            }
            opener.clear();
            let opening = openings::balanced(&mut opener, &mut random);
            let mut lead = 0;
            for side in Side::ALL {
                let (_, ending) = contest::play(&mut players, side, opening, true, &mut random)?;
                lead +=
                    ending.outcome.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
            }
            journal.append(&lead.to_string())?;
            lead
        };
        let rate = rate * (1.0 - 0.8 * pair as f64 / pairs as f64);
        for (offset, lot) in offsets.iter_mut().zip(lots) {
            *offset += rate * f64::from(lead) * lot;
        }
        luck += (rate * f64::from(lead)).powi(2);
        bar.inc(1);
    }
    bar.finish_and_clear();
    // Most margins were near their best already, so an offset keeps only what luck does not explain.
    let trusted = |offset: f64| offset * (1.0 - luck / (offset * offset)).max(0.0);
    let mut fitted = moved(start, offsets.into_iter().map(trusted));
    let settings: Vec<_> =
        fitted.each().map(|(name, value, _)| format!("margin.{name}={value}")).collect();
    Ok(writeln!(out, "{}", settings.join(","))?)
}

/// Moves each margin by so many of its steps.
fn moved(mut margins: Margins, offsets: impl Iterator<Item = f64>) -> Margins {
    for ((_, value, step), offset) in margins.each().zip(offsets) {
        *value += (offset * f64::from(step)).round() as i32;
    }
    margins
}

#[cfg(test)]
mod tests {
    use super::{Tuning, tune};
    use crate::engine::contest::Entrant;

    #[test]
    fn margins_move_and_a_killed_run_resumes_to_the_same_margins() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pairs.txt");
        let entrant: Entrant = "nodes=60".parse().unwrap();
        let fit = || {
            let mut out = Vec::new();
            tune(&entrant, &path, Tuning { pairs: 8, rate: 0.5, seed: 1 }, &mut out).unwrap();
            String::from_utf8(out).unwrap()
        };
        let whole = fit();
        let results = std::fs::read_to_string(&path).unwrap();
        assert_eq!(results.lines().count(), 8);
        std::fs::write(&path, &results[..results.len() / 2]).unwrap();
        assert_eq!(fit(), whole);
        let fitted: Entrant = format!("nodes=60,{}", whole.trim()).parse().unwrap();
        assert_ne!(fitted.margins.unwrap(), xiangqi_engine::Margins::SHIPPED);
    }
}
