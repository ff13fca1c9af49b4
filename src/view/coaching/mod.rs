//! The coach's findings in words.

mod hints;
mod reasons;
mod story;
mod tactics;

#[cfg(feature = "app")]
pub(crate) use story::capitalised;

use super::words::Words;
use crate::model::board::{Move, Position, Side, Square};
use crate::model::coach::{Label, MateName, Moment};
use crate::model::notation::Notation;

/// The player's language, and the notation in which moves are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coaching {
    pub(crate) words: Words,
    pub(crate) notation: Notation,
}

impl Coaching {
    /// "Blunder".
    pub(crate) fn grade(self, label: Label) -> String {
        self.words.say(&format!("coach-grade-{}", label.id()))
    }

    /// "C5+4 is a blunder".
    #[cfg(feature = "app")]
    pub(crate) fn verdict(self, before: &Position, played: Move, label: Label) -> String {
        let played = self.notation.write(before, played);
        self.words.with(&format!("coach-verdict-{}", label.id()), &[("move", played.into())])
    }

    /// "12. C2=5" for Red, and "12… H8+7" for Black.
    pub(crate) fn numbered(self, Moment { before, played, .. }: &Moment) -> String {
        let mark = if before.turn() == Side::Red { '.' } else { '…' };
        format!("{}{mark} {}", before.move_number(), self.notation.write(before, *played))
    }

    /// "Better: H2+3".
    pub(crate) fn better(self, before: &Position, best: Move) -> String {
        self.words.with("coach-better", &[("move", self.notation.write(before, best).into())])
    }

    #[cfg(feature = "app")]
    pub(crate) fn handicap(self, handicap: crate::model::coach::Handicap) -> String {
        self.words.say(&format!("coach-handicap-{}", handicap.id()))
    }

    /// "Double cannons".
    pub(crate) fn mate_name(self, name: MateName) -> String {
        self.words.say(&format!("mate-name-{}", name.id()))
    }

    /// The name, and a sentence on how that mate works.
    pub(crate) fn mate_story(self, name: MateName) -> String {
        let how = self.words.say(&format!("mate-how-{}", name.id()));
        self.words.with("mate-story", &[("name", self.mate_name(name).into()), ("how", how.into())])
    }

    /// "the horse on file 2", or just "the horse" if its side has no other.
    fn which(self, position: &Position, point: Square) -> String {
        let Some(piece) = position.piece_at(point) else { return String::new() };
        let name = self.words.piece(piece);
        let fellows = position.pieces(piece.side, piece.kind);
        let on_file: Vec<_> = fellows.into_iter().filter(|p| p.file() == point.file()).collect();
        let is_behind = |other: &Square| other.rank_from(piece.side) < point.rank_from(piece.side);
        let id = match on_file[..] {
            _ if fellows.len() == 1 => return name,
            _ if self.notation == Notation::Iccs => "piece-on-point",
            [_, _] if on_file.iter().any(is_behind) => "piece-front",
            [_, _] => "piece-rear",
            _ if point.file() == 4 => "piece-central",
            _ => "piece-on-file",
        };
        // Each side counts the files from its own right.
        let file = if piece.side == Side::Red { 9 - point.file() } else { point.file() + 1 };
        let arguments = [
            ("piece", name.into()),
            ("side", piece.side.name().into()),
            ("file", file.into()),
            ("point", point.to_string().into()),
        ];
        self.words.with(id, &arguments)
    }

    fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first: String, second: String| {
            self.words.with("two-sentences", &[("first", first.into()), ("second", second.into())])
        };
        sentences.into_iter().reduce(join).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
