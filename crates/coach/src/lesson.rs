//! The lessons: small tasks on the board, each with the rule that says when it is done.

use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;

use super::{Attack, Prover};
use xiangqi_rules::board::{Move, Position, Side};

/// A lesson's positions are nearly empty, so its searches are tiny.
const NODES: u64 = 200_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The name in message ids and in stored progress.
    pub id: &'static str,
    pub steps: Vec<Step>,
}

/// The learner plays Red.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Any legal move: the position leaves only what the step teaches.
    Any,
    /// Take every black piece but the general. Black stands still, unless it is in check.
    Collect,
    Check,
    Mate(u8),
    Play(Move),
    /// Play the move that is given in writing.
    Read(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Done,
    /// The learner moves again, after this reply if there is one.
    Again(Option<Move>),
    Wrong,
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let rows = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/lessons.tsv"))
                .lines()
                .map(parse);
            let rows: Option<Vec<_>> = rows.collect();
            let mut lessons = Vec::<Lesson>::new();
            for (id, step) in rows.expect("the lessons are well formed") {
                match lessons.last_mut().filter(|lesson| lesson.id == id) {
                    Some(lesson) => lesson.steps.push(step),
                    None => lessons.push(Lesson { id, steps: vec![step] }),
                }
            }
            lessons
        });
        &ALL
    }
}

fn parse(row: &str) -> Option<(&str, Step)> {
    let [id, fen, task] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let task = match task.split_once(' ').unwrap_or((task, "")) {
        ("any", _) => Task::Any,
        ("collect", _) => Task::Collect,
        ("check", _) => Task::Check,
        ("mate", moves) => Task::Mate(moves.parse().ok()?),
        ("play", mv) => Task::Play(mv.parse().ok()?),
        ("read", mv) => Task::Read(mv.parse().ok()?),
        _ => return None,
    };
    Some((id, Step { position: fen.parse().ok()?, task }))
}

impl Task {
    /// What follows the legal move `mv`, the learner's first if `made` is 0.
    pub fn answer(self, position: &Position, mv: Move, made: u8) -> Answer {
        let after = position.after(mv);
        let done_if = |is_done| if is_done { Answer::Done } else { Answer::Wrong };
        match self {
            Self::Any => Answer::Done,
            Self::Check => done_if(after.in_check()),
            Self::Play(wanted) => done_if(mv == wanted || self.is_mirrored_by(position, mv)),
            Self::Read(wanted) => done_if(mv == wanted),
            Self::Mate(_) if !after.has_legal_move() => Answer::Done,
            Self::Mate(moves) => {
                let left = moves.saturating_sub(made + 1);
                let line = Prover::new(Attack::Any, NODES).defended_line(&after, left);
                line.ok().flatten().map_or(Answer::Wrong, |line| Answer::Again(Some(line[0])))
            }
            Self::Collect if targets(&after) == 0 => Answer::Done,
            Self::Collect => match after.passed() {
                Some(next) if way_to_capture(&next).is_some() => Answer::Again(None),
                Some(_) => Answer::Wrong,
                None => {
                    let mut steps =
                        after.moves().filter(|mv| mv.from() == after.general(Side::Black));
                    steps.next().map_or(Answer::Wrong, |step| Answer::Again(Some(step)))
                }
            },
        }
    }

    /// Whether `mv` does on the other wing what the task asks for on one.
    pub fn is_mirrored_by(self, position: &Position, mv: Move) -> bool {
        let Self::Play(wanted) = self else { return false };
        let pieces = |mv: Move| [mv.from(), mv.to()].map(|point| position.piece_at(point));
        mv != wanted && mv == wanted.mirrored() && pieces(mv) == pieces(wanted)
    }

    /// A move that brings the task nearer.
    pub fn hint(self, position: &Position, made: u8) -> Option<Move> {
        match self {
            Self::Collect => way_to_capture(position),
            Self::Play(wanted) => Some(wanted),
            _ => position.moves().find(|&mv| self.answer(position, mv, made) != Answer::Wrong),
        }
    }
}

/// How many pieces are left to collect.
pub fn targets(position: &Position) -> u32 {
    position.side(Side::Black).len() - 1
}

/// The first move of the shortest way to a capture, while Black stands still.
fn way_to_capture(start: &Position) -> Option<Move> {
    let mut queue: VecDeque<_> = start.moves().map(|mv| (mv, *start, mv)).collect();
    let mut seen = HashSet::new();
    while let Some((first, position, mv)) = queue.pop_front() {
        if position.kind_at(mv.to()).is_some() {
            return Some(first);
        }
        if let Some(next) = position.after(mv).passed()
            && seen.insert(next.key())
        {
            queue.extend(next.moves().map(|mv| (first, next, mv)));
        }
    }
    None
}
