//! The outlines of a screen: the themed root, a scrolling page, its bar, and a sheet.

use dioxus::prelude::*;

use super::{Icon, Ui};
use crate::controller::event::Event;
use crate::model::settings::{BoardStyle, Theme};

impl Ui<'_> {
    /// Gives `content` the player's language, theme and board. A new `key` makes a new screen,
    /// with no scroll position or focus left over. `offline` covers it while a browser's socket is lost.
    pub(crate) fn root(&self, key: &str, content: Element, offline: Element) -> Element {
        let theme = match self.style.theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let board = match self.style.board {
            BoardStyle::Wood => "wood",
            BoardStyle::Jade => "jade",
            BoardStyle::Contrast => "contrast",
        };
        rsx! {
            for content in [content] {
                main { key: "{key}", class: "app", lang: self.words.language().tag(), "data-theme": theme, "data-board": board,
                    "data-text": "{self.style.text_percent}", "data-title": self.say("app-name"),
                    {content}
                    p { class: "offline", {offline.clone()} }
                }
            }
        }
    }

    /// Back, the title, and any `icon_button`s.
    pub(crate) fn bar(&self, title: &str, trailing: Element) -> Element {
        rsx! {
            div { class: "bar",
                {self.icon_button(self.action("back", Event::Back).icon(Icon::BACK))}
                h1 { tabindex: "-1", "{title}" }
                {trailing}
            }
        }
    }

    /// The same, with a line under the title.
    pub(crate) fn subtitled_bar(
        &self,
        title: &str,
        subtitle: Element,
        trailing: Element,
    ) -> Element {
        rsx! {
            div { class: "bar",
                {self.icon_button(self.action("back", Event::Back).icon(Icon::BACK))}
                div { class: "titles grow", h1 { tabindex: "-1", "{title}" } {subtitle} }
                {trailing}
            }
        }
    }

    /// For a browser's page, which has its own way back.
    pub(crate) fn backless_bar(&self, title: &str, trailing: Element) -> Element {
        rsx! { div { class: "bar backless", h1 { tabindex: "-1", "{title}" } {trailing} } }
    }

    /// A scrolling column under a bar. `footer` stays in reach of the thumb.
    pub(crate) fn page(&self, title: &str, content: Element, footer: Element) -> Element {
        rsx! {
            div { class: "page",
                {self.bar(title, rsx! {})}
                div { class: "scroll", div { class: "column", {content} } }
                div { class: "footer", {footer} }
            }
        }
    }

    /// Rises over the screen. Closing it sends `Event::Back`.
    pub(crate) fn sheet(&self, title: &str, content: Element) -> Element {
        rsx! {
            div { class: "backdrop", onclick: self.on(Event::Back) }
            for content in [content] {
                div { key: "{title}", class: "sheet", role: "dialog", aria_modal: "true", aria_label: title, tabindex: "-1",
                    div { class: "bar",
                        h2 { "{title}" }
                        {self.icon_button(self.action("close", Event::Back).icon(Icon::CLOSE))}
                    }
                    div { class: "scroll", tabindex: "0", role: "group", aria_label: title, div { class: "column", {content} } }
                }
            }
        }
    }
}
