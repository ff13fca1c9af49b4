//! What the results of a match say about the players' strength.

use std::fmt;

use xiangqi_coach::expected;

/// The first player's half points in each game. Two games in a row share an opening.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results(pub(crate) Vec<u8>);

/// The log-likelihood ratio at which a sequential test is 95% sure either way.
const CERTAINTY: f64 = 2.944;

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Results {
    pub(crate) fn score(&self) -> f64 {
        self.0.iter().map(|&points| f64::from(points)).sum::<f64>()
            / (2 * self.0.len().max(1)) as f64
    }

    /// The variance of [`Self::score`], taken from pairs since their games are correlated. One
    /// imagined even pair keeps it above zero after a whitewash.
    fn variance(&self) -> f64 {
        let pairs = self.0.chunks_exact(2).map(|pair| f64::from(pair[0] + pair[1]) / 4.0);
        let count = pairs.len().max(1) as f64;
        let score = self.score();
        let squares: f64 = pairs.map(|pair| (pair - score).powi(2)).sum();
        (squares + 0.25) / (count * count)
    }

    /// The Elo difference, between the ends of its 95% interval.
    pub(crate) fn elo(&self) -> [f64; 3] {
        let spread = 1.96 * self.variance().sqrt();
        [-spread, 0.0, spread].map(|offset| elo((self.score() + offset).clamp(0.0, 1.0)))
    }

    /// Whether the first player is better by `gain` Elo rather than by nothing, once the games
    /// are enough to say (a sequential probability ratio test).
    pub(crate) fn proves(&self, gain: f64) -> Option<bool> {
        let better = expected(gain, 0.0);
        let ratio = (better - 0.5) * (2.0 * self.score() - 0.5 - better) / (2.0 * self.variance());
        (ratio.abs() >= CERTAINTY).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = [2, 1, 0].map(|n| self.0.iter().filter(|&&p| p == n).count());
        let [low, elo, high] = self.elo();
        let percent = 100.0 * self.score();
        write!(
            f,
            "+{wins} ={draws} -{losses}, {percent:.1}%, Elo {elo:+.0} ({low:+.0} to {high:+.0})"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Results;

    #[test]
    fn three_points_in_four_are_191_elo_and_more_games_narrow_the_interval() {
        let [few, many] = [10, 100].map(|times| Results([2, 2, 2, 0].repeat(times)).elo());
        assert_eq!((few[1].round(), many[1].round()), (191.0, 191.0));
        assert!(few[0] < many[0] && many[0] < many[1] && many[2] < few[2]);
    }

    #[test]
    fn a_sequential_test_waits_for_evidence_and_then_decides_either_way() {
        assert_eq!(Results(vec![2, 2]).proves(20.0), None);
        assert_eq!(Results([2, 2, 2, 0].repeat(50)).proves(20.0), Some(true));
        assert_eq!(Results([2, 2, 0, 0].repeat(2000)).proves(20.0), Some(false));
    }
}
