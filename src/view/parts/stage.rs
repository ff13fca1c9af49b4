//! What stands around the board, in a `div` of class `stage`: seats, the status line and tools.

use dioxus::prelude::*;

use super::{Action, Icon, Ui};
use crate::controller::hand::Hitch;
use crate::controller::scene::Tone;
use crate::controller::script::SpokenMove;
use crate::model::board::{Kind, Piece, Side};
use crate::view::board::{disc, tone_class};
use crate::view::words::isolated;

/// The one line that says what matters now.
#[derive(Default)]
pub(crate) struct Status {
    pub(crate) icon: Option<(Icon, Tone)>,
    /// The result of the game, in bold above the text.
    pub(crate) result: Option<String>,
    pub(crate) text: String,
    /// Said first, and only by a screen reader.
    pub(crate) spoken: String,
}

impl Status {
    pub(crate) fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(crate) fn marked(icon: Icon, tone: Tone, text: String) -> Self {
        Self { icon: Some((icon, tone)), text, ..Self::default() }
    }

    /// Has a screen reader announce the last move too.
    pub(crate) fn after_move(self, ui: &Ui, spoken: Option<SpokenMove>) -> Self {
        let Some(SpokenMove { mv, piece, taken }) = spoken else { return self };
        let (piece, taken) = (ui.owned_piece(piece), taken.map(|piece| ui.owned_piece(piece)));
        let id = if taken.is_some() { "spoken-capture" } else { "spoken-move" };
        let (from, to) = (mv.from().to_string(), mv.to().to_string());
        let taken = taken.unwrap_or_default();
        let arguments = [("piece", piece), ("from", from), ("to", to), ("taken", taken)];
        Self { spoken: ui.with(id, &arguments.map(|(name, text)| (name, text.into()))), ..self }
    }
}

impl Ui<'_> {
    /// `detail` stands under the name, or beside it where the seat is low.
    pub(crate) fn seat(
        &self,
        side: Side,
        name: &str,
        detail: Element,
        trailing: Element,
    ) -> Element {
        rsx! {
            div { class: "seat", "data-testid": "seat-{side.name()}",
                {disc(Piece::new(side, Kind::General), self.style.pieces)}
                div { class: "grow", b { {isolated(name)} } {detail} }
                // A lead must not run into the clock for whatever reads the text.
                " "
                {trailing}
            }
        }
    }

    pub(crate) fn status(&self, Status { icon, result, text, spoken }: Status) -> Element {
        let content = rsx! {
            span { class: "unseen", "{spoken} " }
            if let Some(result) = result { b { "data-testid": "result", "{result}" } }
            "{text}"
        };
        self.panel(icon, content)
    }

    /// The status line with any content. It is the screen reader's live region.
    pub(crate) fn panel(&self, icon: Option<(Icon, Tone)>, content: Element) -> Element {
        let tone = icon.map_or("", |(_, tone)| tone_class(tone));
        rsx! {
            div { class: "status {tone}", role: "status", aria_live: "polite", tabindex: "0", "data-testid": "status",
                {icon.map(|(icon, _)| icon.draw())}
                div { class: "grow", {content} }
            }
        }
    }

    /// Why the last touch was refused, or what it waits for.
    pub(crate) fn hitch_status(&self, hitch: &Hitch) -> Status {
        match hitch {
            Hitch::Refused(position, mv, refusal) => {
                Status::marked(Icon::STOP, Tone::Bad, self.refusal(position, *mv, *refusal))
            }
            Hitch::Unconfirmed => Status::plain(self.say("confirm-prompt")),
        }
    }

    /// Each has its own element, so a tap on one that has just gone cannot reach its successor.
    pub(crate) fn tools(&self, actions: impl IntoIterator<Item = Action>) -> Element {
        rsx! {
            div { class: "tools",
                for Action { id , label , event , icon , enabled , chosen , repeats , .. } in actions {
                    button { key: "{id}", class: "tool", class: if chosen { "accent" }, "data-testid": "{id}", "data-repeats": if repeats { true }, disabled: !enabled, onclick: self.on(event),
                        {icon.map(Icon::draw)}
                        span { "{label}" }
                    }
                }
            }
        }
    }

    /// Asks in place of the tools, and leaves the board in view. The chosen answer is the filled button.
    pub(crate) fn question(
        &self,
        text: &str,
        answers: impl IntoIterator<Item = Action>,
    ) -> Element {
        rsx! {
            div { class: "question", role: "alertdialog", aria_label: text, tabindex: "-1", "data-testid": "question",
                p { tabindex: "0", "{text}" }
                div { class: "buttons",
                    for answer in answers { {self.answer(answer)} }
                }
            }
        }
    }
}
