//! A game while it is read: each move and each text is checked against the rules and the limits.

use super::{Cause, Limit, Loss, Place, Problem, entities, page, tags};
use xiangqi_rules::board::{FenError, Kind, Move, Position, Refusal, Setup};
use xiangqi_rules::game::{Game, NodeId};
use xiangqi_rules::notation::ReadError;

pub(super) struct Draft {
    pub(super) game: Game,
    pub(super) problems: Vec<Problem>,
    moves: usize,
    comment_characters: usize,
    /// The node at which a fault ended the main line early.
    cut: Option<NodeId>,
}

/// A node from which a line may go on.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) node: NodeId,
    pub(super) position: Position,
    ply: usize,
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
        Self::of(Game::new(start))
    }

    const fn of(game: Game) -> Self {
        Self { game, problems: Vec::new(), moves: 0, comment_characters: 0, cut: None }
    }

    /// Files often name the wrong side to move, or none, so the first move decides. A board with
    /// no general and no move holds a page of text.
    pub(super) fn for_first_move(mut setup: Setup, first: Option<Move>) -> Result<Self, Cause> {
        let mover = first.and_then(|mv| setup.board[mv.from().index()]);
        if first.is_none() && setup.pieces().all(|(_, piece)| piece.kind != Kind::General) {
            return Ok(Self::of(page::blank()));
        }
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
        draft.comment(NodeId::ROOT, &root.comment)?;
        let Some(mut step) = first else { return Ok(draft) };
        let mut trail = draft.trail();
        let mut forks = Vec::new();
        loop {
            if step.has_sibling {
                forks.push(trail.clone());
            }
            draft.follow(&mut trail, step.mv, &step.comment, step.place)?;
            if !step.has_child {
                let Some(fork) = forks.pop() else { break };
                trail = fork;
            }
            match next().and_then(|next| next.ok_or(Problem::from(Cause::Damaged).at(step.place))) {
                Ok(following) => step = following,
                Err(problem) => {
                    draft.break_off(&trail, problem);
                    break;
                }
            }
        }
        Ok(draft)
    }

    pub(super) fn root(&self) -> Spot {
        Spot { node: NodeId::ROOT, position: *self.game.start(), ply: 0, nesting: 0 }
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
            // An alternative to the bad move would pass for the main line.
            Trail::Playable(spot) if self.cut == Some(spot.node) => *trail = Trail::Lost,
            Trail::Playable(spot) => match self.play_stored(spot, mv) {
                Ok(next) => {
                    **spot = next;
                    return Ok(self.comment(next.node, comment)?);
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
        match (trail, mv) {
            (Trail::Unplayable(node), Some(mv)) => Ok(self.unplayable(*node, mv, comment)?),
            _ => Ok(self.count_move()?),
        }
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

    fn count_move(&mut self) -> Result<(), Cause> {
        self.moves += 1;
        Limit::Moves.check(self.moves)
    }

    /// Plays `mv`, which is legal.
    pub(super) fn play(&mut self, from: &Spot, mv: Move) -> Result<Spot, Cause> {
        let rivals = self.game.children(from.node).count();
        let nesting = from.nesting + usize::from(rivals > 0);
        let ply = from.ply + 1;
        self.count_move()?;
        Limit::Plies.check(ply)?;
        Limit::Choices.check(rivals)?;
        Limit::Nesting.check(nesting)?;
        let node = self.game.add_legal(from.node, mv);
        Ok(Spot { node, position: from.position.after(mv), ply, nesting })
    }

    /// Keeps a move that cannot be played after `node`.
    pub(super) fn unplayable(
        &mut self,
        node: NodeId,
        mv: Move,
        comment: &str,
    ) -> Result<(), Cause> {
        self.count_move()?;
        Limit::Plies.check(self.game.unplayable(node).len() + 1)?;
        self.count_comment(comment)?;
        self.game.add_unplayable(node, mv, comment);
        Ok(())
    }

    /// A bad move from `from` costs the rest of its line. It loses the game only if it passes a
    /// limit, or if no move of the game is left.
    pub(super) fn reject(&mut self, from: &Spot, problem: Problem) -> Result<(), Problem> {
        let problem = problem.moving_in(&from.position);
        let is_first = from.node == NodeId::ROOT && self.ends_main_line(from);
        if is_first || matches!(problem.cause, Cause::TooLarge(_)) {
            return Err(problem);
        }
        self.break_off(&Trail::Playable((*from).into()), problem);
        Ok(())
    }

    /// The record had more after `trail`, which is lost.
    pub(super) fn break_off(&mut self, trail: &Trail, problem: Problem) {
        if let Trail::Playable(spot) = trail
            && self.ends_main_line(spot)
        {
            self.cut = Some(spot.node);
        }
        self.problems.push(Problem { loss: Loss::Moves, ..problem });
    }

    fn ends_main_line(&self, spot: &Spot) -> bool {
        spot.nesting == 0 && self.game.children(spot.node).next().is_none()
    }

    /// Whether a fault has ended the main line early.
    pub(super) const fn is_cut(&self) -> bool {
        self.cut.is_some()
    }

    pub(super) fn comment(&mut self, node: NodeId, text: &str) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        }
        self.count_comment(text)?;
        // Another comment is joined to the first by a line end.
        self.comment_characters += usize::from(!self.game.comment(node).is_empty());
        Limit::Comments.check(self.comment_characters)?;
        self.game.extend_comment(node, text);
        Limit::Comment.check_text(self.game.comment(node))
    }

    fn count_comment(&mut self, text: &str) -> Result<(), Cause> {
        let characters = text.chars().count();
        self.comment_characters += characters;
        Limit::Comment.check(characters)?;
        Limit::Comments.check(self.comment_characters)
    }

    /// Takes a tag that has a value.
    pub(super) fn tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        Limit::Tag.check_text(name)?;
        Limit::Tag.check_text(value)?;
        if !value.is_empty() {
            self.game.tags.push((name.into(), value.into()));
        }
        Limit::Tags.check(self.game.tags.len())
    }

    /// Takes a result as the binary formats and CBF number it.
    pub(super) fn numbered_result(&mut self, number: u8) {
        self.game.outcome = tags::outcome_numbered(number);
    }

    /// A game that was cut has no result, since its last position did not lead to one.
    pub(super) fn finish(mut self) -> (Game, Vec<Problem>) {
        if self.is_cut() {
            self.game.outcome = None;
        }
        self.game.shrink_to_fit();
        (self.game, self.problems)
    }
}

/// A string of a binary file. Its lines end as on Windows, and many came from a web page.
pub(super) fn tidy(text: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || c == '\0';
    entities::unescape(&text.replace("\r\n", "\n")).trim_matches(is_padding).into()
}
