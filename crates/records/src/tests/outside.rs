//! Real files and master games, from the outside data.

use super::line;
use crate::{Format, Import, Loss, is_page, read, result_code, write};
use xiangqi_rules::game::Game;
use xiangqi_rules::notation::Notation;
use xiangqi_rules::samples::{outside_data, outside_table};

fn import(name: &str) -> Import {
    let import = read(&std::fs::read(outside_data(&format!("records/{name}"))).unwrap());
    assert!(import.problems.iter().all(|problem| problem.loss < Loss::Moves), "{name}");
    import
}

/// The recorded moves of all lines, and the comments.
fn counts(game: &Game) -> [(&str, usize); 2] {
    let unplayable: Vec<_> = game.nodes().flat_map(|node| game.unplayable(node)).collect();
    let comments = game.nodes().filter(|&node| !game.comment(node).is_empty()).count()
        + unplayable.iter().filter(|(_, comment)| !comment.is_empty()).count();
    [("nodes=", game.nodes().count() - 1 + unplayable.len()), ("comments=", comments)]
}

#[test]
#[ignore = "needs the outside data"]
fn real_files_give_their_moves_and_counts_and_survive_pgn() {
    for row in outside_table("records/expected.tsv") {
        let [name, count, start, moves, features, ..] = &row[..] else { panic!("{row:?}") };
        let games = import(name).games;
        assert_eq!((&games.len().to_string(), &line(&games[0])), (count, moves), "{name}");
        assert!(games[0].start().to_string().starts_with(start), "{name}");
        for (label, count) in counts(&games[0]) {
            let expected = features.split("; ").find_map(|feature| feature.strip_prefix(label));
            assert!(expected.is_none_or(|n| n == count.to_string()), "{name}: {label}{count}");
        }
        assert!(read(&write(&games, Format::Pgn(Notation::Iccs)).bytes).games == games, "{name}");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn a_real_library_leaves_out_its_headings_and_its_deleted_record() {
    let import = import("cbl-02.cbl");
    assert_eq!((import.games.len(), import.problems.len()), (35, 2));
}

#[test]
#[ignore = "needs the outside data"]
fn untidy_files_give_their_games_and_their_text() {
    let file = |name: &str| std::fs::read(outside_data(&format!("untidy/{name}"))).unwrap();
    let cases: Vec<serde_json::Value> = serde_json::from_slice(&file("expected.json")).unwrap();
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let list = |key: &str| case[key].as_array().cloned().unwrap_or_default();
        let games = read(&file(name)).games;
        assert_eq!(games.len(), list("games").len(), "{name}");
        for (game, expected) in games.iter().zip(list("games")) {
            assert!(
                game.start().to_string().starts_with(expected["start"].as_str().unwrap()),
                "{name}"
            );
            assert_eq!(line(game), expected["moves"], "{name}");
        }
        let pgn = String::from_utf8(write(&games, Format::Pgn(Notation::Iccs)).bytes).unwrap();
        let holds = |text: &serde_json::Value| pgn.contains(text.as_str().unwrap());
        assert!(list("has").iter().all(holds) && !list("lacks").iter().any(holds), "{name}: {pgn}");
    }
    assert!(is_page(&super::game(file("xqf-text-page.xqf"))));
}

#[test]
#[ignore = "needs the outside data"]
fn master_games_survive_every_notation_and_format() {
    let formats = [Notation::ALL.map(Format::Pgn), Notation::ALL.map(Format::Text)].concat();
    for row in outside_table("games.tsv") {
        let game = super::game(format!("{} {}", row[1], row[0]));
        assert_eq!((result_code(game.outcome), &line(&game)), (&*row[0], &row[1]));
        for &format in formats.iter().chain(&[Format::Xqf, Format::DhtmlXq]) {
            let export = write(std::slice::from_ref(&game), format);
            assert!(super::game(export.bytes) == game, "{format:?}: {}", row[1]);
        }
    }
}
