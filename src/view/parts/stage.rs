//! What stands around the board, in a `div` of class `stage`: seats, the status line and tools.

use dioxus::prelude::*;

use super::{Action, Icon, Ui};
use crate::controller::hand::Hitch;
use crate::controller::scene::Tone;
use crate::controller::script::SpokenMove;
use crate::model::board::{Kind, Piece, Side};
use crate::view::board::{disc, tone_class};
use crate::view::words::isolated;

/// A clock turns red with this little time left.
const LOW_MILLIS: u64 = 20_000;

pub(crate) struct SeatLabel {
    pub(crate) side: Side,
    pub(crate) name: String,
    pub(crate) detail: String,
    /// Shown when there is no clock to show whose turn it is.
    pub(crate) chip: Option<String>,
    /// The milliseconds left, and whether they are running.
    pub(crate) time: Option<(u64, bool)>,
    /// Upside down, for a player across the table.
    pub(crate) turned: bool,
}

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
    pub(crate) fn seat(
        &self,
        SeatLabel { side, name, detail, chip, time, turned }: SeatLabel,
    ) -> Element {
        rsx! {
            div { class: "seat", class: if turned { "turned" }, "data-testid": "seat-{side.name()}",
                {disc(Piece::new(side, Kind::General), self.style.pieces)}
                div { class: "grow", b { {isolated(&name)} } small { "{detail}" } }
                match (time, chip) {
                    (Some((left, is_running)), _) => self.clock(left, is_running),
                    (None, Some(chip)) => rsx! { span { class: "chip", "{chip}" } },
                    (None, None) => rsx! {},
                }
            }
        }
    }

    fn clock(&self, left: u64, is_running: bool) -> Element {
        let seconds = left.div_ceil(1000);
        rsx! {
            span { class: "clock", class: if is_running { "running" }, class: if left < LOW_MILLIS { "low" }, role: "timer",
                "{seconds / 60}:{seconds % 60:02}"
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

    pub(crate) fn tools(&self, actions: impl IntoIterator<Item = Action>) -> Element {
        rsx! {
            div { class: "tools",
                for Action { id , label , event , icon , enabled , chosen , repeats , .. } in actions {
                    button { class: "tool", class: if chosen { "accent" }, "data-testid": id, "data-repeats": if repeats { true }, disabled: !enabled, onclick: self.on(event),
                        {icon.map(Icon::draw)}
                        span { "{label}" }
                    }
                }
            }
        }
    }

    /// Asks over the tools, and leaves the board in view. The chosen answer is the filled button.
    pub(crate) fn question(
        &self,
        text: &str,
        answers: impl IntoIterator<Item = Action>,
    ) -> Element {
        rsx! {
            div { class: "question", role: "alertdialog", aria_label: text, tabindex: "-1", "data-testid": "question",
                p { tabindex: "0", "{text}" }
                div { class: "buttons",
                    for answer in answers {
                        if answer.chosen { {self.button(answer)} } else { {self.line_button(answer)} }
                    }
                }
            }
        }
    }
}
