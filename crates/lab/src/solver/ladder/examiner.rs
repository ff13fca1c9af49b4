//! The tests that a stage must pass.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};

use crate::solver::measure::check;
use xiangqi_coach::{Problem, Target};
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_solver::{Budget, Claim, Finding, Goal, Prover, Scope, Solver};

/// The most that the engine may give Red after another first move, in a problem to win and to hold.
const OTHERS_AT_MOST: [i32; 2] = [30, -700];
/// Black's threat must be one that a player can see: a mate within so many plies.
const THREAT_PLIES: u8 = 5;
const FINAL_NODES: u64 = 300_000;

pub(crate) struct Examiner {
    engine: Engine,
    prover: Prover,
}

pub(super) fn game(position: &Position) -> Judge {
    Judge::new(*position, MoveLimit::default())
}

pub(super) fn goal(target: Target) -> Goal {
    if target == Target::Hold { Goal::Hold } else { Goal::Win }
}

impl Examiner {
    pub(crate) fn new() -> Self {
        Self { engine: Engine::new(2), prover: Prover::new(512) }
    }

    fn search(
        &mut self,
        position: &Position,
        (side, goal): (Side, Goal),
        scope: Scope,
        plies: Option<u8>,
        nodes: u64,
    ) -> Finding {
        self.prover.search(
            &Claim::new(&game(position), side, goal),
            scope,
            plies,
            &mut Budget::of_nodes(nodes),
        )
    }

    pub(super) fn is_found(
        &mut self,
        position: &Position,
        goal: Goal,
        scope: Scope,
        plies: Option<u8>,
        nodes: u64,
    ) -> bool {
        matches!(self.search(position, (Side::Red, goal), scope, plies, nodes), Finding::Found(_))
    }

    /// Whether Black would mate if Red passed.
    pub(super) fn is_threatened(&mut self, position: &Position, scope: Scope) -> bool {
        position.passed().is_some_and(|passed| {
            matches!(
                self.search(&passed, (Side::Black, Goal::Win), scope, Some(THREAT_PLIES), 3000),
                Finding::Found(_)
            )
        })
    }

    /// Red's quickest way to `goal`, unless another check leads there too.
    pub(super) fn solution(
        &mut self,
        position: &Position,
        goal: Goal,
        scope: Scope,
        nodes: u64,
    ) -> Option<Vec<Move>> {
        let (claim, budget) =
            (Claim::new(&game(position), Side::Red, goal), &mut Budget::of_nodes(4 * nodes));
        let Finding::Found(mut plies) =
            budget.within(nodes, |budget| self.prover.search(&claim, scope, None, budget))
        else {
            return None;
        };
        while let Finding::Found(fewer) =
            self.prover.search(&claim, scope, Some(plies.checked_sub(1)?), budget)
        {
            plies = fewer;
        }
        let mut proof = self.prover.prove(&claim, plies, budget)?;
        while let Some(shorter) = self.prover.shorten(&claim, &proof, budget) {
            proof = shorter;
        }
        let line = proof.line();
        let key = *line.first().filter(|_| !proof.has_perpetuals() && !budget.is_spent())?;
        let mut others = position.moves().filter(|&mv| mv != key && position.gives_check(mv));
        (!others.any(|mv| self.is_found(&position.after(mv), goal, Scope::Checks, None, nodes)))
            .then_some(line)
    }

    /// Whether every first move but `key` is proved to fail, or else looks hopeless to the engine.
    pub(super) fn is_only_move(
        &mut self,
        position: &Position,
        key: Move,
        goal: Goal,
        nodes: u64,
    ) -> bool {
        let defence = (Side::Black, if goal == Goal::Win { Goal::Hold } else { Goal::Win });
        let mut open = Vec::new();
        for mv in position.moves().filter(|&mv| mv != key) {
            let after = position.after(mv);
            let mut refutes = |scope| {
                matches!(self.search(&after, defence, scope, None, nodes / 30), Finding::Found(_))
            };
            if refutes(Scope::Checks) || after.in_check() && refutes(Scope::Threats) {
                continue;
            }
            if self.is_found(&after, goal, Scope::Threats, None, nodes / 10) {
                return false;
            }
            open.push(mv);
        }
        open.is_empty() || self.score_of(position, open, nodes) <= OTHERS_AT_MOST[goal as usize]
    }

    /// By how much the engine finds Red's other first moves bad enough.
    pub(super) fn margin(&mut self, problem: &Problem, nodes: u64) -> i32 {
        let others = problem.position.moves().filter(|&mv| mv != problem.line[0]).collect();
        OTHERS_AT_MOST[goal(problem.target) as usize]
            - self.score_of(&problem.position, others, nodes)
    }

    fn score_of(&mut self, position: &Position, moves: Vec<Move>, nodes: u64) -> i32 {
        let limits = Limits { nodes: Some(nodes), only: moves, ..Limits::default() };
        self.engine.analyse(&game(position), &limits, &AtomicBool::new(false), &mut |_| {}).lines[0]
            .score
            .centi()
    }

    /// The solver must prove the stage afresh and find nothing quicker, the checker must agree, and
    /// a long look must find no other first move.
    pub(crate) fn examine(&mut self, problem: &Problem) -> anyhow::Result<()> {
        let (game, key) = (game(&problem.position), problem.line[0]);
        self.engine.clear();
        self.prover.clear();
        ensure!(
            self.is_only_move(&problem.position, key, goal(problem.target), FINAL_NODES / 2),
            "it has another first move"
        );
        let (solution, proof) = Solver::with_table(&mut self.engine, 2048).solve(
            &game,
            &mut Budget::of_nodes(FINAL_NODES),
            &mut |_| {},
        );
        ensure!(solution.line.first() == Some(&key), "the solver begins otherwise: {solution:?}");
        if problem.target == Target::Hold {
            // That Red holds is proved. That Red can do no better need only be likely.
            ensure!(
                self.solution(&problem.position, Goal::Hold, Scope::Checks, FINAL_NODES).is_some(),
                "it is not held"
            );
            ensure!(solution.outcome == Some(Outcome::Draw), "it is no draw");
            return Ok(());
        }
        check(&game, &solution, &proof.context("it is not won")?)?;
        if let Target::Mate(moves) = problem.target {
            ensure!(solution.mate_in == Some(moves), "it is a mate in {:?}", solution.mate_in);
        }
        Ok(())
    }
}
