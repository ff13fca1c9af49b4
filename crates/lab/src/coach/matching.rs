//! Simulates "match my strength" for players whose true strength is fixed.

use xiangqi_coach::{Discipline, Experience, expected};

/// What players of one strength can expect of the opponent that they are given next.
pub(crate) struct Pairing {
    /// The mean expected score.
    pub(crate) score: f64,
    /// The share of players whose own expected score is from 35% to 65%.
    pub(crate) even: f64,
}

/// Each answer, with how far the true strength may be from it: up to two levels either way.
pub(crate) fn cases() -> impl Iterator<Item = (Experience, i32)> {
    use Experience::*;
    [New, Occasional, Regular, Club].into_iter().flat_map(|answer| {
        let start = answer.first_rating(Discipline::Games).value();
        let strengths = [-650, -300, 0, 300, 650].map(|error| start + error);
        strengths.into_iter().filter(|&elo| elo >= 100).map(move |elo| (answer, elo))
    })
}

/// Follows `players` of `strength`, who gave `answer`, through `games` games, each won as Elo's
/// formula says.
pub(crate) fn simulate(answer: Experience, strength: i32, games: usize, players: usize) -> Pairing {
    let mut random = fastrand::Rng::with_seed(1);
    let chance = |opponent: i32| expected(strength.into(), opponent.into());
    let mut score = 0.0;
    let mut even = 0.0;
    for _ in 0..players {
        let rating = (0..games).fold(answer.first_rating(Discipline::Games), |rating, _| {
            let opponent = rating.opponent().elo();
            rating.after(Discipline::Games, opponent, f64::from(random.f64() < chance(opponent)))
        });
        let next = chance(rating.opponent().elo());
        score += next;
        even += f64::from((0.35..=0.65).contains(&next));
    }
    Pairing { score: score / players as f64, even: even / players as f64 }
}

#[cfg(test)]
mod tests {
    use super::{cases, simulate};

    #[test]
    fn players_who_misjudge_themselves_are_evenly_matched_after_twelve_games() {
        for (answer, strength) in cases() {
            let score = simulate(answer, strength, 12, 200).score;
            assert!((0.35..=0.65).contains(&score), "{answer:?} at {strength} scores {score}");
        }
    }
}
