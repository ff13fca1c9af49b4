//! Replay, review and analysis: one screen.

mod analysis;
mod menus;
mod remarks;
mod timeline;

use dioxus::prelude::*;

use super::library::describe;
use crate::controller::replay::{Event, Replay, Sheet, Study};
use crate::model::coach::Verdict;
use crate::model::library::Entry;
use crate::view::board::Scene;
use crate::view::parts::{Action, Icon, Ui};

/// As many buttons as fit under the board.
const CHOICES_SHOWN: usize = 3;

pub(super) fn screen(ui: &Ui, replay: &Replay) -> Element {
    let mut scene = scene(replay).with_hand(replay.position(), &replay.hand, true);
    let remark = remarks::panel(ui, replay, &mut scene);
    let corner = rsx! {
        {ui.icon_button(ui.action("moves", Event::Show(Sheet::Moves)).icon(Icon::LIST))}
        {ui.icon_button(ui.action("share", Event::Show(Sheet::Share)).icon(Icon::SHARE))}
    };
    rsx! {
        div { class: "stage replay",
            {ui.bar(&describe(ui, &Entry::of(&replay.saved, "")).0, corner)}
            {ui.board(scene)}
            {timeline::timeline(ui, replay)}
            {remark}
            div { class: "actions",
                for action in actions(ui, replay) { {ui.line_button(action)} }
            }
            {ui.tools(menus::tools(ui, replay))}
        }
        {replay.sheet.as_ref().map(|sheet| menus::sheet(ui, replay, sheet))}
    }
}

fn scene(replay: &Replay) -> Scene {
    Scene::new(replay.position(), replay.judge.moves().last().copied(), replay.flipped)
}

/// What can be done from this very position.
fn actions(ui: &Ui, replay: &Replay) -> Vec<Action> {
    let play_on = ui
        .action("play-from-here", Event::PlayFromHere)
        .enabled(replay.position().has_legal_move());
    let back = replay.departure().map(|_| ui.action("main-line", Event::MainLine));
    let choices = replay.saved.game.children(replay.node).count();
    let try_or_see =
        || vec![ui.action("give-up", Event::GiveUp), ui.action("try-again", Event::Retry)];
    match &replay.study {
        Study::Retrying { node, .. } if *node == replay.node => {
            vec![ui.action("give-up", Event::GiveUp)]
        }
        Study::Retrying { verdict: Some(Verdict::Solved), .. } => {
            vec![ui.action("main-line", Event::MainLine), play_on]
        }
        Study::Retrying { .. } => try_or_see(),
        Study::Analysing(analysis) => {
            let best = ui
                .action("play-best-line", Event::PlayBestLine)
                .enabled(!analysis.lines.is_empty());
            back.into_iter().chain([best]).collect()
        }
        _ if replay.withholds_better_move() => try_or_see(),
        _ if replay.can_keep_line() => {
            back.into_iter().chain([ui.action("keep-line", Event::KeepLine)]).collect()
        }
        _ if choices + usize::from(back.is_some()) > CHOICES_SHOWN => {
            let label = ui.with("variation-count", &[("count", choices.into())]);
            back.into_iter()
                .chain([Action::new("variations", label, Event::Show(Sheet::Variations))])
                .collect()
        }
        _ if choices > 1 => back.into_iter().chain(menus::choices(ui, replay)).collect(),
        _ if back.is_none()
            && !replay.position().has_legal_move()
            && !replay.mistakes().is_empty() =>
        {
            vec![ui.action("go-over-mistakes", Event::NextMistake)]
        }
        _ => back.into_iter().chain([play_on]).collect(),
    }
}
