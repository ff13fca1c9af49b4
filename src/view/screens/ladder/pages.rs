//! The pages from which a stage is chosen.

use dioxus::prelude::*;

use super::topic_name;
use crate::controller::ladder::{ChapterRow, Event, Grid, MOST_PROBLEMS, Overview, Source};
use crate::controller::scene::Scene;
use crate::model::coach::{MateName, Topic};
use crate::model::library::Folder;
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::library::folder_name;

pub(super) fn overview(
    ui: &Ui,
    Overview { chapters, current, classics, books }: &Overview,
) -> Element {
    let total = |part: fn(&ChapterRow) -> usize| chapters.iter().map(part).sum();
    let content = rsx! {
        h2 { {chapter_title(ui, current.0)} }
        {stages(ui, &current.1)}
        h2 { {ui.say("ladder-classics")} }
        div { class: "rows",
            for (number , (id , scene , is_held)) in classics.iter().enumerate() {
                button { class: "row course classic", "data-testid": "classic-{id}", "data-done": *is_held,
                    onclick: ui.on(Event::Begin(Source::Classic(number)).into()),
                    {ui.thumbnail(scene.clone())}
                    span { class: "grow",
                        {ui.say(&format!("classic-{id}"))}
                        small { {ui.say(if *is_held { "ladder-classic-held" } else { "ladder-classic-open" })} }
                    }
                    {if *is_held { Icon::CHECK } else { Icon::NEXT }.draw()}
                }
            }
        }
        h2 { {ui.say("ladder-books")} }
        div { class: "rows",
            for (number , book) in books.iter().enumerate() {
                {progress_row(ui, format!("book-{number}"), book_name(ui, &book.folder), (book.done, book.count), Event::Book(book.folder.clone()))}
            }
            button { class: "row link", "data-testid": "ladder-choose-book", onclick: ui.on(Event::ChooseBook.into()),
                span { class: "grow", {ui.say("ladder-choose-book")} small { {ui.say("ladder-choose-book-detail")} } }
                {Icon::NEXT.draw()}
            }
        }
        h2 { {ui.say("ladder-chapters")} }
        div { class: "rows",
            for &row in chapters {
                {progress_row(ui, format!("chapter-{}", row.number + 1), chapter_title(ui, row), (row.done, row.count), Event::Chapter(row.number))}
            }
            {ui.link_row(ui.action("practice-endings", Event::Endings))}
        }
    };
    page(
        ui,
        &ui.say("ladder"),
        (total(|row| row.done), total(|row| row.count)),
        content,
        current.1.next,
    )
}

pub(super) fn chapter(
    ui: &Ui,
    row: ChapterRow,
    pattern: Option<&(MateName, Scene)>,
    grid: &Grid,
) -> Element {
    let content = rsx! {
        match (pattern, row.topic) {
            (Some((name, scene)), _) => rsx! {
                div { class: "card resume", {ui.thumbnail(scene.clone())} p { class: "grow", {ui.coaching().mate_story(*name)} } }
            },
            (None, Topic::Pattern(_)) => rsx! {},
            (None, topic) => rsx! { p { class: "soft", {ui.say(&format!("topic-{}-about", topic.id()))} } },
        }
        {stages(ui, grid)}
    };
    page(ui, &topic_name(ui, row.topic), (row.done, row.count), content, grid.next)
}

pub(super) fn book(
    ui: &Ui,
    folder: &Folder,
    grid: Option<&Grid>,
    (done, count, has_more): (usize, usize, bool),
    (firsts, shown): &(Vec<usize>, usize),
) -> Element {
    let sheet = |(number, first): (usize, &usize)| {
        let last = firsts.get(number + 1).map_or(count, |next| next - 1);
        ui.answer(
            Action::new(
                format!("sheet-{}", number + 1),
                format!("{first}–{last}"),
                Event::Sheet(number),
            )
            .chosen(number == *shown),
        )
    };
    let content = rsx! {
        match grid {
            None => rsx! { p { class: "soft", {ui.say("puzzle-judging")} } },
            Some(_) if count == 0 => rsx! { p { class: "soft", "data-testid": "no-problems", {ui.say("ladder-no-problems")} } },
            Some(grid) => stages(ui, grid),
        }
        if firsts.len() > 1 { div { class: "buttons sheets", for each in firsts.iter().enumerate() { {sheet(each)} } } }
        if has_more { p { class: "soft", {ui.with("ladder-too-many", &[("most", MOST_PROBLEMS.into())])} } }
    };
    page(ui, &book_name(ui, folder), (done, count), content, grid.and_then(|grid| grid.next))
}

fn book_name(ui: &Ui, folder: &Folder) -> String {
    folder_name(ui, folder.path.last().map_or("", String::as_str), folder)
}

fn page(
    ui: &Ui,
    title: &str,
    (done, count): (usize, usize),
    content: Element,
    next: Option<(Source, usize)>,
) -> Element {
    let next = next.map(|(source, number)| {
        ui.button(Action::new(
            "ladder-begin",
            ui.with("ladder-begin", &[("number", number.into())]),
            Event::Begin(source),
        ))
    });
    rsx! {
        div { class: "page",
            {ui.bar(title, rsx! { if count > 0 { span { class: "own-rating", "data-testid": "cleared", "{done} / {count}" } } })}
            div { class: "scroll", div { class: "column", {content} } }
            div { class: "footer", {next} }
        }
    }
}

fn chapter_title(ui: &Ui, row: ChapterRow) -> String {
    ui.with(
        "ladder-chapter",
        &[("number", (row.number + 1).into()), ("topic", topic_name(ui, row.topic).into())],
    )
}

fn stages(ui: &Ui, grid: &Grid) -> Element {
    let next = grid.next.map(|(source, _)| source);
    rsx! {
        div { class: "stages",
            for &(source , number , is_cleared) in &grid.cells {
                button { class: "card", class: if next == Some(source) { "next" }, "data-testid": "stage-{number}", "data-done": is_cleared,
                    onclick: ui.on(Event::Begin(source).into()),
                    "{number}"
                    if is_cleared { span { class: "unseen", " " {ui.say("practice-finished")} } {Icon::CHECK.draw()} }
                }
            }
        }
    }
}

fn progress_row(
    ui: &Ui,
    id: String,
    title: String,
    (done, count): (usize, usize),
    event: Event,
) -> Element {
    rsx! {
        button { class: "row course", "data-testid": id, "data-done": done == count, onclick: ui.on(event.into()),
            span { class: "grow",
                "{title}"
                if done > 0 && done < count { span { class: "meter", span { style: "width:{100 * done / count}%" } } }
            }
            small { class: "figure", "{done} / {count}" }
            {if done == count { Icon::CHECK } else { Icon::NEXT }.draw()}
        }
    }
}
