//! One step of a lesson being played.

use super::{Desk, Exercise, Exercising};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::model::board::Move;
use crate::model::coach::{Answer, Lesson, Step};

#[derive(Clone, Debug)]
pub(crate) struct Learning {
    index: usize,
    /// Counted from 0.
    pub(crate) number: usize,
    to_come: Vec<usize>,
    pub(crate) desk: Desk,
    /// To the learner's last move.
    pub(crate) answer: Option<Answer>,
    made: u8,
}

impl Learning {
    /// Opens a lesson where the learner left it, or at its start if it is finished.
    pub(super) fn open(index: usize, cx: &Context) -> Self {
        let lesson = &Lesson::all()[index];
        let mut steps = cx.progress.steps_left(lesson);
        if steps.is_empty() {
            steps.extend(0..lesson.steps.len());
        }
        Self::new(index, steps[0], steps[1..].to_vec())
    }

    fn new(index: usize, number: usize, to_come: Vec<usize>) -> Self {
        let desk = Desk::new(Lesson::all()[index].steps[number].position);
        Self { index, number, to_come, desk, answer: None, made: 0 }
    }

    pub(crate) fn lesson(&self) -> &'static Lesson {
        &Lesson::all()[self.index]
    }

    pub(crate) fn step(&self) -> &'static Step {
        &self.lesson().steps[self.number]
    }

    pub(crate) fn is_last_step(&self) -> bool {
        self.to_come.is_empty()
    }

    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        Lesson::all().get(self.index + 1)
    }

    pub(crate) fn may_move(&self) -> bool {
        matches!(self.answer, None | Some(Answer::Again(_))) && !self.desk.awaits_reply()
    }
}

impl Exercising for Learning {
    fn desk(&mut self) -> &mut Desk {
        &mut self.desk
    }

    fn is_open(&self) -> bool {
        self.may_move()
    }

    fn is_wrong(&self) -> bool {
        self.answer == Some(Answer::Wrong)
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let answer = self.step().task.answer(self.desk.position(), mv, self.made);
        self.desk.play(mv, cx);
        match answer {
            Answer::Done => {
                cx.progress_mut().finish_step(self.lesson(), self.number);
                if self.is_last_step() && cx.progress.has_finished_lesson(self.lesson().id) {
                    cx.sound(Sound::Win);
                }
            }
            Answer::Wrong => {}
            Answer::Again(Some(reply)) => self.desk.reply_soon(reply, cx),
            Answer::Again(None) => self.desk.pass(),
        }
        self.made = self.made.saturating_add(matches!(answer, Answer::Again(_)).into());
        self.answer = Some(answer);
    }

    fn reveal(&mut self, _cx: &mut Context) -> Option<Move> {
        let mv = self.step().task.hint(self.desk.position(), self.made)?;
        // A learner is not made to ask twice.
        self.desk.help_with(mv);
        Some(mv)
    }

    fn retry(&mut self) {
        if self.is_wrong() {
            self.desk.take_back();
            self.answer = None;
        } else {
            *self = Self::new(self.index, self.number, self.to_come.clone());
        }
    }

    fn next(&self, cx: &mut Context) -> Option<Exercise> {
        let next = match &self.to_come[..] {
            [] => self.next_lesson().map(|_| Self::open(self.index + 1, cx)),
            [step, later @ ..] => Some(Self::new(self.index, *step, later.to_vec())),
        };
        next.map(Exercise::Lesson)
    }
}
