//! What people copy from pages, chats and other programs.

use super::{game, line, outline};
use crate::{Cause, Loss, read};
use xiangqi_rules::game::NodeId;
use xiangqi_rules::notation::ReadError;

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";
const ENDING: &str = "c1ba5/4k4/9/9/9/9/9/4N4/9/3K5 b";

/// Each game's main line, and what each problem was and cost.
fn verdict(file: &str) -> (Vec<String>, Vec<(Cause, Loss)>) {
    let import = read(file.as_bytes());
    let problems = import.problems.into_iter().map(|problem| (problem.cause, problem.loss));
    (import.games.iter().map(line).collect(), problems.collect())
}

fn starts(file: &str) -> Vec<String> {
    let games = read(file.as_bytes()).games;
    games.iter().map(|game| game.start().to_string().replace(" - - 0 1", "")).collect()
}

#[test]
fn a_fen_is_never_taken_for_a_move() {
    for rank in ["c1ba5", "c8", "c2a5", "C2a5", "R8"] {
        let fen = format!("{rank}/4k4/9/9/9/9/9/9/9/3K5 w");
        assert_eq!(starts(&format!("{ENDING}\n{fen}\n{fen}")), [ENDING, &fen, &fen]);
    }
}

#[test]
fn a_fen_is_found_after_any_header_and_within_a_sentence() {
    for file in [
        format!("FORMAT\tWXF\nFEN  \t\t{ENDING}\n\nSTART{{\n}}END"),
        format!("fen\u{3000}{ENDING}"),
        format!("position\tfen\t{ENDING}"),
        format!("FEN = \"{ENDING}\""),
        format!("\u{202a}{ENDING}\u{202c}"),
        format!("Try this one: {ENDING}."),
        format!("第3题 {ENDING}，黑先"),
        format!("12. {ENDING}"),
    ] {
        assert_eq!(starts(&file), [ENDING], "{file}");
    }
    assert!(outline("FEN\t4k4/9/4K4 w\n1. C2.5").1[0].contains("10 ranks"));
}

#[test]
fn positions_without_moves_are_told_apart_and_keep_their_own_titles() {
    let other = ENDING.replace('N', "C");
    assert_eq!(starts(&format!("[FEN \"{ENDING}\"]\n[FEN \"{other}\"]")), [ENDING, &other]);
    let games = read(format!("Title: a\nFEN: {ENDING}\nTitle: b\nFEN: {other}").as_bytes()).games;
    let titles: Vec<_> = games.iter().map(|game| game.tag("Title")).collect();
    assert_eq!(titles, [Some("a"), Some("b")]);
}

#[test]
fn a_link_gives_its_position_and_its_moves() {
    let escaped = ENDING.replace('/', "%2F").replace(' ', "+");
    for link in [
        format!("https://example.com/#/{}", ENDING.replace(' ', "%20")),
        format!("See http://example.com/a/b?lang=en&fen={escaped}&flip=1 for more"),
        format!("www.example.com/analysis/9/{}_-_-_0_1", ENDING.replace(' ', "_")),
        format!("https://example.com/?{ENDING} - - 0 1"),
        format!("example.com/?fen={escaped}"),
    ] {
        assert_eq!(starts(&link), [ENDING], "{link}");
    }
    for moves in ["%20moves%20a9a0d0d1", "&moves=a9a0,d0d1&x=1"] {
        assert_eq!(line(&game(format!("https://example.com/?fen={escaped}{moves}"))), "a9a0 d0d1");
    }
    let shared = format!("1. h2e2 h9g7\nhttps://example.com/?fen={escaped}\n2. h0g2");
    assert_eq!(line(&game(shared)), "h2e2 h9g7 h0g2");
}

#[test]
fn dhtmlxq_digits_need_no_tags() {
    for file in [
        "774770627967807089791022",
        "7747 7062 7967\n8070 8979 1022\n",
        "7747706279\n67807089791022",
    ] {
        assert_eq!(line(&game(file)), OPENING, "{file}");
    }
    assert_eq!(outline("7747706279678070\n2625636419277062").0.len(), 2);
    assert_eq!(
        verdict("774770627"),
        (vec!["h2e2 h9g7".into()], vec![(Cause::Move(ReadError::Unreadable), Loss::Moves)])
    );
    assert_eq!(outline("1927\n1. h2e2").0, ["h2e2"]);
    assert_eq!(read(b"13800138000").problems, [Cause::NoGame.into()]);
}

#[test]
fn a_move_number_may_be_spelt_in_many_ways() {
    for number in [
        "2 )",
        "2 .",
        "2\t、",
        "２）",
        "(2)",
        "[2]",
        "#2",
        "2/",
        "2 >",
        "2 -",
        "第2回合：",
        "2\n",
        "2&nbsp;.",
    ] {
        let file = format!("1. C2=5 H8+7\n{number} H2+3 R9=8\n3. R1=2 H2+3");
        assert_eq!(game(&file), game(OPENING), "{file}");
    }
}

#[test]
fn numbers_may_count_plies_or_skip_rounds_that_are_there() {
    for file in [
        "1. h2e2 2. h9g7 3. h0g2 4. i9h9 5. i0h0 6. b9c7",
        "1. h2e2 h9g7 h0g2 i9h9 3. i0h0 b9c7",
        "1. h2e2 1. h9g7 2. h0g2 2... i9h9 3. i0h0 3 ... b9c7",
    ] {
        assert_eq!(game(file), game(OPENING), "{file}");
    }
}

#[test]
fn a_gap_in_the_numbers_ends_the_line() {
    for (file, kept) in [
        ("1. C2=5 H8+7\n3. P7+1 P7+1 1-0", "h2e2 h9g7"),
        ("1. C2=5 H8+7\nII. H2+3 R9=8\n3. P7+1 P7+1", "h2e2 h9g7"),
        ("1. C2=5 H8+7\n3. P7+1 P7+1\n2. H2+3 R9=8", "h2e2 h9g7"),
        ("1. C2=5 H8+7 2. H2+3 3. P7+1 P7+1", "h2e2 h9g7 h0g2"),
        ("1. h2e2 (1. c3c4 g6g5 3. b0c2) h9g7", "h2e2 h9g7"),
    ] {
        assert_eq!(verdict(file), (vec![kept.into()], vec![(Cause::Gap, Loss::Moves)]), "{file}");
    }
    for file in ["2. H2+3 H8+7 3. P7+1", "2. H2+3 H8+7"] {
        assert_eq!(verdict(file), (vec![], vec![(Cause::Gap, Loss::Game)]));
    }
}

#[test]
fn one_mistyped_number_is_only_reported() {
    for number in [7, 2] {
        let file = format!("1. C2=5 H8+7 2. H2+3 R9=8 {number}. R1=2 H2+3 4. P7+1");
        assert_eq!(
            verdict(&file),
            (vec![format!("{OPENING} c3c4")], vec![(Cause::Gap, Loss::Detail)])
        );
    }
}

#[test]
fn a_numbered_footer_is_no_part_of_the_game() {
    for footer in [
        "相关文章:\n4.残局入门十讲",
        "4. Ten lessons in endings\n5. More",
        "1. 炮二平五开局讲解\n2. 《橘中秘》\n9.马八进七的变化",
    ] {
        for tags in ["", "红方：甲\n"] {
            let file = format!(
                "{tags}1. 炮二平五 马8进7\n2. 马二进三 车9平8\n3. 车一平二 马2进3\n{footer}"
            );
            let expected = (vec![OPENING.into()], vec![(Cause::StrayText, Loss::Detail)]);
            assert_eq!(verdict(&file), expected, "{file}");
        }
    }
}

#[test]
fn in_pgn_only_a_blank_line_tells_a_footer_from_a_damaged_round() {
    let file = |gap| format!("[Red \"甲\"]\n1. h2e2 h9g7{gap}2. 残局入门十讲");
    assert_eq!(verdict(&file("\n\n")).1, [(Cause::StrayText, Loss::Detail)]);
    assert_eq!(verdict(&file("\n")).1, [(Cause::Move(ReadError::Unreadable), Loss::Moves)]);
}

#[test]
fn the_moves_that_a_remark_names_are_not_played() {
    for (before, remark, after) in [
        ("车9平8", "黑方也可走卒7进1，车一平二，车9平8，红先。", ""),
        ("车9平8", "另一变 卒7进1 车一平二", ""),
        ("车9平8", "如改走 3. 兵七进一，红优。", ""),
        ("车9平8\n", "也可走卒7进1。", ""),
        ("车9平8\n", "注：1. 炮八平五 也是中炮。", "\n"),
        ("车9平8", "Black may try P7+1 R1=2 here.", ""),
        ("", "如改走 兵七进一，卒7进1，红优。", "车9平8"),
        ("", "正着", "车9平8"),
        ("", "the usual move", "车9平8"),
    ] {
        let file =
            format!("1. 炮二平五 马8进7 2. 马二进三 {before} {remark} {after} 3. 车一平二 马2进3");
        let game = game(&file);
        assert_eq!(line(&game), OPENING, "{file}");
        let comments: String =
            game.continuation(NodeId::ROOT).map(|node| game.comment(node)).collect();
        assert_eq!(comments, remark);
    }
}

#[test]
fn later_moves_tell_soldiers_in_tandem_apart() {
    let fen = "3k5/9/9/9/9/2p6/9/2p6/9/5K3 b\n";
    let settled = game(format!("{fen}1... P3+1 2. K4+1 (K4=5) P++1 3. K4+1 P++1"));
    assert_eq!(line(&settled), "c4c3 f0f1 c2c1 f1f2 c1c0");
    assert!(outline(format!("{fen}1... P3+1 2. K4+1")).1[0].contains("it could mean"));
}

#[test]
fn xboard_and_vietnamese_words_are_read_in_a_game() {
    assert_eq!(line(&game("1.g4 g5 2.xg5 Nc7 *")), "g3g4 g6g5 g4g5 b9c7");
    let words = "1. Pháo 2 bình 5, Mã 8 tấn 7\n2. Mã 2 tấn 3 Xe 9 bình 8\nXe 1 bình 2 Mã 2 tấn 3";
    assert_eq!(game(words), game(OPENING));
}
