//! Guess the move.

use dioxus::prelude::*;

use super::replay::lead;
use crate::controller::event;
use crate::controller::guess::{Card, Event, Prompt, Shown};
use crate::controller::scene::Tone;
use crate::model::study::Mark;
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn screen(
    ui: &Ui,
    Shown { scene, card, prompt, spoken, strip, next }: &Shown,
) -> Element {
    let restart = ui.action("practice-restart", Event::Restart).icon(Icon::REMATCH);
    let way_on = |action| rsx! { div { class: "tools way-on", {ui.button(action)} } };
    let tools = match prompt {
        Prompt::Marked(..) => way_on(ui.control("carry-on", next)),
        Prompt::Over => rsx! {
            div { class: "tools way-on", {ui.icon_button(restart)} {ui.button(ui.action("done", event::Event::Back))} }
        },
        _ => ui.tools([
            ui.action("guess-switch", Event::SwitchSides).icon(Icon::FLIP),
            restart,
            ui.control("practice-skip", next).icon(Icon::STEP),
        ]),
    };
    let points =
        [("points", card.points.into()), ("most", (card.guesses * Mark::MOST_POINTS).into())];
    let corner = rsx! { span { class: "own-rating", "data-testid": "guess-points", {ui.with("guess-points", &points)} } };
    rsx! {
        div { class: "practice",
            div { class: "stage",
                {ui.bar(&ui.say("guess"), corner)}
                {ui.board(scene.clone())}
                {ui.status(status(ui, prompt, *card).after_move(ui, *spoken))}
                {ui.move_strip(strip)}
                {tools}
            }
        }
    }
}

fn status(ui: &Ui, prompt: &Prompt, card: Card) -> Status {
    let headed = |mark: Mark, text| {
        let (id, icon, tone) = match mark {
            Mark::Same => ("guess-same", Icon::CHECK, Tone::Good),
            Mark::Better => ("guess-better", Icon::TROPHY, Tone::Good),
            Mark::AsGood => ("guess-as-good", Icon::CHECK, Tone::Good),
            Mark::Playable => ("guess-playable", Icon::CHECK, Tone::Note),
            Mark::Doubtful => ("guess-doubtful", Icon::WARNING, Tone::Note),
            Mark::Poor => ("guess-poor", Icon::STOP, Tone::Bad),
        };
        Status {
            result: Some(format!("{} +{}", ui.say(id), mark.points())),
            ..Status::marked(icon, tone, text)
        }
    };
    match prompt {
        Prompt::Hitch(hitch) => ui.hitch_status(hitch),
        Prompt::Asked { side, has_matched } => {
            let text = ui.with("guess-asked", &[("side", ui.side(*side).into())]);
            if *has_matched {
                headed(Mark::Same, text)
            } else {
                Status::marked(Icon::AIM, Tone::Note, text)
            }
        }
        Prompt::Weighing => Status::plain(ui.say("status-considering")),
        Prompt::Marked(mark, side, [(guess, ours), (played, theirs)]) => {
            let leads = [
                ("ours", lead(ui, *side, *ours).into()),
                ("theirs", lead(ui, *side, *theirs).into()),
            ];
            headed(
                *mark,
                ui.with(
                    "guess-compared",
                    &[[("guess", guess.into()), ("played", played.into())], leads].concat(),
                ),
            )
        }
        Prompt::Over => {
            let percent = (100 * card.points).checked_div(card.guesses * Mark::MOST_POINTS);
            let result =
                percent.map(|percent| ui.with("guess-score", &[("percent", percent.into())]));
            let text = ui.with(
                "guess-over",
                &[("matches", card.matches.into()), ("count", card.guesses.into())],
            );
            Status { result, ..Status::marked(Icon::FLAG, Tone::Good, text) }
        }
    }
}
