//! A player's seat: the name, the captured pieces, and the clock or whose turn it is.

use dioxus::prelude::*;

use super::remarks::phrase_id;
use crate::controller::play::{Absence, Occupant, SeatShown, Time, Title, Turn};
use crate::model::board::Piece;
use crate::view::board::disc;
use crate::view::parts::Ui;
use crate::view::screens::levels::band;

/// A clock turns red with this little time left,
const LOW_MILLIS: u64 = 20_000;
/// and the time for a move with this little.
const LOW_MOVE_MILLIS: u64 = 10_000;

/// `is_turned` has it upside down, for a player across the table.
pub(super) fn seat(ui: &Ui, seat: &SeatShown, title: Title, is_turned: bool) -> Element {
    let side = ui.side(seat.side);
    let (name, about) = match (&seat.occupant, title) {
        (Occupant::You, _) => (ui.say("seat-you"), Some(side)),
        (Occupant::Friend, _) => (ui.say("online-friend"), Some(side)),
        (Occupant::Named(name), _) => (name.as_str().to_owned(), Some(side)),
        (Occupant::Someone, _) => (side, None),
        (Occupant::Computer(_), Title::Computer(_)) => (ui.say("seat-computer"), Some(side)),
        (Occupant::Computer(level), _) => {
            (ui.with("level-name", &[("level", level.get().into())]), Some(band(ui, *level)))
        }
    };
    let detail = match seat.absence {
        Some(Absence::Away) => rsx! { small { {ui.say("online-away")} } },
        Some(Absence::Left) => rsx! { small { {ui.say("online-left")} } },
        None if seat.captured.is_empty() && seat.lead == 0 => rsx! { small { {about} } },
        None => captured(ui, seat),
    };
    let trailing = match (seat.time, seat.turn) {
        (Some(time), turn) => clock(ui, time, turn),
        (None, Some(turn)) => {
            rsx! { span { class: "chip", class: if turn != Turn::Yours { "theirs" }, {turn_name(ui, turn)} } }
        }
        (None, None) => rsx! {},
    };
    rsx! {
        div { class: "player", class: if is_turned { "turned" }, class: if seat.absence.is_some() { "absent" }, class: if seat.said.is_some() { "speaking" },
            {ui.seat(seat.side, &name, detail, trailing)}
            if matches!(title, Title::Friend | Title::Watching) {
                div { class: "speech", aria_live: "polite",
                    if let Some(phrase) = seat.said {
                        span { "data-testid": "online-said", {ui.say(phrase_id(phrase))} }
                    }
                }
            }
        }
    }
}

fn turn_name(ui: &Ui, turn: Turn) -> String {
    ui.say(match turn {
        Turn::Yours => "chip-your-move",
        Turn::Thinking => "chip-thinking",
        Turn::Waiting => "chip-to-move",
    })
}

fn captured(ui: &Ui, SeatShown { side, captured, lead, .. }: &SeatShown) -> Element {
    let pieces: Vec<_> = captured.iter().map(|&kind| Piece::new(!*side, kind)).collect();
    let names: Vec<_> = pieces.iter().map(|&piece| ui.owned_piece(piece)).collect();
    let told = [
        (!names.is_empty())
            .then(|| ui.with("seat-captured", &[("pieces", names.join(", ").into())])),
        (*lead > 0).then(|| ui.with("seat-lead", &[("count", lead.into())])),
    ];
    rsx! {
        span { class: "captured", role: "img", aria_label: told.into_iter().flatten().collect::<Vec<_>>().join(" "), "data-testid": "captured-{side.name()}",
            for piece in pieces { span { {disc(piece, ui.style.pieces)} } }
            if *lead > 0 { b { "+{lead}" } }
        }
    }
}

/// The clock of the side to move is filled, and so shows whose turn it is before it runs too.
fn clock(ui: &Ui, Time { left, for_move, is_running }: Time, turn: Option<Turn>) -> Element {
    let seconds = left.div_ceil(1000);
    rsx! {
        span { class: "clock", class: if turn.is_some() { "due" }, class: if is_running { "running" }, class: if left < LOW_MILLIS { "low" }, role: "timer",
            "{seconds / 60}:{seconds % 60:02}"
        }
        if let Some(for_move) = for_move.filter(|&for_move| for_move < left) {
            " "
            span { class: "move-time", class: if for_move < LOW_MOVE_MILLIS { "low" }, role: "timer", aria_label: ui.say("move-time"), "data-testid": "move-time",
                {ui.with("seconds", &[("count", for_move.div_ceil(1000).into())])}
            }
        }
    }
}
