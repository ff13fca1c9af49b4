//! What is written is read back the same.

use proptest::prelude::*;

use super::game;
use crate::{Format, Loss, read, write};
use xiangqi_rules::game::{Game, NodeId};
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::Notation;
use xiangqi_rules::samples::{random_game, seeded};

/// A tree of random moves from a random position, with `comments` scattered over it.
fn random_tree(seed: u64, comments: &[String]) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut setup = random_game(seed, random.usize(1..60)).last().unwrap().0.setup();
    // XQF and DhtmlXQ have no counters.
    setup.quiet_plies = 0;
    setup.move_number = 1;
    let mut game = Game::new(setup.validate().unwrap());
    let mut spots = vec![(NodeId::ROOT, *game.start())];
    for _ in 0..random.usize(..60) {
        let index = if random.u8(..4) == 0 { random.usize(..spots.len()) } else { spots.len() - 1 };
        let (node, position) = spots[index];
        let mv = random.choice(position.legal_moves());
        spots.extend(mv.map(|mv| game.add(node, &position, mv).unwrap()));
    }
    for comment in comments {
        game.set_comment(spots[random.usize(..spots.len())].0, comment);
    }
    game.outcome = [None, Some(Outcome::RedWins), Some(Outcome::Draw)][random.usize(..3)];
    game
}

/// Text made of what readers take for syntax, and of any other characters.
fn awkward_text() -> impl Strategy<Value = String> {
    const SYNTAX: &[&str] = &[
        "{",
        "}",
        "｝",
        "(",
        ")",
        "\"",
        "\\",
        "]",
        "\"]",
        "\n",
        "\r",
        " ",
        "&",
        "&#125;",
        "&amp;",
        ";",
        "||",
        "\n[Event \"",
        "[DhtmlXQ_movelist]",
        "<ChineseChessRecord>",
        "[%unplayable a0a1]",
        "FEN",
        "Result",
        "white",
        "1. h2e2",
        "1-0",
        "\0",
        "\u{feff}",
        "\u{a0}",
        "\u{1b}[0m",
        "\u{202e}",
        "[pfchessrecord]<!--",
        "DhtmlXQ_movelist='7747'",
        "<n m='/'>",
        "http://a/9/9/9/9/9/9/9/9/9/9",
        "END",
        "//",
        "<br>",
    ];
    let part = prop_oneof![
        3 => proptest::sample::select(SYNTAX).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    proptest::collection::vec(part, 1..5).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pgn_keeps_any_tags_and_comments_and_each_game_stands_alone(
        seed: u64,
        comments in proptest::collection::vec(awkward_text(), 0..6),
        tags in proptest::collection::vec((awkward_text(), awkward_text()), 0..4),
    ) {
        let mut games = [seed, !seed].map(|seed| random_tree(seed, &comments));
        games[0].tags = tags;
        for format in Notation::ALL.map(Format::Pgn) {
            let slices = games.clone().map(|game| write(&[game], format).bytes);
            prop_assert_eq!(&game(&slices[0]), &games[0]);
            prop_assert_eq!(&write(&games, format).bytes, &slices.concat());
            prop_assert_eq!(&read(&slices.concat()).games, &games);
        }
    }

    #[test]
    fn lists_and_dhtmlxq_keep_any_comments_and_names(
        seed: u64,
        comments in proptest::collection::vec(awkward_text(), 0..6),
        name in awkward_text(),
    ) {
        let mut games = [seed, !seed, seed / 2].map(|seed| random_tree(seed, &comments));
        games[seed as usize % 3].tags.push(("Red".into(), name));
        for format in Notation::ALL.map(Format::Text).into_iter().chain([Format::DhtmlXq]) {
            let file = write(&games, format).bytes;
            let import = read(&file);
            prop_assert_eq!(&import.games, &games, "{}", String::from_utf8_lossy(&file));
            prop_assert_eq!(import.problems, []);
        }
    }

    #[test]
    fn a_list_keeps_each_tag_or_reports_it(
        seed: u64,
        name in prop_oneof![3 => "Line|moves|position|和|炮二平五|RED", 1 => awkward_text()],
        value in awkward_text(),
    ) {
        let mut tree = random_tree(seed, &[]);
        tree.tags = vec![("Red".into(), "Lan".into()), (name, value)];
        for format in Notation::ALL.map(Format::Text) {
            let export = write(std::slice::from_ref(&tree), format);
            let mut kept = tree.clone();
            kept.tags.truncate(2 - export.problems.len());
            prop_assert_eq!(game(export.bytes), kept);
        }
    }

    #[test]
    fn xqf_keeps_the_tree(seed: u64) {
        let mut tree = random_tree(seed, &["好棋\nnước hay".into(), "{}".into()]);
        tree.tags.push(("Red".into(), "Lại Lý".into()));
        prop_assert_eq!(game(write(&[tree.clone()], Format::Xqf).bytes), tree);
    }
}

#[test]
fn what_a_format_cannot_hold_is_reported() {
    let long = game("[Red \"黑龙江省哈尔滨赵国荣\"] [Weather \"fine\"] 1. h2e2!");
    let export = write(&[long.clone(), long], Format::Xqf);
    let losses: Vec<_> = export.problems.iter().map(|p| (p.game, &*p.quote, p.loss)).collect();
    assert_eq!(losses, [(Some(1), "Red, Weather, ! ?", Loss::Detail), (Some(2), "", Loss::Game)]);
    assert_eq!(game(export.bytes).tag("Red"), Some("黑龙江省哈尔滨"));
}

#[test]
fn a_list_has_no_label_that_would_be_read_as_moves_or_a_link() {
    let pgn = r#"[Red "Lan"] [Line "1. b0c2"] [Link "//x"] [炮二平五 "好"] [Weather "fine"] h2e2"#;
    let export = write(&[game(pgn)], Format::Text(Notation::Simplified));
    assert_eq!(export.problems[0].quote, "Line, Link, 炮二平五");
    assert_eq!(game(export.bytes), game(r#"[Red "Lan"] [Weather "fine"] h2e2"#));
}

#[test]
fn dhtmlxq_holds_no_markup_from_a_comment() {
    let file = write(&[game("h2e2 {<script>}")], Format::DhtmlXq).bytes;
    assert!(!file.contains(&b'<'));
}

#[test]
fn depth_costs_no_stack() {
    let nested = "h0g2 (h0i2 h9g7 (h9i7 a0a1 (i2h0 a9a8 (i7h9 ".repeat(250);
    let long = "h0g2 h9g7 g2h0 g7h9 ".repeat(500);
    let check = move || {
        for deep in [game(nested + &")".repeat(1000)), game(long)] {
            for format in [Format::Pgn(Notation::Iccs), Format::Xqf, Format::DhtmlXq] {
                assert!(game(write(std::slice::from_ref(&deep), format).bytes) == deep);
            }
        }
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(check).unwrap().join().unwrap();
}
