//! Where the attacker's moves come from while a proof is drawn up. Each comes with the plies that
//! it is thought to need, and is better if that is no more than was `hoped`.

use xiangqi_engine::{Engine, Limits, Line};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

use super::search::{Node, UNBOUNDED};
use super::{Claim, Prover, Scope, table_move};
use crate::Budget;
use crate::opinion::{WINNING, is_decisive, plies_to_mate};

pub(super) type Advice = Option<(Move, u8)>;

/// The prover's own try at a position, before the engine is asked.
const CHECKS_NODES: u64 = 1000;
const THREATS_NODES: u64 = 20_000;
/// The engine's searches, for as long as it sees no mate as quick as was hoped.
const ENGINE_NODES: [u64; 3] = [2000, 16_000, 128_000];

/// What choosing a move from the endgame tables counts as.
const TABLE_MOVE_NODES: u64 = 16;

impl Prover {
    pub(super) fn known(&self, claim: &Claim, position: &Position) -> Advice {
        if let Some(settled) = claim.settled(position) {
            return table_move(position).zip(settled);
        }
        let win = self.table.win(claim.key(position))?;
        Some((win.best.filter(|&mv| position.is_legal(mv))?, win.wins_in))
    }

    /// What is known, or else what a search finds, if it is as quick as was hoped.
    fn find(&mut self, claim: &Claim, node: Node, budget: &mut Budget<'_>) -> Advice {
        let quick = |prover: &Self| {
            prover.known(claim, &node.position).filter(|&(_, plies)| plies <= node.left)
        };
        quick(self).or_else(|| {
            self.search_at(claim, node, budget);
            quick(self)
        })
    }

    /// The move of a win that the search has found. What the table has forgotten took little finding.
    pub(super) fn recall(
        &mut self,
        claim: &Claim,
        position: &Position,
        hoped: u8,
        budget: &mut Budget<'_>,
    ) -> Advice {
        budget.count(if claim.settled(position).is_some() { TABLE_MOVE_NODES } else { 1 });
        if budget.is_spent() {
            return None;
        }
        let known = self.known(claim, position);
        if known.is_some_and(|(_, plies)| plies <= hoped) {
            return known;
        }
        // A win that rests on a perpetual check may have been found by another path, and be longer.
        let left = if known.is_some() { hoped } else { UNBOUNDED };
        let scopes = &Scope::ALL[..if known.is_some() { 1 } else { Scope::ALL.len() }];
        scopes
            .iter()
            .find_map(|&scope| self.find(claim, Node { position: *position, scope, left }, budget))
            .or(known)
    }

    /// The prover's move if it has a quick one, and otherwise the engine's.
    pub(super) fn consult(
        &mut self,
        claim: &Claim,
        engine: &mut Engine,
        game: &Judge,
        hoped: u8,
        budget: &mut Budget<'_>,
    ) -> Advice {
        let position = *game.position();
        let advice = |line: &Line| (line.moves[0], plies_to_mate(line).unwrap_or(UNBOUNDED));
        budget.count(2);
        if budget.is_spent() {
            return None;
        }
        let known = self.known(claim, &position);
        let remembered = engine.remembered(&position);
        let mate = remembered.as_ref().filter(|line| line.score.mate() > Some(0)).map(advice);
        let quickest = known.into_iter().chain(mate).min_by_key(|&(_, plies)| plies);
        if quickest.is_some_and(|(_, plies)| plies <= hoped) {
            return quickest;
        }
        for (scope, nodes) in [(Scope::Checks, CHECKS_NODES), (Scope::Threats, THREATS_NODES)] {
            let node = Node { position, scope, left: hoped };
            if let found @ Some(_) = budget.within(nodes, |budget| self.find(claim, node, budget)) {
                return found;
            }
        }
        let mut best = None;
        for nodes in ENGINE_NODES {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            let line =
                budget.analyse(engine, game, limits, &mut |_| {}).lines.into_iter().next()?;
            best = (line.score.centi() >= WINNING).then(|| advice(&line));
            let is_enough = if hoped == UNBOUNDED {
                nodes > ENGINE_NODES[0] || is_decisive(line.score)
            } else {
                advice(&line).1 <= hoped
            };
            if best.is_some() && is_enough {
                break;
            }
        }
        quickest.into_iter().chain(best).min_by_key(|&(_, plies)| plies)
    }
}
