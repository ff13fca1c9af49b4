//! Checks a sheet's move numbers against its moves, so that no line is lost in silence.
//!
//! Writers number each round, each ply or every few rounds, and repeat a number after a comment.

use std::collections::BTreeMap;

use super::sheet::{Item, Sheet};
use xiangqi_rules::board::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    /// No move need be missing: the number comes twice, or the next is back in step.
    Slip,
    /// Moves are missing before it, or out of order.
    Gap,
}

#[derive(Clone, Copy)]
struct Mark {
    /// Among the sheet's items.
    index: usize,
    number: u32,
    /// The moves of its line before it.
    plies: u32,
}

impl Mark {
    /// Whether the moves between could have taken the count from `earlier` to this.
    fn can_follow(self, earlier: Self) -> bool {
        let most = earlier.number + (self.plies - earlier.plies).div_ceil(2);
        (earlier.number..=most).contains(&self.number)
    }
}

/// The numbers of one line of play.
#[derive(Default)]
struct Count {
    marks: Vec<Mark>,
    plies: u32,
}

/// By the index of the number at fault. `first` is the side that begins.
pub(super) fn faults(sheet: &Sheet, first: Side) -> BTreeMap<usize, Fault> {
    let mut faults = BTreeMap::new();
    let mut count = Count::default();
    let mut outer = Vec::new();
    for (index, (item, _)) in sheet.items.iter().enumerate() {
        match *item {
            Item::Number(number) => count.mark(index, number),
            Item::Move(_) | Item::Unreadable => count.plies += 1,
            Item::Open => outer.push(std::mem::take(&mut count)),
            Item::Close => {
                if let Some(resumed) = outer.pop() {
                    std::mem::replace(&mut count, resumed).check(false, &mut faults);
                }
            }
            _ => {}
        }
    }
    let main = outer.into_iter().next().unwrap_or(count);
    main.check(first == Side::Red, &mut faults);
    if sheet.structural("FEN").is_none() {
        main.check_start(&mut faults);
    }
    faults
}

impl Count {
    fn mark(&mut self, index: usize, number: u32) {
        let mark = Mark { index, number, plies: self.plies };
        // A number may come again within its round.
        let repeats = |last: &Mark| last.number == number && mark.plies - last.plies < 2;
        if !self.marks.last().is_some_and(repeats) {
            self.marks.push(mark);
        }
    }

    /// A game from the opening position starts at 1. A lone number before more than a round may
    /// be the game's own.
    fn check_start(&self, faults: &mut BTreeMap<usize, Fault>) {
        let Some(&first) = self.marks.first() else { return };
        let start = Mark { index: 0, number: 1, plies: 0 };
        if first.number > 0 && !first.can_follow(start) {
            let is_slip = match self.marks.get(1) {
                Some(next) => next.can_follow(start),
                None => self.plies - first.plies > 2,
            };
            faults.insert(first.index, if is_slip { Fault::Slip } else { Fault::Gap });
            if let (true, Some(next)) = (is_slip, self.marks.get(1)) {
                faults.remove(&next.index);
            }
        }
    }

    fn check(&self, opens_with_red: bool, faults: &mut BTreeMap<usize, Fault>) {
        let Some(&(mut last)) = self.marks.first() else { return };
        let is_by_rounds = self.is_by_rounds();
        for (place, &mark) in self.marks.iter().enumerate().skip(1) {
            // Black's first move may be a round of its own.
            let is_short =
                is_by_rounds && mark.plies - last.plies == 1 && (last.plies > 0 || opens_with_red);
            if is_short && mark.number > last.number {
                faults.insert(mark.index, Fault::Gap);
            } else if !mark.can_follow(last) {
                let is_slip = self.marks.get(place + 1).is_some_and(|next| {
                    next.can_follow(last)
                        && next.number - last.number >= (next.plies - last.plies) / 2
                });
                faults.insert(mark.index, if is_slip { Fault::Slip } else { Fault::Gap });
                if is_slip {
                    continue;
                }
            } else if mark.number == last.number {
                // A round too many, or the next number mistyped; but a FEN's count stops at its most.
                if mark.number < u16::MAX.into() {
                    faults.insert(mark.index, Fault::Slip);
                }
                continue;
            }
            last = mark;
        }
    }

    /// Whether at least half of the numbers lead two moves.
    fn is_by_rounds(&self) -> bool {
        let ends = self.marks.iter().skip(1).map(|mark| mark.plies).chain([self.plies]);
        let rounds = self.marks.iter().zip(ends).filter(|(mark, end)| end - mark.plies == 2);
        2 * rounds.count() >= self.marks.len()
    }
}
