//! The game screen.

mod menus;
mod remarks;

use dioxus::prelude::*;

use super::levels::band;
use crate::controller::play::Play;
use crate::model::board::Side;
use crate::model::saved::Seat;
use crate::view::board::Scene;
use crate::view::parts::{SeatLabel, Ui};

pub(super) fn screen(ui: &Ui, play: &Play) -> Element {
    let table = &play.table;
    let title = match table.lone_player() {
        Some(_) => "play-computer",
        None if table.is_watched() => "two-computers",
        None => "two-players",
    };
    let near = if table.flipped { Side::Black } else { Side::Red };
    let faces_far_side = ui.cx.settings.face_far_side && table.seats == [Seat::Human; 2];
    let mut scene = Scene::new(play.position(), play.judge.moves().last().copied(), table.flipped)
        .with_hand(play.position(), &play.hand, play.is_players_turn());
    scene.faces_far_side = faces_far_side;
    let status = remarks::status(ui, play, &mut scene).after_move(ui, &play.judge);
    let question =
        play.question.as_ref().map(|question| remarks::question(ui, play, question, &mut scene));
    rsx! {
        div { class: "stage",
            {ui.bar(&ui.say(title), rsx! {})}
            {ui.seat(SeatLabel { turned: faces_far_side, ..seat(ui, play, !near) })}
            {ui.board(scene)}
            {ui.seat(seat(ui, play, near))}
            {ui.status(status)}
            {ui.move_strip(&play.judge)}
            {ui.tools(menus::tools(ui, play))}
            {question}
        }
        {play.sheet.map(|sheet| menus::sheet(ui, play, sheet))}
    }
}

fn seat(ui: &Ui, play: &Play, side: Side) -> SeatLabel {
    let (name, detail, chip) = match play.table.seat(side) {
        Seat::Computer(level) => (
            ui.with("seat-computer", &[("level", level.get().into())]),
            band(ui, level),
            "chip-thinking",
        ),
        _ if play.table.lone_player().is_some() => {
            (ui.say("seat-you"), ui.side(side), "chip-your-move")
        }
        _ => (ui.side(side), String::new(), "chip-your-move"),
    };
    let is_to_move = play.position().turn() == side && !play.is_over() && !play.paused;
    SeatLabel {
        side,
        name,
        detail,
        chip: is_to_move.then(|| ui.say(chip)),
        clock: play.table.clock,
        turned: false,
    }
}
