//! Which games the words and the filter of a search find.

use super::folding::fold;
use super::{Entry, Filter, openings};
use crate::model::board::Side;
use crate::model::record::normal_date;
use crate::model::saved::date;

const DATE_MARKS: [char; 7] = ['-', '.', '/', '_', '年', '月', '日'];

/// What a search looks in, for a game with these texts and this date.
pub(super) fn searchable(texts: &[String], date: &str) -> String {
    let mut all = fold(&texts.join(" "));
    if let Some(day) = normal_date(date) {
        all.push(' ');
        all.push_str(&day);
    }
    all
}

struct Word {
    text: String,
    /// What it says if it is a date.
    day: Option<String>,
    /// The ids of the openings that it names.
    openings: Vec<&'static str>,
}

impl Word {
    fn is_in(&self, folded: &str) -> bool {
        folded.contains(&self.text) || self.day.as_ref().is_some_and(|day| folded.contains(day))
    }
}

pub(super) struct Search {
    words: Vec<Word>,
    zone: i32,
}

impl Search {
    pub(super) fn new(text: &str, zone: i32) -> Self {
        let folded = fold(text);
        let texts: Vec<_> = folded.split_whitespace().collect();
        let word = |(index, &text): (usize, &&str)| {
            let is_date = text.chars().all(|c| c.is_ascii_digit() || DATE_MARKS.contains(&c));
            // A bare year, which is all that is made of `1990.99`, would find too much.
            let day = normal_date(text).filter(|day| is_date && day.contains('-'));
            Word { text: text.to_owned(), day, openings: openings::named_by(&texts, index) }
        };
        Self { words: texts.iter().enumerate().map(word).collect(), zone }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether `text`, which quotes an entry, has all that is looked for somewhere.
    pub(super) fn is_in(&self, text: &str) -> bool {
        let has_opening = |word: &Word| word.openings.iter().any(|id| text.contains(id));
        self.words.iter().all(|word| word.is_in(text) || has_opening(word))
    }

    pub(super) fn finds(&self, entry: &Entry, filter: &Filter) -> bool {
        // The day of a game played here is as the list shows it, in the present time zone.
        let is_on_day =
            |word: &Word| !entry.is_imported() && word.is_in(&date(entry.time, self.zone, '-'));
        let has_opening = |id: &str| entry.openings.iter().any(|own| own == id);
        let is_found = |word: &Word| {
            word.is_in(&entry.folded)
                || word.openings.iter().any(|id| has_opening(id))
                || is_on_day(word)
        };
        filter.outcome.is_none_or(|outcome| entry.outcome == Some(outcome))
            && (!filter.is_problem || entry.start.is_some())
            && filter.opening.is_none_or(has_opening)
            && self.words.iter().all(is_found)
            && filter.side.is_none_or(|side| self.is_about(side, entry))
    }

    /// Whether `side` was that of the player whom the words name best, or else the player's own.
    fn is_about(&self, side: Side, entry: &Entry) -> bool {
        let named = |side: Side| {
            let name = fold(&entry.players[side.index()]);
            self.words.iter().filter(|word| name.contains(&word.text)).count()
        };
        match (named(side), named(!side)) {
            (0, 0) => entry.player == Some(side),
            (this, other) => this >= other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_found_whatever_its_punctuation() {
        let spellings = ["1990.01.05", "1990-1-5", "1990/01/05", "１９９０年1月5日", "19900105"];
        for recorded in spellings {
            let folded = searchable(&[recorded.to_owned()], recorded);
            for typed in spellings.into_iter().chain(["1990年1月", "1990.01", "1990"]) {
                assert!(Search::new(typed, 0).is_in(&folded), "{typed} in {recorded}");
            }
            for other in ["1990.01.06", "1990.10", "1990.99", "1991"] {
                assert!(!Search::new(other, 0).is_in(&folded), "{other} in {recorded}");
            }
        }
    }
}
