//! The player's repertoire: its lines, and the drill that is open above them.

mod drill;

use drill::Drill;
pub(crate) use drill::{Cue, Drilling};

use super::context::Context;
use super::hand::Touch;
use super::notice::Notice;
use super::route::Route;
use super::screen::Behaviour;
use super::script::{self, WrittenMove};
use crate::model::board::{Move, Position, Side};
use crate::model::coach::Day;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::study::{Prepared, opening};

const PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Side(Side),
    ShowMore,
    /// To the explorer, after these moves.
    Explore(Vec<Move>),
    Remove(Prepared),
    /// Begins a line, in a drill that is open or a new one.
    Drill,
    Hint,
}

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    side: Side,
    rows: usize,
    drill: Option<Drill>,
    /// Home opened the drill, so Back leads home.
    skips_list: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    List(List),
    Drill(Box<Drilling>),
}

#[derive(Clone, Debug)]
pub(crate) struct List {
    pub(crate) side: Side,
    /// How many moves there are to know, and how many of them are due.
    pub(crate) size: usize,
    pub(crate) due: usize,
    pub(crate) rows: Vec<LineRow>,
    pub(crate) has_more: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct LineRow {
    pub(crate) line: Prepared,
    /// The id of the opening's name.
    pub(crate) name: Option<&'static str>,
    pub(crate) last: Position,
    pub(crate) moves: Vec<WrittenMove>,
    /// Until a move of it is due.
    pub(crate) days: Day,
}

/// The side that has most to drill.
fn busier_side(cx: &Context) -> Side {
    let work = |side| (cx.repertoire.due(side, cx.now.day()), cx.repertoire.size(side));
    if work(Side::Black) > work(Side::Red) { Side::Black } else { Side::Red }
}

impl Lines {
    pub(super) fn new(cx: &Context) -> Self {
        Self { side: busier_side(cx), rows: PAGE, drill: None, skips_list: false }
    }

    pub(super) fn drilling(cx: &Context) -> Self {
        let drill = Drill::begin(busier_side(cx), cx);
        Self { skips_list: drill.is_some(), drill, ..Self::new(cx) }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match (event, &mut self.drill) {
            (Event::Side(side), None) => {
                self.side = side;
                self.rows = PAGE;
            }
            (Event::ShowMore, None) => self.rows += PAGE,
            (Event::Explore(moves), _) => cx.open(Route::Explore(moves, self.side)),
            (Event::Remove(line), None) if cx.repertoire.lines().contains(&line) => {
                cx.repertoire_mut().remove(&line);
                cx.notices.withdraw_undo(None);
                cx.notify(Notice::Unprepared(line));
            }
            (Event::Drill, drill) => {
                let due = |side| cx.repertoire.due(side, cx.now.day());
                if drill.is_some() && due(self.side) == 0 && due(!self.side) > 0 {
                    self.side = !self.side;
                }
                cx.notices.withdraw_undo(None);
                self.drill = Drill::begin(self.side, cx);
            }
            (Event::Hint, Some(drill)) => drill.reveal(cx),
            // A touch that was under way when the page changed.
            _ => {}
        }
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        if let Some(drill) = &self.drill {
            return Shown::Drill(drill.show(cx).into());
        }
        let mut lines: Vec<_> =
            cx.repertoire.lines().iter().filter(|line| line.side() == self.side).collect();
        lines.sort_by_key(|line| line.moves());
        Shown::List(List {
            side: self.side,
            size: cx.repertoire.size(self.side),
            due: cx.repertoire.due(self.side, cx.now.day()),
            has_more: lines.len() > self.rows,
            rows: lines.into_iter().take(self.rows).map(|line| row(line, cx)).collect(),
        })
    }
}

fn row(line: &Prepared, cx: &Context) -> LineRow {
    let mut judge = Judge::new(Position::start(), MoveLimit::default());
    for &mv in line.moves() {
        judge.play(mv).expect("a prepared line is legal");
    }
    LineRow {
        line: line.clone(),
        name: opening::name(&judge),
        last: *judge.position(),
        moves: script::whole(&judge, cx.notation()),
        days: cx.repertoire.day_of_line(line).saturating_sub(cx.now.day()),
    }
}

impl Behaviour for Lines {
    fn back(&mut self, cx: &mut Context) {
        if self.drill.take().is_none() || self.skips_list {
            cx.close();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if let Some(drill) = &mut self.drill {
            drill.touch(touch, cx);
        }
    }

    fn deadline(&self, _: &Context) -> Option<u64> {
        self.drill.as_ref()?.reply_at
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(drill) = &mut self.drill {
            drill.reply_if_due(cx);
        }
    }
}
