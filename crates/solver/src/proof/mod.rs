//! Proofs: a search suggests the attacker's moves, and then every defence is gone through.

mod advice;
mod certify;
mod claim;
mod search;
mod table;

pub use claim::{Claim, Goal, Scope};

use xiangqi_engine::{Engine, Line, endgame};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};

use crate::Budget;
use crate::opinion::plies_to_mate;
use certify::{Adviser, Strategy, certify};
use search::{Node, Numbers, Search, UNBOUNDED, Value};
use table::Table;

/// A way to reach a claim's goal against every defence.
#[derive(Clone, Debug)]
pub struct Proof {
    start: Position,
    side: Side,
    strategy: Strategy,
    has_perpetuals: bool,
}

impl Proof {
    fn draw_up<'a>(claim: &'a Claim, plies: u8, adviser: &'a mut Adviser<'a>) -> Option<Self> {
        let (strategy, has_perpetuals) = certify(claim, plies, adviser)?;
        Some(Self { start: *claim.game.position(), side: claim.side, strategy, has_perpetuals })
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// The goal is reached within so many of the attacker's moves.
    pub fn moves(&self) -> u16 {
        self.plies(&self.start).div_ceil(2)
    }

    /// Whether the defender can put the end off with checks that it may not keep up.
    pub fn has_perpetuals(&self) -> bool {
        self.has_perpetuals
    }

    /// The attacker's move in a position that the proof can lead to.
    pub fn attack(&self, position: &Position) -> Option<Move> {
        let listed = self.strategy.step(position).and_then(|step| step.first_move());
        listed.or_else(|| table_move(position))
    }

    fn plies(&self, position: &Position) -> u16 {
        let by_table = || endgame::probe(position)?.plies().map(u16::from);
        self.strategy.step(position).map(|step| step.plies).or_else(by_table).unwrap_or(0)
    }

    /// The play of a win against the longest defence that repeats nothing. It ends in mate, unless
    /// every defence is a perpetual check: then it is the first move alone.
    pub fn line(&self) -> Vec<Move> {
        let mut game = Judge::new(self.start, MoveLimit::default());
        if self.extend(&mut game, &mut Vec::new()) {
            return game.moves().to_vec();
        }
        self.attack(&self.start).into_iter().collect()
    }

    /// The play when both sides keep to their proofs of a draw, until the tables take over.
    pub(crate) fn drawn_line(&self, other: &Self) -> Vec<Move> {
        let next = |position: &mut Position, _| {
            let proof = if position.turn() == self.side { self } else { other };
            let mv = proof.strategy.step(position)?.first_move()?;
            position.make(mv);
            Some(mv)
        };
        (0..self.plies(&self.start)).scan(self.start, next).collect()
    }

    /// Returns whether the line has reached an end. Otherwise it is as it was.
    fn extend(&self, game: &mut Judge, seen: &mut Vec<u64>) -> bool {
        let position = *game.position();
        if !position.has_legal_move() {
            return true;
        }
        if seen.contains(&position.key()) {
            return false;
        }
        seen.push(position.key());
        let mut moves: Vec<_> = match position.turn() == self.side {
            true => self.attack(&position).into_iter().collect(),
            false => position.moves().collect(),
        };
        // Of equally long defences, a capture shows why the sacrifice works.
        moves.sort_by_cached_key(|&mv| {
            (self.plies(&position.after(mv)), position.kind_at(mv.to()).is_some())
        });
        for mv in moves.into_iter().rev() {
            if game.play(mv).is_ok() {
                if self.extend(game, seen) {
                    return true;
                }
                game.undo();
            }
        }
        false
    }
}

fn table_move(position: &Position) -> Option<Move> {
    endgame::probe(position)?;
    endgame::best_move(&Judge::new(*position, MoveLimit::default())).map(|(mv, _)| mv)
}

/// What a search made of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It seems to hold within so many plies, which [`Prover::prove`] can confirm.
    Found(u8),
    /// No attack of that scope was found, and none is left to try.
    Exhausted,
    Open,
}

/// Remembers what it has found, so that a search which ran out of nodes can go on.
pub struct Prover {
    table: Table,
}

impl Prover {
    pub fn new(kilobytes: usize) -> Self {
        Self { table: Table::new(kilobytes << 10) }
    }

    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Looks for a way to the goal, of at most `plies` if they are given.
    pub fn search(
        &mut self,
        claim: &Claim,
        scope: Scope,
        plies: Option<u8>,
        budget: &mut Budget<'_>,
    ) -> Finding {
        let left = plies.map_or(UNBOUNDED, |plies| plies.min(UNBOUNDED));
        self.search_at(claim, Node { position: *claim.game.position(), scope, left }, budget)
    }

    fn search_at(&mut self, claim: &Claim, node: Node, budget: &mut Budget<'_>) -> Finding {
        match Search::new(claim, &mut self.table, budget).search(&node, Numbers::ENDLESS) {
            Value::Won { plies, .. } => Finding::Found(plies),
            Value::Failed { .. } => Finding::Exhausted,
            Value::Open(_) => Finding::Open,
        }
    }

    /// Draws up the proof of a claim that a search has found to hold within `plies`.
    pub fn prove(&mut self, claim: &Claim, plies: u8, budget: &mut Budget<'_>) -> Option<Proof> {
        Proof::draw_up(claim, plies, &mut |game, hoped| {
            self.recall(claim, game.position(), hoped, budget)
        })
    }

    /// Tries to prove a win that the engine expects to come of `line`. It may use any move.
    pub(crate) fn prove_by_engine(
        &mut self,
        claim: &Claim,
        engine: &mut Engine,
        line: &Line,
        budget: &mut Budget<'_>,
    ) -> Option<Proof> {
        let hoped = plies_to_mate(line).unwrap_or(UNBOUNDED);
        Proof::draw_up(claim, hoped, &mut |game, hoped| {
            self.consult(claim, engine, game, hoped, budget)
        })
    }

    /// A proof with a quicker mate by checks somewhere along the line of `proof`.
    pub fn shorten(
        &mut self,
        claim: &Claim,
        proof: &Proof,
        budget: &mut Budget<'_>,
    ) -> Option<Proof> {
        let mut turns = Vec::new();
        proof.line().into_iter().fold(proof.start, |position, mv| {
            turns.extend((position.turn() == claim.side).then_some(position));
            position.after(mv)
        });
        let known = |position: &Position| proof.plies(position).min(UNBOUNDED.into()) as u8;
        // Whatever shortens the first move makes the rest of the line needless.
        let is_found = turns.into_iter().any(|position| {
            let node =
                Node { position, scope: Scope::Checks, left: known(&position).saturating_sub(2) };
            matches!(
                budget.within_share(0.7, |budget| self.search_at(claim, node, budget)),
                Finding::Found(_)
            )
        });
        if !is_found {
            return None;
        }
        let mut adviser = |game: &Judge, _| {
            let position = Some(game.position()).filter(|_| !budget.is_spent())?;
            let hoped = proof.strategy.step(position).map_or(UNBOUNDED, |_| known(position));
            let earlier = proof.attack(position).map(|mv| (mv, hoped));
            let later = self.known(claim, position).filter(|&(_, plies)| plies < hoped);
            later.or(earlier).or_else(|| self.recall(claim, position, hoped, budget))
        };
        let shorter = Proof::draw_up(claim, UNBOUNDED, &mut adviser)?;
        (shorter.moves() <= proof.moves() && shorter.line() != proof.line()).then_some(shorter)
    }
}
