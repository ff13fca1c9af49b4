//! Finds the motif in a line that wins a piece.

use super::{Motif, Placed};
use crate::mate::{Attack, Prover};
use crate::material::{PIECE, captures, exchange, taken, winning_capture, worth};
use xiangqi_rules::board::{Bitboard, Kind, Move, Position, attacks};
use xiangqi_rules::judge::follow_back;

/// How `line` wins a piece of the kind `prize`, and the index of the move that does it.
pub(crate) fn recognise(
    positions: &[Position],
    line: &[Move],
    prize: Kind,
) -> Option<(usize, Motif)> {
    let takes_prize = |&i: &usize| positions[i].kind_at(line[i].to()) == Some(prize);
    let is_trade = |i: usize| {
        let answered = |j: usize| taken(&positions[j], line[j]) == worth(prize);
        (i > 0 && answered(i - 1)) || (i + 1 < line.len() && answered(i + 1))
    };
    let fall = (0..line.len()).step_by(2).filter(takes_prize).min_by_key(|&i| is_trade(i))?;
    if fall == 0 {
        let on = |point| Placed::on(&positions[0], point);
        let by = on(line[0].from())?;
        let victim = on(line[0].to())?;
        let free = captures(&positions[1], Bitboard::of(victim.point)).is_empty();
        let motif =
            if free { Motif::Hanging { by, victim } } else { Motif::Capture { by, victim } };
        return Some((0, motif));
    }
    let blow = |key| Blow::new(positions, line, key, fall);
    let named = (0..fall).step_by(2).find_map(|key| Some((key, blow(key)?.motif()?)));
    named.or_else(|| Some((0, Motif::Combination { victim: blow(0)?.victim })))
}

/// One of the attacker's moves before the victim falls.
struct Blow<'a> {
    before: &'a Position,
    after: &'a Position,
    mv: Move,
    mover: Placed,
    victim: Placed,
    /// The piece that will take the victim.
    taker: Placed,
    /// The defender's answer.
    reply: Move,
    /// Whether the victim falls on the attacker's very next move.
    falls_next: bool,
    /// Whether the victim falls where it stands.
    stays: bool,
}

impl<'a> Blow<'a> {
    fn new(positions: &'a [Position], line: &[Move], key: usize, fall: usize) -> Option<Self> {
        let after = &positions[key + 1];
        let traced = |point| {
            Placed::on(after, line[key + 1..fall].iter().copied().rfold(point, follow_back))
        };
        let victim = traced(line[fall].to())?;
        Some(Self {
            before: &positions[key],
            after,
            mv: line[key],
            mover: Placed::on(after, line[key].to())?,
            victim,
            taker: traced(line[fall].from())?,
            reply: line[key + 1],
            falls_next: fall == key + 2,
            stays: victim.point == line[fall].to(),
        })
    }

    fn motif(&self) -> Option<Motif> {
        let victim = self.victim;
        let at_once = || {
            let named = self.discovery().or_else(|| self.fork()).or_else(|| self.skewer());
            named.or_else(|| self.undermining())
        };
        let with_tempo = || {
            let check = self.after.in_check().then_some(Motif::Check { victim });
            check.or_else(|| mate_threat(self.after).map(|_| Motif::MateThreat { victim }))
        };
        let next = |find: &dyn Fn() -> Option<Motif>| self.falls_next.then(find).flatten();
        next(&at_once).or_else(|| self.pin()).or_else(|| self.trap()).or_else(|| next(&with_tempo))
    }

    fn hits(&self, attacker: Placed) -> Bitboard {
        let reach = attacks::of(attacker.piece, attacker.point, self.after.occupied());
        reach & self.after.side(self.after.turn())
    }

    /// What a piece that stood still attacks now and did not before.
    fn newly_hit(&self, attacker: Placed) -> Bitboard {
        self.hits(attacker) & !attacks::of(attacker.piece, attacker.point, self.before.occupied())
    }

    /// Whether an attack on `target` must be answered.
    fn is_menaced(&self, target: Placed, by: Placed) -> bool {
        let guards = self.after.attackers(target.point, self.after.occupied());
        let guarded = (guards & self.after.side(target.piece.side)).any();
        let value = worth(target.piece.kind);
        value > worth(by.piece.kind)
            || (!guarded && value >= worth(self.victim.piece.kind).min(PIECE))
    }

    fn discovery(&self) -> Option<Motif> {
        let victim = self.victim;
        let general = self.after.general(self.after.turn());
        let uncovered = self.after.checkers() & !Bitboard::of(self.mover.point);
        if let Some(checker) = uncovered.first() {
            let by = Placed::on(self.after, checker)?;
            let target = Placed::on(self.after, general)?;
            return Some(Motif::Discovery { by, target, victim });
        }
        let by = self.taker;
        (by != self.mover && self.stays && self.newly_hit(by).contains(victim.point))
            .then_some(Motif::Discovery { by, target: victim, victim })
    }

    fn fork(&self) -> Option<Motif> {
        let by = self.mover;
        let victim = self.victim;
        let hits = self.hits(by);
        let others = (hits & !Bitboard::of(victim.point)).into_iter();
        let other = others
            .filter_map(|point| Placed::on(self.after, point))
            .filter(|&other| self.is_menaced(other, by))
            .max_by_key(|other| worth(other.piece.kind))?;
        (self.taker == by && self.stays && hits.contains(victim.point)).then_some(Motif::Fork {
            by,
            victim,
            other,
        })
    }

    fn skewer(&self) -> Option<Motif> {
        let by = self.mover;
        let victim = self.victim;
        let front = Placed::on(self.after, self.reply.from())?;
        let lined_up = attacks::lines_through(by.point).contains(victim.point)
            && attacks::between(by.point, victim.point).contains(front.point);
        (self.taker == by && self.stays && lined_up && self.hits(by).contains(front.point))
            .then_some(Motif::Skewer { by, front, victim })
    }

    fn undermining(&self) -> Option<Motif> {
        let guard = Placed::on(self.before, self.mv.to())?;
        let guards = self.before.attackers(self.victim.point, self.before.occupied());
        let guards = guards & self.before.side(guard.piece.side);
        (self.stays && guards == Bitboard::of(guard.point))
            .then_some(Motif::Undermining { guard, victim: self.victim })
    }

    fn pin(&self) -> Option<Motif> {
        let victim = self.victim;
        let by_side = self.before.turn();
        let attackers = self.after.attackers(victim.point, self.after.occupied());
        (attackers & self.after.side(by_side)).first()?;
        let lifted = self.after.occupied() & !Bitboard::of(victim.point);
        let liners = self.after.kind(Kind::Chariot) | self.after.kind(Kind::Cannon);
        let pinners = (liners & self.after.side(by_side)).into_iter();
        pinners.filter_map(|point| Placed::on(self.after, point)).find_map(|by| {
            let exposed = attacks::of(by.piece, by.point, lifted) & lifted & !self.hits(by);
            let behind = Placed::on(self.after, (exposed & self.after.side(!by_side)).first()?)?;
            let held = attacks::between(by.point, behind.point).contains(victim.point)
                && worth(behind.piece.kind) > worth(victim.piece.kind)
                && self.is_menaced(behind, by);
            let pressed = by == self.mover || self.hits(self.mover).contains(victim.point);
            (held && pressed && self.stays).then_some(Motif::Pin { by, victim, behind })
        })
    }

    fn trap(&self) -> Option<Motif> {
        let victim = self.victim;
        let attack = winning_capture(&self.after.passed()?, victim.point)?;
        let mut flights = self.after.moves().filter(|mv| mv.from() == victim.point);
        let by = Placed::on(self.after, attack.from())?;
        (worth(victim.piece.kind) > PIECE && flights.all(|mv| exchange(self.after, mv) < 0))
            .then_some(Motif::Trap { by, victim })
    }
}

/// The short mate by checks that the side that has just moved threatens, with the position in
/// which it starts.
pub(crate) fn mate_threat(position: &Position) -> Option<(Position, Vec<Move>)> {
    let passed = position.passed()?;
    Some((passed, Prover::new(Attack::Checks, 20_000).line(&passed, 3).ok()??))
}
