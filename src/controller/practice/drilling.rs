//! One endgame being played against the tables.

use super::{Desk, Exercise, Exercising};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::model::board::{Move, Side};
use crate::model::coach::{Drill, Standing};
use crate::model::endgame::best_move;

#[derive(Clone, Copy, Debug)]
enum Origin {
    /// The basic endgame with this index.
    Basic(usize),
    /// The tables' ending with this name.
    Fresh(&'static str),
}

#[derive(Clone, Debug)]
pub(crate) struct Drilling {
    origin: Origin,
    pub(crate) drill: Drill,
    pub(crate) desk: Desk,
    pub(crate) standing: Standing,
    /// A move that would spoil it by repetition. It is played if it is made again.
    pub(crate) held_back: Option<Move>,
}

impl Drilling {
    pub(super) fn new(index: usize) -> Self {
        Self::of(Origin::Basic(index), Drill::all()[index])
    }

    pub(super) fn fresh(name: &'static str, cx: &mut Context) -> Option<Self> {
        Some(Self::of(Origin::Fresh(name), Drill::fresh(name, cx.seed())?))
    }

    fn of(origin: Origin, drill: Drill) -> Self {
        let desk = Desk::new(drill.position);
        Self { origin, drill, standing: drill.standing(&desk.judge), desk, held_back: None }
    }

    pub(crate) fn may_move(&self) -> bool {
        matches!(self.standing, Standing::Open(_)) && !self.desk.awaits_reply()
    }

    pub(crate) fn has_repeated(&self) -> bool {
        let keys = self.desk.judge.positions().iter().map(|position| position.key());
        keys.filter(|&key| key == self.desk.position().key()).count() > 1
    }

    fn take_stock(&mut self, cx: &mut Context) {
        self.standing = self.drill.standing(&self.desk.judge);
        match self.standing {
            Standing::Open(_) => {}
            Standing::Achieved => {
                cx.progress_mut().finish_endgame(match self.origin {
                    Origin::Basic(_) => self.drill.id,
                    Origin::Fresh(name) => name,
                });
                cx.sound(Sound::Win);
            }
            Standing::Spoilt => cx.sound(Sound::Refusal),
        }
    }
}

impl From<Drilling> for Exercise {
    fn from(drilling: Drilling) -> Self {
        Self::Endgame(drilling.into())
    }
}

impl Exercising for Drilling {
    fn desk(&mut self) -> &mut Desk {
        &mut self.desk
    }

    fn is_open(&self) -> bool {
        self.may_move()
    }

    fn is_wrong(&self) -> bool {
        self.standing == Standing::Spoilt
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if self.held_back.take() != Some(mv)
            && self.drill.is_spoilt_by_repeating(&self.desk.judge, mv)
        {
            self.held_back = Some(mv);
            self.desk.hand.release();
            self.desk.help = None;
            return cx.sound(Sound::Refusal);
        }
        self.desk.play(mv, cx);
        self.take_stock(cx);
        if self.may_move()
            && let Some((reply, _)) = best_move(&self.desk.judge)
        {
            self.desk.reply_soon(reply, cx);
        }
    }

    fn hear_reply(&mut self, cx: &mut Context) {
        self.take_stock(cx);
    }

    fn reveal(&mut self, _cx: &mut Context) -> Option<Move> {
        self.held_back = None;
        best_move(&self.desk.judge).map(|(mv, _)| mv)
    }

    /// One move back cannot undo the move limit or a repetition, so those start again.
    fn retry(&mut self) {
        let is_slip =
            self.desk.judge.ruling().is_none() && self.desk.position().turn() != Side::Red;
        if self.is_wrong() && is_slip {
            self.desk.take_back();
            self.standing = self.drill.standing(&self.desk.judge);
        } else {
            *self = Self::of(self.origin, self.drill);
        }
    }

    fn next(&self, cx: &mut Context) -> Option<Exercise> {
        match self.origin {
            Origin::Basic(index) => (index + 1 < Drill::all().len()).then(|| Self::new(index + 1)),
            Origin::Fresh(name) => Self::fresh(name, cx),
        }
        .map(Exercise::from)
    }
}
