//! The tests that a stage must pass.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};

use crate::solver::measure::check;
use xiangqi_coach::{Problem, Target};
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_solver::{Budget, Claim, Finding, Goal, Prover, Scope, Solver};

/// The most that the engine may give Red after another first move.
const OTHERS_AT_MOST: i32 = 30;
/// Black's threat must be one that a player can see: a mate within so many plies.
const THREAT_PLIES: u8 = 5;
const THREAT_NODES: u64 = 3000;
const FINAL_NODES: u64 = 300_000;

pub(crate) struct Examiner {
    engine: Engine,
    prover: Prover,
}

pub(super) fn game(position: &Position) -> Judge {
    Judge::new(*position, MoveLimit::default())
}

fn claim(position: &Position, side: Side, goal: Goal) -> Claim {
    Claim::new(&game(position), side, goal)
}

impl Examiner {
    pub(crate) fn new() -> Self {
        Self { engine: Engine::new(2), prover: Prover::new(512) }
    }

    fn holds(&mut self, claim: &Claim, scope: Scope, plies: Option<u8>, nodes: u64) -> bool {
        matches!(
            self.prover.search(claim, scope, plies, &mut Budget::of_nodes(nodes)),
            Finding::Found(_)
        )
    }

    /// Whether Red is found to win.
    pub(super) fn is_found(
        &mut self,
        position: &Position,
        scope: Scope,
        plies: Option<u8>,
        nodes: u64,
    ) -> bool {
        self.holds(&claim(position, Side::Red, Goal::Win), scope, plies, nodes)
    }

    /// Whether Black would mate if Red passed.
    pub(super) fn is_threatened(&mut self, position: &Position, scope: Scope) -> bool {
        let threat = position.passed().map(|passed| claim(&passed, Side::Black, Goal::Win));
        threat.is_some_and(|threat| self.holds(&threat, scope, Some(THREAT_PLIES), THREAT_NODES))
    }

    /// Red's quickest win, unless another check wins too.
    pub(super) fn solution(
        &mut self,
        position: &Position,
        scope: Scope,
        nodes: u64,
    ) -> Option<Vec<Move>> {
        let (claim, budget) =
            (claim(position, Side::Red, Goal::Win), &mut Budget::of_nodes(4 * nodes));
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
        (!others.any(|mv| self.is_found(&position.after(mv), Scope::Checks, None, nodes)))
            .then_some(line)
    }

    /// Whether every other first move is proved to fail, or else gives the engine no hope of a win.
    pub(super) fn is_only_move(
        &mut self,
        Problem { position, target, line }: &Problem,
        nodes: u64,
    ) -> bool {
        let is_to_hold = *target == Target::Hold;
        let mut open = Vec::new();
        for mv in position.moves().filter(|&mv| mv != line[0]) {
            let after = position.after(mv);
            let defence =
                claim(&after, Side::Black, if is_to_hold { Goal::Win } else { Goal::Hold });
            let mut refutes = |scope| self.holds(&defence, scope, None, nodes / 30);
            if refutes(Scope::Checks) || after.in_check() && refutes(Scope::Threats) {
                continue;
            }
            if is_to_hold || self.is_found(&after, Scope::Threats, None, nodes / 10) {
                return false;
            }
            open.push(mv);
        }
        open.is_empty() || self.score_of(position, open, nodes) <= OTHERS_AT_MOST
    }

    /// By how much the engine finds Red's other first moves bad enough.
    pub(super) fn margin(&mut self, problem: &Problem, nodes: u64) -> i32 {
        let others = problem.position.moves().filter(|&mv| mv != problem.line[0]).collect();
        OTHERS_AT_MOST - self.score_of(&problem.position, others, nodes)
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
        ensure!(self.is_only_move(problem, FINAL_NODES / 2), "it has another first move");
        let (solution, proof) = Solver::with_table(&mut self.engine, 2048).solve(
            &game,
            &mut Budget::of_nodes(FINAL_NODES),
            &mut |_| {},
        );
        ensure!(solution.line.first() == Some(&key), "the solver begins otherwise: {solution:?}");
        if problem.target == Target::Hold {
            ensure!(solution.is_proved && solution.outcome == Some(Outcome::Draw), "it is no draw");
            return Ok(());
        }
        check(&game, &solution, &proof.context("it is not won")?)?;
        if let Target::Mate(moves) = problem.target {
            ensure!(solution.mate_in == Some(moves), "it is a mate in {:?}", solution.mate_in);
        }
        Ok(())
    }
}
