//! What passes a limit is refused, and what only reaches it is read.

use std::io::Cursor;
use std::ops::ControlFlow;

use super::stored::old_cbl;
use crate::{Cause, Item, Limit, Options, read, read_each};

const SHUFFLE: [&str; 4] = ["h0g2 ", "h9g7 ", "g2h0 ", "g7h9 "];

fn shuffle(plies: usize) -> String {
    SHUFFLE.into_iter().cycle().take(plies).collect()
}

/// A game with `count` of what `limit` counts.
fn game_with(limit: Limit, count: usize) -> String {
    match limit {
        Limit::Moves => {
            let lines = format!("({})", shuffle(1000)).repeat(count / 1000 - 1);
            format!("h2e2 {lines} ({})", shuffle(999 + count % 1000))
        }
        Limit::Plies => shuffle(count),
        Limit::Choices => format!("h2e2 {}", "(c3c4)".repeat(count)),
        Limit::Tags => "[A \"b\"]".repeat(count),
        Limit::Tag => format!("[Event \"{}\"]", "棋".repeat(count)),
        Limit::Comment => format!("h2e2 {{{}}}", "棋".repeat(count)),
        Limit::Comments => {
            let comment = format!("{{{}}}", "a".repeat(10_000));
            let moves = SHUFFLE.into_iter().cycle().take(count / 10_000);
            let moves: String = moves.flat_map(|mv| [mv, &comment]).collect();
            format!("{{{}}} {moves}", "a".repeat(count % 10_000))
        }
        _ => unreachable!("{limit:?} is tested by itself"),
    }
}

fn assert_refused(file: impl AsRef<[u8]>, limit: Limit) {
    let import = read(file.as_ref());
    assert_eq!((import.games.len(), &import.problems[0].cause), (0, &Cause::TooLarge(limit)));
}

#[test]
fn a_game_may_reach_each_limit_and_not_pass_it() {
    use Limit::{Choices, Comment, Comments, Moves, Plies, Tag, Tags};
    for limit in [Moves, Plies, Choices, Tags, Tag, Comment, Comments] {
        assert_eq!(read(game_with(limit, limit.most()).as_bytes()).problems, [], "{limit:?}");
        assert_refused(game_with(limit, limit.most() + 1), limit);
    }
    assert_refused(format!("h2e2 {}", "(".repeat(1001)), Limit::Nesting);
}

#[test]
fn a_record_that_never_ends_is_not_held() {
    for start in ["h2e2 {", "[DhtmlXQ_movelist]", "<ChineseChessRecord>", "XQ\n\0"] {
        assert_refused(
            format!("{start}{}", " ".repeat(Limit::Record.most() + 100_000)),
            Limit::Record,
        );
    }
}

#[test]
fn a_library_is_refused_by_the_size_that_it_declares() {
    let mut library = old_cbl();
    library[16..20].copy_from_slice(&(Limit::Inflated.most() as u32 + 1).to_le_bytes());
    assert_refused(library, Limit::Inflated);
}

#[test]
fn the_games_before_the_limit_are_kept() {
    let file = "[A \"b\"] *\n".repeat(Limit::Games.most() + 5);
    let mut games = 0;
    let mut problems = Vec::new();
    read_each(Cursor::new(file), Options::default(), |found| {
        match found.item {
            Item::Game(_) => games += 1,
            Item::Problem(problem) => problems.push(problem),
        }
        ControlFlow::Continue(())
    });
    assert_eq!(
        (games, problems),
        (Limit::Games.most(), vec![Cause::TooLarge(Limit::Games).into()])
    );
}
