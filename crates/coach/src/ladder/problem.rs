//! A problem, what it asks, and the idea behind a move of its solution.

use crate::puzzle::board_id;
use crate::worth;
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_solver::{self as solver, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// It can be done in so many moves, and a slower win counts too.
    Mate(u16),
    Win,
    /// Not to lose.
    Hold,
}

/// The side to move must reach the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    pub target: Target,
    /// A solution against the best defence, if one is known. Whoever plays all of it has solved it.
    pub line: Vec<Move>,
}

/// What a move does, as a first hint tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Mate,
    Sacrifice,
    Check,
    Capture,
    Escape,
    Quiet,
}

impl Idea {
    /// Of the first move of `line`.
    pub fn of(position: &Position, line: &[Move]) -> Option<Self> {
        let mv = *line.first()?;
        let value = |point| position.kind_at(point).map_or(0, worth);
        let is_taken = line.get(1).is_some_and(|reply| reply.to() == mv.to());
        Some(match () {
            () if !position.after(mv).has_legal_move() => Self::Mate,
            () if is_taken && value(mv.from()) > value(mv.to()) => Self::Sacrifice,
            () if position.gives_check(mv) => Self::Check,
            () if position.in_check() => Self::Escape,
            () if value(mv.to()) > 0 => Self::Capture,
            () => Self::Quiet,
        })
    }
}

impl Problem {
    /// Depends on the pieces alone, so progress outlives any change to the ladder or a collection.
    pub fn id(&self) -> String {
        board_id(&self.position)
    }

    pub fn side(&self) -> Side {
        self.position.turn()
    }

    pub fn is_met_by(&self, outcome: Outcome) -> bool {
        solver::worth(outcome, self.side()) >= if self.target == Target::Hold { 1 } else { 2 }
    }

    /// The problem that a record sets, given its main line, its result and the solver's `solution`.
    /// A proof outranks the record, and the record outranks an opinion. `None` if the side to move
    /// is proved to lose, or the record says so.
    pub fn of_record(
        position: Position,
        line: &[Move],
        result: Option<Outcome>,
        solution: &Solution,
    ) -> Option<Self> {
        let mut game = Judge::new(position, MoveLimit::default());
        let played =
            line.iter().take_while(|&&mv| game.ruling().is_none() && game.play(mv).is_ok()).count();
        let recorded = game.ruling().map(|ruling| ruling.outcome).or(result);
        let proved = solution.outcome.filter(|_| solution.is_proved);
        let outcome = proved.or(recorded).or(solution.outcome).unwrap_or(Outcome::Draw);
        let is_mate = !game.position().has_legal_move();
        // The book's own line is the one to learn, if the book says how it ends, and rightly.
        let is_sound = recorded == Some(outcome) && played > 0;
        let line = match solution.mate_in {
            _ if is_sound && (is_mate || solution.mate_in.is_none()) => line[..played].to_vec(),
            Some(_) => solution.line.clone(),
            None => Vec::new(),
        };
        let moves = line.len().div_ceil(2) as u16;
        let target = match solver::worth(outcome, position.turn()) {
            0 => return None,
            1 => Target::Hold,
            _ if solution.mate_in == Some(moves) && !solution.has_perpetuals => Target::Mate(moves),
            _ => Target::Win,
        };
        Some(Self { position, target, line })
    }
}
