//! What the game screen says, and what it draws on the board to go with it.

use dioxus::prelude::*;

use crate::controller::play::{Event, Play, Question, Remark};
use crate::model::saved::Seat;
use crate::model::{book, coach};
use crate::view::board::{Scene, Tone};
use crate::view::parts::{Icon, Status, Ui};

/// How long the name of the opening stays.
const OPENING_PLIES: usize = 12;

pub(super) fn status(ui: &Ui, play: &Play, scene: &mut Scene) -> Status {
    let position = play.position();
    if let Some(ruling) = play.table.ruling {
        let mut status = ui.result_status(ruling, play.table.lone_player());
        status.text = ui.name_mate(&play.judge, scene).unwrap_or_default();
        return status;
    }
    if ui.cx.settings.mark_hanging && play.is_players_turn() {
        let captures = coach::hanging(position, position.turn());
        scene.rings.extend(captures.into_iter().map(|capture| (capture.to(), Tone::Bad)));
    }
    let remark = play.remark.as_ref().map(|remark| match remark {
        Remark::Considering => Status::plain(ui.say("status-considering")),
        Remark::WeighingDraw => Status::plain(ui.say("status-weighing-draw")),
        Remark::DrawDeclined => Status::plain(ui.say("status-draw-declined")),
        Remark::Hint(hint, step) => {
            scene.mark(&hint.marks(*step));
            Status::marked(Icon::HINT, Tone::Good, ui.coaching().hint(hint, *step))
        }
    });
    ui.hand_status(position, &play.hand).or(remark).unwrap_or_else(|| turn(ui, play))
}

fn turn(ui: &Ui, play: &Play) -> Status {
    let side = ("side", ui.side(play.position().turn()).into());
    let is_yours = play.table.lone_player().is_some() && play.is_players_turn();
    if let Some(urgent) = ui.urgent_status(&play.judge, is_yours) {
        return urgent;
    }
    let opening = book::name(&play.judge).filter(|_| play.table.ply <= OPENING_PLIES);
    Status::plain(match play.table.lone_player() {
        _ if play.paused => ui.with("status-paused", &[side]),
        // The seats show whose turn it is too.
        _ if opening.is_some() && play.table.ply >= 2 => {
            opening.map(|id| ui.say(id)).unwrap_or_default()
        }
        Some(_) if is_yours && play.table.ply < 2 => ui.say("status-first-move"),
        Some(_) if is_yours => ui.say("status-your-move"),
        Some(_) => ui.say("status-thinking"),
        None => ui.with("status-turn", &[side]),
    })
}

pub(super) fn question(ui: &Ui, play: &Play, question: &Question, scene: &mut Scene) -> Element {
    let (yes, no) = (Event::Answer(true), Event::Answer(false));
    match question {
        Question::Draw(side) => ui.question(
            &ui.with("question-draw", &[("side", ui.side(*side).into())]),
            [ui.action("decline", no), ui.action("accept", yes).chosen(true)],
        ),
        Question::Blunder(mv, warning) => {
            let after = Scene::new(&play.position().after(*mv), Some(*mv), scene.flipped);
            *scene = Scene { faces_far_side: scene.faces_far_side, ..after };
            scene.mark(&warning.explanation.marks());
            let answers =
                [ui.action("play-anyway", yes), ui.action("choose-another", no).chosen(true)];
            let why = ui.coaching().explanation(&warning.explanation);
            ui.question(&ui.with("question-blunder", &[("why", why.into())]), answers)
        }
        Question::Repeats(mv, warning) => {
            let text = ui.repetition_question(play.position(), *mv, warning, scene);
            let play_on =
                (play.table.seats == [Seat::Human; 2]).then(|| ui.action("play-on", Event::PlayOn));
            let answers = [
                Some(ui.action("play-anyway", yes)),
                play_on,
                Some(ui.action("choose-another", no).chosen(true)),
            ];
            ui.question(&text, answers.into_iter().flatten())
        }
    }
}
