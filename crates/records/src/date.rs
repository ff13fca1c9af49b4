//! Dates, which every program and every typist punctuates differently.

use xiangqi_rules::notation::narrow;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The date in `text` as `YYYY-MM-DD`, or as `YYYY-MM` or `YYYY` if the rest is missing or could
/// be read two ways. It serves a record's tag and a player's search alike: the search matches if
/// the tag's date starts with it.
///
/// ```
/// use xiangqi_records::normal_date;
///
/// for text in ["1975.10.01", "1975/10/1", "1975年10月1日", "19751001", "1 Oct 1975"] {
///     assert_eq!(normal_date(text).as_deref(), Some("1975-10-01"));
/// }
/// assert_eq!(normal_date("1975.10.??").as_deref(), Some("1975-10"));
/// assert_eq!(normal_date("01/10/1975").as_deref(), Some("1975"));
/// assert_eq!(normal_date("????.??.??"), None);
/// ```
pub fn normal_date(text: &str) -> Option<String> {
    let text: String = text.chars().take(100).map(narrow).collect();
    let (year, month, day) = parts(&with_digits(&text))?;
    let month = month.filter(|month| (1..=12).contains(month));
    let day = day.filter(|day| (1..=31).contains(day));
    Some(match (month, day) {
        (Some(month), Some(day)) => format!("{year}-{month:02}-{day:02}"),
        (Some(month), None) => format!("{year}-{month:02}"),
        (None, _) => year.to_string(),
    })
}

fn parts(text: &str) -> Option<(u32, Option<u32>, Option<u32>)> {
    // PGN's question marks hold the place of an unknown month.
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '?');
    let runs: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
    let is_dated =
        |run: &&str| matches!(run.len(), 4 | 6 | 8 | 12 | 14) && run.starts_with(['1', '2']);
    let at = runs.iter().position(is_dated)?;
    let number = |digits: &str| digits.parse::<u32>().ok();
    let run = |index: usize| number(runs.get(index)?);
    let year = number(&runs[at][..4])?;
    if runs[at].len() > 4 {
        return Some((year, number(&runs[at][4..6]), runs[at].get(6..8).and_then(number)));
    }
    let (month, day) = match (month_named(text), at) {
        (Some(month), 0) => (Some(month), run(1)),
        (Some(month), _) => (Some(month), run(at - 1)),
        (None, 0) => (run(1), run(2)),
        (None, _) if text.contains('年') => (run(at + 1), run(at + 2)),
        (None, 1) => (run(0), None),
        (None, _) => match (run(at - 2), run(at - 1)) {
            (Some(month), Some(day @ 13..)) => (Some(month), Some(day)),
            (Some(day), Some(month)) if day > 12 || day == month || text.contains("tháng") => {
                (Some(month), Some(day))
            }
            _ => (None, None),
        },
    };
    Some((year, month, day))
}

fn month_named(text: &str) -> Option<u32> {
    let text = text.to_ascii_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3);
    words
        .find_map(|word| (1..).zip(MONTHS).find(|(_, month)| month.starts_with(word)))
        .map(|(number, _)| number)
}

/// 一九七五年十月二十一日 becomes 1975年10月21日.
fn with_digits(text: &str) -> String {
    let digit = |c| match c {
        '零' | '○' => Some('0'),
        c => "〇一二三四五六七八九"
            .chars()
            .zip('0'..)
            .find(|&(numeral, _)| numeral == c)
            .map(|(_, digit)| digit),
    };
    let mut out = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c != '十' {
            out.push(digit(c).unwrap_or(c));
            continue;
        }
        if !out.ends_with(|c: char| c.is_ascii_digit()) {
            out.push('1');
        }
        if chars.peek().copied().and_then(digit).is_none() {
            out.push('0');
        }
    }
    out
}
