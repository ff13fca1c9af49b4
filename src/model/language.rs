//! The languages that the app speaks.

use serde::{Deserialize, Serialize};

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
        let spoken = |locale: &str| {
            let parts: Vec<_> = locale.trim().split(['-', '_', '.', ';']).collect();
            let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
            match parts[0] {
                "zh" | "yue" if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => {
                    Some(Self::Traditional)
                }
                "zh" | "yue" => Some(Self::Simplified),
                "vi" => Some(Self::Vietnamese),
                "en" => Some(Self::English),
                _ => None,
            }
        };
        locales.to_ascii_lowercase().split(',').find_map(spoken).unwrap_or(Self::English)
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
            ("C", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::for_locale(locale).tag(), tag, "{locale}");
        }
    }
}
