//! PFC, the XML of Pengfei (鹏飞象棋): nested `n` elements, each with a move `m` and a comment `c`.
//!
//! The outermost has the FEN in place of a move, and the tags.

use super::draft::{Draft, Trail, tidy};
use super::lines::Lines;
use super::window::Part;
use super::xml::{Element, Elements, Kind};
use super::{Cause, Importer, Limit, Problem, tags};
use xiangqi_rules::board::{Move, Setup};
use xiangqi_rules::game::NodeId;

/// Pengfei's post for a forum has the record in an XML comment after this mark.
const FORUM_MARK: &str = "[pfchessrecord]";
/// Attributes of the root that are no tags.
const STRUCTURAL: [&str; 5] = ["m", "c", "win", "version", "default"];

pub(super) fn recognises(text: &str) -> bool {
    let text = record(text);
    nodes(&text[..text.floor_char_boundary(1 << 17)]).next().is_some_and(|node| is_root(&node))
}

fn record(text: &str) -> &str {
    let forum = text.split_once(FORUM_MARK).and_then(|(_, post)| post.split_once("<!--"));
    forum.map_or(text, |(_, record)| record)
}

fn nodes(text: &str) -> impl Iterator<Item = Element<'_>> {
    Elements(text).filter(|element| element.is("n"))
}

fn is_root(node: &Element) -> bool {
    node.attribute("m").is_some_and(|fen| fen.contains('/'))
}

/// Returns where the first record starts that may go on past `part`.
pub(super) fn read(part: &Part, importer: &mut Importer) -> usize {
    let mut nodes = nodes(record(part.text)).peekable();
    let mut done = 0;
    while !importer.is_stopped()
        && let Some(root) = nodes.find(is_root)
    {
        let moves = std::iter::from_fn(|| nodes.next_if(|node| !is_root(node)));
        let reading = Tree::of(&root, moves).and_then(|tree| tree.replay(&root, &part.lines));
        while nodes.next_if(|node| !is_root(node)).is_some() {}
        match nodes.peek() {
            Some(next) => {
                done = part.text[..part.lines.offset_of(next.name)].rfind('<').unwrap_or(done)
            }
            None if part.is_last => done = part.text.len(),
            None => break,
        }
        importer.accept(reading);
    }
    done
}

struct Node<'a> {
    /// The element's name, which has its line.
    name: &'a str,
    mv: Option<Move>,
    comment: &'a str,
    /// The one that continues the line comes first.
    children: Vec<usize>,
}

/// The whole tree is needed before any of it is played, since `default` may mark any child as
/// the main line.
struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    /// The innermost node that the file never closes.
    unclosed: Option<usize>,
}

impl<'a> Tree<'a> {
    fn of(
        root: &Element<'a>,
        elements: impl Iterator<Item = Element<'a>>,
    ) -> Result<Self, Problem> {
        let node = |element: &Element<'a>| Node {
            name: element.name,
            mv: element.attribute("m").and_then(|mv| mv.to_ascii_lowercase().parse().ok()),
            comment: element.attribute("c").unwrap_or(""),
            children: Vec::new(),
        };
        let mut nodes = vec![node(root)];
        let mut open = if root.kind == Kind::Opening { vec![0] } else { Vec::new() };
        for element in elements {
            let Some(&parent) = open.last() else { break };
            if element.kind == Kind::Closing {
                open.pop();
                continue;
            }
            let index = nodes.len();
            Limit::Moves.check(index)?;
            nodes.push(node(&element));
            let rivals = &mut nodes[parent].children;
            Limit::Choices.check(rivals.len())?;
            let is_main =
                element.attribute("default").is_some_and(|is| !matches!(is, "" | "0" | "false"));
            rivals.insert(if is_main { 0 } else { rivals.len() }, index);
            if element.kind == Kind::Opening {
                open.push(index);
            }
        }
        Ok(Self { nodes, unclosed: open.pop() })
    }

    fn replay(&self, root: &Element, lines: &Lines) -> Result<Draft, Problem> {
        let blame = |error| Problem::from(Cause::Start(error)).at(lines.of(root.name));
        let setup: Setup = root.attribute("m").unwrap_or("").parse().map_err(blame)?;
        let first = self.nodes[0].children.first().and_then(|&child| self.nodes[child].mv);
        let mut draft = Draft::for_first_move(setup, first)?;
        // Lines are counted forwards once, since the tree is walked in another order.
        let places: Vec<_> = self.nodes.iter().map(|node| lines.of(node.name)).collect();
        let mut waiting: Vec<(usize, Trail)> = vec![(0, draft.trail())];
        while let Some((index, mut trail)) = waiting.pop() {
            let node = &self.nodes[index];
            if index == 0 {
                draft.comment(NodeId::ROOT, &tidy(node.comment))?;
            } else {
                draft.follow(&mut trail, node.mv, &tidy(node.comment), places[index])?;
            }
            if self.unclosed == Some(index) {
                // Moves that were closed before the cut are still played.
                let lost = if node.children.is_empty() { &trail } else { &Trail::Lost };
                draft.break_off(lost, Problem::from(Cause::Damaged).at(places[index]));
            }
            waiting.extend(node.children.iter().rev().map(|&child| (child, trail.clone())));
        }
        for (name, value) in root.attributes() {
            let name = tags::find(name).map_or(name, |tag| tag.name);
            if !name.is_empty() && !STRUCTURAL.contains(&name) && !tags::is_structural(name) {
                draft.tag(name, &tidy(value))?;
            }
        }
        let mut results = ["win", "result"].into_iter().filter_map(|name| root.attribute(name));
        draft.game.outcome = results.find_map(|word| tags::outcome_named(word)?);
        Ok(draft)
    }
}
