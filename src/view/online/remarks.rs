//! What a network game says under the board, and what it asks.

use dioxus::prelude::*;

use super::Room;
use crate::controller::online::Event;
use crate::controller::online::remote::Event::{Answer, Repeat};
use crate::view::board::{Scene, Tone};
use crate::view::parts::{Icon, Status};
use xiangqi_online::protocol::{OfferKind, Phrase, State};

const fn word_for(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Undo => "undo",
        OfferKind::Draw => "draw",
        OfferKind::Rematch => "rematch",
    }
}

pub(super) const fn phrase_id(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "online-phrase-hello",
        Phrase::GoodMove => "online-phrase-good-move",
        Phrase::Oops => "online-phrase-oops",
        Phrase::OneMoment => "online-phrase-one-moment",
        Phrase::Thanks => "online-phrase-thanks",
        Phrase::GoodGame => "online-phrase-good-game",
    }
}

impl Room<'_> {
    pub(super) fn phrase(&self, phrase: Phrase) -> String {
        self.ui.say(phrase_id(phrase))
    }

    pub(super) fn status(&self, state: &State) -> Status {
        let (ui, remote) = (self.ui, self.remote);
        let failure = remote.failure.as_ref().map(|failure| self.failure_text(failure));
        let broken = failure.or_else(|| remote.trouble.map(|trouble| self.trouble_text(trouble)));
        if let Some(ruling) = state.result {
            let text = broken.or_else(|| self.own_request()).unwrap_or_default();
            return Status { text, ..ui.result_status(ruling, state.side()) };
        }
        broken
            .map(|text| Status::marked(Icon::NETWORK, Tone::Bad, text))
            .or_else(|| ui.hand_status(remote.judge.position(), &remote.hand))
            .or_else(|| self.own_request().map(Status::plain))
            .unwrap_or_else(|| self.turn(state))
    }

    fn own_request(&self) -> Option<String> {
        let request =
            self.remote.request().filter(|request| Some(request.by) == self.remote.side())?;
        let stage = if request.declined { "declined" } else { "asked" };
        Some(self.ui.say(&format!("online-{stage}-{}", word_for(request.kind))))
    }

    fn turn(&self, state: &State) -> Status {
        let (ui, judge) = (self.ui, &self.remote.judge);
        let (is_yours, side) =
            (self.remote.is_players_turn(), ("side", ui.side(judge.position().turn()).into()));
        let friend = state.side().and_then(|own| state.player(!own));
        if friend.is_some_and(|friend| !friend.present) && !is_yours {
            Status::marked(Icon::NETWORK, Tone::Note, ui.say("online-friend-away"))
        } else if let Some(urgent) = ui.urgent_status(judge, is_yours) {
            urgent
        } else if is_yours {
            Status::plain(ui.say(if judge.moves().len() < 2 {
                "status-first-move"
            } else {
                "status-your-move"
            }))
        } else {
            Status::plain(ui.with("status-turn", &[side]))
        }
    }

    pub(super) fn question(&self, scene: &mut Scene) -> Option<Element> {
        let (ui, remote) = (self.ui, self.remote);
        if let Some((mv, warning)) = &remote.repeats {
            let text = ui.repetition_question(remote.judge.position(), *mv, warning, scene);
            let answer = |id, yes| ui.action(id, Event::Game(Repeat(yes))).chosen(!yes);
            return Some(
                ui.question(&text, [answer("play-anyway", true), answer("choose-another", false)]),
            );
        }
        let request = remote
            .request()
            .filter(|request| !request.declined && Some(request.by) != remote.side())?;
        let answer = |id, yes| ui.action(id, Event::Game(Answer(request.kind, yes))).chosen(yes);
        let text = ui.say(&format!("online-asks-{}", word_for(request.kind)));
        Some(ui.question(&text, [answer("decline", false), answer("accept", true)]))
    }
}
