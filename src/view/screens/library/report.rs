//! What an import or a backup brought in, and all that it left out.

use std::sync::Arc;

use dioxus::prelude::*;

use crate::controller::event;
use crate::controller::library::{Event, Sheet};
use crate::controller::route::Intent;
use crate::controller::store::{Arrival, Halt, Imported, Restored};
use crate::model::record::{Decoding, Encoding};
use crate::view::parts::{Action, Ui};
use crate::view::screens::notice::failure;

fn count(ui: &Ui, id: &str, count: usize) -> Element {
    rsx! { if count > 0 { p { {ui.with(id, &[("count", count.into())])} } } }
}

fn halt(ui: &Ui, halt: Option<&Halt>) -> Element {
    match halt {
        None => rsx! {},
        Some(Halt::Stopped) => rsx! { p { {ui.say("transfer-stopped")} } },
        Some(Halt::Failed(trouble)) => rsx! { p { class: "text-bad", {failure(ui, trouble)} } },
    }
}

pub(super) fn imported(ui: &Ui, imported: &Arc<Imported>) -> Element {
    let done = ui.action("done", event::Event::Back);
    let content = rsx! {
        {count(ui, "import-added", imported.added)}
        {count(ui, if imported.incoming.encoding.is_some() { "import-reread" } else { "import-known" }, imported.known)}
        {halt(ui, imported.halt.as_ref())}
        if imported.offers_encodings() { {reading(ui, imported)} }
        if let Some(Arrival::Game(id)) = &imported.arrival {
            {ui.button(ui.action("open-game", Event::Do(id.clone(), Intent::Replay)))}
            {ui.line_button(done)}
        } else {
            {ui.button(done)}
        }
        if imported.problem_count > 0 { h2 { {ui.with("import-problems", &[("count", imported.problem_count.into())])} } }
        ul { class: "problems selectable", "data-testid": "problems",
            for problem in &imported.problems {
                li { small { {ui.problem_place(problem)} } p { {ui.problem(problem)} } }
            }
        }
        {count(ui, "import-more", imported.problem_count - imported.problems.len())}
    };
    let title = match imported.halt {
        _ if imported.added + imported.known == 0 => "import-failed",
        Some(_) => "import-partial",
        None => "import-done",
    };
    ui.sheet(&ui.say(title), content)
}

/// The encodings that were taken, each with a name as it was read.
fn reading(ui: &Ui, imported: &Arc<Imported>) -> Element {
    let other = ui.action("other-encoding", Event::Show(Sheet::Encodings(imported.clone())));
    rsx! {
        div { class: "card reading", "data-testid": "encoding",
            for Decoding { encoding, sample, .. } in &imported.decodings {
                small { {ui.with("import-encoding", &[("encoding", encoding.name().into())])} }
                if !sample.is_empty() { b { "{sample}" } }
            }
            {ui.link_row(other)}
        }
    }
}

pub(super) fn encodings(ui: &Ui, imported: &Imported) -> Element {
    let taken = imported.incoming.encoding.or(imported.decodings.first().map(|d| d.encoding));
    let action = |encoding: Encoding| {
        let id = format!("encoding-{}", encoding.name().to_lowercase());
        let usage = ui.say(&id);
        let action = Action::new(id, encoding.name().to_owned(), Event::Reread(encoding));
        action.detail(usage).chosen(taken == Some(encoding))
    };
    ui.sheet(&ui.say("encodings"), ui.rows(Encoding::OFFERED.map(action)))
}

pub(super) fn restored(ui: &Ui, restored: &Restored) -> Element {
    let content = rsx! {
        {count(ui, "import-added", restored.added)}
        {count(ui, "restore-updated", restored.updated)}
        {count(ui, "import-known", restored.known)}
        {count(ui, "restore-set-aside", restored.set_aside)}
        if restored.profile.is_some() && restored.unreadable == 0 { p { {ui.say("restore-profile")} } }
        div { class: "text-bad", {count(ui, "restore-unreadable", restored.unreadable)} }
        {halt(ui, restored.halt.as_ref())}
        {ui.button(ui.action("done", event::Event::Back))}
    };
    let title = match restored.halt {
        Some(_) if restored.added + restored.updated == 0 => "restore-failed",
        None if restored.unreadable == 0 => "restore-done",
        _ => "restore-partial",
    };
    ui.sheet(&ui.say(title), content)
}
