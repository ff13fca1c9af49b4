//! Text as a search compares it, so that 呂欽 finds 吕钦, and "ly huynh" finds Lý Huynh.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::model::language::is_direction_mark;
use crate::model::notation::narrow;

/// Each row of the table, which `scripts/variants` makes, is a plain form and then its variants.
static PLAIN_FORMS: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let mut forms = HashMap::new();
    for mut row in include_str!("../../../assets/variants.txt").lines().map(str::chars) {
        let Some(plain) = row.next() else { continue };
        forms.extend(row.map(|variant| (variant, plain)));
    }
    forms
});

/// In lower case, half width and Simplified characters, and without accents or direction marks.
/// Nothing is left that JSON would escape, so the index can be searched without parsing it.
pub(super) fn fold(text: &str) -> String {
    let is_accent = |c: char| matches!(c, '\u{300}'..='\u{36f}');
    let plain = |c: char| match c {
        '"' | '\\' | '\0'..' ' => ' ',
        _ if c.is_ascii() => c,
        _ => *PLAIN_FORMS.get(&c).unwrap_or(&c),
    };
    let lower = text.chars().map(narrow).flat_map(char::to_lowercase);
    lower.filter(|&c| !is_accent(c) && !is_direction_mark(c)).map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn script_case_width_and_accents_are_folded_away() {
        for (text, folded) in [
            ("呂欽 許銀川 趙國榮", "吕钦 许银川 赵国荣"),
            ("衛衞裡裏", "卫卫里里"),
            ("Lại Lý Huynh, ĐÀ NẴNG", "lai ly huynh, da nang"),
            ("Ly\u{301}", "ly"),
            ("第２４屆", "第24届"),
            ("\u{202e}A\u{200f}n \"B\"", "an  b "),
        ] {
            assert_eq!(fold(text), folded);
        }
    }

    #[test]
    fn a_plain_form_is_no_variant_of_another() {
        assert!(PLAIN_FORMS.values().all(|plain| !PLAIN_FORMS.contains_key(plain)));
    }
}
