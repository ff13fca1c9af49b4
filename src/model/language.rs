//! The languages that the app speaks.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use super::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Simplified,
    #[serde(rename = "zh-Hant")]
    Traditional,
    #[serde(rename = "vi")]
    Vietnamese,
}

impl Language {
    pub(crate) const ALL: [Self; 4] =
        [Self::English, Self::Simplified, Self::Traditional, Self::Vietnamese];

    /// The BCP 47 tag.
    pub(crate) const fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant", "vi"][self as usize]
    }

    /// The first that we speak in a locale such as `zh_TW.UTF-8`, or in a list such as an
    /// `Accept-Language` header; otherwise English.
    pub(crate) fn for_locale(locales: &str) -> Self {
        let requested: Vec<_> = locales.split(',').filter_map(requested_language).collect();
        let spoken = Self::ALL.map(Self::identifier);
        let best = negotiate_languages(&requested, &spoken, None, NegotiationStrategy::Lookup);
        let is_best = |language: &Self| best.contains(&&language.identifier());
        Self::ALL.into_iter().find(is_best).unwrap_or(Self::English)
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().expect("our own tags are well formed")
    }

    /// How its speakers usually write moves.
    pub(crate) const fn notation(self) -> Notation {
        match self {
            Self::English => Notation::Wxf,
            Self::Simplified => Notation::Simplified,
            Self::Traditional => Notation::Traditional,
            Self::Vietnamese => Notation::Vietnamese,
        }
    }

    #[cfg(feature = "app")]
    pub(crate) const fn is_chinese(self) -> bool {
        matches!(self, Self::Simplified | Self::Traditional)
    }
}

/// One locale, without its encoding or weight. The negotiator has no table of likely scripts, so
/// Chinese is given its script here, and Cantonese is read as Chinese.
fn requested_language(locale: &str) -> Option<LanguageIdentifier> {
    let tag = locale.trim().split(['.', ';', '@']).next()?.trim_end();
    let requested: LanguageIdentifier = tag.parse().ok()?;
    if !matches!(requested.language.as_str(), "zh" | "yue") {
        return Some(requested);
    }
    let is_traditional = match requested.script {
        Some(script) => script == "Hant",
        None => {
            requested.region.is_some_and(|region| matches!(region.as_str(), "TW" | "HK" | "MO"))
        }
    };
    Some(if is_traditional { Language::Traditional } else { Language::Simplified }.identifier())
}

/// Whether `c` only steers the direction of the text around it.
pub(crate) const fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn a_locale_picks_its_script_and_falls_back_to_english() {
        for (locale, tag) in [
            ("zh-CN", "zh-Hans"),
            ("zh_TW.UTF-8", "zh-Hant"),
            ("zh-Hans-HK", "zh-Hans"),
            ("fr-FR, vi;q=0.8, en;q=0.5", "vi"),
            ("zh", "zh-Hans"),
            ("yue-HK", "zh-Hant"),
            ("zh-Hant-CN", "zh-Hant"),
            ("vi_VN.UTF-8", "vi"),
            ("en-GB,zh;q=0.9", "en"),
            ("*", "en"),
            ("C", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::for_locale(locale).tag(), tag, "{locale}");
        }
    }
}
