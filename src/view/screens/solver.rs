//! The solver's verdict, in words.

use dioxus::prelude::*;

use crate::controller::scene::Tone;
use crate::controller::solver::{Event, Remark, Shown, Try};
use crate::model::judge::Outcome;
use crate::model::solver::Solution;
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn screen(
    ui: &Ui,
    Shown { scene, remark, spoken, strip, tools, play }: &Shown,
) -> Element {
    let tools = tools.iter().map(|control| match control.event {
        Event::Previous => ui.control("previous", control).icon(Icon::BACK).repeats(),
        Event::Next => ui.control("next", control).icon(Icon::NEXT).repeats(),
        Event::ShowTrap => ui.control("solver-show-trap", control).icon(Icon::WARNING),
        Event::Stop => ui.control("solver-stop", control).icon(Icon::PAUSE),
        _ => ui.control("solver-longer", control).icon(Icon::LENS),
    });
    let corner = rsx! {
        {ui.icon_button(ui.action("analyse", Event::Analyse).icon(Icon::GRAPH))}
        {ui.icon_button(ui.control("play-from-here", play).icon(Icon::PLAY))}
    };
    let plainly = |status: Status| ui.status(status.after_move(ui, *spoken));
    let status = match remark {
        Remark::Hitch(hitch) => plainly(ui.hitch_status(hitch)),
        Remark::Searching => plainly(Status::plain(ui.say("solver-searching"))),
        Remark::Over(ruling, mate) => {
            let story = mate.map(|name| ui.coaching().mate_story(name)).unwrap_or_default();
            plainly(Status { result: Some(ui.ruling(*ruling)), ..Status::plain(story) })
        }
        Remark::Verdict { solution, seconds, is_searching, tried, next, trap } => {
            let standing = match (solution.is_proved, is_searching, seconds) {
                (true, ..) => ui.say("solver-proved"),
                (_, true, _) => ui.say("solver-still-searching"),
                (.., Some(seconds)) => {
                    ui.with("solver-unproved-after", &[("seconds", seconds.into())])
                }
                _ => ui.say("solver-unproved"),
            };
            let trap = trap.as_ref().map(|(text, refutation)| {
                ui.with(
                    "solver-trap",
                    &[("move", text.into()), ("verdict", verdict(ui, refutation).into())],
                )
            });
            let content = rsx! {
                span { class: "unseen", {Status::default().after_move(ui, *spoken).spoken} " " }
                p { class: "finding",
                    b { "data-testid": "verdict", {verdict(ui, solution)} }
                    " "
                    small { "data-testid": "standing", "{standing}" }
                }
                p { {advice(ui, solution, tried.as_ref(), next.as_ref())} }
                if let Some(trap) = trap { p { class: "soft", "data-testid": "trap", "{trap}" } }
            };
            let is_worse = tried.as_ref().is_some_and(|tried| tried.is_worse);
            ui.panel(is_worse.then_some((Icon::CLOSE, Tone::Bad)), content)
        }
    };
    rsx! {
        div { class: "practice solver",
            div { class: "stage",
                {ui.bar(&ui.say("solver"), corner)}
                {ui.board(scene.clone())}
                {status}
                {ui.move_strip(strip)}
                {ui.tools(tools)}
            }
        }
    }
}

/// "Red mates within 9 moves", or "It looks like a draw".
pub(super) fn verdict(ui: &Ui, solution: &Solution) -> String {
    let Some(outcome) = solution.outcome else { return ui.say("solver-unclear") };
    let Some(winner) = outcome.winner() else {
        return if solution.is_proved {
            ui.outcome(Outcome::Draw)
        } else {
            ui.say("solver-likely-draw")
        };
    };
    let side = ("side", ui.side(winner).into());
    match solution.mate_in.filter(|_| !solution.has_perpetuals) {
        Some(moves) => ui.with("solver-mate", &[side, ("moves", moves.into())]),
        None if solution.is_proved => ui.outcome(outcome),
        None => ui.with("solver-likely-win", &[side]),
    }
}

fn advice(
    ui: &Ui,
    solution: &Solution,
    tried: Option<&Try>,
    next: Option<&(String, bool)>,
) -> String {
    let Some((next, is_only)) = next else { return ui.say("solver-line-ends") };
    let id = match (tried, is_only, solution.outcome) {
        (Some(Try { is_worse: true, .. }), ..) => "solver-try-fails",
        (Some(_), ..) => "solver-try-answered",
        (_, true, Some(Outcome::Draw)) => "solver-only-hold",
        (_, true, _) => "solver-only-win",
        _ => "solver-next",
    };
    let tried = tried.map_or("", |tried| &tried.text);
    let advice = ui.with(id, &[("move", next.into()), ("tried", tried.into())]);
    if solution.has_perpetuals {
        ui.with("solver-perpetual", &[("advice", advice.into())])
    } else {
        advice
    }
}
