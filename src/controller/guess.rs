//! Guess the move: playing through a record for one side, with each guess scored.

use super::context::Context;
use super::control::Control;
use super::hand::{Hand, Hitch, Touch};
use super::host::Sound;
use super::scene::{Scene, Tone};
use super::screen::Behaviour;
use super::script::{self, SpokenMove, WrittenMove};
use super::thinking::{Reply, Request};
use crate::model::board::{Move, Side};
use crate::model::engine::Score;
use crate::model::game::{Game, Scoresheet};
use crate::model::judge::{Judge, MoveLimit};
use crate::model::study::Mark;

const REPLY_MILLIS: u64 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Plays the game's move: after a guess that differs, or in place of one, for no score.
    Next,
    SwitchSides,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Asked,
    Weighing(Move),
    /// With the scores of the guess and of the game's move.
    Marked(Move, [Score; 2]),
    /// The other side moves at this time.
    Opponent(u64),
    Over,
}

/// How the guesses have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) guesses: u32,
    /// Those that were the game's move.
    pub(crate) matches: u32,
    pub(crate) points: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    moves: Vec<Move>,
    first_ply: usize,
    /// As far as the game has been shown.
    judge: Judge,
    side: Side,
    hand: Hand,
    turn: Turn,
    card: Card,
    /// The last guess was the game's move.
    has_matched: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) scene: Scene,
    pub(crate) card: Card,
    pub(crate) prompt: Prompt,
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) strip: Vec<WrittenMove>,
    pub(crate) next: Control<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Hitch(Hitch),
    Asked {
        side: Side,
        has_matched: bool,
    },
    Weighing,
    /// The guess and the game's move, each with its score for the side.
    Marked(Mark, Side, [(String, Score); 2]),
    Over,
}

impl Guess {
    pub(super) fn new(game: &Game, side: Side, first_ply: usize) -> Self {
        let judge = game.judge_at(game.main_node(first_ply), MoveLimit::default());
        Self {
            moves: game.main_line().collect(),
            first_ply: judge.moves().len(),
            judge,
            side,
            hand: Hand::default(),
            turn: Turn::Asked,
            card: Card::default(),
            has_matched: false,
        }
    }

    /// The game's move in the position on the board.
    fn recorded(&self) -> Option<Move> {
        self.moves.get(self.judge.moves().len()).copied()
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match (event, self.turn) {
            (Event::Next, Turn::Asked | Turn::Marked(..)) => {
                self.has_matched = false;
                self.advance(cx);
            }
            (Event::SwitchSides, Turn::Asked | Turn::Opponent(_) | Turn::Weighing(_)) => {
                self.side = !self.side;
                self.begin(cx);
            }
            (Event::Restart, _) => {
                self.judge.rewind(self.first_ply);
                self.card = Card::default();
                self.begin(cx);
            }
            _ => {}
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        cx.stop_thinking();
        self.hand = Hand::default();
        self.has_matched = false;
        self.pass_turn(cx);
    }

    fn pass_turn(&mut self, cx: &Context) {
        self.turn = match self.recorded() {
            None => Turn::Over,
            Some(_) if self.judge.position().turn() == self.side => Turn::Asked,
            Some(_) => Turn::Opponent(cx.now.millis + REPLY_MILLIS),
        };
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(mv) = self.recorded() {
            self.hand.show(self.judge.position(), mv, cx);
            self.judge.play(mv).expect("a record's move is legal");
        }
        self.pass_turn(cx);
    }

    fn score(&mut self, mark: Mark) {
        self.has_matched = mark == Mark::Same;
        self.card.guesses += 1;
        self.card.matches += u32::from(self.has_matched);
        self.card.points += mark.points();
    }

    fn weigh(&self, guess: Move, cx: &mut Context) {
        if let Some(recorded) = self.recorded() {
            cx.think(Request::Compare(self.judge.clone(), [guess, recorded]));
        }
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        let position = self.judge.position();
        let mut scene = Scene::after(&self.judge, self.side == Side::Black).with_hand(
            position,
            &self.hand,
            self.turn == Turn::Asked,
        );
        let prompt = match (self.turn, self.recorded()) {
            (Turn::Weighing(guess), _) => {
                scene.arrows.push((guess, Tone::Note));
                Prompt::Weighing
            }
            (Turn::Marked(guess, [ours, theirs]), Some(recorded)) => {
                scene.arrows.extend([(guess, Tone::Note), (recorded, Tone::Good)]);
                let moves = [(guess, ours), (recorded, theirs)];
                Prompt::Marked(
                    Mark::of(ours, theirs),
                    self.side,
                    moves.map(|(mv, score)| (cx.notation().write(position, mv), score)),
                )
            }
            (_, None) => Prompt::Over,
            _ => Prompt::Asked { side: self.side, has_matched: self.has_matched },
        };
        Shown {
            scene,
            card: self.card,
            prompt: self.hand.hitch(position).map_or(prompt, Prompt::Hitch),
            spoken: script::spoken(&self.judge),
            strip: script::strip(&self.judge, cx.notation()),
            next: Control::new(Event::Next)
                .enabled(matches!(self.turn, Turn::Asked | Turn::Marked(..))),
        }
    }
}

impl Behaviour for Guess {
    fn wake(&mut self, cx: &mut Context) {
        match self.turn {
            Turn::Weighing(guess) => self.weigh(guess, cx),
            Turn::Marked(..) => {}
            _ => self.pass_turn(cx),
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if self.turn != Turn::Asked {
            return;
        }
        let Some(guess) = self.hand.touch(self.judge.position(), touch, cx) else { return };
        if Some(guess) == self.recorded() {
            self.score(Mark::Same);
            return self.advance(cx);
        }
        self.hand = Hand::default();
        self.turn = Turn::Weighing(guess);
        self.weigh(guess, cx);
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        if let (Reply::Compared(scores @ [ours, theirs]), Turn::Weighing(guess)) =
            (reply, self.turn)
        {
            let mark = Mark::of(ours, theirs);
            self.score(mark);
            self.turn = Turn::Marked(guess, scores);
            cx.sound(if mark.points() == 0 { Sound::Refusal } else { Sound::Select });
        }
    }

    fn deadline(&self, _: &Context) -> Option<u64> {
        match self.turn {
            Turn::Opponent(at) => Some(at),
            _ => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.deadline(cx).is_some_and(|at| at <= cx.now.millis) {
            self.advance(cx);
        }
    }
}
