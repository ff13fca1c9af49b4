//! The words of a spoken call, and the voices that can say them.

use serde::Serialize;

use crate::controller::host::Call;
use crate::model::language::Language;
use crate::view::words::Words;

#[derive(Serialize)]
pub(super) struct Utterance {
    pub(super) text: String,
    /// A voice of this region is best, and any other of its language will do.
    pub(super) tag: &'static str,
}

impl Utterance {
    pub(super) fn new(call: Call, language: Language) -> Self {
        let text = Words::new(language).say(match call {
            Call::Capture => "call-capture",
            Call::Check => "call-check",
            Call::Checkmate => "call-checkmate",
            Call::Stalemate => "call-stalemate",
        });
        let tag = match language {
            Language::English => "en-US",
            Language::Simplified => "zh-CN",
            Language::Traditional => "zh-TW",
            Language::Vietnamese => "vi-VN",
        };
        Self { text, tag }
    }
}
