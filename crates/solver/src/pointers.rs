//! What a teacher would point out in a solution: its only moves, and its trap.

use xiangqi_engine::Limits;
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::judge::{Judge, Outcome};

use crate::opinion::{LEVEL, WINNING};
use crate::{Budget, Claim, Finding, Goal, Scope, Solution, Solver};

/// So many plies of a line are looked at. Only a proved line is to be trusted to its end.
const PROVED_PLIES: usize = 40;
const LIKELY_PLIES: usize = 9;
/// The trap is looked for at the solver's first so many moves, among so many tries at each.
const TRAP_MOVES: usize = 3;
const TRIES: usize = 3;
/// A player who calculates this many plies is the one who is tempted.
const TEMPTED_DEPTH: u32 = 3;
/// A check whose attack is exhausted in fewer nodes tempts nobody.
const TEMPTING_NODES: u64 = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointers {
    /// The plies of the line at which the engine finds no other move with the same outcome.
    pub only_moves: Vec<usize>,
    pub trap: Option<Trap>,
}

/// A move that looks good, and fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// The ply of the line in place of which it is tried.
    pub ply: usize,
    pub tried: Move,
    /// What follows it.
    pub refutation: Solution,
}

/// How `side` likes an outcome: 2 for a win, 1 for a draw and 0 for a loss.
pub fn worth(outcome: Outcome, side: Side) -> u8 {
    outcome.winner().map_or(1, |winner| 2 * u8::from(winner == side))
}

impl Solver<'_> {
    /// They are the winner's, and in a draw those of the side to move. `budget` must have a limit.
    pub fn point_out(
        &mut self,
        game: &Judge,
        solution: &Solution,
        budget: &mut Budget<'_>,
    ) -> Pointers {
        let mut pointers = Pointers::default();
        let Some(outcome) = solution.outcome else { return pointers };
        let side = outcome.winner().unwrap_or(game.position().turn());
        let plies = if solution.is_proved { PROVED_PLIES } else { LIKELY_PLIES };
        let mut turns = Vec::new();
        let mut game = game.clone();
        for (ply, &mv) in solution.line.iter().enumerate().take(plies) {
            if game.position().turn() == side && game.position().legal_moves().len() > 1 {
                turns.push((ply, game.clone(), mv));
            }
            if game.play(mv).is_err() {
                break;
            }
        }
        budget.within_share(0.5, |budget| {
            for (index, (ply, game, mv)) in turns.iter().enumerate() {
                // The first move matters most, and is the hardest to be sure of.
                let share = (if index == 0 { 3.0 } else { 1.0 } / (turns.len() - index + 2) as f32)
                    .max(1.0 / (turns.len() - index) as f32);
                if budget
                    .within_share(share, |budget| self.is_only_move(game, *mv, outcome, budget))
                {
                    pointers.only_moves.push(*ply);
                }
            }
        });
        pointers.trap = turns.iter().take(TRAP_MOVES).find_map(|(ply, game, mv)| {
            let (tried, refutation) =
                budget.within_share(0.6, |budget| self.trap(game, *mv, outcome, budget))?;
            Some(Trap { ply: *ply, tried, refutation })
        });
        pointers
    }

    fn is_only_move(
        &mut self,
        game: &Judge,
        mv: Move,
        outcome: Outcome,
        budget: &mut Budget<'_>,
    ) -> bool {
        // The engine can miss a long mate, and the prover seldom does.
        let mut attacks = other_checks(game, mv).filter_map(|other| {
            Some(Claim::new(&after(game, other)?, game.position().turn(), Goal::Win))
        });
        let is_won = |claim| {
            matches!(
                budget.within_share(0.1, |budget| self.prover.search(
                    &claim,
                    Scope::Threats,
                    None,
                    budget
                )),
                Finding::Found(_)
            )
        };
        if attacks.any(is_won) || budget.is_spent() {
            return false;
        }
        let limits = Limits { banned: vec![mv], ..Limits::default() };
        let others = budget.analyse(self.engine, game, limits, &mut |_| {});
        let most = if outcome == Outcome::Draw { -2 * WINNING } else { LEVEL / 2 };
        others.lines.first().is_some_and(|line| line.score.centi() <= most)
    }

    /// The most tempting move but `mv` that loses, or else one that lets a win slip.
    fn trap(
        &mut self,
        game: &Judge,
        mv: Move,
        outcome: Outcome,
        budget: &mut Budget<'_>,
    ) -> Option<(Move, Solution)> {
        let side = game.position().turn();
        let mut slip = None;
        for tried in self.temptations(game, mv, budget) {
            let (refutation, _) = budget.within_share(0.5, |budget| {
                Some(self.solve(&after(game, tried)?, budget, &mut |_| {}))
            })?;
            match refutation.outcome.map(|outcome| worth(outcome, side)) {
                Some(0) => return Some((tried, refutation)),
                Some(left) if left < worth(outcome, side) => {
                    slip = slip.or(Some((tried, refutation)))
                }
                _ => {}
            }
        }
        slip
    }

    /// The checks whose attack lasts longest, and then a move that wins something at a glance.
    fn temptations(&mut self, game: &Judge, mv: Move, budget: &mut Budget<'_>) -> Vec<Move> {
        self.prover.clear();
        let mut effort = |other| {
            let (claim, began) = (
                Claim::new(&after(game, other)?, game.position().turn(), Goal::Win),
                budget.spent(),
            );
            budget.within_share(0.02, |budget| {
                self.prover.search(&claim, Scope::Checks, None, budget)
            });
            Some((budget.spent() - began, other)).filter(|&(nodes, _)| nodes >= TEMPTING_NODES)
        };
        let mut checks: Vec<_> = other_checks(game, mv).filter_map(&mut effort).collect();
        checks.sort();
        let mut tries: Vec<_> =
            checks.into_iter().rev().map(|(_, other)| other).take(TRIES - 1).collect();
        // The engine would otherwise remember why it fails.
        self.engine.clear();
        let limits = Limits {
            depth: Some(TEMPTED_DEPTH),
            banned: [&tries[..], &[mv]].concat(),
            ..Limits::default()
        };
        let glance =
            budget.analyse(self.engine, game, limits, &mut |_| {}).lines.into_iter().next();
        tries.extend(glance.filter(|line| line.score.centi() > LEVEL).map(|line| line.moves[0]));
        tries
    }
}

fn other_checks(game: &Judge, mv: Move) -> impl Iterator<Item = Move> {
    game.position().moves().filter(move |&other| other != mv && game.position().gives_check(other))
}

fn after(game: &Judge, mv: Move) -> Option<Judge> {
    let mut game = game.clone();
    game.play(mv).ok().map(|()| game)
}
