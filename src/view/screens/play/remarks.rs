//! What the game screen says under the board, and what it asks.

use dioxus::prelude::*;
use xiangqi_online::protocol::Phrase;

use super::outage;
use crate::controller::event::Event as AppEvent;
use crate::controller::play::{self, Asked, Event, Remark, Title};
use crate::controller::scene::Tone;
use crate::model::game::{Offer, OfferKind};
use crate::view::parts::{Action, Icon, Status, Ui};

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

pub(super) fn status(ui: &Ui, status: &play::Status) -> Status {
    use play::Status::*;
    let of_side = |id, side| ui.with(id, &[("side", ui.side(side).into())]);
    Status::plain(match status {
        Over { then, .. } => {
            return then.as_ref().map(|then| self::status(ui, then)).unwrap_or_default();
        }
        Cut(outage) => return Status::marked(Icon::NETWORK, Tone::Bad, outage::text(ui, outage)),
        Hitch(hitch) => return ui.hitch_status(hitch),
        Remark(remark) => return self::remark(ui, remark),
        FriendAway => {
            return Status::marked(Icon::NETWORK, Tone::Note, ui.say("online-friend-away"));
        }
        Resigning => return Status::marked(Icon::FLAG, Tone::Bad, ui.say("online-resigning")),
        Check { side, is_yours } => {
            let id = if *is_yours { "status-you-are-checked" } else { "status-check" };
            return Status::marked(Icon::WARNING, Tone::Bad, of_side(id, *side));
        }
        Mate(name) => ui.coaching().mate_story(*name),
        Offered(offer) => {
            return Status::marked(Icon::SPEECH, Tone::Note, ui.say(own_offer(*offer)));
        }
        Countdown(moves) => ui.with("status-limit", &[("count", moves.into())]),
        Paused(side) => of_side("status-paused", *side),
        Opening(id) => ui.say(id),
        FirstMove => ui.say("status-first-move"),
        YourMove => ui.say("status-your-move"),
        Thinking => ui.say("status-thinking"),
        Turn(side) => of_side("status-turn", *side),
    })
}

/// How much room a status takes, as a class.
pub(super) const fn weight(status: &play::Status) -> &'static str {
    use play::Status::*;
    match status {
        // The seats show it, so it is only for a screen reader.
        YourMove | Thinking | Turn(_) => "silent",
        Opening(_) | FirstMove | Paused(_) => "aside",
        Hitch(_) | Remark(_) | Offered(_) | Check { .. } | Countdown(_) | Mate(_) => "telling",
        // It stays in view beside a question or a notice.
        Cut(_) | FriendAway | Resigning => "urgent",
        Over { .. } => "ended",
    }
}

fn remark(ui: &Ui, remark: &Remark) -> Status {
    match remark {
        Remark::Considering => Status::plain(ui.say("status-considering")),
        Remark::WeighingDraw => Status::plain(ui.say("status-weighing-draw")),
        Remark::DrawDeclined => Status::plain(ui.say("status-draw-declined")),
        Remark::Hint(hint, step) => {
            Status::marked(Icon::HINT, Tone::Good, ui.coaching().hint(hint, *step))
        }
    }
}

const fn own_offer(offer: Offer) -> &'static str {
    match (offer.declined, offer.kind) {
        (false, OfferKind::Undo) => "online-asked-undo",
        (false, OfferKind::Draw) => "online-asked-draw",
        (false, OfferKind::Rematch) => "online-asked-rematch",
        (true, OfferKind::Undo) => "online-declined-undo",
        (true, OfferKind::Draw) => "online-declined-draw",
        (true, OfferKind::Rematch) => "online-declined-rematch",
    }
}

pub(super) fn question(ui: &Ui, asked: &Asked, title: Title) -> Element {
    let answers = |kind| {
        let accept = ui.action("accept", Event::Answer(kind, true)).chosen(true);
        [ui.action("decline", Event::Answer(kind, false)), accept]
    };
    let yes = ui.action("play-anyway", Event::Confirm(true));
    let no = ui.action("choose-another", Event::Confirm(false)).chosen(true);
    match asked {
        Asked::Draw(side) => ui.question(
            &ui.with("question-draw", &[("side", ui.side(*side).into())]),
            answers(OfferKind::Draw),
        ),
        Asked::ByFriend(offer) => {
            let id = match offer.kind {
                OfferKind::Undo => "online-asks-undo",
                OfferKind::Draw => "online-asks-draw",
                OfferKind::Rematch => "online-asks-rematch",
            };
            ui.question(&ui.say(id), answers(offer.kind))
        }
        Asked::Resign(side) => {
            let [stay, resign] = match title {
                Title::Friend => ["online-stay", "online-resign"],
                _ => ["keep-playing", "confirm-resign"],
            };
            let stay = Action::new(stay, ui.say("online-stay"), AppEvent::Back).chosen(true);
            let resign = Action::new(resign, ui.say("resign"), Event::Resign(*side));
            let text = match title {
                Title::TwoPlayers => {
                    ui.with("question-resign-side", &[("side", ui.side(*side).into())])
                }
                _ => ui.say("question-resign"),
            };
            ui.question(&text, [resign, stay])
        }
        Asked::Blunder(explanation) => {
            let why = ui.coaching().explanation(explanation);
            ui.question(&ui.with("question-blunder", &[("why", why.into())]), [yes, no])
        }
        Asked::Repeats { position, warning, may_waive } => {
            let play_on = may_waive.then(|| ui.action("play-on", Event::PlayOn));
            let answers = [Some(yes), play_on, Some(no)].into_iter().flatten();
            ui.question(&ui.repetition(position, warning), answers)
        }
    }
}
