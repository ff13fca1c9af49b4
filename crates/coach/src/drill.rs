//! Basic endgames, to be won or held against the tables' perfect play.

use std::sync::LazyLock;

use xiangqi_engine::endgame::{Ending, Verdict, lets_reply_draw, probe};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::Judge;

/// A draw that is held for so many moves is understood.
const MOVES_TO_HOLD: usize = 12;
/// A fresh position is the best of so many random ones.
const SAMPLES: usize = 400;
/// A win that takes so many plies is neither given away nor endless.
const WIN_PLIES: std::ops::RangeInclusive<u8> = 7..=41;

/// The learner plays Red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The name in message ids and in stored progress.
    pub id: &'static str,
    pub position: Position,
}

/// How the learner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// So many more moves win with best play, or must be survived.
    Open(usize),
    Achieved,
    /// The win has become a draw, or the draw a loss.
    Spoilt,
}

impl Drill {
    /// The easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Drill>> = LazyLock::new(|| {
            let read = |row: &'static str| {
                let (id, fen) = row.split_once('\t')?;
                Some(Drill { id, position: fen.parse().ok()? })
            };
            let rows =
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/lessons-endgames.tsv"))
                    .lines();
            rows.map(read).collect::<Option<_>>().expect("the endgames are well formed")
        });
        &ALL
    }

    /// A random position of the tables' ending `name`. The task is to win or to hold, each as often
    /// as the ending is won or drawn, and where it can be, it is one that a careless move spoils.
    pub fn fresh(name: &str, seed: u64) -> Option<Self> {
        let (ending, mut random) = (Ending::named(name), fastrand::Rng::with_seed(seed));
        let mut draw = |turn| ending.position(random.usize(..ending.placings()), turn);
        let is_won =
            (0..SAMPLES).find_map(|_| probe(&draw(Side::Red).filter(is_calm)?))? > Verdict::Draw;
        let tasks = (0..SAMPLES).filter_map(|_| {
            let position = if is_won { draw(Side::Red)? } else { draw(Side::Black)?.flipped() };
            let verdict = probe(&position).filter(|_| is_calm(&position))?;
            let spoils = |mv| {
                probe(&position.after(mv)).is_some_and(|next| match is_won {
                    true => next >= Verdict::Draw,
                    false => next > Verdict::Draw,
                })
            };
            let merit = match verdict {
                Verdict::Win(plies) if is_won => {
                    (WIN_PLIES.contains(&plies), position.moves().any(spoils))
                }
                Verdict::Draw if !is_won => (true, position.moves().any(spoils)),
                _ => return None,
            };
            Some((merit, position))
        });
        let (_, position) = tasks.max_by_key(|&(merit, _)| merit)?;
        Some(Self { id: if is_won { "fresh" } else { "hold-fresh" }, position })
    }

    /// Whether the task is to hold a draw, and not to win.
    pub fn is_defence(&self) -> bool {
        self.id.starts_with("hold-")
    }

    /// Whether `mv`, or the reply that it allows, would repeat the task's result away.
    pub fn is_spoilt_by_repeating(&self, game: &Judge, mv: Move) -> bool {
        match game.warning(mv) {
            Some(warning) => !self.is_defence() || warning.ruling.outcome.winner().is_some(),
            None => !self.is_defence() && lets_reply_draw(game, mv),
        }
    }

    pub fn standing(&self, game: &Judge) -> Standing {
        let achieved_if = |is_so| if is_so { Standing::Achieved } else { Standing::Spoilt };
        if let Some(ruling) = game.ruling() {
            let winner = ruling.outcome.winner();
            return achieved_if(winner.map_or(self.is_defence(), |side| side == Side::Red));
        }
        let is_to_move = game.position().turn() == Side::Red;
        let (red_wins, plies) = match probe(game.position()) {
            Some(Verdict::Win(plies)) => (Some(is_to_move), plies),
            Some(Verdict::Loss(plies)) => (Some(!is_to_move), plies),
            Some(Verdict::Draw) | None => (None, 0),
        };
        let to_hold = MOVES_TO_HOLD.saturating_sub(game.moves().len().div_ceil(2));
        match (red_wins, self.is_defence()) {
            (Some(true), false) => Standing::Open(usize::from(plies).div_ceil(2)),
            (Some(false), _) | (None, false) => Standing::Spoilt,
            (_, true) if to_hold == 0 => Standing::Achieved,
            (_, true) => Standing::Open(to_hold),
        }
    }
}

/// Nobody is in check, and nothing is to be taken, so the ending is the one that was asked for.
fn is_calm(position: &Position) -> bool {
    let is_quiet =
        |at: &Position| at.has_legal_move() && at.moves().all(|mv| at.kind_at(mv.to()).is_none());
    is_quiet(position) && position.passed().as_ref().is_some_and(is_quiet)
}
