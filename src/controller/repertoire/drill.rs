//! One run through a line of the repertoire. Each answer is stored as it is given.

use crate::controller::context::Context;
use crate::controller::hand::{Hand, Hitch, Touch};
use crate::controller::host::Sound;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::board::{Move, Position, Side};
use crate::model::coach::Day;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::study::{Recall, opening};

const REPLY_MILLIS: u64 = 450;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Asked,
    /// The player has tried another of their prepared moves.
    AskedAgain,
    /// With the wrong move, unless the player asked to be shown.
    Shown(Option<Move>),
    Opponent,
    Over,
}

#[derive(Clone, Debug)]
pub(super) struct Drill {
    side: Side,
    judge: Judge,
    hand: Hand,
    turn: Turn,
    pub(super) reply_at: Option<u64>,
    /// How many moves had to be shown.
    slips: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Drilling {
    pub(crate) side: Side,
    /// The id of the opening's name.
    pub(crate) name: Option<&'static str>,
    /// Of both sides.
    pub(crate) due: usize,
    pub(crate) scene: Scene,
    pub(crate) cue: Cue,
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) strip: Vec<WrittenMove>,
    pub(crate) can_hint: bool,
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Hitch(Hitch),
    YourMove,
    Right,
    OpponentBegins,
    PlayTheOther,
    /// The move that was tried, if any, and the prepared one.
    Answer(Option<String>, String),
    /// With the days until a move is next due.
    Over {
        slips: usize,
        days: Day,
    },
}

impl Drill {
    /// `None` if `side` has no lines.
    pub(super) fn begin(side: Side, cx: &Context) -> Option<Self> {
        let judge = Judge::new(Position::start(), MoveLimit::default());
        let mut drill =
            Self { side, judge, hand: Hand::default(), turn: Turn::Over, reply_at: None, slips: 0 };
        drill.pass_turn(cx);
        (drill.turn != Turn::Over).then_some(drill)
    }

    fn may_move(&self) -> bool {
        matches!(self.turn, Turn::Asked | Turn::AskedAgain | Turn::Shown(_))
    }

    fn ways_on(&self, cx: &Context) -> Vec<Move> {
        cx.repertoire.ways_on(self.side, &self.judge, cx.now.day())
    }

    fn pass_turn(&mut self, cx: &Context) {
        self.turn = match self.judge.position().turn() {
            _ if self.ways_on(cx).is_empty() => Turn::Over,
            side if side == self.side => Turn::Asked,
            _ => Turn::Opponent,
        };
        self.reply_at = (self.turn == Turn::Opponent).then_some(cx.now.millis + REPLY_MILLIS);
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.hand.show(self.judge.position(), mv, cx);
        self.judge.play(mv).expect("a prepared move is legal");
        self.pass_turn(cx);
        if self.turn == Turn::Over && self.slips == 0 {
            cx.sound(Sound::Win);
        }
    }

    pub(super) fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if !self.may_move() {
            return;
        }
        let Some(mv) = self.hand.touch(self.judge.position(), touch, cx) else { return };
        match cx.repertoire.judge(&self.judge, mv, cx.now.day()) {
            Recall::Right => {
                self.record(true, cx);
                return self.play(mv, cx);
            }
            Recall::Elsewhere if self.turn == Turn::Asked => self.turn = Turn::AskedAgain,
            Recall::Elsewhere => {}
            Recall::Wrong => {
                self.record(false, cx);
                self.turn = Turn::Shown(Some(mv));
                cx.sound(Sound::Refusal);
            }
        }
        self.hand = Hand::default();
    }

    pub(super) fn reveal(&mut self, cx: &mut Context) {
        if self.may_move() {
            self.record(false, cx);
            self.turn = Turn::Shown(None);
        }
    }

    /// Once the move has been shown, playing it proves nothing.
    fn record(&mut self, is_recalled: bool, cx: &mut Context) {
        if !matches!(self.turn, Turn::Shown(_)) {
            let today = cx.now.day();
            cx.repertoire_mut().record(self.judge.position(), is_recalled, today);
            self.slips += usize::from(!is_recalled);
        }
    }

    pub(super) fn reply_if_due(&mut self, cx: &mut Context) {
        if self.reply_at.take_if(|at| *at <= cx.now.millis).is_none() {
            return;
        }
        let seed = cx.seed();
        match cx.repertoire.reply(self.side, &self.judge, cx.now.day(), seed) {
            Some(mv) => self.play(mv, cx),
            None => self.turn = Turn::Over,
        }
    }

    pub(super) fn show(&self, cx: &Context) -> Drilling {
        let (position, today) = (self.judge.position(), cx.now.day());
        let mut scene = Scene::after(&self.judge, self.side == Side::Black).with_hand(
            position,
            &self.hand,
            self.may_move(),
        );
        let cue = self.cue(&mut scene, cx);
        Drilling {
            side: self.side,
            name: opening::name(&self.judge),
            due: Side::ALL.map(|side| cx.repertoire.due(side, today)).iter().sum(),
            cue: self.hand.hitch(position).map_or(cue, Cue::Hitch),
            scene,
            spoken: script::spoken(&self.judge),
            strip: script::strip(&self.judge, cx.notation()),
            can_hint: matches!(self.turn, Turn::Asked | Turn::AskedAgain),
            moves: self.judge.moves().to_vec(),
        }
    }

    fn cue(&self, scene: &mut Scene, cx: &Context) -> Cue {
        let write = |mv| cx.notation().write(self.judge.position(), mv);
        match self.turn {
            Turn::Asked => Cue::YourMove,
            Turn::AskedAgain => Cue::PlayTheOther,
            Turn::Shown(tried) => {
                let answer = self.ways_on(cx).first().copied();
                scene.arrows.extend(answer.map(|mv| (mv, Tone::Good)));
                answer.map_or(Cue::YourMove, |answer| Cue::Answer(tried.map(write), write(answer)))
            }
            Turn::Opponent if self.judge.moves().is_empty() => Cue::OpponentBegins,
            Turn::Opponent => Cue::Right,
            Turn::Over => {
                let next =
                    Side::ALL.into_iter().filter_map(|side| cx.repertoire.next_day(side)).min();
                Cue::Over {
                    slips: self.slips,
                    days: next.unwrap_or(0).saturating_sub(cx.now.day()),
                }
            }
        }
    }
}
