use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Words, sources};
use crate::model::board::{Kind, Move, Position, Side, Square};
use crate::model::coach::{
    Classic, Drill, FlawKind, Grade, Handicap, InroadKind, Lesson, MateName, Merit, Theme, Topic,
};
use crate::model::engine::Level;
use crate::model::language::Language;
use crate::model::record::Encoding;
use xiangqi_rules::samples::{mv, random_game};

fn ids(language: Language) -> Vec<&'static str> {
    let lines = sources(language).iter().flat_map(|source| source.lines());
    let starts = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    let mut ids: Vec<_> = starts.filter_map(|line| Some(line.split_once('=')?.0.trim())).collect();
    ids.sort_unstable();
    ids
}

/// The text of the source files under `path`, without their tests.
fn gather(path: &Path, text: &mut String) {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return;
    }
    match path.read_dir() {
        Ok(entries) => entries.for_each(|entry| gather(&entry.unwrap().path(), text)),
        Err(_) => {
            let source = std::fs::read_to_string(path).unwrap();
            text.extend(source.split("#[cfg(test)]\nmod tests {").next());
        }
    }
}

#[test]
fn every_language_has_the_same_messages_once_each() {
    let english = ids(Language::English);
    let repeated: Vec<_> = english.windows(2).filter(|pair| pair[0] == pair[1]).collect();
    assert!(repeated.is_empty(), "{repeated:?}");
    for language in Language::ALL {
        for source in sources(language) {
            let errors = FluentResource::try_new((*source).to_owned()).err().map(|(_, e)| e);
            assert_eq!(errors, None, "{language:?}");
        }
        let theirs = ids(language);
        let odd = |a: &[&'static str], b: &[&str]| -> Vec<_> {
            a.iter().copied().filter(|id| !b.contains(id)).collect()
        };
        assert_eq!((odd(&english, &theirs), odd(&theirs, &english)), (vec![], vec![]));
        assert_eq!(theirs.len(), english.len(), "{language:?} repeats a message");
    }
}

/// Every id that the view builds from a name in the model.
fn built_ids() -> BTreeSet<String> {
    let mut ids: BTreeSet<_> =
        xiangqi_engine::book::names().into_iter().map(str::to_owned).collect();
    for side in Side::ALL.map(Side::name) {
        ids.extend([format!("side-{side}"), format!("owned-{side}")]);
        ids.extend(Kind::ALL.map(|kind| format!("piece-{side}-{}", kind.name())));
    }
    for grade in Grade::ALL.map(Grade::id).into_iter().chain(["praised", "losing"]) {
        ids.extend([format!("coach-grade-{grade}"), format!("coach-verdict-{grade}")]);
    }
    for name in MateName::all().map(MateName::id) {
        ids.extend([format!("mate-name-{name}"), format!("mate-how-{name}")]);
    }
    for Lesson { id, steps } in Lesson::all() {
        ids.insert(format!("lesson-{id}"));
        ids.extend((1..=steps.len()).map(|step| format!("lesson-{id}-{step}")));
    }
    for topic in Topic::mixed().map(Topic::id) {
        ids.extend([format!("topic-{topic}"), format!("topic-{topic}-about")]);
    }
    ids.extend(Classic::all().iter().map(|classic| format!("classic-{}", classic.id)));
    for id in Drill::all().iter().map(|drill| drill.id).chain(["fresh", "hold-fresh"]) {
        ids.extend([format!("drill-{id}"), format!("drill-{id}-how")]);
    }
    ids.extend(Kind::ALL.map(|kind| format!("refusal-shape-{}", kind.name())));
    ids.extend(Handicap::ALL.map(|handicap| format!("coach-handicap-{}", handicap.id())));
    let inroads = InroadKind::ALL.map(InroadKind::id);
    for (form, names) in
        [("inroad", &inroads[..]), ("flaw", &FlawKind::IDS), ("merit", &Merit::IDS)]
    {
        ids.extend(
            names.iter().flat_map(|name| [format!("{form}-{name}"), format!("gist-{name}")]),
        );
    }
    ids.extend(Encoding::OFFERED.map(|e| format!("encoding-{}", e.name().to_lowercase())));
    ids.extend(Theme::ALL.map(|theme| format!("puzzle-theme-{}", theme.id())));
    ids.extend(Level::all().map(|level| format!("about-level-{}", level.get())));
    ids
}

#[test]
fn no_message_is_unused_or_missing() {
    let mut text = String::new();
    for layer in ["view", "host", "cli"] {
        gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &mut text);
    }
    let (english, built) = (ids(Language::English), built_ids());
    let is_used = |id: &str| built.contains(id) || text.contains(&format!("\"{id}\""));
    let unused: Vec<_> = english.iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let calls = [".say(", ".with("].into_iter().flat_map(|call| text.split(call).skip(1));
    let asked = calls.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> =
        asked.chain(built.iter().map(String::as_str)).filter(|id| !english.contains(id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn a_refusal_names_the_piece_to_blame() {
    let (start, leap) = (Position::start(), mv("b0d1"));
    let said = |language| Words::new(language).refusal(&start, leap, start.play(leap).unwrap_err());
    assert_eq!(
        said(Language::English),
        "The horse can’t go there: the red elephant blocks its leg."
    );
    assert_eq!(said(Language::Simplified), "蹩马腿：红相挡住了马的去路。");
}

#[test]
fn every_refusal_met_in_a_game_has_a_whole_sentence_in_every_language() {
    for (position, played) in random_game(3, 200) {
        for mv in Square::all().map(|to| Move::new(played.from(), to)) {
            let Err(refusal) = position.play(mv) else { continue };
            for language in Language::ALL {
                let sentence = Words::new(language).refusal(&position, mv, refusal);
                assert!(sentence.ends_with(['.', '。']) && !sentence.contains("  "), "{sentence}");
            }
        }
    }
}

#[test]
fn traditional_chinese_has_no_slip_of_conversion_and_no_mainland_word() {
    let text = sources(Language::Traditional).concat();
    let foreign = ["天后", "以后", "之后", "這里", "水平", "本應用", "軟件", "網絡", "默認", "“"];
    assert_eq!(foreign.into_iter().find(|word| text.contains(word)), None);
}
