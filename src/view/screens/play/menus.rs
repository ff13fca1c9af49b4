//! The game's tools and sheets.

use dioxus::prelude::*;

use crate::controller::play::{Event, Play, Remark, Sheet};
use crate::model::board::Side;
use crate::model::saved::Seat;
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::levels;

fn flip(ui: &Ui) -> Action {
    ui.action("flip", Event::Flip).icon(Icon::FLIP)
}

pub(super) fn tools(ui: &Ui, play: &Play) -> [Action; 5] {
    let undo = ui.action("undo", Event::Undo).icon(Icon::UNDO).repeats().enabled(play.can_undo());
    let redo = ui.action("redo", Event::Redo).icon(Icon::REDO).repeats();
    let [second, third] = if play.is_over() {
        let review =
            ui.action("review", Event::Review).icon(Icon::GRAPH).enabled(play.table.ply > 0);
        [review.chosen(true), ui.action("rematch", Event::Rematch).icon(Icon::REMATCH).chosen(true)]
    } else if play.table.is_watched() {
        let (id, icon) = if play.paused { ("resume", Icon::PLAY) } else { ("pause", Icon::PAUSE) };
        [
            ui.action(id, Event::Pause(!play.paused)).icon(icon),
            ui.action("step", Event::Step).icon(Icon::STEP).repeats(),
        ]
    } else {
        let has_more = matches!(&play.remark, Some(Remark::Hint(_, step)) if step.next().is_some());
        let label = ui.say(if has_more { "hint-more" } else { "hint" });
        let hint = Action::new("hint", label, Event::Hint)
            .chosen(has_more)
            .icon(Icon::HINT)
            .enabled(play.is_players_turn());
        [hint, if play.can_redo() { redo } else { flip(ui) }]
    };
    let moves = ui.action("moves", Event::Show(Sheet::Moves)).icon(Icon::LIST);
    [undo, second, third, moves, ui.action("more", Event::Show(Sheet::More)).icon(Icon::MORE)]
}

pub(super) fn sheet(ui: &Ui, play: &Play, sheet: Sheet) -> Element {
    match sheet {
        Sheet::More => ui.sheet(&ui.say("more"), ui.rows(more(ui, play))),
        Sheet::Moves => {
            ui.sheet(&ui.say("moves"), ui.move_list(&play.judge, play.table.ply, None, |_| None))
        }
        Sheet::Level(side) => {
            let Seat::Computer(current) = play.table.seat(side) else { return rsx! {} };
            ui.sheet(
                &ui.say("change-level"),
                levels::grid(ui, "level", current, |level| Event::SetLevel(side, level).into()),
            )
        }
    }
}

fn more(ui: &Ui, play: &Play) -> Vec<Action> {
    let (table, mut actions) = (&play.table, Vec::new());
    if !play.is_over() {
        for side in Side::ALL {
            let Seat::Computer(level) = table.seat(side) else { continue };
            let id = match side {
                _ if !table.is_watched() => "change-level",
                Side::Red => "red-level",
                Side::Black => "black-level",
            };
            actions.push(
                ui.action(id, Event::Show(Sheet::Level(side)))
                    .icon(Icon::LEVEL)
                    .detail(levels::level_name(ui, level)),
            );
        }
        if !table.is_watched() {
            actions.push(
                ui.action("offer-draw", Event::OfferDraw)
                    .icon(Icon::DRAW)
                    .enabled(play.is_players_turn()),
            );
            let label = match table.lone_player() {
                Some(_) => ui.say("resign"),
                None => ui.with("resign-side", &[("side", ui.side(play.position().turn()).into())]),
            };
            actions.push(Action::new("resign", label, Event::Resign).icon(Icon::FLAG));
        }
        actions.push(
            ui.action("start-over", Event::Rematch)
                .icon(Icon::REMATCH)
                .detail(ui.say("start-over-detail")),
        );
    }
    if play.is_over() || play.can_redo() || table.is_watched() {
        actions.push(flip(ui));
    }
    actions.push(ui.action("settings", Event::Settings).icon(Icon::SETTINGS));
    actions
}
