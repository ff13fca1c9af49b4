//! Buttons, rows, choices, switches and text fields.

use dioxus::prelude::*;

use super::{Icon, Ui};
use crate::controller::control::Control;
use crate::controller::event::Event;
use crate::model::settings::{Preference, Switch};

/// Something that the player can do, whichever control shows it.
pub(crate) struct Action {
    /// The control's `data-testid`.
    pub(super) id: String,
    pub(super) label: String,
    pub(super) event: Event,
    pub(super) icon: Option<Icon>,
    pub(super) detail: Option<String>,
    pub(super) enabled: bool,
    pub(super) chosen: bool,
    pub(super) repeats: bool,
}

impl Action {
    pub(crate) fn new(id: impl Into<String>, label: String, event: impl Into<Event>) -> Self {
        Self {
            id: id.into(),
            label,
            event: event.into(),
            icon: None,
            detail: None,
            enabled: true,
            chosen: false,
            repeats: false,
        }
    }

    pub(crate) fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A second, smaller text.
    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The current one of several choices, or the tool to stress.
    pub(crate) fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    /// A tool that steps through moves, and so counts both taps of a double tap.
    pub(crate) fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl Ui<'_> {
    /// An action whose label is the message `id`, which is its `data-testid` too.
    pub(crate) fn action(&self, id: &str, event: impl Into<Event>) -> Action {
        Action::new(id, self.say(id), event)
    }

    /// The same, for an action that a screen has prepared.
    pub(crate) fn control<E: Clone + Into<Event>>(&self, id: &str, control: &Control<E>) -> Action {
        self.action(id, control.event.clone()).enabled(control.enabled).chosen(control.stressed)
    }

    /// The one filled button of a screen.
    pub(crate) fn button(&self, action: Action) -> Element {
        self.pill("button", action)
    }

    pub(crate) fn line_button(&self, action: Action) -> Element {
        self.pill("button line", action)
    }

    /// One of several buttons, of which the chosen one is filled.
    pub(crate) fn answer(&self, action: Action) -> Element {
        if action.chosen { self.button(action) } else { self.line_button(action) }
    }

    fn pill(&self, class: &str, Action { id, label, event, icon, enabled, .. }: Action) -> Element {
        rsx! {
            button { class, "data-testid": id, disabled: !enabled, onclick: self.on(event),
                {icon.map(Icon::draw)}
                "{label}"
            }
        }
    }

    pub(crate) fn icon_button(
        &self,
        Action { id, label, event, icon, enabled, repeats, .. }: Action,
    ) -> Element {
        rsx! {
            button { class: "icon-button", "data-testid": id, "data-repeats": if repeats { true }, aria_label: label, disabled: !enabled, onclick: self.on(event),
                {icon.map(Icon::draw)}
            }
        }
    }

    pub(crate) fn tile(&self, Action { id, label, event, icon, detail, .. }: Action) -> Element {
        rsx! {
            button { class: "card tile", "data-testid": id, onclick: self.on(event),
                {icon.map(Icon::draw)}
                b { "{label}" }
                small { {detail} }
            }
        }
    }

    /// A menu. The chosen action has a tick.
    pub(crate) fn rows(&self, actions: impl IntoIterator<Item = Action>) -> Element {
        rsx! {
            div { class: "rows",
                for Action { id , label , event , icon , detail , enabled , chosen , .. } in actions {
                    button { class: "row", "data-testid": id, disabled: !enabled, aria_pressed: if chosen { "true" }, onclick: self.on(event),
                        {icon.map(Icon::draw)}
                        span { class: "grow", "{label}" if let Some(detail) = detail { small { "{detail}" } } }
                        if chosen { {Icon::CHECK.draw()} }
                    }
                }
            }
        }
    }

    /// A row that leads elsewhere, with its detail as the present value.
    pub(crate) fn link_row(&self, Action { id, label, event, detail, .. }: Action) -> Element {
        rsx! {
            button { class: "row link", "data-testid": id, onclick: self.on(event),
                span { class: "grow", "{label}" }
                small { {detail} }
                {Icon::NEXT.draw()}
            }
        }
    }

    /// A heading, and a few choices side by side.
    pub(crate) fn choices(
        &self,
        heading: String,
        actions: impl IntoIterator<Item = Action>,
    ) -> Element {
        rsx! { h2 { "{heading}" } {self.bare_choices(&heading, actions)} }
    }

    /// Choices that need a name only for a screen reader.
    pub(crate) fn bare_choices(
        &self,
        name: &str,
        actions: impl IntoIterator<Item = Action>,
    ) -> Element {
        rsx! {
            div { class: "choices", role: "group", aria_label: name,
                for Action { id , label , event , chosen , .. } in actions {
                    button { "data-testid": id, aria_pressed: "{chosen}", onclick: self.on(event), "{label}" }
                }
            }
        }
    }

    /// How far some work has come, with any way to stop it.
    pub(crate) fn headway(&self, label: String, percent: u8, stop: Option<Action>) -> Element {
        rsx! {
            div { class: "headway", "data-testid": "headway",
                div { class: "grow",
                    p { span { "{label}" } small { "{percent}%" } }
                    div { class: "gauge", role: "progressbar", aria_label: label, aria_valuenow: "{percent}",
                        div { width: "{percent}%" }
                    }
                }
                {stop.map(|stop| self.line_button(stop))}
            }
        }
    }

    /// Labelled by the message `id`.
    pub(crate) fn switch(&self, id: &str, detail: Option<String>, switch: Switch) -> Element {
        let is_on = self.style.switched_on.contains(&switch);
        rsx! {
            button { class: "row", role: "switch", aria_checked: "{is_on}", "data-testid": id, "data-repeats": true,
                onclick: self.on(Preference::Set(switch, !is_on).into()),
                span { class: "grow", {self.say(id)} if let Some(detail) = detail { small { "{detail}" } } }
                span { class: "switch" }
            }
        }
    }

    /// One line of text, labelled by the message `id`. `text` is read only when it first shows,
    /// since writing a late echo back would undo what was typed meanwhile.
    pub(crate) fn field(&self, id: &str, text: &str, typed: fn(String) -> Event) -> Element {
        let mailbox = self.mailbox.clone();
        rsx! {
            input { class: "field", "data-testid": id, "data-autofocus": true, aria_label: self.say(id), placeholder: self.say(id),
                maxlength: "200", autocomplete: "off", spellcheck: "false", "enterkeyhint": "done", "data-enter": true, initial_value: text,
                oninput: move |event| mailbox.send(typed(event.value())),
            }
        }
    }
}
