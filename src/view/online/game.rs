//! The board of a network game, with its two seats.

use dioxus::prelude::*;

use super::Room;
use crate::model::board::Side;
use crate::view::board::Scene;
use crate::view::parts::SeatLabel;
use xiangqi_online::protocol::State;

impl Room<'_> {
    pub(super) fn game(&self, state: &State) -> Element {
        let (ui, remote) = (self.ui, self.remote);
        let (position, near) = (remote.judge.position(), remote.bottom());
        let mut scene =
            Scene::new(position, remote.judge.moves().last().copied(), near == Side::Black)
                .with_hand(position, &remote.hand, remote.is_players_turn());
        let question = self.question(&mut scene);
        let title = ui.say(if state.you.is_some() { "play-online" } else { "online-watching" });
        let spectators = rsx! {
            if state.spectators > 0 {
                small { class: "spectators", "data-testid": "online-spectators", {ui.with("online-spectators", &[("count", state.spectators.into())])} }
            }
        };
        rsx! {
            div { class: "stage", class: if remote.failure.is_some() { "closed" },
                {self.bar(&title, spectators)}
                {self.seat(state, !near)}
                {ui.board(scene)}
                {self.seat(state, near)}
                {ui.status(self.status(state).after_move(ui, &remote.judge))}
                {ui.move_strip(&remote.judge)}
                {self.tools(state)}
                {question}
            }
        }
    }

    fn seat(&self, state: &State, side: Side) -> Element {
        let (ui, remote) = (self.ui, self.remote);
        let Some(player) = state.player(side) else { return rsx! {} };
        let is_own = state.side() == Some(side);
        let (name, colour) = match player.name.as_str() {
            "" if state.you.is_none() => (ui.side(side), None),
            "" => (ui.say(if is_own { "seat-you" } else { "online-friend" }), Some(ui.side(side))),
            name => (name.to_owned(), Some(ui.side(side))),
        };
        let absence = match (player.left, player.present) {
            (true, _) => Some("online-left"),
            (false, present) => (!present).then_some("online-away"),
        };
        let detail: Vec<_> = colour.into_iter().chain(absence.map(|id| ui.say(id))).collect();
        let is_to_move =
            state.is_playing() && remote.judge.position().turn() == side && absence.is_none();
        let chip =
            is_to_move.then(|| ui.say(if is_own { "chip-your-move" } else { "chip-thinking" }));
        let label = SeatLabel {
            side,
            name,
            detail: detail.join(" · "),
            chip,
            clock: remote.clock(),
            turned: false,
        };
        rsx! {
            div { class: "player", class: if absence.is_some() { "absent" }, class: if remote.said(side).is_some() { "speaking" },
                {ui.seat(label)}
                div { class: "speech", aria_live: "polite",
                    if let Some(phrase) = remote.said(side) {
                        span { "data-testid": "online-said", {self.phrase(phrase)} }
                    }
                }
            }
        }
    }
}
