//! Basic endgames, to be won or held against the tables' perfect play.

use std::sync::LazyLock;

use xiangqi_engine::endgame::{Verdict, lets_reply_draw, probe};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::Judge;

/// A draw that is held for so many moves is understood.
const MOVES_TO_HOLD: usize = 12;

/// The learner plays Red.
#[derive(Debug, PartialEq, Eq)]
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
