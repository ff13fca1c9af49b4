//! The formats that store moves as points, in small files built here from their layouts.

use std::io::Read;

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8};
use flate2::Compression;
use flate2::read::ZlibEncoder;

use super::{game, line, outline, read_with};
use crate::{Cause, Foreign, Format, Loss, Options, fuzzing, is_page, read, write};
use xiangqi_rules::game::NodeId;
use xiangqi_rules::notation::Notation;
use xiangqi_rules::samples::mv;

/// What each of the samples holds.
const GAME: &str = "[Title \"例\"] [FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"] [Result \"1-0\"] \
                    1. a0d0 {将} (1. a0a9) *";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn cbr() -> Vec<u8> {
    let mut file = vec![0; 2214];
    file[..20].copy_from_slice(b"CCBridge Record\0\0\0\0\x02");
    file[180..182].copy_from_slice(&utf16("例"));
    for (offset, byte) in [(2076, 1), (2120 + 3, 0x25), (2120 + 81, 0x11), (2120 + 85, 0x15)] {
        file[offset] = byte;
    }
    [&file, &[0, 0, 0, 0, 7, 0, 81, 84, 2, 0, 0, 0][..], &utf16("将"), &[1, 0, 81, 0]].concat()
}

/// A live record, a deleted one, and another live one.
fn cbl() -> Vec<u8> {
    let mut file = vec![0; 66624 + 4 * 276];
    file[..16].copy_from_slice(b"CCBridgeLibrary\0");
    file[60] = 4;
    for (index, state) in [7, 5, 7].into_iter().enumerate() {
        let entry = [state, 0, 1, cbr().len() as u32].map(u32::to_le_bytes).concat();
        file[66624 + 276 * index..][..16].copy_from_slice(&entry);
        file.extend(cbr().into_iter().chain(std::iter::repeat(0)).take(4096));
    }
    file
}

/// A library of the old kind before it is compressed.
fn inflated_cbl() -> Vec<u8> {
    let mut pieces = [0; 32];
    pieces[0] = 0x1a;
    pieces[4] = 0x5a;
    pieces[20] = 0x41;
    let title = [2, 0, 0, 0, 0xc0, 0xfd];
    let moves = [2, 0, 0, 0, 1, 0, 0x09, 0x39, 0, 0, 1, 0, 0x09, 0x00, 0, 0];
    let tags = [&[0; 12][..], &title, &[0; 6 * 4], &[1, 0, 0, 0], &[0; 5 * 4 + 1 + 38]].concat();
    let record = [&pieces[..], &tags, &moves, b"\xbd\xab\r\n\r\n"].concat();
    let counts = [1, 0, record.len() as u32 + 4].map(u32::to_le_bytes).concat();
    [vec![0; 5 * 4 + 38], counts, record].concat()
}

pub(super) fn old_cbl() -> Vec<u8> {
    let (size, library) = ((inflated_cbl().len() as u32).to_le_bytes(), inflated_cbl());
    let mut compressed = Vec::new();
    ZlibEncoder::new(&library[..], Compression::default()).read_to_end(&mut compressed).unwrap();
    [&b"CCBridge\x15\0\0\0\x01\0\0\0"[..], &size, &compressed].concat()
}

const CBF: &str = r#"<?xml version="1.0"?><ChineseChessRecord Version="1.0">
    <Head><Name>&#20363;</Name><Red /><RecordResult>1</RecordResult>
    <FEN>3k5/9/9/9/9/9/9/9/9/R3K4 w</FEN></Head>
    <MoveList><Move value="00-00" /><!-- <Move value="09-08" /> -->
    <Move value="09-39" end="1" branch="1"><![CDATA[将  ]]></Move>
    <Move value="09-00" end="1" /></MoveList></ChineseChessRecord>"#;

fn dhtmlxq() -> String {
    let start = format!("0999999949{}30{}", "99".repeat(15), "99".repeat(11));
    format!(
        "<div>[DhtmlXQ][DhtmlXQ_title]例[/DhtmlXQ_name][dhtmlxq_result]W[/dhtmlxq_result]\
         [DhtmlXQ_binit]{start}[/DhtmlXQ_binit][DhtmlXQ_move_0_1_1]0900[/DhtmlXQ_move_0_1_1]\
         [DhtmlXQ_movelist]0939[/DhtmlXQ_movelist][DhtmlXQ_comment1]将[/DhtmlXQ_comment1]\
         [/DhtmlXQ]</div>"
    )
}

const PFC: &str = r#"<?xml version="1.0"?>
    <n version="2" win="1-0" m="3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1" c="" name='例'>
    <n m="a0a9" c=""></n><n m="a0d0" c="&#23558;" default="true" /></n>"#;

/// A saved page whose script gives `moves` to the board.
fn page(moves: &str) -> String {
    let fields = dhtmlxq().replace("]0939[", "][").replace("]0900[", "][");
    format!(
        "{fields}\n<script>var DhtmlXQ_movelist = {moves};\nif (s.has('[DhtmlXQ_x]')) go();</script>"
    )
}

pub(super) fn xqf() -> Vec<u8> {
    write(&[game(GAME)], Format::Xqf).bytes
}

/// With a seed of 1 in byte 13 and no mask, the keys are 19 for pieces, 103 and 235 for the two
/// points, and 768 for comments, and the pieces turn by 20 slots.
fn encrypted_xqf() -> Vec<u8> {
    let mut file = xqf()[..1024].to_vec();
    file[2] = 18;
    file[13] = 1;
    file[16..48].rotate_left(20);
    for byte in &mut file[16..48] {
        *byte = byte.wrapping_add(19);
    }
    let step = |to: u8, flags| [24 + 103, (to + 32).wrapping_add(235), flags, 0];
    [&file[..], &step(0, 0x80), &step(30, 0x60), &[2, 3, 0, 0, 0xbd, 0xab], &step(9, 0)].concat()
}

#[test]
fn each_format_gives_the_same_game() {
    for file in [cbr(), old_cbl(), CBF.into(), PFC.into(), dhtmlxq().into(), xqf(), encrypted_xqf()]
    {
        assert_eq!(game(file), game(GAME));
    }
}

/// With Red's name, and a comment on the start.
pub(super) fn xqf_in(encoding: &'static Encoding, name: &str, comment: &str) -> Vec<u8> {
    let mut file = xqf();
    let name = encoding.encode(name).0;
    let comment = encoding.encode(comment).0;
    file[80] = 0;
    file[304] = name.len() as u8;
    file[305..][..name.len()].copy_from_slice(&name);
    let root = [24, 32, 0, 0xff, comment.len() as u8, 0, 0, 0];
    [&file[..1024], &root, &comment].concat()
}

#[test]
fn the_text_of_xqf_may_be_in_gbk_big5_or_utf8() {
    let simplified = [("许银川", ""), ("吕钦", ""), ("", "红方弃车抢攻。"), ("Lại Lý", "好棋")];
    let traditional = [("許銀川", ""), ("吳貴臨", ""), ("", "紅方棄車搶攻。"), ("Wu", "紅勝")];
    for (encoding, texts) in [(GB18030, simplified), (UTF_8, simplified), (BIG5, traditional)] {
        for (name, comment) in texts {
            let game = game(xqf_in(encoding, name, comment));
            let found = (game.tag("Red").unwrap_or(""), game.comment(NodeId::ROOT));
            assert_eq!(found, (name, comment), "{}", encoding.name());
        }
    }
}

#[test]
fn a_page_may_keep_its_moves_in_a_script() {
    for moves in [
        "'[0_1_0]0939[/0_1_0][0_1_1]0900[/0_1_1]'",
        "\"[DhtmlXQ_movelist]0939[/DhtmlXQ_movelist][DhtmlXQ_move_0_1_1]0900[/DhtmlXQ_move_0_1_1]\"",
        "''+'[DhtmlXQ_move'+'list]0939[/DhtmlXQ_move'+'list]'\n + '[0_1_1]0900[\\/0_1_1]'",
    ] {
        assert_eq!(game(page(moves)), game(GAME), "{moves}");
    }
    assert_eq!(line(&game("<script>var DhtmlXQ_movelist='77477062'</script>")), "h2e2 h9g7");
}

#[test]
fn pfc_may_be_a_forum_post_or_cut_short() {
    assert_eq!(game(format!("[pfchessrecord]\n<!--{PFC}-->")), game(GAME));
    let arrow = game(PFC.replace("&#23558;", "a > 'b'"));
    assert_eq!(arrow.comment(arrow.main_node(1)), "a > 'b'");
    let import = read(PFC.replace("/></n>", ">").as_bytes());
    assert_eq!((line(&import.games[0]), import.games[0].outcome), ("a0d0".into(), None));
    assert_eq!(import.problems[0].loss, Loss::Moves);
}

#[test]
fn a_web_pages_references_in_binary_text_are_resolved() {
    let game = game(xqf_in(GB18030, "A&amp;B", "&nbsp;&nbsp;红方&ldquo;弃车&rdquo;&nbsp;抢攻 &c;"));
    assert_eq!((game.tag("Red"), game.comment(NodeId::ROOT)), (Some("A&B"), "红方“弃车” 抢攻 &c;"));
}

#[test]
fn text_on_an_empty_board_is_a_page_and_stays_one() {
    let mut file = xqf_in(GB18030, "", "前言：本册讲残局。");
    file[16..48].fill(0xff);
    let page = game(file);
    assert!(is_page(&page) && !is_page(&game(GAME)));
    assert_eq!(page.comment(NodeId::ROOT), "前言：本册讲残局。");
    for format in [Format::Pgn(Notation::Wxf), Format::Xqf] {
        let export = write(std::slice::from_ref(&page), format);
        assert_eq!((game(export.bytes), export.problems), (page.clone(), vec![]));
    }
}

#[test]
fn a_bad_stored_move_ends_the_main_line_and_no_variation_takes_its_place() {
    let mut file = write(&[game("h2e2 h9g7 h0g2 (c3c4) i9h9 1-0")], Format::Xqf).bytes;
    file[1024 + 3 * 8 + 1] = 32 + 44;
    let import = read(&file);
    assert_eq!(import.games, [game("h2e2 h9g7")]);
    assert_eq!(import.problems.iter().map(|p| p.loss).collect::<Vec<_>>(), [Loss::Moves]);
}

#[test]
fn a_known_format_that_is_not_read_is_named() {
    let files: [(&str, &[u8], Foreign); 6] = [
        ("", b"1 2 1 32 1 3 8 3 5 0 1 0 2 32 0 10 8 8 7 0 2 0", Foreign::Che),
        ("a.MXQ", b"\x08\0\0\0\x01", Foreign::Mxq),
        ("games/a.ccm", b"\x01\x02\0\x07", Foreign::Ccm),
        ("", b"SQLite format 3\0\x10\0", Foreign::OpeningBook),
        ("BOOK.DAT", b"\x9a\0\x33", Foreign::OpeningBook),
        ("a.zip", b"Rar!\x1a\x07\0", Foreign::Archive),
    ];
    for (name, file, foreign) in files {
        let import = read_with(file, Options { name, encoding: None }).0;
        assert_eq!(import.problems, [Cause::Foreign(foreign).into()]);
    }
    assert_eq!(read_with(GAME, Options { name: "a.che", encoding: None }).0.games, [game(GAME)]);
}

#[test]
fn a_library_gives_its_live_records_even_if_one_is_damaged() {
    assert_eq!(read(&cbl()).games, [game(GAME), game(GAME)]);
    let mut file = cbl();
    file[66624 + 4 * 276] = b'?';
    let damage = "game 1, byte 67728: the record is damaged or cut short (the game is left out)";
    assert_eq!(outline(file), (vec!["a0d0".into()], vec![damage.into()]));
}

#[test]
fn a_line_that_ignores_a_check_is_kept_but_not_played() {
    let file = dhtmlxq().replace("]0939[", "]093930313931[").replace("comment1", "comment3");
    let import = read(file.as_bytes());
    let [kept] = &import.games[..] else { panic!("{import:?}") };
    let check = kept.children(NodeId::ROOT).next().unwrap();
    assert_eq!(kept.unplayable(check), [(mv("d9d8"), "".into()), (mv("d0d8"), "将".into())]);
    assert_eq!((line(kept).as_str(), import.problems[0].loss), ("a0d0", Loss::Play));
    assert_eq!(&game(write(&import.games, Format::Pgn(Notation::Wxf)).bytes), kept);
    assert_eq!(write(&import.games, Format::Xqf).problems[0].cause, Cause::NoRoom);
}

#[test]
fn a_branch_that_hangs_on_nothing_is_reported() {
    let import = read(dhtmlxq().replace("move_0_1_1", "move_1_1_1").as_bytes());
    assert_eq!((import.games.len(), import.problems[0].loss), (1, Loss::Moves));
}

#[test]
fn dhtmlxq_that_is_cut_short_is_reported() {
    assert_eq!(read(b"[DhtmlXQ_movelist]77477062").problems[0].loss, Loss::Moves);
    assert_eq!(read(b"[DhtmlXQ_red]a[/DhtmlXQ_red]").problems[0].loss, Loss::Game);
}

#[test]
fn a_file_that_is_cut_short_never_passes_for_whole() {
    for (file, root_end) in [(cbr(), 2218), (xqf(), 1032), (encrypted_xqf(), 1028), (old_cbl(), 0)]
    {
        let whole = read(&file).games;
        // Real files that hold only a position promise a move after the root, and end there.
        for length in (0..file.len()).filter(|&length| length != root_end) {
            let import = read(&file[..length]);
            assert!(import.games == whole || !import.problems.is_empty(), "{length}");
        }
    }
}

#[test]
fn no_change_to_a_file_breaks_a_promise() {
    type Target = fn(&[u8]);
    let targets: [(Target, Vec<u8>); 12] = [
        (fuzzing::pfc, PFC.into()),
        (fuzzing::zip, super::archive::zip(&[("a/b", GAME.as_bytes())])),
        (fuzzing::any, old_cbl()),
        (fuzzing::any, GAME.into()),
        (fuzzing::text, GAME.into()),
        (fuzzing::xqf, encrypted_xqf()),
        (fuzzing::cbr, cbr()),
        (fuzzing::cbl, cbl()),
        (fuzzing::cbl_inflated, inflated_cbl()),
        (fuzzing::cbf, CBF.into()),
        (fuzzing::dhtmlxq, dhtmlxq().into()),
        (fuzzing::notation, "炮二平五\nH8+7\nM2.3\nRh9".into()),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for (target, file) in targets {
        let used: Vec<_> = (0..file.len()).filter(|&index| file[index] != 0).collect();
        for _ in 0..500 {
            let mut file = file.clone();
            for _ in 0..2 {
                file[used[random.usize(..used.len())]] = file[used[random.usize(..used.len())]];
            }
            target(&file);
        }
    }
}
