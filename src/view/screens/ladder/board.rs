//! A stage on the board.

use dioxus::prelude::*;

use super::topic_name;
use crate::controller::ladder::{Board, Clearing, Controls, Event, Heading, Remark};
use crate::controller::scene::Tone;
use crate::model::board::Side;
use crate::model::coach::{Idea, Target};
use crate::view::parts::{Icon, Status, Ui};
use crate::view::screens::solver::verdict;
use crate::view::words::isolated;

pub(super) fn board(
    ui: &Ui,
    Board { heading, task, scene, remark, spoken, strip, controls }: &Board,
) -> Element {
    let numbered = |number: &usize| ui.with("ladder-stage", &[("number", number.into())]);
    let (title, detail) = match heading {
        Heading::Stage(number, topic) => (numbered(number), topic_name(ui, *topic)),
        Heading::Classic(id) => (ui.say(&format!("classic-{id}")), ui.say("ladder-classics")),
        Heading::Imported(number, title) => (numbered(number), isolated(title)),
    };
    let side = task.map_or(scene.setup.turn, |(side, _)| side);
    let name = task.map_or_else(|| ui.side(side), |(side, target)| self::task(ui, side, target));
    rsx! {
        div { class: "stage",
            {ui.subtitled_bar(&title, rsx! { small { "{detail}" } }, rsx! {})}
            {ui.seat(side, &name, rsx! {}, rsx! {})}
            {ui.board(scene.clone())}
            {ui.status(status(ui, remark).after_move(ui, *spoken))}
            {ui.move_strip(strip)}
            {tools(ui, *controls)}
        }
    }
}

fn task(ui: &Ui, side: Side, target: Target) -> String {
    let side = ("side", ui.side(side).into());
    match target {
        Target::Mate(moves) => ui.with("puzzle-goal-mate", &[side, ("moves", moves.into())]),
        Target::Win => ui.with("ladder-task-win", &[side]),
        Target::Hold => ui.with("ladder-task-hold", &[side]),
    }
}

/// One row, of one height in every state, so that the board never moves.
fn tools(ui: &Ui, controls: Controls) -> Element {
    let restart = ui.action("practice-restart", Event::Restart).icon(Icon::REMATCH);
    let explain = ui.action("ladder-explain", Event::Explain).icon(Icon::LENS);
    let next = ui.button(ui.action("ladder-next", Event::Next));
    let buttons = match controls {
        Controls::Open { may_hint, may_undo, may_restart } => {
            return ui.tools([
                ui.action("hint", Event::Hint).icon(Icon::HINT).enabled(may_hint),
                ui.action("undo", Event::Undo).icon(Icon::UNDO).enabled(may_undo),
                restart.enabled(may_restart),
                ui.action("practice-skip", Event::Next).icon(Icon::STEP),
            ]);
        }
        Controls::Wrong { may_play_on } => rsx! {
            {ui.icon_button(explain)}
            if may_play_on { {ui.line_button(ui.action("ladder-play-on", Event::PlayOn))} }
            {ui.button(ui.action("practice-retry", Event::Undo))}
        },
        Controls::Cleared => rsx! { {ui.icon_button(restart)} {ui.icon_button(explain)} {next} },
        Controls::Unsound => next,
    };
    rsx! { div { class: "tools way-on", {buttons} } }
}

fn status(ui: &Ui, remark: &Remark) -> Status {
    let hint = |text| Status::marked(Icon::HINT, Tone::Good, text);
    let failure = |text| Status {
        result: Some(ui.say("puzzle-wrong")),
        ..Status::marked(Icon::CLOSE, Tone::Bad, text)
    };
    match remark {
        Remark::Hitch(hitch) => ui.hitch_status(hitch),
        Remark::Setting | Remark::Judging | Remark::Hinting => {
            Status::plain(ui.say("puzzle-judging"))
        }
        Remark::Astray => Status::marked(Icon::UNDO, Tone::Note, ui.say("ladder-astray")),
        Remark::Unsound => Status::marked(Icon::WARNING, Tone::Note, ui.say("ladder-unsound")),
        Remark::Asked(_, Some(name)) => {
            Status::marked(Icon::BOOK, Tone::Note, ui.coaching().mate_story(*name))
        }
        Remark::Asked(Target::Mate(moves), _) => {
            Status::plain(ui.with("puzzle-prompt-mate", &[("moves", moves.into())]))
        }
        Remark::Asked(Target::Win, _) => Status::plain(ui.say("ladder-prompt-win")),
        Remark::Asked(Target::Hold, _) => Status::plain(ui.say("ladder-prompt-hold")),
        Remark::Continues(Target::Hold) => Status::plain(ui.say("ladder-holding")),
        Remark::Continues(_) => Status::plain(ui.say("ladder-winning")),
        Remark::Idea(idea) => hint(ui.say(match idea {
            Idea::Mate => "idea-mate",
            Idea::Sacrifice => "idea-sacrifice",
            Idea::Check => "idea-check",
            Idea::Capture => "idea-capture",
            Idea::Escape => "idea-escape",
            Idea::Quiet => "idea-quiet",
        })),
        Remark::LookAt(position, mv) => hint(ui.coaching().look_at(position, *mv)),
        Remark::FollowArrow(text) => {
            hint(ui.with("practice-follow-arrow", &[("move", text.into())]))
        }
        Remark::Refuted(solution, moves) => {
            let verdict = if solution.outcome.is_some() {
                verdict(ui, solution)
            } else {
                ui.say("ladder-no-win")
            };
            let status = failure(ui.with(
                "ladder-refuted",
                &[("verdict", verdict.into()), ("moves", moves.join(" ").into())],
            ));
            if solution.is_proved {
                status
            } else {
                Status { result: Some(ui.say("ladder-doubted")), ..status }
            }
        }
        Remark::Ruled(ruling) => failure(ui.ruling(*ruling)),
        Remark::Cleared { how, target, ruling, mate } => {
            let told = || match (how, ruling) {
                (_, Some(ruling)) => ui.ruling(*ruling),
                (Clearing::ByTables, _) => ui.say("ladder-by-tables"),
                (Clearing::Agreed, _) => ui.say("ladder-agreed"),
                _ => ui.say("ladder-as-known"),
            };
            let text = mate.map_or_else(told, |name| ui.coaching().mate_story(name));
            let is_held = *target == Target::Hold
                && ruling.is_none_or(|ruling| ruling.outcome.winner().is_none());
            let heading = ui.say(if is_held { "drill-achieved-hold" } else { "ladder-cleared" });
            Status { result: Some(heading), ..Status::marked(Icon::CHECK, Tone::Good, text) }
        }
    }
}
