//! The player's preferences and last choices: the contents of `settings.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::online::Memory;
use super::saved::Unknown;
use crate::model::engine::Level;
use crate::model::game::TimeControl;
use crate::model::judge::MoveLimit;
use crate::model::language::Language;
use crate::model::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardStyle {
    Wood,
    Jade,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PieceSet {
    Simplified,
    Traditional,
    Pictures,
}

/// Whom the player plays in a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Red,
    Random,
    Black,
    /// Two computers play.
    Watch,
}

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Sound,
    Calls,
    Haptics,
    LegalPoints,
    ConfirmMove,
    FaceFarSide,
    MarkHanging,
    BlunderCheck,
    MatchStrength,
}

impl Switch {
    pub(crate) const ALL: [Self; 9] = [
        Self::Sound,
        Self::Calls,
        Self::Haptics,
        Self::LegalPoints,
        Self::ConfirmMove,
        Self::FaceFarSide,
        Self::MarkHanging,
        Self::BlunderCheck,
        Self::MatchStrength,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Language(Option<Language>),
    Theme(Theme),
    Board(BoardStyle),
    Pieces(PieceSet),
    Notation(Notation),
    MoveLimit(MoveLimit),
    ThinkSeconds(u16),
    AnalysisLines(u8),
    Set(Switch, bool),
    Level(Level),
    WatchedLevel(Level),
    RivalLevel(Level),
    Role(Role),
    Clock(Option<TimeControl>),
    MoveSeconds(Option<u16>),
    TextPercent(u16),
}

/// A `None` follows the system, or the language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) board: BoardStyle,
    pub(crate) pieces: Option<PieceSet>,
    pub(crate) notation: Option<Notation>,
    /// The size of text, on top of the system's.
    pub(crate) text_percent: u16,
    pub(crate) sound: bool,
    /// Check, capture and mate are spoken, while there is sound at all.
    pub(crate) calls: bool,
    pub(crate) haptics: bool,
    pub(crate) legal_points: bool,
    pub(crate) confirm_move: bool,
    pub(crate) face_far_side: bool,
    pub(crate) mark_hanging: bool,
    pub(crate) blunder_check: bool,
    pub(crate) move_limit: MoveLimit,
    /// How long the top level thinks about a move.
    pub(crate) think_seconds: u16,
    /// How many of the best moves analysis shows.
    pub(crate) analysis_lines: u8,
    pub(crate) level: Level,
    /// Red's level when two computers play. Until one is chosen it is `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) watched_level: Option<Level>,
    /// Black's level when two computers play.
    pub(crate) rival_level: Level,
    pub(crate) role: Role,
    pub(crate) match_strength: bool,
    pub(crate) clock: Option<TimeControl>,
    /// The longest that a move may take, in a game on this device that has a clock.
    pub(crate) move_seconds: Option<u16>,
    pub(crate) online: Memory,
    /// When the player last changed each of these, in seconds since 1970.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    changed: BTreeMap<String, u64>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Default for Settings {
    fn default() -> Self {
        let level = |number| Level::new(number).unwrap_or(Level::MAX);
        Self {
            language: None,
            theme: Theme::System,
            board: BoardStyle::Wood,
            pieces: None,
            notation: None,
            text_percent: 100,
            sound: true,
            calls: true,
            haptics: true,
            legal_points: true,
            confirm_move: false,
            face_far_side: false,
            mark_hanging: false,
            blunder_check: false,
            move_limit: MoveLimit::default(),
            think_seconds: 3,
            analysis_lines: 3,
            level: level(1),
            watched_level: None,
            rival_level: level(5),
            role: Role::Red,
            match_strength: false,
            clock: None,
            move_seconds: None,
            online: Memory::default(),
            changed: BTreeMap::new(),
            unknown: Unknown::new(),
        }
    }
}

impl Settings {
    /// Dates what differs from `before`, for [`merge`](Self::merge).
    pub(crate) fn date_changes(&mut self, before: &Self, now: u64) {
        let old = before.fields();
        for (name, value) in self.fields() {
            if old.get(&name) != Some(&value)
                && self.changed.get(&name) == before.changed.get(&name)
            {
                self.changed.insert(name, now);
            }
        }
    }

    /// Takes each preference that was chosen later in `other`, as when a backup is restored.
    pub(crate) fn merge(&mut self, other: &Self) {
        let defaults = Self::default().fields();
        // What version 1 stored has no date, but is later than no choice at all.
        let chosen = |settings: &Self, name: &str, value: Option<&Value>| {
            (settings.changed.get(name).copied(), value != defaults.get(name))
        };
        let mut fields = self.fields();
        let mut changed = self.changed.clone();
        for (name, theirs) in other.fields() {
            let (their_date, is_their_choice) = chosen(other, &name, Some(&theirs));
            let (our_date, is_our_choice) = chosen(self, &name, fields.get(&name));
            if their_date > our_date || (our_date.is_none() && is_their_choice && !is_our_choice) {
                changed.extend(their_date.map(|date| (name.clone(), date)));
                fields.insert(name, theirs);
            }
        }
        if let Ok(merged) = serde_json::from_value(Value::Object(fields)) {
            *self = Self { changed, ..merged };
        }
    }

    fn fields(&self) -> Unknown {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(self) else {
            return Unknown::new();
        };
        fields.remove("changed");
        fields
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Sound => self.sound,
            Switch::Calls => self.calls,
            Switch::Haptics => self.haptics,
            Switch::LegalPoints => self.legal_points,
            Switch::ConfirmMove => self.confirm_move,
            Switch::FaceFarSide => self.face_far_side,
            Switch::MarkHanging => self.mark_hanging,
            Switch::BlunderCheck => self.blunder_check,
            Switch::MatchStrength => self.match_strength,
        }
    }

    pub(crate) fn apply(&mut self, preference: Preference) {
        match preference {
            Preference::Language(language) => self.language = language,
            Preference::Theme(theme) => self.theme = theme,
            Preference::Board(board) => self.board = board,
            Preference::Pieces(pieces) => self.pieces = Some(pieces),
            Preference::Notation(notation) => self.notation = Some(notation),
            Preference::MoveLimit(limit) => self.move_limit = limit,
            Preference::ThinkSeconds(seconds) => self.think_seconds = seconds,
            Preference::AnalysisLines(lines) => self.analysis_lines = lines,
            Preference::Set(Switch::Sound, on) => self.sound = on,
            Preference::Set(Switch::Calls, on) => self.calls = on,
            Preference::Set(Switch::Haptics, on) => self.haptics = on,
            Preference::Set(Switch::LegalPoints, on) => self.legal_points = on,
            Preference::Set(Switch::ConfirmMove, on) => self.confirm_move = on,
            Preference::Set(Switch::FaceFarSide, on) => self.face_far_side = on,
            Preference::Set(Switch::MarkHanging, on) => self.mark_hanging = on,
            Preference::Set(Switch::BlunderCheck, on) => self.blunder_check = on,
            Preference::Set(Switch::MatchStrength, on) => self.match_strength = on,
            Preference::Level(level) => {
                self.level = level;
                self.match_strength = false;
            }
            Preference::WatchedLevel(level) => self.watched_level = Some(level),
            Preference::RivalLevel(level) => self.rival_level = level,
            Preference::Role(role) => self.role = role,
            Preference::Clock(clock) => self.clock = clock,
            Preference::MoveSeconds(seconds) => self.move_seconds = seconds,
            Preference::TextPercent(percent) => self.text_percent = percent,
        }
    }
}
