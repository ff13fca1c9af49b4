//! Reviews many games and checks every explanation.

pub(crate) mod claims;
mod geometry;
mod ideas;

use std::collections::BTreeMap;
use std::fmt;

use xiangqi_coach::{Explanation, Grade, Motif, Review};
use xiangqi_rules::judge::Judge;

/// What the reviews of some games came to.
#[derive(Default)]
pub(crate) struct Findings {
    games: usize,
    plies: usize,
    /// The moves of each grade, and how many of them were explained.
    grades: BTreeMap<Grade, (usize, usize)>,
    reasons: BTreeMap<&'static str, usize>,
    /// Each false claim, with where it was made.
    pub(crate) faults: Vec<String>,
}

impl Findings {
    pub(crate) fn add(&mut self, game: &Judge, review: &Review) {
        self.games += 1;
        self.plies += review.moves.len();
        let mut before = Judge::new(game.positions()[0], game.limit());
        for (ply, reviewed) in review.moves.iter().enumerate() {
            let explanation = review.fault(game, ply).and_then(|fault| fault.reason);
            let (count, explained) = self.grades.entry(reviewed.grade).or_default();
            *count += 1;
            *explained += usize::from(explanation.is_some());
            if reviewed.is_blamed() {
                *self.reasons.entry(reason(explanation.as_ref())).or_default() += 1;
            }
            if let Some(why) = explanation
                && let Err(fault) = claims::check(&before, reviewed.played, &why)
            {
                let position = before.position();
                let played = reviewed.played;
                self.faults.push(format!("{position} {played}: {fault}: {why:?}"));
            }
            before.play(reviewed.played).expect("a review holds the game's moves");
        }
    }
}

fn reason(explanation: Option<&Explanation>) -> &'static str {
    match explanation {
        Some(Explanation::Allows { tactic, .. } | Explanation::Misses(tactic)) => {
            if matches!(tactic.motif, Motif::MateThreat { .. }) {
                "gain-by-mate-threat"
            } else {
                tactic.motif.id()
            }
        }
        Some(Explanation::Concedes(inroad) | Explanation::Forgoes(inroad)) => inroad.kind.id(),
        Some(Explanation::Flaw(flaw)) => flaw.kind.id(),
        Some(Explanation::Ends { .. }) => "ruling",
        None => "none",
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} games, {} plies", self.games, self.plies)?;
        for (grade, &(count, explained)) in self.grades.range(Grade::Inaccuracy..) {
            let share = 100.0 * explained as f64 / count as f64;
            writeln!(f, "{}: {count}, explained {explained} ({share:.1}%)", grade.id())?;
        }
        let reasons = self.reasons.iter().map(|(reason, n)| format!("{reason} {n}"));
        writeln!(
            f,
            "reasons for mistakes and blunders: {}",
            reasons.collect::<Vec<_>>().join(", ")
        )?;
        write!(f, "false claims: {}", self.faults.len())
    }
}

#[cfg(test)]
mod tests;
