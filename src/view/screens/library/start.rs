//! A name that tells apart games that begin from different positions.

use crate::model::board::{Kind, Piece, Position, Side};
use crate::model::coach::Handicap;
use crate::view::coaching::capitalised;
use crate::view::parts::Ui;

const ATTACKERS: [Kind; 4] = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];
const GUARDS: [Kind; 2] = [Kind::Advisor, Kind::Elephant];
/// More would not fit a row.
const MOST_KINDS_NAMED: usize = 5;

/// Its odds, or the forces as endgames are named: "Chariot, horse against 2 advisors".
pub(super) fn name(ui: &Ui, position: &Position) -> String {
    let is_start = |odds: &Handicap| Side::ALL.iter().any(|&giver| odds.start(giver) == *position);
    if let Some(odds) = Handicap::ALL.into_iter().find(is_start) {
        return ui.with("start-odds", &[("odds", ui.coaching().handicap(odds).into())]);
    }
    let forces = Side::ALL.map(|side| force(ui, position, side));
    if forces.iter().map(Vec::len).sum::<usize>() > MOST_KINDS_NAMED {
        return ui.with("start-pieces", &[("count", position.occupied().len().into())]);
    }
    let and = |list: String, next: String| {
        ui.with("force-and", &[("list", list.into()), ("next", next.into())])
    };
    let [red, black] = forces.map(|force| force.into_iter().reduce(and).unwrap_or_default());
    capitalised(&ui.with("start-forces", &[("red", red.into()), ("black", black.into())]))
}

/// A side's attackers, or else its guards, or else its general.
fn force(ui: &Ui, position: &Position, side: Side) -> Vec<String> {
    let word = |&kind: &Kind| {
        let count = position.pieces(side, kind).len();
        let piece = ui.piece(Piece::new(side, kind));
        (count > 0)
            .then(|| ui.with("force-pieces", &[("count", count.into()), ("piece", piece.into())]))
    };
    let mut forces = [&ATTACKERS[..], &GUARDS]
        .map(|kinds| kinds.iter().filter_map(word).collect::<Vec<_>>())
        .into_iter();
    forces.find(|force| !force.is_empty()).unwrap_or_else(|| {
        vec![ui.with("force-lone", &[("piece", ui.piece(Piece::new(side, Kind::General)).into())])]
    })
}
