//! The choices before a game.

use dioxus::prelude::*;

use super::levels::{self, level_name};
use super::rating;
use crate::controller::new_game::{Event, Opponent, Sheet, Shown};
use crate::model::coach::Handicap;
use crate::model::dial;
use crate::model::game::TimeControl;
use crate::model::settings::{Preference, Role, Switch};
use crate::view::parts::{Action, Ui};

/// Minutes, and seconds added for each move.
const CLOCKS: [(u16, u16); 6] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30)];
const MOVE_SECONDS: [u16; 7] = [15, 30, 45, 60, 90, 120, 180];
const THINK_SECONDS: [u16; 4] = [1, 3, 10, 30];

pub(super) fn screen(ui: &Ui, state: &Shown) -> Element {
    let (title, players) = match state.opponent {
        Opponent::Computer => (ui.say("play-computer"), against_computer(ui, state)),
        Opponent::Friend => (
            ui.say("two-players"),
            rsx! { div { class: "preview", {ui.thumbnail(state.preview.clone())} } },
        ),
    };
    let opponents =
        [("opponent-computer", Opponent::Computer), ("opponent-friend", Opponent::Friend)].map(
            |(id, opponent)| {
                ui.action(id, Event::Opponent(opponent)).chosen(opponent == state.opponent)
            },
        );
    let matching = match state.matched {
        Some(elo) => ui.with("match-strength-on", &[("rating", elo.into())]),
        None => ui.say("match-strength-off"),
    };
    let link = |id, sheet, value| ui.link_row(ui.action(id, Event::Show(sheet)).detail(value));
    let content = rsx! {
        if state.continues { {ui.choices(ui.say("opponent"), opponents)} }
        {players}
        div { class: "rows",
            match (state.opponent, state.role) {
                (Opponent::Friend, _) => ui.switch("face-far-side", Some(ui.say("face-far-side-detail")), Switch::FaceFarSide),
                (_, Role::Watch) => link("black-level", Sheet::RivalLevel, level_name(ui, state.rival_level)),
                _ if state.has_own_level => rsx! {},
                _ => ui.switch("match-strength", Some(matching), Switch::MatchStrength),
            }
            if !state.continues { {link("odds", Sheet::Handicap, handicap_name(ui, state.handicap))} }
            {link("clock", Sheet::Clock, clock_name(ui, state.clock))}
            if state.clock.is_some() { {link("move-time", Sheet::MoveTime, move_time_name(ui, state.move_seconds))} }
        }
    };
    rsx! {
        {ui.page(&title, content, ui.button(ui.action("start", Event::Start)))}
        {state.sheet.map(|sheet| self::sheet(ui, state, sheet))}
    }
}

fn against_computer(ui: &Ui, state: &Shown) -> Element {
    let roles = [
        ("side-red", "role-red", Role::Red),
        ("side-random", "role-random", Role::Random),
        ("side-black", "role-black", Role::Black),
        ("side-watch", "role-watch", Role::Watch),
    ]
    .map(|(id, label, role)| {
        Action::new(id, ui.say(label), Event::Role(role)).chosen(role == state.role)
    });
    let times = THINK_SECONDS.map(|seconds| {
        let label = ui.with("seconds", &[("count", seconds.into())]);
        Action::new(format!("think-{seconds}"), label, Preference::ThinkSeconds(seconds))
            .chosen(Some(seconds) == state.think_seconds)
    });
    let is_watch = state.role == Role::Watch;
    rsx! {
        h2 { {ui.say(if is_watch { "red-level" } else { "level" })} }
        {levels::grid(ui, "level", state.level, &state.beaten, |level| Event::Level(level).into())}
        if state.think_seconds.is_some() { {ui.choices(ui.say("think-time"), times)} }
        {ui.choices(ui.say("you-play"), roles)}
    }
}

fn sheet(ui: &Ui, state: &Shown, sheet: Sheet) -> Element {
    match sheet {
        Sheet::RivalLevel => {
            let grid = levels::grid(ui, "rival", state.rival_level, &state.beaten, |level| {
                Preference::RivalLevel(level).into()
            });
            ui.sheet(&ui.say("black-level"), grid)
        }
        Sheet::Experience => ui.sheet(
            &ui.say("experience"),
            rating::experience(ui, |answer| Event::Experience(answer).into()),
        ),
        Sheet::Handicap => {
            let rows = [None].into_iter().chain(Handicap::ALL.map(Some)).map(|handicap| {
                let id = format!("odds-{}", handicap.map_or("none", Handicap::id));
                Action::new(id, handicap_name(ui, handicap), Event::Handicap(handicap))
                    .chosen(handicap == state.handicap)
            });
            let is_computers = state.opponent == Opponent::Computer && state.role != Role::Watch;
            let giver = ui.say(if is_computers { "odds-from-computer" } else { "odds-from-red" });
            ui.sheet(&ui.say("odds"), rsx! { p { class: "soft", "{giver}" } {ui.rows(rows)} })
        }
        Sheet::MoveTime => {
            let limits = [None].into_iter().chain(MOVE_SECONDS.map(Some)).map(|seconds| {
                let id = format!("move-time-{}", seconds.unwrap_or(0));
                Action::new(id, move_time_name(ui, seconds), Preference::MoveSeconds(seconds))
                    .chosen(seconds == state.move_seconds)
            });
            let title = ui.say("move-time");
            let content = rsx! { p { class: "soft", {ui.say("move-time-detail")} } {ui.bare_choices(&title, limits)} };
            ui.sheet(&title, content)
        }
        Sheet::Clock => {
            let controls = CLOCKS.map(|(minutes, increment_seconds)| {
                Some(TimeControl { minutes, increment_seconds })
            });
            let usual = [None].into_iter().chain(controls).map(|control| {
                let id = format!("clock-{}", control.map_or(0, |control| control.minutes));
                Action::new(id, ui.short_clock(control), Preference::Clock(control))
                    .chosen(control == state.clock)
            });
            let (title, own) = (ui.say("clock"), state.clock.unwrap_or(dial::USUAL));
            let content = rsx! {
                p { class: "soft", {ui.say("clock-detail")} }
                {ui.bare_choices(&title, usual)}
                h2 { {ui.say("clock-own")} }
                {ui.dials(own, |adjustment| Event::Adjust(adjustment).into())}
                {ui.button(ui.action("clock-use", Preference::Clock(Some(own))))}
            };
            ui.sheet(&title, content)
        }
    }
}

fn handicap_name(ui: &Ui, handicap: Option<Handicap>) -> String {
    handicap.map_or_else(|| ui.say("none"), |handicap| ui.coaching().handicap(handicap))
}

fn clock_name(ui: &Ui, control: Option<TimeControl>) -> String {
    let Some(TimeControl { minutes, increment_seconds }) = control else { return ui.say("none") };
    if increment_seconds == 0 {
        return ui.with("minutes", &[("count", minutes.into())]);
    }
    ui.with("clock-control", &[("minutes", minutes.into()), ("seconds", increment_seconds.into())])
}

fn move_time_name(ui: &Ui, seconds: Option<u16>) -> String {
    seconds
        .map_or_else(|| ui.say("none"), |seconds| ui.with("seconds", &[("count", seconds.into())]))
}
