//! Gives a verdict, in ever longer rounds that the prover and the engine share.

use xiangqi_engine::{Engine, Limits, Line};
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::{Judge, Outcome};

use crate::opinion::{CRUSHING, Look, WINNING, is_decisive, opinion, play_out};
use crate::{Budget, Claim, Finding, Goal, Proof, Prover, Scope};

/// Each round is so many times as long as the one before, and the last ends with the budget.
const ROUNDS: i32 = 5;
const GROWTH: f32 = 4.0;
/// Each part's share of what is left of its round. A part with nothing to do takes none. Most
/// compositions fall to the prover within the first nodes, whatever the engine thinks. After those
/// it works mainly for a side that looks like winning.
const EARLY_NODES: u64 = 2_000_000;
const EARLY_SHARE: f32 = 0.75;
const LEADERS_SHARE: f32 = 0.25;
const SLIGHT_SHARE: f32 = 0.02;
const ENGINE_SHARE: f32 = 0.75;
const CHECKS_SHARE_OF_SHORTENING: f32 = 0.6;
/// A move of a game that is played out gets this part of the nodes that the position had.
const PLAYOUT_PART: u64 = 250;
/// Shortening a mate may take so many nodes, or twice what it took to find, before it is given up.
const SHORTENING_NODES: u64 = 1_000_000;
/// A draw that the tables prove is searched only to give it a line.
const DRAWN_LINE_NODES: u64 = 50_000;
const TABLE_KILOBYTES: usize = 16 << 10;

/// What is known of a position so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// `None` if the solver cannot tell.
    pub outcome: Option<Outcome>,
    /// Otherwise the outcome is only likely.
    pub is_proved: bool,
    /// A proved win takes at most so many of the winner's moves.
    pub mate_in: Option<u16>,
    /// The loser can put that off with checks, which it may not keep up.
    pub has_perpetuals: bool,
    /// The best play that was found. That of a proved win ends in the mate.
    pub line: Vec<Move>,
}

impl Solution {
    fn won(proof: &Proof) -> Self {
        Self {
            outcome: Some(Outcome::win_for(proof.side())),
            is_proved: true,
            mate_in: Some(proof.moves()),
            has_perpetuals: proof.has_perpetuals(),
            line: proof.line(),
        }
    }
}

pub struct Solver<'a> {
    pub(crate) engine: &'a mut Engine,
    pub(crate) prover: Prover,
}

/// One side's claim, and the scopes in which it may still be found to hold.
struct Attempt {
    claim: Claim,
    open: Vec<Scope>,
    proof: Option<Proof>,
}

impl<'a> Solver<'a> {
    pub fn new(engine: &'a mut Engine) -> Self {
        Self::with_table(engine, TABLE_KILOBYTES)
    }

    pub fn with_table(engine: &'a mut Engine, kilobytes: usize) -> Self {
        // A verdict must not depend on what was searched before.
        engine.clear();
        Self { engine, prover: Prover::new(kilobytes) }
    }

    /// Works until something is proved or `budget` is spent, which must have a limit. `progress`
    /// hears of each round. A win comes with its proof.
    pub fn solve(
        &mut self,
        game: &Judge,
        budget: &mut Budget<'_>,
        progress: &mut dyn FnMut(&Solution),
    ) -> (Solution, Option<Proof>) {
        if let Some(ruling) = game.ruling() {
            let mate_in = (!game.position().has_legal_move()).then_some(0);
            let outcome = Some(ruling.outcome);
            return (Solution { outcome, is_proved: true, mate_in, ..Solution::default() }, None);
        }
        let mover = game.position().turn();
        let attempts = |goal, open: &[Scope]| {
            let attempt = |side| Attempt {
                claim: Claim::new(game, side, goal),
                open: open.to_vec(),
                proof: None,
            };
            [mover, !mover].map(attempt)
        };
        let mut case = Case {
            game,
            wins: attempts(Goal::Win, &Scope::ALL),
            holds: attempts(Goal::Hold, &[Scope::Checks]),
            looks: Vec::new(),
            line: None,
            began: budget.spent(),
        };
        for round in 0..ROUNDS {
            let share = (GROWTH - 1.0) / (GROWTH.powi(ROUNDS - round) - 1.0);
            budget.within_share(share, |budget| self.round(&mut case, budget));
            if let Some(won) = case.wins.iter_mut().find(|attempt| attempt.proof.is_some())
                && let Some(proof) = won.proof.take()
            {
                let nodes = SHORTENING_NODES.max(2 * (budget.spent() - case.began));
                let proof = budget
                    .within(nodes, |budget| self.shorten(&won.claim, proof, budget, progress));
                return (Solution::won(&proof), Some(proof));
            }
            if case.is_drawn() || budget.is_spent() {
                break;
            }
            progress(&case.solution());
        }
        (case.solution(), None)
    }

    /// Returns as soon as something is proved.
    fn round(&mut self, case: &mut Case<'_>, budget: &mut Budget<'_>) {
        let lead = case.line.as_ref().map_or(0, |line| line.score.centi());
        let is_early = budget.spent() - case.began < EARLY_NODES && lead > -CRUSHING;
        let share = |lead| if lead >= WINNING { LEADERS_SHARE } else { SLIGHT_SHARE };
        let shares = [if is_early { EARLY_SHARE } else { share(lead) }, share(-lead)];
        for by_checks in [true, false] {
            for (attempt, share) in case.wins.iter_mut().zip(shares) {
                let scope = attempt
                    .open
                    .iter()
                    .copied()
                    .find(|&scope| (scope == Scope::Checks) == by_checks);
                if scope.is_some_and(|scope| self.attempt(attempt, scope, share, budget)) {
                    return;
                }
            }
        }
        // A draw needs both sides to hold, so the second is tried only once the first does.
        case.holds
            .iter_mut()
            .all(|attempt| self.attempt(attempt, Scope::Checks, SLIGHT_SHARE, budget));

        let limits =
            Limits { nodes: case.is_drawn().then_some(DRAWN_LINE_NODES), ..Limits::default() };
        let mut depths = Vec::new();
        let analysis = budget.within_share(ENGINE_SHARE, |budget| {
            budget.analyse(self.engine, case.game, limits, &mut |depth| depths.push(depth.clone()))
        });
        // A search that was stopped at once knows less than the last one did.
        let is_better = case.line.is_none() || !budget.is_spent();
        let Some((line, mut look)) = analysis
            .lines
            .into_iter()
            .next()
            .zip(Look::of(case.game, &depths))
            .filter(|_| is_better)
        else {
            return;
        };
        if !is_decisive(line.score) && !case.is_drawn() {
            // The end of a line is searched least.
            let opening = &line.moves[..2 * line.moves.len() / 3];
            look.played_out =
                play_out(self.engine, case.game, opening, analysis.nodes / PLAYOUT_PART, budget);
        }
        if line.score.centi().abs() >= WINNING && look.played_out != Some(Outcome::Draw) {
            let leader = &mut case.wins[usize::from(line.score.centi() < 0)];
            leader.proof = self.prover.prove_by_engine(&leader.claim, self.engine, &line, budget);
        }
        case.looks.push(look);
        case.line = Some(line);
    }

    /// Returns whether the claim is proved.
    fn attempt(
        &mut self,
        attempt: &mut Attempt,
        scope: Scope,
        share: f32,
        budget: &mut Budget<'_>,
    ) -> bool {
        if attempt.proof.is_none() && attempt.open.contains(&scope) {
            match budget.within_share(share, |budget| {
                self.prover.search(&attempt.claim, scope, None, budget)
            }) {
                Finding::Found(plies) => {
                    attempt.proof = self.prover.prove(&attempt.claim, plies, budget)
                }
                Finding::Exhausted => attempt.open.retain(|&other| other != scope),
                Finding::Open => {}
            }
        }
        attempt.proof.is_some()
    }

    /// The first proof is seldom the quickest. Checks are tried first, then the engine's moves.
    fn shorten(
        &mut self,
        claim: &Claim,
        mut proof: Proof,
        budget: &mut Budget<'_>,
        progress: &mut dyn FnMut(&Solution),
    ) -> Proof {
        progress(&Solution::won(&proof));
        budget.within_share(CHECKS_SHARE_OF_SHORTENING, |budget| {
            while let Some(shorter) = self.prover.shorten(claim, &proof, budget) {
                proof = shorter;
            }
        });
        if proof.moves() > 1 {
            let limits = Limits { depth: Some(6 * u32::from(proof.moves())), ..Limits::default() };
            let analysis = budget.within_share(0.5, |budget| {
                budget.analyse(self.engine, claim.game(), limits, &mut |_| {})
            });
            let is_quicker = |line: &&Line| {
                line.score.mate().is_some_and(|moves| moves.abs() < proof.moves().into())
            };
            if let Some(line) = analysis.lines.first().filter(is_quicker) {
                let other = self.prover.prove_by_engine(claim, self.engine, line, budget);
                return other.filter(|other| other.moves() < proof.moves()).unwrap_or(proof);
            }
        }
        proof
    }
}

/// The work on one position. The mover's attempts come first.
struct Case<'a> {
    game: &'a Judge,
    wins: [Attempt; 2],
    holds: [Attempt; 2],
    looks: Vec<Look>,
    line: Option<Line>,
    /// What the budget had spent before.
    began: u64,
}

impl Case<'_> {
    fn is_drawn(&self) -> bool {
        self.holds.iter().all(|attempt| attempt.proof.is_some())
    }

    fn solution(&self) -> Solution {
        let by_engine = self.line.as_ref().map(|line| line.moves.clone()).unwrap_or_default();
        if let [Some(movers), Some(waiters)] = self.holds.each_ref().map(|hold| hold.proof.as_ref())
        {
            let line = Some(movers.drawn_line(waiters))
                .filter(|line| !line.is_empty())
                .unwrap_or(by_engine);
            return Solution {
                outcome: Some(Outcome::Draw),
                is_proved: true,
                line,
                ..Solution::default()
            };
        }
        let waiter = !self.game.position().turn();
        let is_possible =
            |outcome: &Outcome| self.holds[0].proof.is_none() || outcome.winner() != Some(waiter);
        Solution {
            outcome: opinion(&self.looks).filter(is_possible),
            line: by_engine,
            ..Solution::default()
        }
    }
}
