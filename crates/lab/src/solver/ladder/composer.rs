//! Makes one stage to order.

use fastrand::Rng;

use super::examiner::{Examiner, game, goal};
use super::retract::retract;
use super::syllabus::{Order, cast};
use super::taste;
use crate::scatter::{Chances, force, place, scatter};
use xiangqi_coach::{MateName, Problem, Target, Topic, name_mate};
use xiangqi_engine::endgame::{Verdict, probe};
use xiangqi_rules::board::{Kind, Piece, Position, Setup, Side, Square};
use xiangqi_solver::{Goal, Scope};

const ATTACKERS: Chances = &[
    (Kind::Chariot, &[45, 15]),
    (Kind::Cannon, &[45, 20]),
    (Kind::Horse, &[45, 15]),
    (Kind::Soldier, &[50, 30]),
];
const DEFENDERS: Chances = &[
    (Kind::Advisor, &[60, 55]),
    (Kind::Elephant, &[45, 30]),
    (Kind::Horse, &[10]),
    (Kind::Cannon, &[10]),
];
/// What is left when the play ends in the tables.
const REMNANT: [Chances; 2] = [
    &[
        (Kind::Soldier, &[45, 30]),
        (Kind::Horse, &[30]),
        (Kind::Cannon, &[25]),
        (Kind::Advisor, &[35, 20]),
        (Kind::Elephant, &[30, 20]),
    ],
    &[
        (Kind::Chariot, &[55]),
        (Kind::Soldier, &[55, 30]),
        (Kind::Horse, &[20]),
        (Kind::Advisor, &[35]),
        (Kind::Elephant, &[30]),
    ],
];
/// What Black's own threat is made of.
const RAIDERS: [Kind; 8] = {
    use Kind::{Cannon, Chariot, Horse, Soldier};
    [Soldier, Soldier, Soldier, Soldier, Chariot, Chariot, Horse, Cannon]
};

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
            |draft: &Draft| is_new(&draft.problem) && !taste::is_dull(&draft.problem, topic, moves);
        loop {
            let Some(draft) =
                self.finish().and_then(|draft| self.lengthen(draft)).filter(is_worthy)
            else {
                continue;
            };
            let sound = if self.is_armed_last() || self.is_stalemate() {
                self.arm(draft)
            } else {
                self.sharpen(draft)
            };
            let Some(Draft { problem, .. }) =
                sound.map(|draft| self.strip(draft)).filter(is_worthy)
            else {
                continue;
            };
            if problem.position.occupied().len() <= most_pieces
                && self.examiner.examine(&problem).is_ok()
            {
                return problem;
            }
        }
    }

    fn ends_in_tables(&self) -> bool {
        matches!(self.order.topic, Topic::WonEndings | Topic::Draws)
    }

    /// Whether it is a mate by checks, to which Black's threat can be added at the end. That would
    /// spoil a stalemate, a quiet move, or the ending that is played for.
    fn is_armed_last(&self) -> bool {
        !self.is_stalemate() && !self.ends_in_tables() && self.order.topic != Topic::QuietMoves
    }

    fn is_stalemate(&self) -> bool {
        self.order.topic == Topic::Pattern(MateName::Stalemate)
    }

    fn goal(&self) -> Goal {
        goal(self.order.topic.target(&[]))
    }

    /// A random position that Red finishes at once, in the way that is ordered.
    fn finish(&mut self) -> Option<Draft> {
        let random = &mut self.random;
        let mut forces = match self.order.topic {
            Topic::WonEndings | Topic::Draws => REMNANT.map(|chances| force(chances, random)),
            Topic::Pattern(MateName::Stalemate) => [
                vec![*random.choice(&[Kind::Soldier, Kind::Horse, Kind::Cannon])?],
                force(&DEFENDERS[..2], random),
            ],
            _ => [force(ATTACKERS, random), force(DEFENDERS, random)],
        };
        if let Topic::Pattern(name) = self.order.topic {
            for (force, cast) in forces.iter_mut().zip(cast(name)) {
                force.retain(|kind| !cast.contains(kind));
                force.extend(cast);
            }
        }
        if self.is_stalemate() && self.random.bool() {
            forces[0].push(Kind::Soldier);
        }
        if forces.concat().len() as u32 + 2 > self.order.most_pieces {
            return None;
        }
        let position = scatter(&forces, &mut self.random);
        if self.order.topic == Topic::QuietMoves {
            let mut setup = position.setup();
            self.add_raiders(&mut setup, 2);
            let position = setup.validate().ok()?;
            return self.draft(&position).filter(|draft| draft.moves == self.order.moves);
        }
        if self.is_stalemate() {
            return self.draft(&position).filter(|draft| draft.moves == self.order.moves);
        }
        let plies =
            if self.ends_in_tables() { None } else { Some(self.order.moves.min(2) as u8 * 2 - 1) };
        if !self.examiner.is_found(&position, self.goal(), Scope::Checks, plies, 100) {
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
        let line = self.examiner.solution(position, self.goal(), scope, nodes)?;
        self.draft_of(position, line)
    }

    fn draft_of(&self, position: &Position, line: Vec<xiangqi_rules::Move>) -> Option<Draft> {
        let topic = self.order.topic;
        let problem = Problem { position: *position, target: topic.target(&line), line };
        let mut played = game(position);
        problem.line.iter().try_for_each(|&mv| played.play(mv)).ok()?;
        let in_tables =
            played.positions().iter().enumerate().find_map(|(ply, at)| Some((ply, probe(at)?)));
        let moves = match (problem.target, in_tables) {
            (Target::Hold, Some((ply, Verdict::Draw))) => ply.div_ceil(2),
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
        let is_fit = !self.examiner.is_found(position, Goal::Win, Scope::Checks, None, 2000)
            && self.examiner.is_found(position, Goal::Win, Scope::Threats, plies, 1500)
            && self.examiner.is_threatened(position, Scope::Threats);
        let line = is_fit
            .then(|| self.examiner.solution(position, Goal::Win, Scope::Threats, QUICK_NODES))??;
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
        self.examiner.is_only_move(
            &draft.problem.position,
            draft.problem.line[0],
            self.goal(),
            QUICK_NODES,
        )
    }

    /// Gives Black a threat that Red cannot parry at leisure, so that no slower move wins.
    fn arm(&mut self, draft: Draft) -> Option<Draft> {
        let mut looks = 0;
        for number in 0..THREAT_TRIES {
            let mut setup = draft.problem.position.setup();
            self.add_raiders(&mut setup, (4 * number).div_ceil(THREAT_TRIES));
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

    fn add_raiders(&mut self, setup: &mut Setup, count: usize) {
        for _ in 0..count {
            let piece = Piece::new(Side::Black, RAIDERS[self.random.usize(..RAIDERS.len())]);
            // Two chariots make any threat, and so would be in every stage.
            let is_second = piece.kind == Kind::Chariot && setup.board.contains(&Some(piece));
            let files = if piece.kind == Kind::Soldier { 2..7 } else { 0..9 };
            let ranks = if piece.kind == Kind::Soldier { 1..3 } else { 0..5 };
            if let Some(at) =
                Square::new(self.random.u8(files), self.random.u8(ranks)).filter(|_| !is_second)
            {
                setup.board[at.index()].get_or_insert(piece);
            }
        }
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
