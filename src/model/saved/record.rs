//! A saved game as a record for other programs.

use chrono::DateTime;

use super::{SavedGame, Seat};
use crate::model::board::Side;
use crate::model::game::{Game, NodeId};

/// The local day of `unix`, as year, month and day with `separator` between.
pub(crate) fn date(unix: u64, zone: i32, separator: char) -> String {
    let local = i64::try_from(unix.saturating_add_signed(zone.into())).ok();
    let time = local.and_then(|seconds| DateTime::from_timestamp(seconds, 0)).unwrap_or_default();
    time.date_naive().to_string().replace('-', &separator.to_string())
}

/// Turns all that follows `last` into a variation. No format has a variation after the last move,
/// so that move is repeated to hang it on, as annotators do. With no move played there is nothing
/// to repeat, so the lines stay where they are, with no result.
fn branch_off(game: &mut Game, last: NodeId) {
    let following: Vec<_> = game.children(last).collect();
    if following.is_empty() {
        return;
    }
    let Some((parent, mv)) = game.parent(last).zip(game.move_to(last)) else {
        game.outcome = None;
        return;
    };
    let original = game.clone();
    let mut pending = vec![(last, game.add_legal(parent, mv))];
    while let Some((from, to)) = pending.pop() {
        for child in original.children(from) {
            let Some(mv) = original.move_to(child) else { continue };
            let copy = game.add_legal(to, mv);
            game.extend_comment(copy, original.comment(child));
            for &glyph in original.glyphs(child) {
                game.add_glyph(copy, glyph);
            }
            for (mv, comment) in original.unplayable(child) {
                game.add_unplayable(copy, *mv, comment);
            }
            pending.push((child, copy));
        }
    }
    for node in following {
        game.remove(node);
    }
}

impl SavedGame {
    /// With tags for what only the app knew, and with a main line that ends where the game does.
    pub(crate) fn record(&self, zone: i32) -> Game {
        let mut game = self.game.clone();
        branch_off(&mut game, self.current_node());
        game.tags = self.tags(zone);
        game
    }

    /// The game's own tags, and those for what only the app knew.
    pub(crate) fn tags(&self, zone: i32) -> Vec<(String, String)> {
        let mut all = self.game.tags.clone();
        if let Some(title) = &self.title {
            all.retain(|(name, _)| name != "Title");
            all.push(("Title".to_owned(), title.clone()));
        }
        let Some(table) = &self.table else { return all };
        // A guest's page has no calendar.
        let day = (self.created > 0).then(|| ("Date", date(self.created, zone, '.')));
        let mut tags = Vec::from_iter(day);
        for (side, name) in Side::ALL.into_iter().zip(["Red", "Black"]) {
            if let Seat::Computer(level) = table.seat(side) {
                tags.push((name, format!("Xiangqi L{}", level.get())));
            }
        }
        tags.retain(|(name, _)| self.game.tag(name).is_none());
        all.extend(tags.into_iter().map(|(name, value)| (name.to_owned(), value)));
        all
    }

    /// For a file that holds this game alone.
    pub(crate) fn file_stem(&self, zone: i32) -> String {
        let title = self.title.as_deref().or(self.game.tag("Title")).unwrap_or("");
        file_stem(title).unwrap_or_else(|| format!("xiangqi-{}", date(self.created, zone, '-')))
    }
}

/// A name that is safe as a file's on any system, if `title` has any words.
pub(crate) fn file_stem(title: &str) -> Option<String> {
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(50).collect();
    (!name.is_empty()).then(|| format!("xiangqi-{name}"))
}
