//! The terms that depend on what the pieces attack, and so are found afresh in every position.
//!
//! Facts that are hard to predict are packed into the index of one term, and not branched on.

use super::{
    AIM, ARMY, CHECKS, FLIGHTS, LOOSE, MOBILITY, PALACE, RIVALS, SHIELDS, SIEGE, TEMPO, THREAT,
    Term,
};
use xiangqi_rules::board::{Bitboard, Cover, Kind, Position, Side, attacks};

/// Who has a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Mover,
    Waiter,
}

/// What is told of each term. Unlike a closure, it can be made to inline everywhere, which keeps
/// its sums in registers.
pub trait Tally {
    fn add(&mut self, holder: Holder, term: Term);
}

impl Holder {
    #[inline(always)]
    fn side(self, position: &Position) -> Side {
        if self == Self::Mover { position.turn() } else { !position.turn() }
    }
}

/// Tells `tally` of every term but the placements.
#[inline(always)]
pub fn activity(position: &Position, tally: &mut impl Tally) {
    tally.add(Holder::Mover, Term(TEMPO));
    let (ours, our_army) = mobility(position, Holder::Mover, tally);
    let (theirs, their_army) = mobility(position, Holder::Waiter, tally);
    tally.add(Holder::Mover, Term(RIVALS + 27 * our_army + their_army));
    tally.add(Holder::Waiter, Term(RIVALS + 27 * their_army + our_army));
    forces(position, Holder::Mover, our_army, tally);
    forces(position, Holder::Waiter, their_army, tally);
    siege(position, Holder::Mover, &ours, tally);
    tactics(position, Holder::Mover, &ours, theirs.by_any, tally);
    siege(position, Holder::Waiter, &theirs, tally);
    tactics(position, Holder::Waiter, &theirs, ours.by_any, tally);
}

/// Also returns what `holder` attacks, and its army: its horses, chariots and cannons, counted as
/// three digits in base 3.
#[inline(always)]
fn mobility(position: &Position, holder: Holder, tally: &mut impl Tally) -> (Cover, usize) {
    let mut army = 0;
    let cover = position.cover(
        holder.side(position),
        #[inline(always)]
        |kind, room| {
            let (first, digit) = match kind {
                Kind::Horse => (MOBILITY, 1),
                Kind::Chariot => (MOBILITY + 18, 3),
                _ => (MOBILITY + 36, 9),
            };
            army += digit;
            tally.add(holder, Term(first + room.len() as usize));
        },
    );
    (cover, army)
}

/// 1 if there is any such point, and otherwise 0.
#[inline(always)]
fn any(points: Bitboard) -> usize {
    points.any().into()
}

/// How hard `holder` presses on the other general.
#[inline(always)]
fn siege(position: &Position, holder: Holder, cover: &Cover, tally: &mut impl Tally) {
    let side = holder.side(position);
    let general = position.general(!side);
    let line_pieces = position.kind(Kind::Chariot) | position.kind(Kind::Cannon);
    for from in line_pieces & position.side(side) & attacks::lines_through(general) {
        let is_cannon = usize::from(position.kind_at(from) == Some(Kind::Cannon));
        let line = is_cannon * 2 + usize::from(from.file() == general.file());
        let between = attacks::between(from, general) & position.occupied();
        let count = between.len().min(3) as usize;
        tally.add(holder, Term(AIM + line * 4 + count));
        if let 1 | 2 = count {
            let theirs = |kind| between & position.pieces(!side, kind);
            let shields = any(theirs(Kind::Advisor))
                + 2 * any(theirs(Kind::Elephant))
                + 4 * any(theirs(Kind::Horse) | theirs(Kind::Cannon))
                + 8 * any(theirs(Kind::Chariot))
                + 16 * any(between & position.side(side));
            tally.add(holder, Term(SHIELDS + (line * 2 + count - 1) * 32 + shields));
        }
    }
    tally.add(holder, Term(PALACE + (cover.by_any & Bitboard::palace(!side)).len() as usize));
    let flights = attacks::general(general) & !position.side(!side) & !cover.by_any;
    tally.add(holder, Term(FLIGHTS + flights.len() as usize));
}

/// The force that `holder` has, and has across the river, against the other side's guards.
#[inline(always)]
fn forces(position: &Position, holder: Holder, army: usize, tally: &mut impl Tally) {
    let side = holder.side(position);
    let advisors = position.pieces(!side, Kind::Advisor).len() as usize;
    let elephants = position.pieces(!side, Kind::Elephant).len() as usize;
    let across = position.side(side) & Bitboard::half(!side);
    let heavy = across & (position.kind(Kind::Chariot) | position.kind(Kind::Horse));
    let force = (across.len() + heavy.len()).min(9) as usize;
    tally.add(holder, Term(SIEGE + 10 * advisors + force));
    tally.add(holder, Term(SIEGE + 30 + 10 * elephants + force));
    // A soldier on the last rank is all but spent.
    let soldiers = position.pieces(side, Kind::Soldier) & !Bitboard::back_rank(!side);
    let army = army * 4 + soldiers.len().min(3) as usize;
    tally.add(holder, Term(ARMY + (army * 3 + advisors) * 3 + elephants));
}

/// What `holder` could take or check. `defended` is the other side's cover.
#[inline(always)]
fn tactics(
    position: &Position,
    holder: Holder,
    cover: &Cover,
    defended: Bitboard,
    tally: &mut impl Tally,
) {
    let side = holder.side(position);
    let general = position.general(!side);
    let occupied = position.occupied();
    let loose = cover.by_any & !defended;
    let threat = |kind, rivals: [Bitboard; 2]| {
        let attacked = |points| any(position.pieces(!side, kind) & points);
        attacked(rivals[0])
            + 2 * attacked(rivals[1])
            + 4 * attacked(cover.by_lesser)
            + 8 * attacked(loose)
    };
    let is_loose = |kind| any(position.pieces(!side, kind) & loose);
    let check = |points: Bitboard| {
        let points = points & !position.side(side);
        any(points) + any(points & !defended)
    };
    let checks = check(cover.by_horse & attacks::horses_attacking(general, occupied))
        + 3 * check(cover.by_chariot & attacks::chariot(general, occupied))
        + 9 * check(cover.cannon_moves & attacks::cannon(general, occupied));
    let hanging =
        is_loose(Kind::Soldier) + 2 * is_loose(Kind::Advisor) + 4 * is_loose(Kind::Elephant);
    // A threat means much more to the side that can carry it out at once.
    let term = |first: usize, index: usize| Term(first + 2 * index + holder as usize);
    tally.add(holder, term(THREAT, threat(Kind::Horse, [cover.by_chariot, cover.by_cannon])));
    tally.add(holder, term(THREAT, 16 + threat(Kind::Chariot, [cover.by_horse, cover.by_cannon])));
    tally.add(holder, term(THREAT, 32 + threat(Kind::Cannon, [cover.by_chariot, cover.by_horse])));
    tally.add(holder, term(LOOSE, hanging));
    tally.add(holder, term(CHECKS, checks));
}
