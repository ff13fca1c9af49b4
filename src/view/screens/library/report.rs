//! What an import brought in, and all that it left out.

use dioxus::prelude::*;

use crate::controller::event::Event;
use crate::controller::store::Imported;
use crate::view::parts::Ui;

pub(super) fn sheet(ui: &Ui, imported: &Imported) -> Element {
    let counts = [
        ("import-added", imported.added),
        ("import-known", imported.known),
        ("import-unstored", imported.found - imported.added - imported.known),
    ];
    let count = |id, count: usize| (count > 0).then(|| ui.with(id, &[("count", count.into())]));
    let content = rsx! {
        for line in counts.into_iter().filter_map(|(id, n)| count(id, n)) { p { "{line}" } }
        if let Some(heading) = count("import-problems", imported.problem_count) { h2 { "{heading}" } }
        ul { class: "problems selectable", "data-testid": "problems",
            for problem in &imported.problems {
                li { small { {ui.problem_place(problem)} } p { {ui.problem(problem)} } }
            }
        }
        {count("import-more", imported.problem_count - imported.problems.len())}
        {ui.button(ui.action("done", Event::Back))}
    };
    ui.sheet(&ui.say(if imported.found == 0 { "import-failed" } else { "import-done" }), content)
}
