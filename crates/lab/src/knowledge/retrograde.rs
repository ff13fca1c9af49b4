//! Solves an ending by working backwards from its mates and stalemates.

use anyhow::Context;

use xiangqi_engine::endgame::{Ending, Verdict};
use xiangqi_rules::board::{Position, Side};

/// The verdict on each position with Red to move, then on each with Black. Illegal ones have none.
pub(super) type Solution = Vec<Option<Verdict>>;

/// The positions of one ending, and the quiet moves between them.
struct Graph {
    /// The best that a capture gives each position; a loss at once if it has none.
    by_capture: Solution,
    in_check: Vec<bool>,
    moves: Links,
}

/// For each position, a list of others.
struct Links {
    starts: Vec<usize>,
    targets: Vec<u32>,
}

impl Links {
    fn of(&self, node: usize) -> impl ExactSizeIterator<Item = usize> {
        self.targets[self.starts[node]..self.starts[node + 1]].iter().map(|&target| target as usize)
    }

    fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        for &target in &self.targets {
            starts[target as usize] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut targets = vec![0; self.targets.len()];
        for node in 0..starts.len() - 1 {
            for target in self.of(node) {
                starts[target] -= 1;
                targets[starts[target]] = node as u32;
            }
        }
        Self { starts, targets }
    }
}

fn node(ending: &Ending, position: &Position, strong: Side) -> usize {
    ending.index(position, strong) + if position.turn() == strong { 0 } else { ending.placings() }
}

fn verdict_after_capture(position: &Position, solved: &[(Ending, Solution)]) -> Option<Verdict> {
    if !position.has_attackers() {
        return Some(if position.has_legal_move() { Verdict::Draw } else { Verdict::Loss(0) });
    }
    Side::ALL.into_iter().find_map(|strong| {
        let (ending, solution) = Ending::find(solved, position, strong)?;
        solution[node(ending, position, strong)]
    })
}

impl Graph {
    fn new(ending: &Ending, solved: &[(Ending, Solution)]) -> anyhow::Result<Self> {
        let moves = Links { starts: vec![0], targets: Vec::new() };
        let mut graph = Self { by_capture: Vec::new(), in_check: Vec::new(), moves };
        for turn in Side::ALL {
            for index in 0..ending.placings() {
                let position = ending.position(index, turn);
                let best = position.map(|position| graph.link(&position, ending, solved));
                graph.by_capture.push(best.transpose()?);
                graph.in_check.push(position.is_some_and(|position| position.in_check()));
                graph.moves.starts.push(graph.moves.targets.len());
            }
        }
        Ok(graph)
    }

    /// Lists the quiet moves of `position`, and returns the worth of its best capture.
    fn link(
        &mut self,
        position: &Position,
        ending: &Ending,
        solved: &[(Ending, Solution)],
    ) -> anyhow::Result<Verdict> {
        let mut best = Verdict::Loss(0);
        for mv in position.moves() {
            let next = position.after(mv);
            if position.kind_at(mv.to()).is_none() {
                self.moves.targets.push(node(ending, &next, Side::Red) as u32);
            } else {
                let verdict = verdict_after_capture(&next, solved)
                    .with_context(|| format!("the ending of {next} must be solved first"))?;
                best = best.max(verdict.before_move());
            }
        }
        Ok(best)
    }

    /// Settles positions in the order of their distance from mate. What is left is drawn.
    /// The `ruled` positions count as lost in so many plies.
    fn settle(&self, origins: &Links, ruled: &[(usize, u8)]) -> Solution {
        let nodes = 0..self.by_capture.len();
        let mut best = self.by_capture.clone();
        let mut open_moves: Vec<_> = nodes.clone().map(|node| self.moves.of(node).len()).collect();
        let mut solution: Solution =
            best.iter().map(|legal| legal.and(Some(Verdict::Draw))).collect();
        let mut due = vec![Vec::new(); usize::from(u8::MAX)];
        let schedule = |due: &mut [Vec<usize>], node, best, open_moves| match best {
            Some(Verdict::Win(plies)) => due[usize::from(plies)].push(node),
            Some(Verdict::Loss(plies)) if open_moves == 0 => due[usize::from(plies)].push(node),
            _ => {}
        };
        for node in nodes {
            schedule(&mut due, node, best[node], open_moves[node]);
        }
        for &(node, plies) in ruled {
            best[node] = Some(Verdict::Loss(plies));
            due[usize::from(plies)].push(node);
        }
        for plies in 0..due.len() {
            for node in std::mem::take(&mut due[plies]) {
                if solution[node] != Some(Verdict::Draw) {
                    continue;
                }
                solution[node] = best[node];
                let worth = best[node].map(Verdict::before_move);
                for origin in origins.of(node).filter(|&at| solution[at] == Some(Verdict::Draw)) {
                    open_moves[origin] -= 1;
                    best[origin] = best[origin].max(worth);
                    schedule(&mut due, origin, best[origin], open_moves[origin]);
                }
            }
        }
        solution
    }

    /// The positions that seem drawn only because the side to move can check for ever, which
    /// loses. It starts from every draw, and strikes out those that have a lawful way on.
    fn perpetual_checks(&self, solution: &Solution) -> Vec<usize> {
        let is_drawn = |node: usize| solution[node] == Some(Verdict::Draw);
        let draws_from = |node| self.moves.of(node).filter(|&next| is_drawn(next));
        let must_check = |&node: &usize| {
            is_drawn(node)
                && self.by_capture[node] < Some(Verdict::Draw)
                && draws_from(node).all(|next| self.in_check[next])
        };
        let mut checkers: Vec<_> = (0..solution.len()).filter(must_check).collect();
        loop {
            let is_trapped =
                |node: usize| !self.in_check[node] && checkers.binary_search(&node).is_ok();
            let stays =
                |&node: &usize| draws_from(node).all(|check| draws_from(check).any(is_trapped));
            let kept: Vec<_> = checkers.iter().copied().filter(stays).collect();
            if kept.len() == checkers.len() {
                return kept;
            }
            checkers = kept;
        }
    }
}

/// Solves `ending`, given every ending that a capture leads to.
pub(super) fn solve(ending: &Ending, solved: &[(Ending, Solution)]) -> anyhow::Result<Solution> {
    let graph = Graph::new(ending, solved)?;
    let origins = graph.moves.reversed();
    let mut ruled = Vec::new();
    loop {
        let solution = graph.settle(&origins, &ruled);
        let checkers = graph.perpetual_checks(&solution);
        if checkers.is_empty() {
            return Ok(solution);
        }
        // Such a loss has no length. It counts as longer than any other, so that the loser makes
        // the winner's way shorter whenever it stops checking.
        let longest = solution.iter().flatten().filter_map(|verdict| verdict.plies()).max();
        let plies = (longest.unwrap_or(0) + 1).next_multiple_of(2);
        ruled.extend(checkers.into_iter().map(|node| (node, plies)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use xiangqi_engine::endgame::probe;

    #[test]
    fn the_shipped_tables_are_what_the_solver_makes() {
        let mut solved = Vec::new();
        for name in ["P", "N", "Na", "R", "Rn"] {
            let ending = Ending::named(name);
            let solution = solve(&ending, &solved).unwrap();
            for (index, &verdict) in solution[..ending.placings()].iter().enumerate() {
                let position = ending.position(index, Side::Red);
                assert_eq!(position.and_then(|position| probe(&position)), verdict, "{name}");
            }
            solved.push((ending, solution));
        }
    }

    #[test]
    fn an_ending_needs_those_that_its_captures_lead_to() {
        let error = solve(&Ending::named("Pa"), &[]).unwrap_err();
        assert!(error.to_string().ends_with("must be solved first"));
    }
}
