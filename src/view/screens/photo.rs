//! Getting a picture of a board, and placing the grid's corners on it.

use dioxus::prelude::*;

use crate::controller::photo::{Event, Placing, Shown, Source, Trouble};
use crate::controller::scene::Tone;
use crate::model::scan::{Error, MOST_BYTES, Point};
use crate::view::board::Photograph;
use crate::view::parts::{Action, Icon, Status, Ui};

const CORNERS: [&str; 4] = ["corner-1", "corner-2", "corner-3", "corner-4"];

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    match &shown.placing {
        Some(placing) => corners(ui, shown, placing),
        None => sources(ui, shown),
    }
}

fn sources(ui: &Ui, shown: &Shown) -> Element {
    let action = |source: Source| -> Action {
        let (id, icon) = match source {
            Source::Camera => ("take-photo", Icon::CAMERA),
            Source::Picker => ("pick-picture", Icon::PICTURE),
            Source::Clipboard => ("paste-picture", Icon::COPY),
        };
        let action = ui.action(id, Event::Ask(source)).icon(icon).enabled(!shown.is_busy);
        action.chosen(source == shown.sources[0])
    };
    let has_camera = shown.sources.contains(&Source::Camera);
    let tips = [
        (Icon::CORNERS, "photo-tip-whole"),
        (Icon::SHARE, if has_camera { "photo-tip-share" } else { "photo-tip-drop" }),
        (Icon::CHECK, "photo-tip-private"),
    ];
    let content = rsx! {
        div { class: "card viewfinder photo", class: if shown.is_busy { "busy" }, role: "status", "data-testid": "status",
            match shown.trouble {
                Some(trouble) => rsx! { {Icon::WARNING.draw()} b { {self::trouble(ui, trouble)} } },
                None if shown.is_busy => rsx! { {Icon::LENS.draw()} b { {ui.say("photo-reading")} } },
                None => rsx! { {Icon::CAMERA.draw()} b { {ui.say("photo-kinds")} } },
            }
        }
        for &source in shown.sources { {ui.answer(action(source))} }
        ul { class: "tips",
            for (icon , id) in tips { li { {icon.draw()} span { class: "grow", {ui.say(id)} } } }
        }
    };
    ui.page(&ui.say("from-photo"), content, rsx! {})
}

fn trouble(ui: &Ui, trouble: Trouble) -> String {
    match trouble {
        Trouble::NothingPasted => ui.say("photo-nothing-pasted"),
        Trouble::Crooked => ui.say("photo-crooked"),
        Trouble::Unreadable(Error::NoBoard) => ui.say("photo-no-board"),
        Trouble::Unreadable(Error::NoPicture) => ui.say("photo-no-picture"),
        Trouble::Unreadable(Error::Damaged) => ui.say("photo-damaged"),
        Trouble::Unreadable(Error::OtherFormat(name)) => {
            ui.with("photo-other-format", &[("format", name.into())])
        }
        Trouble::Unreadable(Error::TooManyBytes) => {
            ui.with("photo-too-many-bytes", &[("most", (MOST_BYTES >> 20).into())])
        }
        Trouble::Unreadable(Error::TooManyPixels(most)) => {
            ui.with("photo-too-many-pixels", &[("most", most.into())])
        }
    }
}

fn corners(ui: &Ui, shown: &Shown, Placing { png, size, corners }: &Placing) -> Element {
    let status = match shown.trouble {
        _ if shown.is_busy => Status::plain(ui.say("photo-reading")),
        Some(trouble) => Status::marked(Icon::WARNING, Tone::Bad, self::trouble(ui, trouble)),
        None => Status::plain(ui.say("photo-drag-corners")),
    };
    let outline = corners.map(|Point { x, y }| format!("{x},{y}")).join(" ");
    let (mailbox, shape) = (ui.mailbox.clone(), size.0 as f32 / size.1 as f32);
    rsx! {
        div { class: "stage photo",
            {ui.bar(&ui.say("photo-corners-title"), rsx! {})}
            div { class: "board-room",
                div { class: "framed", style: "--shape:{shape}",
                    Photograph { png: png.clone() }
                    svg { view_box: "0 0 1 1", preserve_aspect_ratio: "none", "aria-hidden": "true", polygon { points: outline } }
                    for (number , (id , Point { x , y })) in CORNERS.into_iter().zip(corners).enumerate() {
                        button { class: "corner", "data-testid": id, "data-corner": "{number}", "data-repeats": true,
                            aria_label: ui.with("photo-corner", &[("number", (number + 1).into())]),
                            style: "left:{x * 100.0}%;top:{y * 100.0}%",
                        }
                    }
                    // `corners.js` follows the finger, and writes the outcome here.
                    input { hidden: true, oninput: move |event| if let Some(moved) = read_move(&event.value()) { mailbox.send(moved) } }
                }
            }
            {ui.status(status)}
            div { class: "actions",
                {ui.line_button(ui.action("another-picture", Event::StartOver).enabled(!shown.is_busy))}
                {ui.button(ui.action("read-picture", Event::Read).enabled(!shown.is_busy))}
            }
        }
    }
}

fn read_move(text: &str) -> Option<Event> {
    let [number, x, y] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some(Event::Move(number.parse().ok()?, Point { x: x.parse().ok()?, y: y.parse().ok()? }))
}
