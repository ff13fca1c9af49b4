//! PGN and move lists as people save and paste them.

use encoding_rs::{BIG5, GBK, WINDOWS_1252};

use super::{game, line, outline};
use crate::{Cause, Format, read, write};
use xiangqi_rules::game::NodeId;
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::notation::Notation;

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";
const PGN: &str = "[Event \"五羊杯\"]\n[Red \"胡榮華\"]\n[Result \"1-0\"]\n\n\
                   1. 炮二平五 {中炮} 馬８進７\n2. 馬二進三 車９平８ 1-0\n";

#[test]
fn a_list_is_read_however_it_is_laid_out() {
    for list in [
        "炮二平五马8进7马二进三车9平8",
        "1、炮二平五，马８进７；2、马二进三，车９平８。",
        "１．炮二平五　马 8 进 7\n\n\n２．马二进三　车9平8",
        "1.炮二平五 …………\n1.………… 马8进7 2.马二进三车9平8",
        "<p>1. 炮二平五&nbsp;马8进7<br>2. 马二进三 车9平8</p>",
        "1 C2.5 h8+7\n2 H2+3 r9.8",
        "START{\n1.C2=5 N8+7 2.N2+3 R9=8\n}END",
        "1) P2-5 M8.7 2) M2.3 X9-8",
        "1. H2-E2 H9-G7 2. H0-G2 I9-H9",
        "h2e2h9g7h0g2i9h9",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "h3e3 h10g8 h1g3 i10h10",
        "1. Che2 Hg7 2. Hg2 Rh9",
        "1. Che3 Hg8 2. Hg3 Rh10",
    ] {
        assert_eq!(line(&game(list)), OPENING, "{list}");
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{PGN}");
    let files: [Vec<u8>; 12] = [
        GBK.encode(PGN).0.into(),
        BIG5.encode(PGN).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.clone().into(),
        PGN.replace(' ', "\u{a0}").into(),
        PGN.replace('杯', "\0杯").into(),
        PGN.lines()
            .flat_map(|line| ["\u{1b}[1;31m", line, "\u{1b}[0m\n"])
            .collect::<String>()
            .into(),
        PGN.replace('\n', "\r\n\r\n").into(),
        PGN.replace('\n', "\r").into(),
        PGN.replace("Event", "EVENT").replace("Red", "white").into(),
        PGN.replace(" \"", " “").replace("\"]", "” ]").into(),
    ];
    for file in files {
        assert_eq!(game(file), game(PGN));
    }
}

#[test]
fn names_are_decoded_where_no_move_shows_the_encoding() {
    for (name, encoding) in
        [("吕钦", GBK), ("许银川", GBK), ("台北 吳貴臨", BIG5), ("José", WINDOWS_1252)]
    {
        let file = format!("[Red \"{name}\"]\n1. h2e2");
        assert_eq!(game(encoding.encode(&file).0).tag("Red"), Some(name));
    }
}

#[test]
fn text_around_a_game_is_reported() {
    let import = read(format!("My games\n\n{PGN}=====\n欢迎访问\nhttp://example.com/").as_bytes());
    assert_eq!(import.games, [game(PGN)]);
    let quotes: Vec<_> = import.problems.iter().map(|p| (&p.cause, p.quote.as_str())).collect();
    assert_eq!(quotes, [(&Cause::StrayText, "My games"), (&Cause::StrayText, "欢迎访问")]);
}

#[test]
fn a_title_that_looks_like_a_move_or_a_number_is_not_played() {
    for title in [
        "炮二平五开局",
        "马八进七的变化",
        "1. 我的棋谱",
        "2024.5.1 比赛",
        "B10 中炮",
        "*** games ***",
    ] {
        let (games, problems) = outline(format!("{title}\n{OPENING}\u{1a}"));
        assert_eq!((games, problems.len()), (vec![OPENING.into()], 1), "{title}");
    }
}

#[test]
fn prose_among_the_moves_is_a_comment() {
    let game = game(
        "红方：甲\n1. 炮二平五（当头炮） 马8进7\n此时也可走 炮8平5。\n2. 马二进三 车9平8\n红胜",
    );
    let comments: Vec<_> = game.continuation(NodeId::ROOT).map(|node| game.comment(node)).collect();
    assert_eq!(comments, ["当头炮", "此时也可走 炮8平5。", "", ""]);
    assert_eq!((game.tag("Red"), game.outcome), (Some("甲"), Some(Outcome::RedWins)));
}

#[test]
fn variations_comments_and_marks_are_kept() {
    let game = game(
        "{前言} 1.炮二平五!? 马8进7 （1...炮8平5 $14 (炮2平5{列炮}) 2.马二进三）(马8进7 车一进一) 2.兵七进一",
    );
    let list = write(&[game], Format::Text(Notation::Iccs)).bytes;
    let expected = "{前言}\n1. h2e2!? h9g7\n(1... h7e7 $14 2. h0g2)\n(1... b7e7 {列炮})\n\
                    (1... h9g7 2. i0i1)\n2. c3c4\n";
    assert_eq!(String::from_utf8(list).unwrap(), expected);
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    for file in [
        "[Red \"a\"]\n1. h2e2 h9g7\n[Red \"b\"]\n1. c3c4",
        "1. h2e2 h9g7\n1. c3c4",
        "h2e2 h9g7 1-0\nc3c4",
        "1-0\th2e2 h9g7\n0-1\tc3c4",
        "红方：甲\nh2e2 h9g7\n\n红方：乙\nc3c4",
    ] {
        assert_eq!(outline(file), (vec!["h2e2 h9g7".into(), "c3c4".into()], vec![]), "{file}");
    }
}

#[test]
fn a_comment_below_a_blank_line_opens_the_next_game() {
    let games = read(b"h2e2 1-0 {last}\n\n{first}\n1. c3c4").games;
    assert_eq!(games, [game("h2e2 {last} 1-0"), game("{first} c3c4")]);
}

#[test]
fn black_may_move_first() {
    let board = "3k5/9/9/9/9/9/9/r8/1R7/4K4";
    for file in [
        format!("{board} b\n1. 车1平2"),
        format!("{board}\na2b2"),
        format!("[FEN \"{board} w\"]\n1. 车1平2 2. 车八进一"),
        format!("position fen {board} b - - 0 1 moves a2b2"),
    ] {
        assert!(line(&game(&file)).starts_with("a2b2"), "{file}");
    }
}

#[test]
fn the_whole_game_settles_letters_that_two_notations_share() {
    let fen = "3k5/9/9/9/7P1/9/9/9/9/4K2C1 w\n";
    assert_eq!(line(&game(format!("{fen}P2.1 K4+1"))), "h5i5 d9d8");
    assert_eq!(line(&game(format!("{fen}P2.1 Tg4.1"))), "h0h1 d9d8");
    assert!(outline(format!("{fen}P2.1")).1[0].contains("it could mean h5i5 or h0h1"));
}

#[test]
fn a_game_goes_on_past_a_ruling() {
    assert_eq!(game("h0g2 h9g7 g2h0 g7h9 ".repeat(100)).main_line().count(), 400);
}

#[test]
fn a_bad_first_move_loses_its_game_and_no_other() {
    let (games, problems) = outline(format!("{PGN}[Red \"b\"]\n1. 炮二平十\n\n{PGN}"));
    assert_eq!(games, [OPENING; 2]);
    let message = "game 2, line 8, move 1 for red, \"炮二平十\": \
                   it is not a move in any known notation (the game is left out)";
    assert_eq!(problems, [message]);
}

#[test]
fn the_moves_before_a_bad_one_are_kept_with_no_result() {
    let unreadable = "it is not a move in any known notation";
    for (moves, kept, place, cause) in [
        (
            "1. h2e2 h9f8 (h9g7) 2. h0g2",
            "h2e2",
            "1 for black, \"h9f8\"",
            "the piece on g9 blocks the horse's leg",
        ),
        ("1. h2e2 h9g7 2. xyz", "h2e2 h9g7", "2 for red, \"xyz\"", unreadable),
        (
            "1. 炮二平五 马8进7 2. 车9平8",
            "h2e2 h9g7",
            "2 for red, \"车9平8\"",
            "it is the other side's turn",
        ),
        ("1. h2e2 {oh", "h2e2", "1 for black, \"{oh\"", "a bracket has no partner"),
        ("1. h2e2 (c3c4 1-0", "h2e2", "1 for black, \"(\"", "a bracket has no partner"),
        ("1. h2e2 ) h9g7", "h2e2", "1 for black, \")\"", "a bracket has no partner"),
    ] {
        let file = format!("{PGN}[Result \"1-0\"]\n{moves}\n\n{PGN}");
        let (games, problems) = outline(&file);
        assert_eq!(games, [OPENING, kept, OPENING]);
        let cost = "the game is kept, without the rest of that line";
        assert_eq!(problems, [format!("game 2, line 8, move {place}: {cause} ({cost})")]);
        assert_eq!(read(file.as_bytes()).games[1].outcome, None);
    }
}

#[test]
fn a_bad_variation_costs_only_itself() {
    let (games, problems) = outline("1. h2e2 (1. c3c4 c6c4 (1... g6g5) 2. b0c2) h9g7");
    assert_eq!(games, ["h2e2 h9g7"]);
    assert!(matches!(&problems[..], [one] if one.contains("\"c6c4\"") && one.contains("is kept")));
}

#[test]
fn a_file_without_a_game_says_so() {
    for file in ["", "Dear Sir,\nno.", "{a comment} *", "XQ", "\0\0\0\0", "Date: today"] {
        assert_eq!(read(file.as_bytes()).problems, [Cause::NoGame.into()], "{file:?}");
    }
    assert!(outline("4k4/9/9/9/9/9/9/9/4K4 w").1[0].contains("10 ranks"));
}
