//! The stored form of a review: one list for each thing that is known of a move. That is far
//! smaller than a list of moves, and Android's backup has to hold thousands.

use serde::{Deserialize, Serialize};

use super::lines::Moves;
use crate::model::coach::{Evidence, Grade, Praise, Review, ReviewedMove, Stage, Variation, Work};
use crate::model::game::Game;

/// Chances are stored in thousandths, to which a review rounds them.
const SCALE: f32 = 1000.0;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum StoredReview {
    Columns(Box<Columns>),
    /// As version 1 has it.
    Rows(Review),
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Columns {
    best: Moves,
    grades: Vec<Grade>,
    chances: Vec<i16>,
    losses: Vec<i16>,
    /// A ply from 0, best play instead of its move, and best play after it.
    evidence: Vec<(usize, Proof, Proof)>,
    /// A ply, the mover's chances after the next best move, and best play from the move itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    praise: Vec<(usize, i16, Proof)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deep: bool,
    /// The searches of a deep pass that was stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    work: Option<Work>,
}

/// Moves, and the mate that they prove.
#[derive(Serialize, Deserialize)]
struct Proof(Moves, Option<i16>);

impl From<&Variation> for Proof {
    fn from(variation: &Variation) -> Self {
        Self(Moves(variation.moves.clone()), variation.mate)
    }
}

impl From<Proof> for Variation {
    fn from(Proof(Moves(moves), mate): Proof) -> Self {
        Self { moves, mate }
    }
}

impl StoredReview {
    /// As much of `review` as is about the main line of `game`, if any is.
    pub(super) fn of(review: &Review, game: &Game) -> Option<Self> {
        let mut columns = Columns::default();
        let plies = review.moves.iter().zip(game.main_line());
        for (ply, (reviewed, _)) in plies.take_while(|(r, mv)| r.played == *mv).enumerate() {
            columns.best.0.push(reviewed.best);
            columns.grades.push(reviewed.grade);
            columns.chances.push((reviewed.chance * SCALE).round() as i16);
            columns.losses.push((reviewed.loss * SCALE).round() as i16);
            if let Some(Evidence { best, reply }) = &reviewed.evidence {
                columns.evidence.push((ply, best.into(), reply.into()));
            }
            if let Some(Praise { otherwise, line }) = &reviewed.praise {
                columns.praise.push((ply, (otherwise * SCALE).round() as i16, line.into()));
            }
        }
        match &review.stage {
            _ if columns.grades.len() < review.moves.len() => {}
            Stage::Quick => {}
            Stage::Deepening(work) => columns.work = Some(work.clone()),
            Stage::Deep => columns.deep = true,
        }
        (!columns.grades.is_empty()).then_some(Self::Columns(columns.into()))
    }

    pub(super) fn into_review(self, game: &Game) -> Review {
        let Columns { best, grades, chances, losses, evidence, praise, deep, work } = match self {
            Self::Rows(review) => return review,
            Self::Columns(columns) => *columns,
        };
        let stage = if deep && !grades.is_empty() {
            Stage::Deep
        } else {
            work.map_or(Stage::Quick, Stage::Deepening)
        };
        let mut review = Review { moves: Vec::new(), stage };
        let mut side = game.start().turn();
        let verdicts = grades.into_iter().zip(chances.into_iter().zip(losses));
        for ((played, best), (grade, (chance, loss))) in game.main_line().zip(best.0).zip(verdicts)
        {
            review.moves.push(ReviewedMove {
                side,
                played,
                best,
                grade,
                chance: f32::from(chance) / SCALE,
                loss: f32::from(loss) / SCALE,
                evidence: None,
                praise: None,
            });
            side = !side;
        }
        for (ply, best, reply) in evidence {
            if let Some(reviewed) = review.moves.get_mut(ply) {
                reviewed.evidence = Some(Evidence { best: best.into(), reply: reply.into() });
            }
        }
        for (ply, otherwise, line) in praise {
            if let Some(reviewed) = review.moves.get_mut(ply) {
                reviewed.praise =
                    Some(Praise { otherwise: f32::from(otherwise) / SCALE, line: line.into() });
            }
        }
        review
    }
}
