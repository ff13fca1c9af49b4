//! The player's strength, on the scale of the computer's levels.

use serde::{Deserialize, Serialize};

use xiangqi_engine::Level;

/// A newcomer is taken for a casual player, but with such doubt that the first games move the
/// rating by several levels each.
const FIRST: Rating = Rating { value: 1200.0, doubt: 1700.0 };
/// How far a player's strength may wander between two games, which keeps the rating alive.
const DRIFT: f64 = 25.0;

/// An estimate, and its standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    value: f64,
    doubt: f64,
}

impl Default for Rating {
    fn default() -> Self {
        FIRST
    }
}

/// The score that Elo's formula expects of `player`.
pub fn expected(player: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf((opponent - player) / 400.0))
}

impl Rating {
    pub fn value(self) -> i32 {
        self.value.round() as i32
    }

    /// Whether it may still be more than half a level out.
    pub fn is_provisional(self) -> bool {
        self.doubt > 150.0
    }

    /// The rating after scoring `score`, from 0 to 1, in something worth `weight` of a game.
    ///
    /// This is Bayes's rule summed over a grid. Glicko's formula approximates the same sum, but
    /// grows sure too soon, and leaves a strong newcomer among weak opponents for many games.
    pub fn after(self, opponent: i32, score: f64, weight: f64) -> Self {
        let centre = self.value.clamp(0.0, 4500.0);
        let doubt = self.doubt.clamp(1.0, FIRST.doubt).hypot(DRIFT * weight.sqrt());
        let mut mass = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for z in (-40..=40).map(|step| f64::from(step) / 10.0) {
            let win = expected(centre + z * doubt, opponent.into());
            let likelihood = (win.powf(score) * (1.0 - win).powf(1.0 - score)).powf(weight);
            let density = (-z * z / 2.0).exp() * likelihood;
            mass += density;
            sum += density * z;
            squares += density * z * z;
        }
        let mean = sum / mass;
        let spread = (squares / mass - mean * mean).sqrt();
        Self { value: (centre + mean * doubt).max(100.0), doubt: spread * doubt }
    }

    /// "Match my strength": the level against which the player should score nearest to a half.
    pub fn opponent(self) -> Level {
        Level::all().min_by_key(|level| level.elo().abs_diff(self.value())).unwrap_or(Level::MAX)
    }
}
