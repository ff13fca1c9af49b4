//! What practice shows, and above all an exercise on the board.

use super::lists::{self, EndgameList, EndingList, FailedList, LessonList, PuzzleList, RatingPage};
use super::{
    Desk, Drilling, Exercise, Help, Learning, Page, Practice, PuzzleStake, Solving, Source,
};
use crate::controller::context::Context;
use crate::controller::hand::Hitch;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::board::{Kind, Move, Position, Side};
use crate::model::coach::{
    Answer, Discipline, Drill, Explanation, Goal, Lesson, MateName, Rating, Standing, Tactic, Task,
    Verdict, targets,
};
use crate::model::judge::Ruling;

/// The move limit is counted down from this many moves.
const COUNTDOWN_MOVES: u16 = 10;

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    Puzzles(Box<PuzzleList>),
    Lessons(LessonList),
    Endgames(EndgameList),
    Endings(EndingList),
    Failed(FailedList),
    Experience,
    Rating(RatingPage),
    Exercise(Box<Stage>),
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) brief: Brief,
    pub(crate) scene: Scene,
    pub(crate) remark: Remark,
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) controls: Controls,
}

/// What the exercise is.
#[derive(Clone, Debug)]
pub(crate) enum Brief {
    Puzzle {
        source: Source,
        side: Side,
        goal: Goal,
        difficulty: i32,
        rating: Rating,
        stake: PuzzleStake,
        strip: Vec<WrittenMove>,
    },
    Lesson {
        lesson: &'static Lesson,
        /// Counted from 0.
        step: usize,
        /// The move that is to be read, and how it is written.
        reading: Option<(Move, String)>,
    },
    Endgame(Drill),
}

/// What is said under the board. A move in it is written out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Hitch(Hitch),
    LookAt(Box<Position>, Move),
    /// A learner is not yet asked to read the move.
    FollowArrow(Option<String>),
    Continues,
    Judging,
    MateIn(usize),
    WinMaterial,
    ImproveOn(String),
    Slower,
    Refuted {
        why: Option<Box<Explanation>>,
        reply: Option<(Side, String)>,
    },
    Solved {
        mate: Option<MateName>,
        gain: Option<Box<Tactic>>,
    },
    YourMove,
    Collect(usize),
    StepDone(Option<MateName>),
    /// The step is done by the mirror image of its move.
    Mirrored,
    /// The last step is done, and so many were skipped.
    StepsSkipped(usize),
    Missed {
        task: Task,
        played: String,
    },
    /// The move was held back, since it would end the endgame by repetition.
    WouldRepeat,
    /// The position has stood before, in an endgame to be won.
    Repeated,
    /// So many moves are left before the move limit draws it.
    Countdown(u16),
    Drill {
        standing: Standing,
        is_defence: bool,
        ruling: Option<Ruling>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controls {
    Open,
    Wrong,
    Done(WayOn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayOn {
    Next,
    NextPuzzle,
    NextLesson(&'static Lesson),
    FirstGame,
}

impl Practice {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        let stage = match (&self.exercise, self.page) {
            (Some(Exercise::Puzzle(solving)), _) => puzzle(solving, cx),
            (Some(Exercise::Lesson(learning)), _) => lesson(learning, cx),
            (Some(Exercise::Endgame(drilling)), _) => endgame(drilling, cx),
            (None, Page::Puzzles) => return Shown::Puzzles(lists::puzzles(cx).into()),
            (None, Page::Lessons) => return Shown::Lessons(lists::lessons(cx)),
            (None, Page::Endgames) => return Shown::Endgames(lists::endgames(cx)),
            (None, Page::Endings) => return Shown::Endings(lists::endings(cx)),
            (None, Page::Experience) => return Shown::Experience,
            (None, Page::Failed) => return Shown::Failed(lists::failed(cx)),
            (None, Page::Rating(discipline)) => {
                return Shown::Rating(lists::rating(discipline, cx));
            }
        };
        Shown::Exercise(stage.into())
    }
}

/// A refusal or a hint, which outranks whatever the exercise has to say.
fn interruption(desk: &Desk, reads_moves: bool, cx: &Context) -> Option<Remark> {
    let hint = desk.help.map(|help| match help {
        Help::Piece(mv) => Remark::LookAt(Box::new(*desk.position()), mv),
        Help::Move(mv) => {
            Remark::FollowArrow(reads_moves.then(|| cx.notation().write(desk.position(), mv)))
        }
    });
    desk.hand.hitch(desk.position()).map(Remark::Hitch).or(hint)
}

fn puzzle(solving: &Solving, cx: &Context) -> Stage {
    let (desk, side) = (&solving.desk, solving.puzzle.position.turn());
    let mut scene = desk.scene(side, solving.may_move());
    let remark =
        interruption(desk, true, cx).unwrap_or_else(|| puzzle_remark(solving, &mut scene, cx));
    let brief = Brief::Puzzle {
        source: solving.source,
        side,
        goal: solving.puzzle.goal,
        difficulty: solving.puzzle.rating,
        rating: cx.progress.ratings.get(Discipline::Puzzles),
        stake: solving.stake,
        strip: script::strip(&desk.judge, cx.notation()),
    };
    let controls = match solving.verdict {
        Some(Verdict::Solved) => Controls::Done(WayOn::NextPuzzle),
        Some(Verdict::Wrong { .. } | Verdict::Slower) => Controls::Wrong,
        _ => Controls::Open,
    };
    Stage { brief, scene, remark, spoken: script::spoken(&desk.judge), controls }
}

fn puzzle_remark(solving: &Solving, scene: &mut Scene, cx: &Context) -> Remark {
    let (judge, position) = (&solving.desk.judge, solving.desk.position());
    match (&solving.verdict, solving.puzzle.goal) {
        _ if solving.is_judging => Remark::Judging,
        (None, Goal::Mate(moves)) => {
            Remark::MateIn(usize::from(moves).saturating_sub(judge.moves().len() / 2))
        }
        (None, Goal::Material) => Remark::WinMaterial,
        (None, Goal::Improve { played }) => {
            scene.arrows.push((played, Tone::Bad));
            Remark::ImproveOn(cx.notation().write(&solving.puzzle.position, played))
        }
        (Some(Verdict::Continues(_)), _) => Remark::Continues,
        (Some(Verdict::Slower), _) => Remark::Slower,
        (Some(Verdict::Wrong { reply, why }), _) => {
            let marks = why.as_ref().map(|why| why.marks());
            let dangers = marks.map_or_else(|| Vec::from_iter(*reply), |marks| marks.dangers);
            scene.arrows.extend(dangers.into_iter().map(|mv| (mv, Tone::Bad)));
            let reply = reply.map(|mv| (position.turn(), cx.notation().write(position, mv)));
            Remark::Refuted { why: why.clone(), reply }
        }
        (Some(Verdict::Solved), _) => Remark::Solved {
            mate: scene.mark_mate(judge),
            gain: solving.solution.clone().filter(|tactic| !tactic.is_mate()).map(Box::new),
        },
    }
}

fn lesson(learning: &Learning, cx: &Context) -> Stage {
    let (desk, step) = (&learning.desk, learning.step());
    let mut scene = desk.scene(Side::Red, learning.may_move());
    if step.task == Task::Collect {
        let prey = desk.position().side(Side::Black) & !desk.position().kind(Kind::General);
        scene.rings.extend(prey.into_iter().map(|point| (point, Tone::Note)));
    }
    let remark =
        interruption(desk, false, cx).unwrap_or_else(|| lesson_remark(learning, &mut scene, cx));
    let reading = match step.task {
        Task::Read(mv) => Some((mv, cx.notation().write(&step.position, mv))),
        _ => None,
    };
    let controls = match (learning.answer, learning.next_lesson()) {
        (Some(Answer::Done), _) if !learning.is_last_step() => Controls::Done(WayOn::Next),
        (Some(Answer::Done), Some(next)) => Controls::Done(WayOn::NextLesson(next)),
        (Some(Answer::Done), None) => Controls::Done(WayOn::FirstGame),
        (Some(Answer::Wrong), _) => Controls::Wrong,
        _ => Controls::Open,
    };
    let brief = Brief::Lesson { lesson: learning.lesson(), step: learning.number, reading };
    Stage { brief, scene, remark, spoken: script::spoken(&desk.judge), controls }
}

fn lesson_remark(learning: &Learning, scene: &mut Scene, cx: &Context) -> Remark {
    let (task, judge) = (learning.step().task, &learning.desk.judge);
    match (learning.answer, task) {
        (Some(Answer::Done), _) => {
            let mate = scene.mark_mate(judge);
            let skipped = cx.progress.steps_left(learning.lesson()).len();
            let is_mirrored = |&mv| task.is_mirrored_by(&learning.step().position, mv);
            if learning.is_last_step() && skipped > 0 {
                Remark::StepsSkipped(skipped)
            } else if judge.moves().last().is_some_and(is_mirrored) {
                Remark::Mirrored
            } else {
                Remark::StepDone(if matches!(task, Task::Mate(_)) { mate } else { None })
            }
        }
        (Some(Answer::Wrong), _) => {
            if task == Task::Mate(1) {
                // Seeing the way out teaches more than being told that there is one.
                scene.arrows.extend(judge.position().moves().next().map(|mv| (mv, Tone::Bad)));
            }
            let played = script::latest(judge, 1, cx.notation()).pop();
            Remark::Missed { task, played: played.map(|played| played.text).unwrap_or_default() }
        }
        (_, Task::Collect) => Remark::Collect(targets(judge.position()) as usize),
        (Some(Answer::Again(_)), _) => Remark::Continues,
        (None, _) => Remark::YourMove,
    }
}

fn endgame(drilling: &Drilling, cx: &Context) -> Stage {
    let (desk, standing) = (&drilling.desk, drilling.standing);
    let is_defence = drilling.drill.is_defence();
    let mut scene = desk.scene(Side::Red, drilling.may_move());
    scene.arrows.extend(drilling.held_back.map(|mv| (mv, Tone::Bad)));
    let is_pressed = !is_defence && matches!(standing, Standing::Open(_));
    let moves_left = desk.judge.plies_left().div_ceil(2);
    let remark = match drilling.held_back {
        Some(_) => Remark::WouldRepeat,
        None if is_pressed && moves_left <= COUNTDOWN_MOVES => Remark::Countdown(moves_left),
        None if is_pressed && drilling.has_repeated() => Remark::Repeated,
        None => Remark::Drill { standing, is_defence, ruling: desk.judge.ruling() },
    };
    Stage {
        brief: Brief::Endgame(drilling.drill),
        scene,
        remark: interruption(desk, true, cx).unwrap_or(remark),
        spoken: script::spoken(&desk.judge),
        controls: match standing {
            Standing::Open(_) => Controls::Open,
            Standing::Achieved => Controls::Done(WayOn::Next),
            Standing::Spoilt => Controls::Wrong,
        },
    }
}
