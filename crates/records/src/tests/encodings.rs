//! The guess, the report of it, and the player's own choice.

use encoding_rs::{GBK, UTF_8, WINDOWS_1258};

use super::stored::xqf_in;
use super::{chosen, game, read_with};
use crate::{Cause, Encoding, Options, read};

#[test]
fn one_character_is_enough_for_the_guess() {
    let (import, summary) = read_with(b"[Red \"\xcd\xf5\"]\n1. h2e2 *", Options::default());
    assert_eq!(import.games[0].tag("Red"), Some("王"));
    assert_eq!(
        (summary.decodings[0].encoding.name(), &*summary.decodings[0].sample),
        ("GBK", "王")
    );
    assert_eq!(read_with("[Red \"Wang\"]\n1. h2e2 *", Options::default()).1.decodings, []);
}

#[test]
fn a_choice_settles_what_the_bytes_leave_open() {
    let text = "[Red \"許銀川\"]\n1. h2e2 *";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let damaged = [text.as_bytes(), b"\n\xff"].concat();
    for (file, label) in [
        (GBK.encode(text).0.into_owned(), "gbk"),
        (xqf_in(GBK, "許銀川", ""), "gb2312"),
        (utf16.clone(), "utf-16le"),
        (damaged, "utf-8"),
        (format!("\u{feff}{text}").into(), "big5"),
    ] {
        let (import, summary) = read_with(file, chosen(label));
        assert_eq!(import.games[0].tag("Red"), Some("許銀川"), "{label}");
        assert_eq!(summary.decodings[0].sample, "許銀川", "{label}");
    }
    assert_eq!(read(&utf16).problems, [Cause::NoGame.into()]);
    assert!(Cause::NoGame.to_string().contains("UTF-16 without a mark"));
}

#[test]
fn vietnamese_words_are_read_in_the_code_page_of_windows() {
    let file = WINDOWS_1258.encode("1. Pháo 2 bi\u{300}nh 5 Ma\u{303} 8 tâ\u{301}n 7").0;
    assert_eq!(read_with(file, chosen("windows-1258")).0.games, [game("h2e2 h9g7")]);
}

#[test]
fn a_name_that_its_field_cut_in_half_does_not_spoil_the_guess() {
    for (encoding, name, kept) in
        [(GBK, "黑龙江省哈尔滨赵", "黑龙江省哈尔滨"), (UTF_8, "A黑龙江省哈", "A黑龙江省")]
    {
        let mut file = xqf_in(encoding, name, "红方弃车抢攻。");
        file[320] = 0;
        assert_eq!(game(file).tag("Red"), Some(kept));
    }
}

#[test]
fn each_offered_encoding_is_found_by_its_name() {
    for encoding in Encoding::OFFERED {
        assert_eq!(encoding.name().parse(), Ok(encoding));
    }
}
