//! Simulates "match my strength" for players whose true strength is fixed.

use xiangqi_coach::{Rating, expected};

/// What players of one strength can expect of the opponent that they are given next.
pub(crate) struct Pairing {
    /// The mean expected score.
    pub(crate) score: f64,
    /// The share of players whose opponent is within 200 points of them.
    pub(crate) near: f64,
}

/// Follows `players` newcomers of `strength` through `games` games, each won as Elo's formula says.
pub(crate) fn simulate(strength: i32, games: usize, players: usize) -> Pairing {
    let mut random = fastrand::Rng::with_seed(1);
    let chance = |opponent: i32| expected(strength.into(), opponent.into());
    let mut score = 0.0;
    let mut near = 0.0;
    for _ in 0..players {
        let rating = (0..games).fold(Rating::default(), |rating, _| {
            let opponent = rating.opponent().elo();
            rating.after(opponent, f64::from(random.f64() < chance(opponent)), 1.0)
        });
        score += chance(rating.opponent().elo());
        near += f64::from(rating.opponent().elo().abs_diff(strength) <= 200);
    }
    Pairing { score: score / players as f64, near: near / players as f64 }
}

#[cfg(test)]
mod tests {
    use super::simulate;
    use xiangqi_engine::Level;

    #[test]
    fn a_player_of_any_level_is_evenly_matched_within_ten_games() {
        for level in Level::all() {
            let score = simulate(level.elo(), 10, 300).score;
            assert!((0.4..=0.6).contains(&score), "level {level} scores {score}");
        }
    }
}
