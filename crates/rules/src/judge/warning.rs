//! What a player should know before a move that ends the game by repetition.

use super::chase::{chases, follow_back};
use super::repetition::{Conduct, conduct};
use super::{Judge, Ruling, rule_on_repetition};
use crate::board::{Move, Position, Square};

/// A move loses or draws by repetition.
///
/// ```
/// use xiangqi_rules::{Judge, MoveLimit, Outcome, Position};
///
/// let mut judge = Judge::new(Position::start(), MoveLimit::Fifty);
/// for mv in "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0".split(' ') {
///     judge.play(mv.parse()?)?;
/// }
/// let warning = judge.warning("g7h9".parse()?);
/// assert_eq!(warning.map(|warning| warning.ruling.outcome), Some(Outcome::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// What the judge would rule.
    pub ruling: Ruling,
    /// The ruling falls only if the opponent then repeats too.
    pub after_reply: bool,
    /// Each checking or chasing piece and its victim, where they stand before the move. Both
    /// sides' when the offence is mutual, and none when both play lawfully.
    pub attacks: Vec<(Square, Square)>,
}

impl Judge {
    /// The warning that `mv` deserves: it draws or loses by repetition, or it lets the opponent
    /// win by repeating once more. An illegal move and a winning one get none.
    pub fn warning(&self, mv: Move) -> Option<Warning> {
        let mover = self.position().turn();
        let next = self.position().play(mv).ok()?;
        if let Some(warning) = self.repetition_after(&[mv]) {
            return (warning.ruling.outcome.winner() != Some(mover)).then_some(warning);
        }
        next.moves()
            .filter_map(|reply| self.repetition_after(&[mv, reply]))
            .find(|warning| warning.ruling.outcome.winner() == Some(!mover))
    }

    /// The repetition that the legal moves of `line` would complete.
    fn repetition_after(&self, line: &[Move]) -> Option<Warning> {
        let now = self.position();
        let end = line.iter().fold(*now, |position, &mv| position.after(mv));
        let first = self.first_of_three_occurrences(&end, self.moves().len() + line.len())?;
        let played = &self.moves()[first..];
        let ruling = rule_on_repetition(&self.positions()[first], &[played, line].concat());
        let attacks = self.attacks_in(&[line, played].concat());
        Some(Warning { ruling, after_reply: line.len() > 1, attacks })
    }

    /// The attacks that the first move of `cycle` makes and those that it answers, if they are
    /// perpetual. `cycle` leads from the current position back to it.
    fn attacks_in(&self, cycle: &[Move]) -> Vec<(Square, Square)> {
        let ([.., previous, now], &[mv, reply, .., last]) = (self.positions(), cycle) else {
            return Vec::new();
        };
        let conduct = conduct(now, cycle);
        let offence = |before: &Position, mv, after: &Position, reply| -> Vec<Move> {
            match conduct[before.turn().index()] {
                Conduct::Lawful => Vec::new(),
                Conduct::Chasing(victims) => chases(before, mv, after, reply, victims).collect(),
                Conduct::Checking => {
                    let general = after.general(after.turn());
                    after.checkers().into_iter().map(|from| Move::new(from, general)).collect()
                }
            }
        };
        let made = offence(now, mv, &now.after(mv), reply).into_iter();
        let answered = offence(previous, last, now, mv).into_iter();
        made.map(|attack| (follow_back(attack.from(), mv), attack.to()))
            .chain(answered.map(|attack| (attack.from(), attack.to())))
            .collect()
    }
}
