//! What stands around the board, in a `div` of class `stage`: seats, the status line and tools.

use dioxus::prelude::*;

use super::{Action, Icon, Ui};
use crate::controller::hand::Hand;
use crate::model::board::{Kind, Piece, Position, Side};
use crate::model::coach;
use crate::model::game::Clock;
use crate::model::judge::{Judge, Ruling};
use crate::view::board::{Scene, Tone, disc};

/// A clock turns red with this little time left.
const LOW_MILLIS: u64 = 20_000;
/// The move limit is counted down from this many moves each.
const COUNTDOWN_MOVES: u16 = 10;

pub(crate) struct SeatLabel {
    pub(crate) side: Side,
    pub(crate) name: String,
    pub(crate) detail: String,
    /// Shown when there is no clock to show whose turn it is.
    pub(crate) chip: Option<String>,
    pub(crate) clock: Option<Clock>,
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

    /// Has a screen reader announce the last move of `judge` too.
    pub(crate) fn after_move(self, ui: &Ui, judge: &Judge) -> Self {
        let ([.., before, _], [.., mv]) = (judge.positions(), judge.moves()) else { return self };
        let name = |square| before.piece_at(square).map(|piece| ui.owned_piece(piece));
        let (piece, taken) = (name(mv.from()).unwrap_or_default(), name(mv.to()));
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
        SeatLabel { side, name, detail, chip, clock, turned }: SeatLabel,
    ) -> Element {
        rsx! {
            div { class: "seat", class: if turned { "turned" }, "data-testid": "seat-{side.name()}",
                {disc(Piece::new(side, Kind::General), self.pieces())}
                div { class: "grow", b { "{name}" } small { "{detail}" } }
                match (clock, chip) {
                    (Some(clock), _) => self.clock(&clock, side),
                    (None, Some(chip)) => rsx! { span { class: "chip", "{chip}" } },
                    (None, None) => rsx! {},
                }
            }
        }
    }

    fn clock(&self, clock: &Clock, side: Side) -> Element {
        let left = clock.left(side, self.cx.now.millis);
        let seconds = left.div_ceil(1000);
        rsx! {
            span { class: "clock", class: if clock.running() == Some(side) { "running" }, class: if left < LOW_MILLIS { "low" }, role: "timer",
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
        let tone = icon.map_or("", |(_, tone)| tone.class());
        rsx! {
            div { class: "status {tone}", role: "status", aria_live: "polite", tabindex: "0", "data-testid": "status",
                {icon.map(|(icon, _)| icon.draw())}
                div { class: "grow", {content} }
            }
        }
    }

    /// Why the last touch was refused, or what it waits for.
    pub(crate) fn hand_status(&self, position: &Position, hand: &Hand) -> Option<Status> {
        let refused = hand.refused.map(|(mv, refusal)| self.refusal(position, mv, refusal));
        let refused = refused.map(|text| Status::marked(Icon::STOP, Tone::Bad, text));
        refused.or_else(|| hand.pending.map(|_| Status::plain(self.say("confirm-prompt"))))
    }

    /// A check or a near move limit, either of which outranks whose turn it is.
    pub(crate) fn urgent_status(&self, judge: &Judge, is_yours: bool) -> Option<Status> {
        if judge.position().in_check() {
            let id = if is_yours { "status-you-are-checked" } else { "status-check" };
            let text = self.with(id, &[("side", self.side(judge.position().turn()).into())]);
            return Some(Status::marked(Icon::WARNING, Tone::Bad, text));
        }
        let moves_left = judge.plies_left().div_ceil(2);
        (moves_left <= COUNTDOWN_MOVES)
            .then(|| Status::plain(self.with("status-limit", &[("count", moves_left.into())])))
    }

    /// `viewer` is the side of the only player at this device.
    pub(crate) fn result_status(&self, ruling: Ruling, viewer: Option<Side>) -> Status {
        let icon = match ruling.outcome.winner() {
            None => (Icon::DRAW, Tone::Note),
            Some(winner) if viewer == Some(!winner) => (Icon::FLAG, Tone::Bad),
            Some(_) => (Icon::TROPHY, Tone::Good),
        };
        Status { icon: Some(icon), result: Some(self.ruling(ruling)), ..Status::default() }
    }

    /// If the game ends in a classic mate: marks the pieces that make it, and tells of it.
    pub(crate) fn name_mate(&self, judge: &Judge, scene: &mut Scene) -> Option<String> {
        let mate = coach::name_mate(judge)?;
        scene.rings.extend(mate.points.into_iter().map(|point| (point, Tone::Note)));
        Some(self.coaching().mate_story(mate.name))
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
