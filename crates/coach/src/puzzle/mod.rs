//! Puzzles: the shipped collection, and how one is chosen.

mod theme;
mod verdict;

use std::collections::HashMap;
use std::fmt;
use std::hash::Hasher;
use std::sync::LazyLock;

use fnv::FnvHasher;

pub use theme::Theme;
pub use verdict::Verdict;

use super::{Discipline, Progress, Tactic, Variation};
use xiangqi_rules::board::{Move, Position};

/// Puzzles are set this far below the rating, so that about two in three are solved.
const EASED_BY: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Mate in so many moves, which is the fewest possible.
    Mate(u8),
    Material,
    /// Do better than the move once `played`.
    Improve {
        played: Move,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    /// A solution against the best defence. It ends with a move of the solver's.
    pub line: Vec<Move>,
    pub themes: Vec<Theme>,
    pub rating: i32,
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/puzzles.tsv"))
                .lines()
                .filter_map(Puzzle::parse)
                .collect()
        });
        &ALL
    }

    /// Reads what `Display` writes: FEN, line, rating and themes, between tabs.
    pub fn parse(row: &str) -> Option<Self> {
        let [fen, line, rating, themes] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let themes: Vec<_> = themes.split(' ').map(Theme::parse).collect::<Option<_>>()?;
        let is_mate = themes.iter().any(|theme| theme.is_mate());
        let goal = if is_mate { Goal::Mate(line.len().div_ceil(2) as u8) } else { Goal::Material };
        Some(Self { position: fen.parse().ok()?, goal, line, themes, rating: rating.parse().ok()? })
    }

    /// Depends on the pieces alone, so progress outlives any change to the collection.
    pub fn id(&self) -> String {
        board_id(&self.position)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        static BY_ID: LazyLock<HashMap<String, &Puzzle>> =
            LazyLock::new(|| Puzzle::all().iter().map(|puzzle| (puzzle.id(), puzzle)).collect());
        BY_ID.get(id).copied()
    }

    /// A puzzle that suits the player, other than `last`: a new one while there are any, then
    /// one that was never solved.
    pub fn next(
        progress: &Progress,
        theme: Option<Theme>,
        last: Option<&Self>,
        seed: u64,
    ) -> Option<&'static Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        let rating = progress.ratings.get(Discipline::Puzzles).value();
        let wanted = rating - EASED_BY * (1 + i32::from(progress.easing));
        let fits = |puzzle: &&Self| {
            theme.is_none_or(|theme| puzzle.themes.contains(&theme)) && last != Some(puzzle)
        };
        let mut nearest: Vec<_> = Self::all().iter().filter(fits).collect();
        nearest.sort_by_cached_key(|puzzle| puzzle.rating.abs_diff(wanted) + random.u32(..200));
        let new = nearest.iter().find(|puzzle| !progress.has_tried(puzzle));
        let unsolved = || nearest.iter().find(|puzzle| !progress.has_solved(puzzle));
        new.or_else(unsolved).or(nearest.first()).copied()
    }

    /// What `played`, a whole solution, achieves: the words and marks for the end of a puzzle.
    pub fn tactic(&self, played: &[Move]) -> Option<Tactic> {
        let mate = match self.goal {
            Goal::Mate(_) => Some(played.len().div_ceil(2) as i16),
            Goal::Material => return Tactic::of_line(&self.position, played),
            Goal::Improve { .. } => return None,
        };
        Tactic::find(&self.position, &Variation { moves: played.to_vec(), mate }, None)
    }
}

/// Names a position in stored progress. The hash is FNV-1a, which unlike the standard library's is
/// the same in every release.
pub fn board_id(position: &Position) -> String {
    let fen = position.to_string();
    let board = fen.split(' ').next().unwrap_or_default();
    let mut hasher = FnvHasher::default();
    hasher.write(board.as_bytes());
    format!("{:010x}", hasher.finish() >> 24)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.id()).collect();
        write!(f, "{}\t{}\t{}\t{}", self.position, line.join(" "), self.rating, themes.join(" "))
    }
}
