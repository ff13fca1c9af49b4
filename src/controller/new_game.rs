//! The choices before a game. Most are preferences, so they are the same next time.

use super::context::Context;
use super::play::Play;
use super::screen::Behaviour;
use crate::model::board::{Position, Side};
use crate::model::coach::Handicap;
use crate::model::engine::Level;
use crate::model::game::{Clock, Game};
use crate::model::saved::{Seat, Table};
use crate::model::settings::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Handicap,
    Clock,
    RivalLevel,
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Show(Sheet),
    Handicap(Option<Handicap>),
    Opponent(Opponent),
    Start,
}

#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    pub(crate) opponent: Opponent,
    /// The moves so far, when play goes on from a record or from the editor.
    pub(crate) from: Option<Game>,
    /// The computer gives it, or else Red.
    pub(crate) handicap: Option<Handicap>,
    pub(crate) sheet: Option<Sheet>,
}

impl NewGame {
    pub(crate) fn new(opponent: Opponent, from: Option<Game>) -> Self {
        Self { opponent, from, handicap: None, sheet: None }
    }

    pub(crate) fn level(cx: &Context) -> Level {
        let is_matched = cx.settings.match_strength && cx.settings.role != Role::Watch;
        if is_matched { cx.progress.rating().opponent() } else { cx.settings.level }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Handicap(handicap) => (self.handicap, self.sheet) = (handicap, None),
            Event::Opponent(opponent) => self.opponent = opponent,
            Event::Start => {
                let play = self.start(cx);
                cx.replace(play);
            }
        }
    }

    fn start(&self, cx: &mut Context) -> Play {
        let mut table = Table::new(self.seats(cx), cx.settings.move_limit);
        table.clock = cx.settings.clock.map(Clock::new);
        table.casual = self.from.is_some() || self.handicap.is_some();
        let giver = table.lone_player().map_or(Side::Red, |player| !player);
        let start = self.handicap.map_or(Position::start(), |handicap| handicap.start(giver));
        Play::begin(self.from.clone().unwrap_or_else(|| Game::new(start)), table, cx)
    }

    fn seats(&self, cx: &mut Context) -> [Seat; 2] {
        let computer = Seat::Computer(Self::level(cx));
        match (self.opponent, cx.settings.role) {
            (Opponent::Friend, _) => [Seat::Human; 2],
            (_, Role::Watch) => [computer, Seat::Computer(cx.settings.rival_level)],
            (_, Role::Random) if cx.seed().is_multiple_of(2) => [Seat::Human, computer],
            (_, Role::Red) => [Seat::Human, computer],
            (_, Role::Black | Role::Random) => [computer, Seat::Human],
        }
    }
}

impl Behaviour for NewGame {
    fn back(&mut self, cx: &mut Context) {
        if self.sheet.take().is_none() {
            cx.close();
        }
    }

    fn preference_changed(&mut self) {
        self.sheet = None;
    }
}
