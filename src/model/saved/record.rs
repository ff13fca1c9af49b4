//! A saved game as a record for other programs.

use chrono::DateTime;

use super::{SavedGame, Seat};
use crate::model::board::Side;
use crate::model::game::Game;

/// The local day of `unix`, as year, month and day with `separator` between.
pub(crate) fn date(unix: u64, zone: i32, separator: char) -> String {
    let local = i64::try_from(unix.saturating_add_signed(zone.into())).ok();
    let time = local.and_then(|seconds| DateTime::from_timestamp(seconds, 0)).unwrap_or_default();
    time.date_naive().to_string().replace('-', &separator.to_string())
}

impl SavedGame {
    /// With tags for what only the app knew, and without any moves that were undone.
    pub(crate) fn record(&self, zone: i32) -> Game {
        let mut game = self.game.clone();
        if let Some(title) = &self.title {
            game.tags.retain(|(name, _)| name != "Title");
            game.tags.push(("Title".to_owned(), title.clone()));
        }
        let Some(table) = &self.table else { return game };
        for undone in self.game.children(self.current_node()) {
            game.remove(undone);
        }
        let mut tags = vec![("Date", date(self.created, zone, '.'))];
        for (side, name) in Side::ALL.into_iter().zip(["Red", "Black"]) {
            if let Seat::Computer(level) = table.seat(side) {
                tags.push((name, format!("Xiangqi L{}", level.get())));
            }
        }
        tags.retain(|(name, _)| self.game.tag(name).is_none());
        game.tags.extend(tags.into_iter().map(|(name, value)| (name.to_owned(), value)));
        game
    }

    /// A name that is safe as a file's on any system.
    pub(crate) fn file_stem(&self, zone: i32) -> String {
        let title = self.title.as_deref().or(self.game.tag("Title")).unwrap_or("");
        let words: Vec<_> =
            title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name = if words.is_empty() { date(self.created, zone, '-') } else { words.join("-") };
        format!("xiangqi-{}", name.chars().take(50).collect::<String>())
    }
}
