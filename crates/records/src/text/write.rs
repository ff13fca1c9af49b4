//! Games as PGN, and as a list of moves for people to read.

use std::fmt::Write;

use super::tokens::{GLYPHS, Tokens};
use super::{UNPLAYABLE, UNPLAYABLE_RUN};
use crate::{dhtmlxq, entities, tags};
use xiangqi_rules::board::{Position, Side};
use xiangqi_rules::game::{Game, NodeId};
use xiangqi_rules::notation::Notation;

pub(crate) fn write_pgn(game: &Game, notation: Notation) -> String {
    let mut out = String::from("[Game \"Chinese Chess\"]\n");
    for (name, value) in game.tags.iter().filter(|(_, value)| !value.is_empty()) {
        // An escaped name is not taken for the tag that it resembles.
        let misleads =
            tags::find(name).is_some_and(|tag| tag.name != name || tags::is_structural(name));
        out.push('[');
        entities::escape(&mut out, name, |c, rest| {
            !(c.is_alphanumeric() || c == '_') || (misleads && rest.is_empty())
        });
        let mut text = String::new();
        entities::escape(&mut text, value, |c, _| matches!(c, '\n' | ']'));
        let _ = writeln!(out, " \"{}\"]", text.replace('\\', "\\\\").replace('"', "\\\""));
    }
    let result = tags::result_code(game.outcome);
    let _ = writeln!(out, "[Result \"{result}\"]");
    if *game.start() != Position::start() {
        let _ = writeln!(out, "[FEN \"{}\"]", game.start());
    }
    let _ = writeln!(out, "[Format \"{}\"]\n", format_name(notation));
    MoveText { out: &mut out, game, notation, is_pgn: true }.write();
    out + result + "\n\n"
}

const fn format_name(notation: Notation) -> &'static str {
    match notation {
        Notation::Simplified | Notation::Traditional => "Chinese",
        Notation::Wxf => "WXF",
        Notation::Vietnamese => "Vietnamese",
        Notation::Iccs => "ICCS",
    }
}

/// Adds to `left_out` the names of the tags that cannot be labels.
pub(crate) fn write_list<'a>(
    game: &'a Game,
    notation: Notation,
    left_out: &mut Vec<&'a str>,
) -> String {
    let script = [Notation::Simplified, Notation::Traditional].iter().position(|&n| n == notation);
    let mut out = String::new();
    for (name, value) in game.tags.iter().filter(|(_, value)| !value.is_empty()) {
        let chinese = tags::find(name).zip(script).map(|(tag, script)| tag.chinese[script]);
        let mut line = chinese.unwrap_or(name).to_owned();
        line.push_str(if script.is_some() { "：" } else { ": " });
        entities::escape(&mut line, value, |c, rest| {
            matches!(c, '\n' | '<') || opens_markup(c, rest)
        });
        // Whether a line is a label depends on its name, its value and the line above it.
        let label = Tokens::label(&line, !out.is_empty());
        if label.is_some_and(|label| label.name == *name && !label.is_structural) {
            let _ = writeln!(out, "{line}");
        } else {
            left_out.push(name);
        }
    }
    if *game.start() != Position::start() || game.main_line().next().is_none() {
        let _ = writeln!(out, "FEN: {}", game.start());
    }
    // Some games have no move that tells Vietnamese letters from WXF's.
    if notation == Notation::Vietnamese {
        let _ = writeln!(out, "Format: {}", format_name(notation));
    }
    if !out.is_empty() {
        out.push('\n');
    }
    MoveText { out: &mut out, game, notation, is_pgn: false }.write();
    if game.outcome.is_some() {
        let chinese = script.map(|script| tags::result_in_chinese(game.outcome)[script]);
        out.push_str(chinese.unwrap_or(tags::result_code(game.outcome)));
        out.push('\n');
    }
    out
}

/// Whether this character would make the file look like DhtmlXQ or XML.
fn opens_markup(c: char, rest: &str) -> bool {
    (c == '[' && dhtmlxq::opens_field(rest))
        || (c == '_' && rest.starts_with("movelist"))
        || (c == '<' && rest.starts_with(char::is_alphabetic))
}

/// What is still to be written, the last first.
enum Task {
    /// The moves that follow a node, whose position this is.
    Continue(NodeId, Position),
    /// A variation that starts with this node's move, from this position.
    Vary(NodeId, Position),
    Close,
}

/// One round to a line, with comments and variations between.
struct MoveText<'a> {
    out: &'a mut String,
    game: &'a Game,
    notation: Notation,
    is_pgn: bool,
}

impl MoveText<'_> {
    fn write(mut self) {
        let game = self.game;
        self.comment(NodeId::ROOT);
        let mut tasks = vec![Task::Continue(NodeId::ROOT, *game.start())];
        let mut depth = 0;
        // Black's move needs a number of its own unless it comes straight after Red's.
        let mut is_interrupted = true;
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(parent, position) => {
                    let Some(node) = game.children(parent).next() else { continue };
                    let is_numbered = is_interrupted || position.turn() == Side::Red;
                    self.separate(if is_numbered && depth == 0 { '\n' } else { ' ' });
                    tasks.push(Task::Continue(node, self.play(node, &position, is_numbered)));
                    let waiting = tasks.len();
                    tasks.extend(game.children(parent).skip(1).map(|n| Task::Vary(n, position)));
                    tasks[waiting..].reverse();
                    is_interrupted = !game.comment(node).is_empty();
                }
                Task::Vary(node, position) => {
                    self.separate(if depth == 0 { '\n' } else { ' ' });
                    self.out.push('(');
                    tasks.extend([
                        Task::Close,
                        Task::Continue(node, self.play(node, &position, true)),
                    ]);
                    depth += 1;
                    is_interrupted = !game.comment(node).is_empty();
                }
                Task::Close => {
                    self.out.push(')');
                    depth -= 1;
                    is_interrupted = true;
                }
            }
        }
        self.separate('\n');
    }

    /// Writes the move to `node`, and returns the position after it.
    fn play(&mut self, node: NodeId, position: &Position, is_numbered: bool) -> Position {
        let Some(mv) = self.game.move_to(node) else { return *position };
        if is_numbered {
            let dots = if position.turn() == Side::Red { "." } else { "..." };
            let _ = write!(self.out, "{}{dots} ", position.move_number());
        }
        self.out.push_str(&match self.notation {
            Notation::Iccs if self.is_pgn => format!("{}-{}", mv.from(), mv.to()).to_uppercase(),
            notation => notation.write(position, mv),
        });
        for (index, &glyph) in self.game.glyphs(node).iter().enumerate() {
            let _ = match GLYPHS.get(usize::from(glyph).wrapping_sub(1)) {
                Some(mark) if index == 0 => write!(self.out, "{mark}"),
                _ => write!(self.out, " ${glyph}"),
            };
        }
        self.comment(node);
        position.after(mv)
    }

    fn comment(&mut self, node: NodeId) {
        let game = self.game;
        if !game.comment(node).is_empty() {
            self.braces("", game.comment(node));
        }
        let runs = game.unplayable(node).split_inclusive(|(_, comment)| !comment.is_empty());
        for run in runs.flat_map(|run| run.chunks(UNPLAYABLE_RUN)) {
            let moves: Vec<_> = run.iter().map(|(mv, _)| mv.to_string()).collect();
            self.braces(&format!("[{UNPLAYABLE} {}]", moves.join(" ")), &run[run.len() - 1].1);
        }
    }

    fn braces(&mut self, command: &str, comment: &str) {
        self.separate(' ');
        self.out.push('{');
        self.out.push_str(command);
        entities::escape(self.out, comment, |c, rest| {
            matches!(c, '}' | '｝')
                || (c == '\n' && rest.starts_with('['))
                || (c == '[' && rest.starts_with(UNPLAYABLE))
                || (!self.is_pgn && opens_markup(c, rest))
        });
        self.out.push('}');
    }

    fn separate(&mut self, space: char) {
        if !self.out.is_empty() && !self.out.ends_with('\n') {
            self.out.push(space);
        }
    }
}
