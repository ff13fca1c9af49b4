//! A page of text: the preface or chapter of a book, which its author stored on an empty board.

use xiangqi_rules::board::Position;
use xiangqi_rules::game::{Game, NodeId};

/// A page travels as a game with this tag, so that it is stored, found and exported as games are.
const TAG: (&str, &str) = ("Content", "Text");

/// Whether `game` is only text, to be shown without a board: its `Title` tag, and the comment on
/// its root. Its position means nothing.
pub fn is_page(game: &Game) -> bool {
    game.tag(TAG.0) == Some(TAG.1) && game.children(NodeId::ROOT).next().is_none()
}

pub(super) fn blank() -> Game {
    let mut game = Game::new(Position::start());
    game.tags.push((TAG.0.into(), TAG.1.into()));
    game
}

/// Whether this is the tag that marks a page.
pub(super) fn is_mark((name, value): &(String, String)) -> bool {
    (name.as_str(), value.as_str()) == TAG
}
