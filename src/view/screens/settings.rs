//! The preferences, the rules in brief, and the licences.

use dioxus::prelude::*;

use crate::controller::about::{Page, Shown};
use crate::model::board::Position;
use crate::model::judge::MoveLimit;
use crate::model::language::Language;
use crate::model::notation::Notation;
use crate::model::settings::{BoardStyle, PieceSet, Preference, Switch, Theme};
use crate::view::parts::{Action, Ui};
use crate::view::words::Words;

const TEXT_PERCENTS: [u16; 5] = [100, 125, 150, 175, 200];

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let content = rsx! {
        {looks(ui, shown)}
        {reading(ui, shown.language)}
        {playing(ui, shown.move_limit)}
        h2 { {ui.say("about")} }
        div { class: "rows",
            {ui.link_row(ui.action("rules", Page::Rules))}
            {ui.link_row(ui.action("licences", Page::Licences))}
        }
        small { {ui.with("about-app", &[("version", env!("CARGO_PKG_VERSION").into())])} }
    };
    rsx! {
        {ui.page(&ui.say("settings"), content, rsx! {})}
        {shown.page.map(|page| reference(ui, page))}
    }
}

/// Choices that are each labelled by their message id.
fn pick<T: Copy + PartialEq>(
    ui: &Ui,
    heading: &str,
    current: T,
    prefer: fn(T) -> Preference,
    options: &[(&str, T)],
) -> Element {
    let actions =
        options.iter().map(|&(id, value)| ui.action(id, prefer(value)).chosen(value == current));
    ui.choices(ui.say(heading), actions)
}

fn looks(ui: &Ui, shown: &Shown) -> Element {
    let themes = [
        ("theme-system", Theme::System),
        ("theme-light", Theme::Light),
        ("theme-dark", Theme::Dark),
    ];
    let boards = [
        ("board-wood", BoardStyle::Wood),
        ("board-jade", BoardStyle::Jade),
        ("board-contrast", BoardStyle::Contrast),
    ];
    let sets = [
        ("pieces-simplified", PieceSet::Simplified),
        ("pieces-traditional", PieceSet::Traditional),
        ("pieces-pictures", PieceSet::Pictures),
    ];
    let sizes = TEXT_PERCENTS.map(|percent| {
        Action::new(
            format!("text-{percent}"),
            format!("{percent}%"),
            Preference::TextPercent(percent),
        )
        .chosen(percent == ui.style.text_percent)
    });
    rsx! {
        {ui.sample_pieces()}
        {pick(ui, "pieces", ui.style.pieces, Preference::Pieces, &sets)}
        {pick(ui, "board", ui.style.board, Preference::Board, &boards)}
        {pick(ui, "theme", shown.theme, Preference::Theme, &themes)}
        {ui.choices(ui.say("text-size"), sizes)}
    }
}

fn reading(ui: &Ui, current: Option<Language>) -> Element {
    let languages = [None].into_iter().chain(Language::ALL.map(Some)).map(|language| {
        let id = format!("language-{}", language.map_or("system", Language::tag));
        let label = language
            .map_or_else(|| ui.say("theme-system"), |own| Words::new(own).say("language-name"));
        Action::new(id, label, Preference::Language(language)).chosen(language == current)
    });
    // Each notation is shown by example: the same horse's move.
    let example = ("h0g2".parse().expect("a move"), Position::start());
    let notations = [
        ("notation-simplified", Notation::Simplified),
        ("notation-traditional", Notation::Traditional),
        ("notation-wxf", Notation::Wxf),
        ("notation-vietnamese", Notation::Vietnamese),
        ("notation-iccs", Notation::Iccs),
    ]
    .map(|(id, notation)| {
        Action::new(id, notation.write(&example.1, example.0), Preference::Notation(notation))
            .chosen(notation == ui.style.notation)
    });
    rsx! {
        {ui.choices(ui.say("language"), languages)}
        {ui.choices(ui.say("notation"), notations)}
    }
}

fn playing(ui: &Ui, limit: MoveLimit) -> Element {
    let limits = [("limit-fifty", MoveLimit::Fifty), ("limit-sixty", MoveLimit::Sixty)];
    rsx! {
        h2 { {ui.say("playing")} }
        div { class: "rows",
            {ui.switch("sound", None, Switch::Sound)}
            if ui.style.switched_on.contains(&Switch::Sound) { {ui.switch("calls", Some(ui.say("calls-detail")), Switch::Calls)} }
            if cfg!(target_os = "android") { {ui.switch("haptics", None, Switch::Haptics)} }
            {ui.switch("legal-points", None, Switch::LegalPoints)}
            {ui.switch("confirm-move", Some(ui.say("confirm-move-detail")), Switch::ConfirmMove)}
            {ui.switch("mark-hanging", Some(ui.say("mark-hanging-detail")), Switch::MarkHanging)}
            {ui.switch("blunder-check", Some(ui.say("blunder-check-detail")), Switch::BlunderCheck)}
        }
        {pick(ui, "move-limit", limit, Preference::MoveLimit, &limits)}
        small { "data-testid": "from-next-game", {ui.say("from-next-game")} }
    }
}

fn reference(ui: &Ui, page: Page) -> Element {
    match page {
        Page::Rules => {
            let paragraphs =
                ["rules-ending", "rules-check", "rules-chase", "rules-limit", "rules-mainland"];
            ui.sheet(&ui.say("rules"), rsx! { for id in paragraphs { p { {ui.say(id)} } } })
        }
        Page::Licences => {
            let text = include_str!("../../../assets/licences.txt");
            ui.sheet(
                &ui.say("licences"),
                rsx! { small { class: "selectable", lang: "en", {text} } },
            )
        }
    }
}
