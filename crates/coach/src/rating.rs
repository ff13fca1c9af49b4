//! The player's strength: in games, on the scale of the computer's levels, and in puzzles.

use serde::{Deserialize, Serialize};

use xiangqi_engine::Strength;

const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 4500.0;
/// A rating with more doubt than this may be over half a level out.
const SETTLED_DOUBT: f64 = 150.0;

/// What a rating is earned in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    Games,
    Puzzles,
}

impl Discipline {
    /// People misjudge themselves by a level or two.
    const fn first_doubt(self) -> f64 {
        match self {
            Self::Games => 500.0,
            Self::Puzzles => 300.0,
        }
    }

    /// How far a player's strength may wander between two results, which keeps a rating alive.
    const fn drift(self) -> f64 {
        match self {
            Self::Games => 25.0,
            Self::Puzzles => 15.0,
        }
    }

    /// The most that one result moves a rating.
    const fn longest_step(self) -> f64 {
        match self {
            Self::Games => 200.0,
            Self::Puzzles => 60.0,
        }
    }
}

/// The answer to "How much have you played?", from which both ratings start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Experience {
    New,
    Occasional,
    Regular,
    Club,
    /// The player passed over the question, or has yet to meet it.
    #[default]
    #[serde(other)]
    Unsaid,
}

impl Experience {
    pub fn first_rating(self, discipline: Discipline) -> Rating {
        let (games, puzzles) = match self {
            Self::New => (400.0, 500.0),
            Self::Occasional | Self::Unsaid => (1000.0, 900.0),
            Self::Regular => (1650.0, 1300.0),
            Self::Club => (2250.0, 1700.0),
        };
        let value = if discipline == Discipline::Games { games } else { puzzles };
        Rating { value, doubt: discipline.first_doubt() }
    }
}

/// An estimate, and its standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    value: f64,
    doubt: f64,
}

/// The score that Elo's formula expects of `player`.
pub fn expected(player: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf((opponent - player) / 400.0))
}

impl Rating {
    /// Whole points, which come back from storage exactly.
    fn new(value: f64, doubt: f64) -> Self {
        Self { value: value.clamp(LOWEST, HIGHEST).round(), doubt: doubt.round() }
    }

    pub fn value(self) -> i32 {
        self.value.clamp(LOWEST, HIGHEST).round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.doubt > SETTLED_DOUBT
    }

    /// The rating after scoring `score`, from 0 to 1, against a player or a puzzle.
    ///
    /// This is Bayes's rule summed over a grid. Glicko's formula approximates the same sum, but
    /// grows sure too soon, and leaves a strong newcomer among weak opponents for many games.
    pub fn after(self, discipline: Discipline, opponent: i32, score: f64) -> Self {
        let centre = f64::from(self.value());
        let doubt = self.doubt.clamp(1.0, discipline.first_doubt()).hypot(discipline.drift());
        let mut mass = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for z in (-40..=40).map(|step| f64::from(step) / 10.0) {
            let win = expected(centre + z * doubt, opponent.into());
            let density = (-z * z / 2.0).exp() * win.powf(score) * (1.0 - win).powf(1.0 - score);
            mass += density;
            sum += density * z;
            squares += density * z * z;
        }
        let mean = sum / mass;
        let spread = (squares / mass - mean * mean).sqrt() * doubt;
        let wanted = mean * doubt;
        let step = wanted.clamp(-discipline.longest_step(), discipline.longest_step());
        // What a step falls short by stays in the doubt, so that the next steps make it up.
        Self::new(centre + step, spread.hypot(wanted - step))
    }

    /// The rating had it started at `start` and not at `old_start`. The start counts for as much
    /// as the results since have left in doubt.
    pub(crate) fn restarted(self, old_start: Self, start: Self) -> Self {
        let share = (self.doubt / old_start.doubt).powi(2).min(1.0);
        Self::new(self.value + share * (start.value - old_start.value), self.doubt)
    }

    /// The start that a rating for games and puzzles together gives to one for either.
    pub(crate) fn split(self, discipline: Discipline) -> Self {
        Self::new(self.value, self.doubt.clamp(1.5 * SETTLED_DOUBT, discipline.first_doubt()))
    }

    /// "Match my strength": the opponent against whom the player should score a half.
    pub fn opponent(self) -> Strength {
        self.value().into()
    }
}
