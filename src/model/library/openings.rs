//! The openings that a search can name, in any of the languages.

use std::sync::LazyLock;

use super::folding::fold;

macro_rules! sources {
    ($($tag:literal),*) => {
        [$(include_str!(concat!("../../../assets/locales/", $tag, "/openings.ftl"))),*]
    };
}

/// Traditional characters are folded into Simplified ones, but the names themselves may differ.
const SOURCES: [&str; 4] = sources!("en", "zh-Hans", "zh-Hant", "vi");
/// What players also say, and the name that the app has for it.
const SYNONYMS: [(&str, &str); 4] =
    [("顺手炮", "顺炮"), ("列手炮", "列炮"), ("逆手炮", "列炮"), ("当头炮", "中炮")];
/// A shorter word alone is more likely a player's name, such as Bình or 马.
const FEWEST_LETTERS: usize = 5;
const FEWEST_CHARACTERS: usize = 2;

static NAMES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    SOURCES.into_iter().flat_map(messages).map(|(id, name)| (id, spaced(&fold(name)))).collect()
});

fn messages(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    source.lines().filter_map(|line| line.split_once(" = "))
}

/// With one space before each word.
fn spaced(text: &str) -> String {
    text.split([' ', '-', ','])
        .filter(|word| !word.is_empty())
        .flat_map(|word| [" ", word])
        .collect()
}

/// Their ids, family by family.
pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    messages(SOURCES[0]).map(|(id, _)| id)
}

/// The openings whose name has `words[index]`, alone or with a neighbour. The words are folded.
pub(super) fn named_by(words: &[&str], index: usize) -> Vec<&'static str> {
    let word = words[index];
    let mut phrases = Vec::new();
    if !word.is_ascii() && word.chars().count() >= FEWEST_CHARACTERS {
        phrases.push(
            SYNONYMS.iter().fold(word.to_owned(), |word, (said, name)| word.replace(said, name)),
        );
    } else if word.len() >= FEWEST_LETTERS {
        phrases.push(spaced(word));
    }
    let around = &words[index.saturating_sub(1)..words.len().min(index + 2)];
    phrases.extend(around.windows(2).map(|pair| spaced(&pair.join(" "))));
    phrases.retain(|phrase| !phrase.is_empty());
    let is_named = |name: &str| phrases.iter().any(|phrase| name.contains(phrase));
    NAMES.iter().filter(|(_, name)| is_named(name)).map(|&(id, _)| id).collect()
}
