//! What every screen is drawn with.

use super::context::Context;
use crate::model::language::Language;
use crate::model::notation::Notation;
use crate::model::settings::{BoardStyle, PieceSet, Switch, Theme};

/// The player's preferences, with those that follow the system or the language filled in.
#[derive(Clone, Debug)]
pub(crate) struct Style {
    pub(crate) language: Language,
    pub(crate) notation: Notation,
    pub(crate) theme: Theme,
    pub(crate) text_percent: u16,
    pub(crate) board: BoardStyle,
    pub(crate) pieces: PieceSet,
    /// The characters that players of this language are used to.
    pub(crate) characters: PieceSet,
    pub(crate) switched_on: Vec<Switch>,
    /// Seconds that local time is ahead of UTC.
    pub(crate) zone: i32,
}

impl Style {
    pub(super) fn of(cx: &Context) -> Self {
        let characters = match cx.language() {
            Language::Traditional | Language::Vietnamese => PieceSet::Traditional,
            Language::Simplified | Language::English => PieceSet::Simplified,
        };
        Self {
            language: cx.language(),
            notation: cx.notation(),
            theme: cx.theme(),
            text_percent: cx.settings.text_percent.clamp(100, 200),
            board: cx.settings.board,
            pieces: cx.settings.pieces.unwrap_or(characters),
            characters,
            switched_on: Switch::ALL.into_iter().filter(|&s| cx.settings.is_on(s)).collect(),
            zone: cx.now.zone,
        }
    }
}
