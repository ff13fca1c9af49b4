//! A network game's tools and sheets.

use std::fmt::Write;

use dioxus::prelude::*;

use super::remarks::phrase_id;
use super::{Room, Setting};
use crate::controller;
use crate::controller::online::Event;
use crate::controller::online::remote::{self, Sheet};
use crate::model::record::{self, Format};
use crate::model::settings::{PieceSet, Preference, Switch};
use crate::view::parts::{Action, Icon};
use xiangqi_online::protocol::{OfferKind, Phrase, State};

impl Room<'_> {
    fn action(&self, id: &str, icon: Icon, event: remote::Event) -> Action {
        self.ui.action(id, Event::Game(event)).icon(icon)
    }

    fn show(&self, id: &str, icon: Icon, sheet: Sheet) -> Action {
        self.action(id, icon, remote::Event::Show(sheet))
    }

    fn ask(&self, id: &str, icon: Icon, kind: OfferKind) -> Action {
        self.action(id, icon, remote::Event::Ask(kind)).enabled(self.remote.can_ask(kind))
    }

    fn flip(&self) -> Action {
        self.action("flip", Icon::FLIP, remote::Event::Flip)
    }

    pub(super) fn tools(&self, state: &State) -> Element {
        let (ui, in_browser) = (self.ui, self.setting == Setting::Browser);

        if self.remote.failure.is_some() && (in_browser || state.result.is_none()) {
            return rsx! {
                div { class: "footer",
                    if in_browser { {self.download("button line")} } else { {ui.line_button(ui.action("online-leave", controller::Event::Back).icon(Icon::DOOR))} }
                    {self.remedy().map(|action| ui.button(action))}
                }
            };
        }
        let say =
            self.show("online-say", Icon::SPEECH, Sheet::Phrases).enabled(self.remote.is_live());
        let mut tools = match (state.you, state.result) {
            (None, _) => vec![self.flip()],
            (_, None) => vec![
                self.ask("undo", Icon::UNDO, OfferKind::Undo),
                self.ask("online-draw", Icon::DRAW, OfferKind::Draw),
                say,
            ],
            (_, Some(_)) => {
                vec![self.ask("rematch", Icon::REMATCH, OfferKind::Rematch).chosen(true), say]
            }
        };
        if state.result.is_some() && state.you.is_some() && !in_browser {
            let review = ui.action("review", Event::Review).icon(Icon::GRAPH);
            tools.insert(0, review.enabled(self.is_reviewable).chosen(true));
        }
        tools.extend([
            self.show("moves", Icon::LIST, Sheet::Moves),
            self.show("more", Icon::MORE, Sheet::More),
        ]);
        rsx! {
            div { class: "tools",
                if in_browser && state.result.is_some() { {self.download("tool")} }
                {ui.tools(tools)}
            }
        }
    }

    /// The file is in the link itself, so it can still be had after the host has gone.
    fn download(&self, class: &str) -> Element {
        let export = record::write(&[self.remote.record()], Format::Pgn(self.ui.cx.notation()));
        let href = export.bytes.iter().fold(
            String::from("data:application/x-chess-pgn,"),
            |mut href, byte| {
                let _ = write!(href, "%{byte:02x}");
                href
            },
        );
        rsx! {
            a { class, href, download: "xiangqi.pgn", "data-testid": "online-download", {Icon::SAVE.draw()} span { {self.ui.say("online-download")} } }
        }
    }

    pub(super) fn sheet(&self, sheet: Sheet) -> Element {
        let (ui, judge) = (self.ui, &self.remote.judge);
        let stay = || ui.action("online-stay", controller::Event::Back).icon(Icon::PLAY);
        let (title, content) = match sheet {
            Sheet::More => ("more", self.more()),
            Sheet::Moves => ("moves", ui.move_list(judge, judge.moves().len(), None, |_| None)),
            Sheet::Phrases => {
                let say = |phrase| {
                    ui.line_button(
                        ui.action(phrase_id(phrase), Event::Game(remote::Event::Say(phrase))),
                    )
                };
                (
                    "online-say",
                    rsx! { div { class: "phrases", {Phrase::ALL.into_iter().map(say)} } },
                )
            }
            Sheet::Resign => {
                let resign = Action::new(
                    "online-resign",
                    ui.say("resign"),
                    Event::Game(remote::Event::Resign),
                );
                ("online-resign-question", ui.rows([stay(), resign.icon(Icon::FLAG)]))
            }
            Sheet::Leave => {
                let cost = if self.setting == Setting::Host {
                    "online-away-as-host"
                } else {
                    "online-away-as-guest"
                };
                let step_away = ui
                    .action("online-leave-for-now", Event::StepAway)
                    .icon(Icon::DOOR)
                    .detail(ui.say(cost));
                let resign = ui.action("online-leave-resign", Event::Leave).icon(Icon::FLAG);
                ("online-leave-question", ui.rows([stay(), step_away, resign]))
            }
        };
        ui.sheet(&ui.say(title), content)
    }

    fn more(&self) -> Element {
        let (ui, in_browser) = (self.ui, self.setting == Setting::Browser);
        let has_pictures = ui.pieces() == PieceSet::Pictures;
        let (pieces_id, other_set) = match has_pictures {
            true => ("online-pieces-characters", ui.characters()),
            false => ("online-pieces-pictures", PieceSet::Pictures),
        };
        let link = self.invitation.as_ref().filter(|_| !in_browser).map(ToString::to_string);
        let rows = [
            self.remote.side().map(|_| self.flip()),
            self.remote.is_playing().then(|| self.show("resign", Icon::FLAG, Sheet::Resign)),
            link.map(|link| {
                ui.action("online-copy-link", Event::Copy(link.clone()))
                    .icon(Icon::COPY)
                    .detail(link)
            }),
            Some(match in_browser {
                true => ui.action(pieces_id, Preference::Pieces(other_set)).icon(Icon::AIM),
                false => ui.action("settings", Event::Settings).icon(Icon::SETTINGS),
            }),
        ];
        rsx! {
            {ui.rows(rows.into_iter().flatten())}
            if in_browser { {ui.switch("sound", None, Switch::Sound)} }
        }
    }
}
