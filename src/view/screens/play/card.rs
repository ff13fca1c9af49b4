//! The words of the card that ends a game.

use dioxus::prelude::*;

use crate::controller::play::Card;
use crate::model::judge::Reason;
use crate::model::saved::{Seat, Stake};
use crate::view::board::tone_class;
use crate::view::parts::{Icon, Status, Ui};
use crate::view::screens::rating;

/// `then` is what else there is to say: the name of the mate, or news from the room.
pub(super) fn card(ui: &Ui, card: &Card, stake: Option<Stake>, then: Status) -> Element {
    let Card { ruling, viewer, .. } = *card;
    let (headline, has_lost) = match (ruling.outcome.winner(), viewer) {
        (Some(winner), Some((side, _))) if winner == side => (ui.say("result-won"), false),
        (Some(_), Some(_)) => (ui.say("result-lost"), true),
        _ => (ui.outcome(ruling.outcome), false),
    };
    let is_win = ruling.outcome.winner().is_some() && !has_lost;
    let content = rsx! {
        span { class: "unseen", "{then.spoken} " }
        div { class: "verdict-line", class: if is_win { "won" }, "data-testid": "result",
            span { class: "unseen", "{ui.ruling(ruling)}. " }
            b { "aria-hidden": if headline == ui.outcome(ruling.outcome) { "true" }, "{headline}" }
        }
        p { "data-testid": "cause",
            {cause(ui, card)}
            if then.icon.is_none() { " " span { class: "soft", "{then.text}" } }
        }
        if let Some((_, tone)) = then.icon { p { class: "news text-{tone_class(tone)}", "{then.text}" } }
        div { class: "facts",
            if let Some(level) = card.first_win {
                b { class: "first-win", "data-testid": "first-win", {Icon::TROPHY.draw()} {ui.with("result-first-win", &[("level", level.get().into())])} }
            }
            if let Some(stake) = stake {
                span { class: if matches!(stake, Stake::Counted(_)) { "counted" } else { "soft" }, "data-testid": "stake", {rating::stake(ui, stake)} }
            }
        }
    };
    ui.panel(None, content)
}

fn cause(ui: &Ui, card: &Card) -> String {
    let loser = card.ruling.outcome.winner().map(|winner| match card.viewer {
        None => ui.side(!winner),
        Some((side, _)) if side != winner => ui.say("seat-you"),
        Some((_, Seat::Computer(_))) => ui.say("opponent-computer"),
        Some(_) => ui.say("result-friend"),
    });
    let id = match card.ruling.reason {
        Reason::Checkmate => "result-checkmate",
        Reason::Stalemate => "result-stalemate",
        Reason::PerpetualCheck => "result-perpetual-check",
        Reason::PerpetualChase => "result-perpetual-chase",
        Reason::Repetition => "result-repetition",
        Reason::MoveLimit => "result-move-limit",
        Reason::InsufficientMaterial => "result-insufficient-material",
        Reason::Resignation => "result-resignation",
        Reason::Agreement => "result-agreement",
        Reason::Timeout if card.overstepped.is_some() => "result-slow-move",
        Reason::Timeout => "result-timeout",
    };
    let seconds = card.overstepped.unwrap_or_default();
    ui.with(
        id,
        &[
            ("loser", loser.unwrap_or_default().into()),
            ("moves", card.moves.into()),
            ("seconds", seconds.into()),
        ],
    )
}
