//! A basic endgame on the board.

use dioxus::prelude::*;

use super::exercise::{self, Controls};
use crate::controller::practice::{Drilling, Event};
use crate::model::board::Side;
use crate::model::coach::{Drill, Standing};
use crate::view::board::Tone;
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn title(ui: &Ui, drill: &Drill) -> String {
    ui.say(&format!("drill-{}", drill.id))
}

pub(super) fn stage(ui: &Ui, drilling: &Drilling) -> Element {
    let (drill, desk) = (drilling.drill(), &drilling.desk);
    let status = exercise::interruption(ui, desk, true).unwrap_or_else(|| status(ui, drilling));
    let controls = match drilling.standing {
        Standing::Open(_) => Controls::Open,
        Standing::Achieved => Controls::Done(Box::new(ui.action("practice-next", Event::Next))),
        Standing::Spoilt => Controls::Wrong,
    };
    rsx! {
        div { class: "stage",
            {ui.bar(&title(ui, drill), rsx! {})}
            {ui.board(exercise::scene(desk, Side::Red, drilling.may_move()))}
            div { class: "brief", tabindex: "0", "data-testid": "brief",
                p { class: "grow", {ui.say(&format!("drill-{}-how", drill.id))} }
            }
            {ui.status(status.after_move(ui, &desk.judge))}
            {exercise::controls(ui, controls)}
        }
    }
}

fn status(ui: &Ui, drilling: &Drilling) -> Status {
    let aim = if drilling.drill().is_defence() { "hold" } else { "win" };
    let ruling = drilling.desk.judge.ruling().map(|ruling| ui.ruling(ruling));
    match drilling.standing {
        Standing::Open(moves) => {
            Status::plain(ui.with(&format!("drill-open-{aim}"), &[("moves", moves.into())]))
        }
        Standing::Achieved => {
            exercise::success(ui.say(&format!("drill-achieved-{aim}")), ruling.unwrap_or_default())
        }
        Standing::Spoilt => {
            let text = ruling.unwrap_or_else(|| ui.say(&format!("drill-spoilt-{aim}")));
            Status::marked(Icon::CLOSE, Tone::Bad, text)
        }
    }
}
