//! Narrowing the list by opening, position, result and side.

use dioxus::prelude::*;

use crate::controller::event;
use crate::controller::library::{Event, Sheet, Shown, Summary};
use crate::model::board::Side;
use crate::model::judge::Outcome;
use crate::model::library::{Filter, openings};
use crate::view::parts::{Action, Icon, Ui};

/// Each with the id of its short name.
pub(crate) const RESULTS: [(&str, Outcome); 3] = [
    ("score-red", Outcome::RedWins),
    ("score-draw", Outcome::Draw),
    ("score-black", Outcome::BlackWins),
];

/// What the list is narrowed by. A tap takes that part away.
pub(super) fn chips(ui: &Ui, filter: &Filter) -> Element {
    let with = |change: fn(&mut Filter)| {
        let mut filter = filter.clone();
        change(&mut filter);
        filter
    };
    let chips = [
        filter
            .position
            .as_ref()
            .map(|_| (ui.say("filter-this-position"), with(|f| f.position = None))),
        filter.opening.map(|id| (ui.say(id), with(|f| f.opening = None))),
        filter.outcome.map(|outcome| (ui.outcome(outcome), with(|f| f.outcome = None))),
        filter.side.map(|side| {
            (ui.with("filter-as", &[("side", ui.side(side).into())]), with(|f| f.side = None))
        }),
    ];
    rsx! {
        if *filter != Filter::default() {
            div { class: "filters",
                {filter.position.as_ref().map(|position| ui.sketch(position, Side::Red))}
                for (label , rest) in chips.into_iter().flatten() {
                    button { key: "{label}", "data-testid": "unfilter", aria_label: ui.with("filter-remove", &[("name", label.as_str().into())]), onclick: ui.on(Event::Filter(rest).into()),
                        span { "{label}" }
                        {Icon::CLOSE.draw()}
                    }
                }
            }
        }
    }
}

pub(super) fn sheet(ui: &Ui, library: &Shown) -> Element {
    let filter = &library.filter;
    let choice = |id: String, label, wanted: Filter| {
        Action::new(id, label, Event::Filter(wanted.clone())).chosen(wanted == *filter)
    };
    let any = |id: &str, wanted| choice(id.to_owned(), ui.say("filter-any"), wanted);
    let results = RESULTS.map(|(id, outcome)| {
        choice(id.to_owned(), ui.say(id), Filter { outcome: Some(outcome), ..filter.clone() })
    });
    let sides = Side::ALL.map(|side| {
        choice(
            format!("filter-{}", side.name()),
            ui.side(side),
            Filter { side: Some(side), ..filter.clone() },
        )
    });
    let opening = ui
        .action("tag-opening", Event::Show(Sheet::Openings))
        .detail(ui.say(filter.opening.unwrap_or("filter-any")));
    let position = ui
        .action("filter-position", Event::ChoosePosition)
        .detail(ui.say("filter-position-detail"));
    let count = match library.summary {
        Summary::Matches(count) => count,
        Summary::Loading | Summary::Empty => 0,
    };
    let done =
        Action::new("done", ui.with("filter-done", &[("count", count.into())]), event::Event::Back);
    let content = rsx! {
        div { {ui.link_row(opening)} {ui.link_row(position)} }
        {ui.choices(ui.say("score"), [any("any-result", Filter { outcome: None, ..filter.clone() })].into_iter().chain(results))}
        {ui.choices(ui.say("filter-side"), [any("any-side", Filter { side: None, ..filter.clone() })].into_iter().chain(sides))}
        small { {ui.say("filter-side-detail")} }
        {ui.button(done)}
    };
    ui.sheet(&ui.say("filter"), content)
}

pub(super) fn openings(ui: &Ui, filter: &Filter) -> Element {
    let actions = [None].into_iter().chain(openings::all().map(Some)).map(|opening| {
        let event = Event::Filter(Filter { opening, ..filter.clone() });
        ui.action(opening.unwrap_or("filter-any"), event).chosen(opening == filter.opening)
    });
    ui.sheet(&ui.say("tag-opening"), ui.rows(actions))
}
