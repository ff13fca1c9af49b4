//! An exhaustive search for mate. Unlike the engine it prunes nothing, so "no" is a proof too.
//!
//! Stalemate wins as mate does. Repetition plays no part: a shortest mate never repeats.

use std::cmp::Reverse;

use crate::material::taken;
use xiangqi_rules::board::{Move, MoveList, Position};

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Any,
    /// Checks only (连将杀): thousands of times quicker, and most mates are of this kind.
    Checks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;

/// What is known of a position in which the attacker is to move.
#[derive(Clone, Copy, Default)]
struct Finding {
    key: u64,
    /// There is no mate in this many moves.
    safe_for: u8,
    /// There is a mate in this many moves, unless it is 0.
    mate_in: u8,
}

pub struct Prover {
    attack: Attack,
    nodes_left: u64,
    table: Vec<Finding>,
    /// The defence that last held with so many moves to go. It usually holds again.
    defences: [Option<Move>; 32],
}

impl Prover {
    pub fn new(attack: Attack, nodes: u64) -> Self {
        let slots = (nodes / 32).clamp(64, 1 << 20).next_power_of_two() as usize;
        let table = vec![Finding::default(); slots];
        Self { attack, nodes_left: nodes, table, defences: [None; 32] }
    }

    /// The number of moves in the side to move's shortest mate, if it is at most `moves`.
    pub fn shortest(&mut self, position: &Position, moves: u8) -> Result<Option<u8>, OutOfNodes> {
        for length in 1..=moves {
            if self.mates(position, length)? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// The shortest mate of at most `moves`, against the longest defence.
    pub fn line(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Vec<Move>>, OutOfNodes> {
        let Some(mut left) = self.shortest(position, moves)? else { return Ok(None) };
        let mut position = *position;
        let mut line = Vec::new();
        while let Some(mv) = self.mating_move(&position, left)? {
            line.push(mv);
            position.make(mv);
            left -= 1;
            let Some((defence, _)) = self.longest_defence(&position, left)? else { break };
            line.push(defence);
            position.make(defence);
        }
        Ok(Some(line))
    }

    /// If the side to move is mated within `moves`, its longest defence and the mate.
    pub(crate) fn defended_line(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Vec<Move>>, OutOfNodes> {
        if !self.is_lost(position, moves)? {
            return Ok(None);
        }
        let Some((defence, _)) = self.longest_defence(position, moves)? else { return Ok(None) };
        let finish = self.line(&position.after(defence), moves)?;
        Ok(finish.map(|line| [vec![defence], line].concat()))
    }

    /// Whether the side to move is mated within `moves` more of the attacker's, whatever it does.
    pub fn is_lost(&mut self, position: &Position, moves: u8) -> Result<bool, OutOfNodes> {
        let slot = usize::from(moves) % self.defences.len();
        let tried = self.defences[slot].filter(|&mv| position.is_legal(mv));
        if moves == 0 {
            let defence = tried.or_else(|| position.legal_moves().first().copied());
            self.defences[slot] = defence;
            return Ok(defence.is_none());
        }
        if let Some(defence) = tried
            && !self.mates(&position.after(defence), moves)?
        {
            return Ok(false);
        }
        for defence in forcing_first(position).into_iter().filter(|&mv| Some(mv) != tried) {
            if !self.mates(&position.after(defence), moves)? {
                self.defences[slot] = Some(defence);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// In a position that is lost within `moves`, the defence that lasts longest, and how long.
    fn longest_defence(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<(Move, u8)>, OutOfNodes> {
        let mut longest = None;
        for defence in forcing_first(position) {
            let next = position.after(defence);
            let length = self.shortest(&next, moves.saturating_sub(1))?.unwrap_or(moves);
            if longest.is_none_or(|(_, best)| length > best) {
                longest = Some((defence, length));
            }
            if length == moves {
                break;
            }
        }
        Ok(longest)
    }

    fn mates(&mut self, position: &Position, moves: u8) -> Result<bool, OutOfNodes> {
        let slot = position.key() as usize & (self.table.len() - 1);
        let mut entry = self.table[slot];
        if entry.key != position.key() {
            entry = Finding { key: position.key(), ..Finding::default() };
        }
        if moves <= entry.safe_for || (1..=moves).contains(&entry.mate_in) {
            return Ok(moves > entry.safe_for);
        }
        let found = self.mating_move(position, moves)?.is_some();
        *(if found { &mut entry.mate_in } else { &mut entry.safe_for }) = moves;
        self.table[slot] = entry;
        Ok(found)
    }

    fn mating_move(&mut self, position: &Position, moves: u8) -> Result<Option<Move>, OutOfNodes> {
        let options = position.legal_moves();
        self.nodes_left = self.nodes_left.checked_sub(options.len() as u64).ok_or(OutOfNodes)?;
        let mut quiet = MoveList::new();
        for mv in options {
            if !position.gives_check(mv) {
                quiet.push(mv);
            } else if self.is_lost(&position.after(mv), moves - 1)? {
                return Ok(Some(mv));
            }
        }
        if self.attack == Attack::Checks {
            return Ok(None);
        }
        for mv in quiet {
            if self.is_lost(&position.after(mv), moves - 1)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }
}

/// Checks and captures leave the attacker least, so they refute an attack soonest.
fn forcing_first(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&mv| {
        let check = if position.gives_check(mv) { 500 } else { 0 };
        Reverse(check + taken(position, mv))
    });
    moves
}
