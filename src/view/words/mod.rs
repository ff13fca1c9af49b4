//! Every sentence that a player reads, from the Fluent files in `assets/locales`.

mod direction;
#[cfg(feature = "app")]
mod records;
pub(crate) mod rules;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub(crate) use direction::isolated;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::model::language::Language;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "app", "coach", "ladder", "online", "openings", "photo", "play", "practice", "records", "review", "rules", "study")
    };
    ($tag:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../../../assets/locales/", $tag, "/", $name, ".ftl"))),*]
    };
}

fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => files!("en"),
        Language::Simplified => files!("zh-Hans"),
        Language::Traditional => files!("zh-Hant"),
        Language::Vietnamese => files!("vi"),
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // Terminals print isolation marks, so only the arguments that need them get them.
    bundle.set_use_isolating(false);
    for source in sources(language) {
        let resource = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

/// The messages of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words(Language);

impl Words {
    pub(crate) const fn new(language: Language) -> Self {
        Self(language)
    }

    pub(crate) const fn language(self) -> Language {
        self.0
    }

    pub(crate) fn say(self, id: &str) -> String {
        self.with(id, &[])
    }

    pub(crate) fn with(self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] =
            [const { OnceLock::new() }; 4];
        let bundle = BUNDLES[self.0 as usize].get_or_init(|| load(self.0));
        let arguments: FluentArgs<'_> = (arguments.iter())
            .map(|(name, value)| match value {
                FluentValue::String(text) => (*name, isolated(text).into()),
                value => (*name, value.clone()),
            })
            .collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|p| bundle.format_pattern(p, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {:?}: {errors:?}", self.0);
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}

/// The system's words for a failure, less the number that follows them.
#[cfg(feature = "app")]
pub(crate) fn without_code(cause: &str) -> &str {
    cause.split_once(" (os error").map_or(cause, |(words, _)| words)
}
