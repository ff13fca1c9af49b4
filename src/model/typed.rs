//! Moves as a player types them from a scoresheet: in any notation, with or without their numbers.

use super::board::{Move, Position, Side};
use super::judge::Outcome;
use super::notation::{Notation, ReadError};
use super::record::result_code;

/// A Chinese move has so many characters, and needs no space before the next.
const CHINESE_MOVE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Typed {
    /// Those before any fault.
    pub(crate) moves: Vec<Move>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) fault: Option<Misread>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misread {
    pub(crate) word: String,
    pub(crate) number: u16,
    pub(crate) side: Side,
    pub(crate) error: ReadError,
}

impl Typed {
    pub(crate) fn read(text: &str, mut position: Position, notation: Notation) -> Self {
        let mut typed = Self::default();
        for word in
            text.split(|c: char| c.is_whitespace() || ",，;；".contains(c)).flat_map(moves_in)
        {
            let outcomes =
                [None, Some(Outcome::RedWins), Some(Outcome::Draw), Some(Outcome::BlackWins)];
            if let Some(outcome) = outcomes.into_iter().find(|&each| result_code(each) == word) {
                typed.outcome = outcome;
                continue;
            }
            match notation.read(&position, &word) {
                Ok(mv) => {
                    typed.moves.push(mv);
                    position.make(mv);
                }
                Err(error) => {
                    let (number, side) = (position.move_number(), position.turn());
                    typed.fault = Some(Misread { word, number, side, error });
                    break;
                }
            }
        }
        typed
    }
}

/// `word` without a move's number, and cut where it is several Chinese moves.
fn moves_in(word: &str) -> Vec<String> {
    let is_stop = |c: char| ".．、…".contains(c);
    let rest = word.trim_start_matches(char::is_numeric);
    let word = if rest.is_empty() || rest.starts_with(is_stop) {
        rest.trim_start_matches(is_stop)
    } else {
        word
    };
    let signs: Vec<_> = word.chars().collect();
    let is_run =
        signs.first().is_some_and(|&c| c >= '一') && signs.len().is_multiple_of(CHINESE_MOVE);
    let length = if is_run { CHINESE_MOVE } else { signs.len().max(1) };
    signs.chunks(length).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use xiangqi_rules::samples::moves;

    #[test]
    fn a_scoresheet_is_read_in_any_notation_up_to_its_first_fault() {
        let read = |text| Typed::read(text, Position::start(), Notation::Wxf);
        for text in [
            "1. C2=5 H8+7 2.H2+3",
            "１．炮二平五馬８進７　2、马二进三",
            "h2e2, 1... M8.7\n2 h0-g2 *",
        ] {
            assert_eq!(
                read(text),
                Typed { moves: moves("h2e2 h9g7 h0g2"), ..Typed::default() },
                "{text}"
            );
        }
        assert_eq!(read("C2=5 1/2-1/2").outcome, Some(Outcome::Draw));
        let Typed { moves, fault: Some(fault), .. } = read("C2=5 H8+6 H2+3") else { panic!() };
        assert_eq!(
            (moves.len(), &fault.word[..], fault.number, fault.side),
            (1, "H8+6", 1, Side::Black)
        );
    }
}
