//! The choices before a game. Most are preferences, so they are the same next time.

use std::collections::BTreeSet;

use super::context::Context;
use super::route::Route;
use super::scene::Scene;
use super::screen::Behaviour;
use crate::model::board::{Position, Side};
use crate::model::coach::{Discipline, Experience, Handicap};
use crate::model::dial::Adjustment;
use crate::model::engine::{Level, Strength};
use crate::model::game::{Clock, Game, TimeControl};
use crate::model::saved::{Seat, Table, Unrated};
use crate::model::settings::{Preference, Role, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Handicap,
    Clock,
    MoveTime,
    RivalLevel,
    Experience,
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Show(Sheet),
    Handicap(Option<Handicap>),
    Opponent(Opponent),
    Adjust(Adjustment),
    Role(Role),
    /// The opponent's, or Red's when two computers play.
    Level(Level),
    /// Answers the question of the sheet.
    Experience(Experience),
    Start,
}

#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    opponent: Opponent,
    from: Option<Continuation>,
    /// The computer gives it, or else Red.
    handicap: Option<Handicap>,
    sheet: Option<Sheet>,
}

/// Play that goes on from a record or from the editor.
#[derive(Clone, Debug)]
struct Continuation {
    game: Game,
    position: Position,
    /// For this game alone. At first it is the side to move.
    role: Role,
    /// For this game alone. A position that was set up meets the best defence at first.
    level: Option<Level>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) opponent: Opponent,
    /// Play goes on from a position, so the opponent is a choice and a handicap is none.
    pub(crate) continues: bool,
    /// The level is for this game alone, so it cannot be matched to the player.
    pub(crate) has_own_level: bool,
    pub(crate) role: Role,
    pub(crate) level: Level,
    /// The rating that the computer plays at, if it matches the player's.
    pub(crate) matched: Option<i32>,
    pub(crate) rival_level: Level,
    pub(crate) beaten: BTreeSet<Level>,
    /// The top level's time for a move, if that level plays.
    pub(crate) think_seconds: Option<u16>,
    pub(crate) handicap: Option<Handicap>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) move_seconds: Option<u16>,
    pub(crate) preview: Scene,
    pub(crate) sheet: Option<Sheet>,
}

impl NewGame {
    pub(super) fn new(opponent: Opponent, from: Option<Game>) -> Self {
        let from = from.map(|game| {
            let position = game.main_line().fold(*game.start(), |position, mv| position.after(mv));
            let role = if position.turn() == Side::Red { Role::Red } else { Role::Black };
            let level = is_set_up(game.start()).then_some(Level::MAX);
            Continuation { game, position, role, level }
        });
        Self { opponent, from, handicap: None, sheet: None }
    }

    fn role(&self, cx: &Context) -> Role {
        self.from.as_ref().map_or(cx.settings.role, |from| from.role)
    }

    fn own_level(&self) -> Option<Level> {
        self.from.as_ref()?.level
    }

    /// The strength that matches the player's, if the computer is to play at it.
    fn matched(&self, cx: &Context) -> Option<Strength> {
        let is_matched = cx.settings.match_strength && self.own_level().is_none();
        is_matched.then(|| cx.progress.ratings.get(Discipline::Games).opponent())
    }

    fn level(&self, cx: &Context) -> Level {
        let usual = match self.role(cx) {
            Role::Watch => cx.settings.watched_level.unwrap_or(cx.settings.level),
            _ => self.matched(cx).map_or(cx.settings.level, Strength::level),
        };
        self.own_level().unwrap_or(usual)
    }

    fn start_position(&self, giver: Side) -> Position {
        match (&self.from, self.handicap) {
            (Some(from), _) => from.position,
            (None, Some(handicap)) => handicap.start(giver),
            (None, None) => Position::start(),
        }
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        let (settings, role, level) = (&cx.settings, self.role(cx), self.level(cx));
        let has_top_level =
            level == Level::MAX || (role == Role::Watch && settings.rival_level == Level::MAX);
        let preview = Scene::new(&self.start_position(Side::Red), None, false);
        Shown {
            opponent: self.opponent,
            continues: self.from.is_some(),
            has_own_level: self.own_level().is_some(),
            role,
            level,
            matched: self.matched(cx).map(Strength::elo),
            rival_level: settings.rival_level,
            beaten: cx.progress.levels_beaten.clone(),
            think_seconds: has_top_level.then_some(settings.think_seconds),
            handicap: self.handicap,
            clock: settings.clock,
            move_seconds: settings.move_seconds,
            preview: Scene { faces_far_side: settings.face_far_side, ..preview },
            sheet: self.sheet,
        }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Handicap(handicap) => {
                self.handicap = handicap;
                self.sheet = None;
            }
            Event::Adjust(adjustment) => adjustment.apply(&mut cx.settings.clock),
            Event::Opponent(opponent) => self.opponent = opponent,
            Event::Role(role) => match &mut self.from {
                Some(from) => from.role = role,
                None => cx.prefer(Preference::Role(role)),
            },
            Event::Level(level) if self.own_level().is_some() => {
                self.from.iter_mut().for_each(|from| from.level = Some(level))
            }
            Event::Level(level) if self.role(cx) == Role::Watch => {
                cx.prefer(Preference::WatchedLevel(level))
            }
            Event::Level(level) => cx.prefer(Preference::Level(level)),
            Event::Experience(experience) => {
                cx.tell_experience(experience);
                self.sheet = None;
            }
            Event::Start => self.start(cx),
        }
    }

    fn start(&self, cx: &mut Context) {
        let mut table = Table::new(self.seats(cx), cx.settings.move_limit);
        table.clock = cx
            .settings
            .clock
            .map(|control| Clock::new(control).with_move_seconds(cx.settings.move_seconds));
        if let Some(strength) = self.matched(cx) {
            table.match_with(strength);
        }
        if self.from.is_some() {
            table.forgo_rating(Unrated::SetPosition);
        } else if self.handicap.is_some() {
            table.forgo_rating(Unrated::Odds);
        }
        let giver = table.lone_player().map_or(Side::Red, |player| !player);
        let game = match &self.from {
            Some(from) => from.game.clone(),
            None => Game::new(self.start_position(giver)),
        };
        cx.replace(Route::Begin(game.into(), table.into()));
    }

    fn seats(&self, cx: &mut Context) -> [Seat; 2] {
        let computer = Seat::Computer(self.level(cx));
        match (self.opponent, self.role(cx)) {
            (Opponent::Friend, _) => [Seat::Human; 2],
            (_, Role::Watch) => [computer, Seat::Computer(cx.settings.rival_level)],
            (_, Role::Random) if cx.seed().is_multiple_of(2) => [Seat::Human, computer],
            (_, Role::Red) => [Seat::Human, computer],
            (_, Role::Black | Role::Random) => [computer, Seat::Human],
        }
    }
}

/// Whether no game begins so, with odds or without.
fn is_set_up(start: &Position) -> bool {
    let odds = Handicap::ALL.into_iter().flat_map(|odds| Side::ALL.map(|giver| odds.start(giver)));
    odds.chain([Position::start()]).all(|usual| usual.key() != start.key())
}

impl Behaviour for NewGame {
    fn back(&mut self, cx: &mut Context) {
        match self.sheet.take() {
            Some(Sheet::Experience) => cx.tell_experience(Experience::Unsaid),
            Some(_) => {}
            None => cx.close(),
        }
    }

    fn preference_changed(&mut self, preference: Preference, cx: &Context) {
        let is_matching = preference == Preference::Set(Switch::MatchStrength, true);
        self.sheet =
            (is_matching && cx.progress.ratings.wants_experience()).then_some(Sheet::Experience);
    }
}
