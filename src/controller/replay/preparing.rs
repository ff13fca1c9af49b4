//! Lines on their way into the repertoire, and where a game left it.

use super::{Event, Mode, Replay};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::notice::Notice;
use crate::model::board::{Position, Side};
use crate::model::game::NodeId;
use crate::model::study::{Departure, Prepared};

pub(super) fn add(lines: impl IntoIterator<Item = Prepared>, cx: &mut Context) {
    let mut added = 0;
    for line in lines {
        added += usize::from(cx.repertoire_mut().add(line));
    }
    cx.notify(Notice::Prepared(added));
}

impl Replay {
    pub(super) fn is_from_start(&self) -> bool {
        self.game().start().key() == Position::start().key()
    }

    fn line_to(&self, node: NodeId, side: Side) -> Option<Prepared> {
        let moves = self.game().path(node).into_iter().filter_map(|node| self.game().move_to(node));
        Prepared::new(side, moves).filter(|_| self.is_from_start())
    }

    pub(super) fn line_to_board(&self, side: Side) -> Option<Prepared> {
        self.line_to(self.node(), side)
    }

    /// The record's, without those that are being tried.
    pub(super) fn all_lines(&self, side: Side) -> Vec<Prepared> {
        let (mut pending, mut lines) = (vec![(NodeId::ROOT, 0)], Vec::new());
        while let Some((node, ply)) = pending.pop() {
            let children: Vec<_> =
                self.game().children(node).filter(|child| !self.tried.contains(child)).collect();
            if children.is_empty() || ply == Prepared::MOST_PLIES {
                lines.extend(self.line_to(node, side));
            } else {
                pending.extend(children.into_iter().rev().map(|child| (child, ply + 1)));
            }
        }
        lines
    }

    pub(super) fn ways_to_prepare(&self, cx: &Context) -> Vec<Control<Event>> {
        let control = |event, lines: &[Prepared]| {
            let is_new = lines.iter().any(|line| !cx.repertoire.has(line));
            Control::new(event).enabled(is_new).stressed(!is_new && !lines.is_empty())
        };
        let to_board = |side| control(Event::Prepare(side), self.line_to_board(side).as_slice());
        let mut controls = Side::ALL.map(to_board).to_vec();
        if self.mode == Mode::Replaying && self.review_length() > 0 {
            controls.extend(
                Side::ALL.map(|side| control(Event::PrepareAll(side), &self.all_lines(side))),
            );
        }
        controls
    }

    pub(super) fn departure_from_repertoire(&self, cx: &Context) -> Option<Departure> {
        let side = self.saved.own_side().filter(|&side| cx.repertoire.size(side) > 0)?;
        cx.repertoire.departure(side, &self.main_line())
    }

    /// The same, if it is the move on the board and the player's own.
    pub(super) fn forgotten_line(&self, cx: &Context) -> Option<Departure> {
        if self.ply() > Prepared::MOST_PLIES || self.departure().is_some() {
            return None;
        }
        let left = self.departure_from_repertoire(cx)?;
        let is_own = Some(left.before.turn()) == self.saved.own_side();
        (is_own && left.ply + 1 == self.ply() && !left.prepared.is_empty()).then_some(left)
    }
}
