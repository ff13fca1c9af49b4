//! Turns suggested moves into a proof, by answering every defence and ruling on every cycle.
//!
//! The attacker gets one move for each position. A position can then repeat only within a strongly
//! connected component of the graph of play, which Tarjan's method finds. If in each component the
//! defender always checks and the attacker never does, every repetition is a perpetual check.

use std::collections::HashMap;

use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

use super::search::UNBOUNDED;
use super::{Claim, Goal};

/// Bounds the memory of a proof, at about 8 MB.
const MOST_POSITIONS: usize = 60_000;
const LONGEST_PATH: usize = 240;
/// The plies that perpetual checks can take from the move limit, which counts only ten of them.
const COUNTED_CHECK_PLIES: u16 = 22;

/// Suggests the attacker's move in a game, and the plies that it needs. It is told how many plies
/// the earlier suggestions promised.
pub(super) type Adviser<'a> = dyn FnMut(&Judge, u8) -> Option<(Move, u8)> + 'a;

/// A move for the attacker wherever the defence can lead, but for the endings that the tables hold.
#[derive(Clone, Debug)]
pub(super) struct Strategy {
    numbers: HashMap<u64, usize>,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    /// The attacker's one move, or all the defender's, each with the step that it leads to.
    moves: Vec<Edge>,
    /// The game is over, or drawn by the tables, within so many plies.
    pub(super) plies: u16,
    /// It is over, or something is captured, within so many, not counting perpetual checks.
    quiet_plies: u16,
    /// Whether it is known which positions can lead back here.
    is_closed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    mv: Move,
    to: usize,
    is_capture: bool,
    /// A check by the defender, or any other move by the attacker, from a position that is new.
    may_repeat: bool,
}

impl Strategy {
    pub(super) fn step(&self, position: &Position) -> Option<&Step> {
        self.numbers.get(&position.key()).map(|&number| &self.steps[number])
    }
}

impl Step {
    pub(super) fn first_move(&self) -> Option<Move> {
        self.moves.first().map(|edge| edge.mv)
    }
}

struct Certifier<'a> {
    claim: &'a Claim,
    adviser: &'a mut Adviser<'a>,
    game: Judge,
    strategy: Strategy,
    /// The steps that are not closed, in the order of their numbers.
    open: Vec<usize>,
    has_cycles: bool,
}

/// Also tells whether the defender can check perpetually. `plies` is the length that is hoped for.
pub(super) fn certify<'a>(
    claim: &'a Claim,
    plies: u8,
    adviser: &'a mut Adviser<'a>,
) -> Option<(Strategy, bool)> {
    let strategy = Strategy { numbers: HashMap::new(), steps: Vec::new() };
    let game = claim.game.clone();
    let mut certifier =
        Certifier { claim, adviser, game, strategy, open: Vec::new(), has_cycles: false };
    certifier.visit(plies)?;
    let Certifier { strategy, has_cycles, .. } = certifier;
    // The limit counts as many of the defender's checks as the attacker has given, if that is more.
    let with_checks = |before: u16, plies: u16| {
        plies
            + if has_cycles {
                COUNTED_CHECK_PLIES.max(before.saturating_add(plies + 2)).min(u16::MAX / 2)
            } else {
                0
            }
    };
    let longest = strategy.steps.iter().map(|step| step.quiet_plies).max()?;
    let game = &claim.game;
    let is_in_time = with_checks(game.position().quiet_plies(), strategy.steps[0].quiet_plies)
        <= game.plies_left()
        && with_checks(0, longest) <= game.limit().plies();
    (is_in_time || claim.goal == Goal::Hold).then_some((strategy, has_cycles))
}

impl Certifier<'_> {
    /// Returns the step of the game's position, and the earliest open step that it can lead to.
    fn visit(&mut self, hoped: u8) -> Option<(usize, usize)> {
        let position = *self.game.position();
        if let Some(&number) = self.strategy.numbers.get(&position.key()) {
            let is_closed = self.strategy.steps[number].is_closed;
            return Some((number, if is_closed { usize::MAX } else { number }));
        }
        let number = self.strategy.steps.len();
        let depth = self.game.moves().len() - self.claim.game.moves().len();
        if number >= MOST_POSITIONS || depth >= LONGEST_PATH || self.claim.is_barred(&position) {
            return None;
        }
        self.strategy.numbers.insert(position.key(), number);
        if let Some(plies) = self.claim.conclusion(&position) {
            let plies = plies.into();
            self.strategy.steps.push(Step {
                plies,
                quiet_plies: plies,
                is_closed: true,
                ..Step::default()
            });
            return Some((number, usize::MAX));
        }
        self.strategy.steps.push(Step::default());
        self.open.push(number);
        let is_attacker = position.turn() == self.claim.side;
        let (moves, hoped) = match is_attacker {
            true => (self.adviser)(&self.game, hoped).map(|(mv, plies)| (vec![mv], plies))?,
            false => (position.legal_moves().to_vec(), hoped),
        };
        let mut earliest = number;
        for mv in moves {
            self.game.play(mv).ok()?;
            let may_repeat =
                self.game.position().in_check() != is_attacker && !self.claim.was_played(&position);
            let (to, reached) =
                self.visit(if hoped == UNBOUNDED { hoped } else { hoped.saturating_sub(1) })?;
            self.game.undo();
            earliest = earliest.min(reached);
            let is_capture = position.kind_at(mv.to()).is_some();
            self.strategy.steps[number].moves.push(Edge { mv, to, is_capture, may_repeat });
        }
        if earliest == number {
            self.close(number)?;
            earliest = usize::MAX;
        }
        Some((number, earliest))
    }

    /// Measures the component that begins at step `first`. `None` if it can repeat unlawfully.
    fn close(&mut self, first: usize) -> Option<()> {
        let component = self.open.split_off(self.open.partition_point(|&number| number < first));
        let steps = &mut self.strategy.steps;
        let (mut plies, mut quiet_plies) = (0, 0);
        for edge in component.iter().flat_map(|&number| &steps[number].moves) {
            let next = &steps[edge.to];
            if next.is_closed {
                plies = plies.max(next.plies + 1);
                quiet_plies =
                    quiet_plies.max(if edge.is_capture { 1 } else { next.quiet_plies + 1 });
            } else if !edge.may_repeat {
                return None;
            }
        }
        if component.len() > 1 {
            self.has_cycles = true;
            // The defender may pass through each of its positions twice.
            plies = plies.checked_add(u16::try_from(2 * component.len()).ok()?)?;
            quiet_plies += 1;
        }
        for number in component {
            let step = &mut steps[number];
            (step.plies, step.quiet_plies, step.is_closed) = (plies, quiet_plies, true);
        }
        Some(())
    }
}
