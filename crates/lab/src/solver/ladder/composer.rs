//! Makes one stage to order.

use fastrand::Rng;

use super::examiner::{Examiner, game};
use super::retract::retract;
use super::sketch::{add_raiders, sketch};
use super::study::study;
use super::syllabus::Order;
use super::taste;
use crate::scatter::place;
use xiangqi_coach::{MateName, Problem, Target, Topic, name_mate};
use xiangqi_engine::endgame::probe;
use xiangqi_rules::board::{Kind, Move, Piece, Position, Setup, Side};
use xiangqi_solver::Scope;

/// Tries at each step, before the composer turns back or starts again.
const THREAT_TRIES: usize = 300;
const RETRACTIONS: usize = 800;
const DRIFTS: usize = 60;
const SHARPENINGS: usize = 80;
const SHIFTS: usize = 40;
const QUICK_NODES: u64 = 12_000;
/// A won ending lasts so many plies after the tables take over.
const ENDING_PLIES: std::ops::RangeInclusive<u8> = 4..=14;

pub(super) struct Composer {
    order: Order,
    random: Rng,
    examiner: Examiner,
}

/// A problem in the making, and the number of its forcing moves.
#[derive(Clone)]
struct Draft {
    problem: Problem,
    moves: usize,
}

impl Composer {
    pub(super) fn new(order: Order, seed: u64) -> Self {
        Self { order, random: Rng::with_seed(seed).fork(), examiner: Examiner::new() }
    }

    pub(super) fn compose(&mut self, is_new: &dyn Fn(&Problem) -> bool) -> Problem {
        let Order { topic, moves, most_pieces } = self.order;
        let is_worthy =
            |problem: &Problem| is_new(problem) && !taste::is_dull(problem, topic, moves);
        loop {
            let problem = if topic == Topic::Draws {
                study(moves, &mut self.random)
            } else {
                self.attack(&is_worthy)
            };
            if let Some(problem) = problem.filter(is_worthy)
                && problem.position.occupied().len() <= most_pieces
                && self.examiner.examine(&problem).is_ok()
            {
                return problem;
            }
        }
    }

    /// One try at a problem that Red wins.
    fn attack(&mut self, is_worthy: &dyn Fn(&Problem) -> bool) -> Option<Problem> {
        let draft = self
            .finish()
            .and_then(|draft| self.lengthen(draft))
            .filter(|draft| is_worthy(&draft.problem))?;
        let sound = if self.is_armed_last() || self.is_stalemate() {
            self.arm(draft)
        } else {
            self.sharpen(draft)
        }?;
        Some(self.strip(sound).problem)
    }

    fn ends_in_tables(&self) -> bool {
        self.order.topic == Topic::WonEndings
    }

    /// Whether it is a mate by checks, to which Black's threat can be added at the end. That would
    /// spoil a stalemate, a quiet move, or the ending that is played for.
    fn is_armed_last(&self) -> bool {
        !self.is_stalemate() && !self.ends_in_tables() && self.order.topic != Topic::QuietMoves
    }

    fn is_stalemate(&self) -> bool {
        self.order.topic == Topic::Pattern(MateName::Stalemate)
    }

    /// A random position that Red finishes at once, in the way that is ordered.
    fn finish(&mut self) -> Option<Draft> {
        let position = sketch(self.order, &mut self.random)?;
        // Quiet moves are not taken back, so these must have their whole length at once.
        if self.is_stalemate() || self.order.topic == Topic::QuietMoves {
            return self.draft(&position).filter(|draft| draft.moves == self.order.moves);
        }
        let plies =
            if self.ends_in_tables() { None } else { Some(self.order.moves.min(2) as u8 * 2 - 1) };
        if !self.examiner.is_found(&position, Scope::Checks, plies, 100) {
            return None;
        }
        let draft = self.draft(&position)?;
        (draft.moves <= self.order.moves).then_some(draft)
    }

    /// The problem that `position` sets, if it is of the kind that is ordered.
    fn draft(&mut self, position: &Position) -> Option<Draft> {
        if position.in_check()
            || !taste::looks_natural(position)
            || !self.is_stalemate() && probe(position).is_some()
        {
            return None;
        }
        if self.order.topic == Topic::QuietMoves {
            return self.quiet_draft(position);
        }
        let nodes = 400 + 300 * self.order.moves as u64;
        let scope = if self.is_stalemate() { Scope::Preparations } else { Scope::Checks };
        let line = self.examiner.solution(position, scope, nodes)?;
        self.draft_of(position, line)
    }

    fn draft_of(&self, position: &Position, line: Vec<Move>) -> Option<Draft> {
        let topic = self.order.topic;
        let problem = Problem { position: *position, target: topic.target(&line), line };
        let mut played = game(position);
        problem.line.iter().try_for_each(|&mv| played.play(mv)).ok()?;
        let in_tables =
            played.positions().iter().enumerate().find_map(|(ply, at)| Some((ply, probe(at)?)));
        let moves = match (problem.target, in_tables) {
            (Target::Win, Some((ply, verdict))) if ENDING_PLIES.contains(&verdict.plies()?) => {
                ply.div_ceil(2)
            }
            (Target::Hold | Target::Win, _) => return None,
            (Target::Mate(moves), _) => moves.into(),
        };
        let quiet_moves =
            taste::turns(&problem).skip(1).filter(|(at, line)| !at.gives_check(line[0])).count();
        let fits = match topic {
            Topic::Pattern(name) if name_mate(&played).map(|mate| mate.name) != Some(name) => false,
            _ => quiet_moves == 0 || !self.is_armed_last(),
        };
        fits.then_some(Draft { problem, moves })
    }

    /// Takes back pairs of moves until the draft is as long as is ordered. Where none can be taken
    /// back, the pieces drift to make room.
    fn lengthen(&mut self, mut draft: Draft) -> Option<Draft> {
        for _ in 0..self.order.moves.pow(2) {
            if draft.moves == self.order.moves {
                return Some(draft);
            }
            match (0..RETRACTIONS).find_map(|_| self.earlier(&draft)) {
                Some(longer) => draft = longer,
                None => {
                    draft =
                        (0..DRIFTS).fold(draft, |draft, _| self.drifted(&draft).unwrap_or(draft))
                }
            }
        }
        None
    }

    fn earlier(&mut self, draft: &Draft) -> Option<Draft> {
        let between =
            retract(&draft.problem.position, &mut self.random).filter(Position::in_check)?;
        let position = (0..8).find_map(|_| retract(&between, &mut self.random))?;
        self.successor(draft, &position).filter(|longer| longer.moves > draft.moves)
    }

    /// With one piece shifted, taken off, or added.
    fn drifted(&mut self, draft: &Draft) -> Option<Draft> {
        let mut setup = draft.problem.position.setup();
        let (at, mut piece) = self.random.choice(setup.pieces().collect::<Vec<_>>())?;
        let change = self.random.u8(..4);
        match change {
            0 => {
                piece =
                    Piece::new(*self.random.choice(&Side::ALL)?, *self.random.choice(&Kind::ALL)?)
            }
            _ => setup.board[at.index()] = None,
        }
        if change < 3 {
            place(&mut setup, piece, &mut self.random);
        }
        self.successor(draft, &setup.validate().ok()?)
    }

    /// The draft of `position`, unless it is a step back from `draft`.
    fn successor(&mut self, draft: &Draft, position: &Position) -> Option<Draft> {
        let Order { topic, moves, most_pieces } = self.order;
        let next = (position.occupied().len() <= most_pieces).then(|| self.draft(position))??;
        let is_lively = next.moves < 4 || !taste::is_dull(&next.problem, topic, next.moves);
        ((draft.moves..=moves).contains(&next.moves) && is_lively).then_some(next)
    }

    /// One in which checks alone lead nowhere, and Black has a threat already.
    fn quiet_draft(&mut self, position: &Position) -> Option<Draft> {
        let plies = Some(2 * self.order.moves as u8 - 1);
        let is_fit = !self.examiner.is_found(position, Scope::Checks, None, 2000)
            && self.examiner.is_found(position, Scope::Threats, plies, 1500)
            && self.examiner.is_threatened(position, Scope::Threats);
        let line =
            is_fit.then(|| self.examiner.solution(position, Scope::Threats, QUICK_NODES))??;
        self.draft_of(position, line)
    }

    /// The draft with other pieces on the board, if Red's play stands and Black threatens mate.
    fn varied(&mut self, draft: &Draft, setup: &Setup) -> Option<Draft> {
        let position =
            setup.validate().ok().filter(|position| position.is_legal(draft.problem.line[0]))?;
        if self.is_armed_last() && !self.examiner.is_threatened(&position, Scope::Checks) {
            return None;
        }
        let varied = self.draft(&position)?;
        let plays = |draft: &Draft| {
            draft.problem.line.iter().copied().step_by(2).take(draft.moves).collect::<Vec<_>>()
        };
        (plays(&varied) == plays(draft)).then_some(varied)
    }

    fn has_one_first_move(&mut self, draft: &Draft) -> bool {
        self.examiner.is_only_move(&draft.problem, QUICK_NODES)
    }

    /// Gives Black a threat that Red cannot parry at leisure, so that no slower move wins.
    fn arm(&mut self, draft: Draft) -> Option<Draft> {
        let mut looks = 0;
        for number in 0..THREAT_TRIES {
            let mut setup = draft.problem.position.setup();
            add_raiders(&mut setup, (4 * number).div_ceil(THREAT_TRIES), &mut self.random);
            if let Some(armed) = self.varied(&draft, &setup) {
                looks += 1;
                if self.has_one_first_move(&armed) {
                    return Some(armed);
                }
            }
            if self.is_stalemate() || looks > 25 {
                break;
            }
        }
        None
    }

    /// Lets the pieces drift for as long as Red's other first moves get worse.
    fn sharpen(&mut self, mut draft: Draft) -> Option<Draft> {
        let mut margin = self.examiner.margin(&draft.problem, QUICK_NODES / 4);
        for _ in 0..SHARPENINGS {
            if margin >= 0 && self.has_one_first_move(&draft) {
                return Some(draft);
            }
            let next = (0..DRIFTS).find_map(|_| self.drifted(&draft))?;
            let wider = self.examiner.margin(&next.problem, QUICK_NODES / 4);
            if wider >= margin && !taste::is_dull(&next.problem, self.order.topic, next.moves) {
                (draft, margin) = (next, wider);
            }
        }
        None
    }

    /// Takes off every piece that has no job. Shifting one may leave another without.
    fn strip(&mut self, mut draft: Draft) -> Draft {
        for shift in 0..=SHIFTS {
            let mut setup = draft.problem.position.setup();
            let pieces: Vec<_> = setup.pieces().collect();
            if let Some(&(at, piece)) = self.random.choice(&pieces).filter(|_| shift > 0) {
                setup.board[at.index()] = None;
                place(&mut setup, piece, &mut self.random);
            }
            if let Some(shifted) = self.varied(&draft, &setup) {
                let mut leaner = shifted;
                while let Some(next) = self.without_a_piece(&leaner) {
                    (draft, leaner) = (next.clone(), next);
                }
            }
        }
        draft
    }

    fn without_a_piece(&mut self, draft: &Draft) -> Option<Draft> {
        let setup = draft.problem.position.setup();
        setup.pieces().filter(|(_, piece)| piece.kind != Kind::General).find_map(|(at, _)| {
            let mut setup = setup.clone();
            setup.board[at.index()] = None;
            self.varied(draft, &setup).filter(|leaner| self.has_one_first_move(leaner))
        })
    }
}
