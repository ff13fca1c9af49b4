//! The dials that set a clock to any time and increment.

use dioxus::prelude::*;

use super::{Action, Icon, Ui};
use crate::controller::event::Event;
use crate::model::dial::{Adjustment, Dial};
use crate::model::game::TimeControl;

/// A slider rests on these, closer where most games are. The buttons reach every value between.
const STOPS: [u16; 20] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180];

impl Ui<'_> {
    /// "10 + 5".
    pub(crate) fn short_clock(&self, control: Option<TimeControl>) -> String {
        control.map_or_else(
            || self.say("none"),
            |time| format!("{} + {}", time.minutes, time.increment_seconds),
        )
    }

    pub(crate) fn dials(&self, control: TimeControl, adjust: fn(Adjustment) -> Event) -> Element {
        rsx! {
            for dial in [Dial::Minutes, Dial::Increment] { {self.dial(dial, dial.read(control), adjust)} }
        }
    }

    fn dial(&self, dial: Dial, value: u16, adjust: fn(Adjustment) -> Event) -> Element {
        let (id, unit) = match dial {
            Dial::Minutes => ("dial-minutes", "minutes"),
            Dial::Increment => ("dial-increment", "seconds"),
        };
        let (name, reading) = (self.say(id), self.with(unit, &[("count", value.into())]));
        let stop = |value: u16| STOPS.partition_point(|&stop| stop < value);
        let button = |way: &str, icon, step: i16| {
            let label = self.with(way, &[("name", name.as_str().into())]);
            let has_room =
                value.checked_add_signed(step).is_some_and(|next| dial.range().contains(&next));
            let action =
                Action::new(format!("{id}{step:+}"), label, adjust(Adjustment::By(dial, step)));
            self.icon_button(action.icon(icon).enabled(has_room).repeats())
        };
        let mailbox = self.mailbox.clone();
        let slide = move |event: FormEvent| {
            if let Some(&value) =
                event.value().parse().ok().and_then(|index: usize| STOPS.get(index))
            {
                mailbox.send(adjust(Adjustment::To(dial, value)));
            }
        };
        rsx! {
            div { class: "dial",
                p { span { "{name}" } b { aria_live: "polite", "data-testid": "{id}-value", "{reading}" } }
                {button("dial-less", Icon::MINUS, -1)}
                input { r#type: "range", min: "{stop(*dial.range().start())}", max: "{STOPS.len() - 1}", value: "{stop(value)}",
                    "data-testid": id, aria_label: "{name}", aria_valuetext: "{reading}", oninput: slide,
                }
                {button("dial-more", Icon::PLUS, 1)}
            }
        }
    }
}
