use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Words, sources};
use crate::model::board::{Move, Position, Square};
use crate::model::language::Language;
use xiangqi_rules::samples::{mv, random_game};

fn ids(language: Language) -> Vec<&'static str> {
    let lines = sources(language).iter().flat_map(|source| source.lines());
    let starts = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    let mut ids: Vec<_> = starts.filter_map(|line| Some(line.split_once('=')?.0.trim())).collect();
    ids.sort_unstable();
    ids
}

/// The text of every file that may name a message: the source without its tests, and text assets.
fn gather(path: &Path, text: &mut String) {
    if path.file_stem().is_some_and(|name| name == "locales" || name == "tests") {
        return;
    }
    match path.read_dir() {
        Ok(entries) => entries.for_each(|entry| gather(&entry.unwrap().path(), text)),
        Err(_) => *text += &std::fs::read_to_string(path).unwrap_or_default(),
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

#[test]
fn no_message_is_unused_or_missing() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut text = String::new();
    gather(&root.join("src"), &mut text);
    gather(&root.join("crates"), &mut text);
    gather(&root.join("assets"), &mut text);
    let is_id = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let named: BTreeSet<_> = text.split(|c| !is_id(c)).collect();
    let english = ids(Language::English);

    // An id may also be built, as in `format!("side-{}", …)`.
    let built =
        |id: &str| id.match_indices('-').any(|(n, _)| text.contains(&format!("\"{}-{{", &id[..n])));
    let unused: Vec<_> = english.iter().filter(|id| !named.contains(*id) && !built(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let calls = [".say(", ".with("].into_iter().flat_map(|call| text.split(call).skip(1));
    let asked = calls.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = asked.filter(|id| !english.contains(id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn exactly_the_names_of_the_book_are_worded() {
    let messages = include_str!("../../../assets/locales/en/openings.ftl");
    let ids = messages.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    assert_eq!(ids.collect::<BTreeSet<_>>(), xiangqi_engine::book::names());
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
