//! A game while it is read: each move is checked against the rules and the limits.

use super::{Cause, Limit, Loss, Place, Problem, tags};
use xiangqi_rules::board::{FenError, Move, Position, Refusal, Setup};
use xiangqi_rules::game::{Game, NodeId};
use xiangqi_rules::notation::ReadError;

pub(super) struct Draft {
    pub(super) game: Game,
    pub(super) problems: Vec<Problem>,
    moves: usize,
}

/// A node from which a line may go on.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) node: NodeId,
    pub(super) position: Position,
    nesting: usize,
}

/// Where a line of stored moves has got to.
#[derive(Clone)]
pub(super) enum Trail {
    Playable(Box<Spot>),
    /// After this node, a move left its general exposed.
    Unplayable(NodeId),
    /// A move was no move at all, and what follows it is passed over.
    Lost,
}

/// A node as XQF, CBR and CBF store it: each is followed by its line, then by its alternative.
pub(super) struct Step {
    /// `None` if a point is off the board, as the root's may be.
    pub(super) mv: Option<Move>,
    pub(super) has_child: bool,
    pub(super) has_sibling: bool,
    pub(super) comment: String,
    pub(super) place: Place,
}

impl Draft {
    pub(super) fn new(start: Position) -> Self {
        Self { game: Game::new(start), problems: Vec::new(), moves: 0 }
    }

    /// Files often name the wrong side to move, or none, so the first move decides.
    pub(super) fn for_first_move(mut setup: Setup, first: Option<Move>) -> Result<Self, Cause> {
        let mover = first.and_then(|mv| setup.board[mv.from().index()]);
        setup.turn = mover.map_or(setup.turn, |piece| piece.side);
        let mut start = setup.validate();
        if start.is_err() && mover.is_none() {
            setup.turn = !setup.turn;
            start = setup.validate().or(start);
        }
        start.map(Self::new).map_err(|error| Cause::Start(FenError::Impossible(error)))
    }

    /// Reads steps until their tree is whole. `next` gives `None` at the end of the record.
    pub(super) fn from_steps(
        setup: Setup,
        mut next: impl FnMut() -> Result<Option<Step>, Problem>,
    ) -> Result<Self, Problem> {
        let root = next()?.ok_or(Cause::Damaged)?;
        let first = if root.has_child { next()? } else { None };
        let mut draft = Self::for_first_move(setup, first.as_ref().and_then(|step| step.mv))?;
        draft.game.extend_comment(NodeId::ROOT, &tidy(&root.comment));
        let Some(mut step) = first else { return Ok(draft) };
        let (mut trail, mut forks) = (draft.trail(), Vec::new());
        loop {
            if step.has_sibling {
                forks.push(trail.clone());
            }
            draft.follow(&mut trail, step.mv, &tidy(&step.comment), step.place)?;
            if !step.has_child {
                let Some(fork) = forks.pop() else { break };
                trail = fork;
            }
            let Some(following) = next()? else {
                draft.problems.push(Problem::new(Cause::Damaged, Loss::Moves).at(step.place));
                break;
            };
            step = following;
        }
        Ok(draft)
    }

    pub(super) fn root(&self) -> Spot {
        Spot { node: NodeId::ROOT, position: *self.game.start(), nesting: 0 }
    }

    pub(super) fn trail(&self) -> Trail {
        Trail::Playable(self.root().into())
    }

    /// Moves `trail` on by a move that was stored as two points.
    pub(super) fn follow(
        &mut self,
        trail: &mut Trail,
        mv: Option<Move>,
        comment: &str,
        place: Place,
    ) -> Result<(), Problem> {
        match trail {
            Trail::Playable(spot) => match self.play_stored(spot, mv) {
                Ok(next) => {
                    **spot = next;
                    self.game.extend_comment(next.node, comment);
                    return Ok(());
                }
                Err(cause) => {
                    let quote = mv.map(|mv| mv.to_string()).unwrap_or_default();
                    *trail =
                        self.leave_play(spot, Problem::from(cause).at(place).quoting(&quote))?;
                }
            },
            Trail::Unplayable(_) if mv.is_none() => {
                self.problems.push(Problem::new(Cause::Damaged, Loss::Moves).at(place));
                *trail = Trail::Lost;
            }
            _ => {}
        }
        if let (Trail::Unplayable(node), Some(mv)) = (trail, mv) {
            self.game.add_unplayable(*node, mv, comment);
        }
        Ok(self.count_move()?)
    }

    fn play_stored(&mut self, from: &Spot, mv: Option<Move>) -> Result<Spot, Cause> {
        let mv = mv.ok_or(Cause::Damaged)?;
        from.position.check_move(mv).map_err(|why| Cause::Move(ReadError::Illegal(mv, why)))?;
        self.play(from, mv)
    }

    /// The programs that store moves as points let a user overlook a check, so that is a slip in
    /// a sound file. Any other illegal move is damage.
    fn leave_play(&mut self, from: &Spot, problem: Problem) -> Result<Trail, Problem> {
        use Refusal::{GeneralsFace, IntoCheck, StillInCheck};
        match problem.cause {
            Cause::Move(ReadError::Illegal(_, GeneralsFace | StillInCheck(_) | IntoCheck(_))) => {
                self.problems
                    .push(Problem { loss: Loss::Play, ..problem.moving_in(&from.position) });
                Ok(Trail::Unplayable(from.node))
            }
            _ => self.reject(from, problem).map(|()| Trail::Lost),
        }
    }

    pub(super) fn count_move(&mut self) -> Result<(), Cause> {
        self.moves += 1;
        Limit::Moves.check(self.moves)
    }

    /// Plays `mv`, which is legal.
    pub(super) fn play(&mut self, from: &Spot, mv: Move) -> Result<Spot, Cause> {
        let rivals = self.game.children(from.node).count();
        let nesting = from.nesting + usize::from(rivals > 0);
        self.count_move()?;
        Limit::Choices.check(rivals)?;
        Limit::Nesting.check(nesting)?;
        let node = self.game.add_legal(from.node, mv);
        Ok(Spot { node, position: from.position.after(mv), nesting })
    }

    /// A bad move from `from` loses the game if it is in the main line, and else its variation.
    pub(super) fn reject(&mut self, from: &Spot, problem: Problem) -> Result<(), Problem> {
        let problem = problem.moving_in(&from.position);
        let in_main_line = from.nesting == 0 && self.game.children(from.node).next().is_none();
        if in_main_line || matches!(problem.cause, Cause::TooLarge(_)) {
            return Err(problem);
        }
        self.problems.push(Problem { loss: Loss::Moves, ..problem });
        Ok(())
    }

    /// Takes a tag that has a value.
    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.game.tags.push((name.into(), value.into()));
        }
    }

    /// Takes a result as the binary formats and CBF number it.
    pub(super) fn numbered_result(&mut self, number: u8) {
        self.game.outcome = tags::outcome_numbered(number);
    }
}

/// A comment from a binary file, whose lines end as on Windows.
fn tidy(comment: &str) -> String {
    comment.trim().replace("\r\n", "\n")
}
