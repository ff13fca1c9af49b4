//! What counts as a chase.

use crate::board::{Bitboard, Kind, Move, Piece, Position, Side, Square, attacks};

/// The captures with which `mv`, leading from `before` to `after`, chases any of `targets`: the
/// threats that it creates and that `reply` lifts.
pub(super) fn chases(
    before: &Position,
    mv: Move,
    after: &Position,
    reply: Move,
    targets: Bitboard,
) -> impl Iterator<Item = Move> {
    let side = before.turn();
    // Generals and soldiers may chase for ever, and a soldier on its own bank may be chased.
    let generals = after.kind(Kind::General);
    let soldiers = after.kind(Kind::Soldier);
    let chasers = after.side(side) & !generals & !soldiers;
    let targets = targets & !generals & !(soldiers & Bitboard::half(!side));
    let captures = chasers.into_iter().flat_map(move |from| {
        (attacked_by(after, from) & targets).into_iter().map(move |to| Move::new(from, to))
    });
    captures.filter(move |&capture| {
        let earlier = Move::new(follow_back(capture.from(), mv), capture.to());
        let later = Move::new(capture.from(), follow(capture.to(), reply));
        is_threat(after, side, capture)
            && !is_threat(before, side, earlier)
            && !is_by_product_of_parry(before, earlier, capture)
            && !is_threat(&after.after(reply), side, later)
    })
}

/// Where the piece on `point` stands after `mv`.
pub(super) fn follow(point: Square, mv: Move) -> Square {
    if point == mv.from() { mv.to() } else { point }
}

/// Where the piece on `point` stood before `mv`.
pub fn follow_back(point: Square, mv: Move) -> Square {
    if point == mv.to() { mv.from() } else { point }
}

/// Cutting off a defender is a chase, unless it is a cannon that was itself threatening the
/// attacker: changing its screens then only parries that threat.
fn is_by_product_of_parry(before: &Position, earlier: Move, capture: Move) -> bool {
    earlier == capture
        && attacked_by(before, capture.from()).contains(capture.to())
        && defenders(before, before.turn(), capture).into_iter().any(|defender| {
            before.kind_at(defender) == Some(Kind::Cannon)
                && is_threat(before, !before.turn(), Move::new(defender, capture.from()))
        })
}

/// The points that the piece on `from` attacks, pinned or not.
fn attacked_by(position: &Position, from: Square) -> Bitboard {
    let attacked = |piece: Piece| attacks::of(piece, from, position.occupied());
    position.piece_at(from).map_or(Bitboard::EMPTY, attacked)
}

/// Whether `side` could play `capture` and gain by it, whoever is to move.
fn is_threat(position: &Position, side: Side, capture: Move) -> bool {
    if !is_playable(position, side, capture) {
        return false;
    }
    let attacker = position.kind_at(capture.from());
    let victim = position.kind_at(capture.to());
    if attacker == victim {
        // Like attacking like offers an exchange, if the victim may capture first.
        let is_offer = is_playable(position, !side, Move::new(capture.to(), capture.from()));
        !is_offer && !is_protected(position, side, capture)
    } else {
        // Every other piece is worth less than a chariot, so protection does not save one.
        victim == Some(Kind::Chariot) || !is_protected(position, side, capture)
    }
}

fn is_playable(position: &Position, side: Side, capture: Move) -> bool {
    attacked_by(position, capture.from()).contains(capture.to())
        && keeps_general_safe(position, side, capture, Bitboard::EMPTY)
}

/// Protection is real only if a legal recapture exists once `side` has made the capture.
fn is_protected(position: &Position, side: Side, capture: Move) -> bool {
    let left = Bitboard::of(capture.from());
    defenders(position, side, capture).into_iter().any(|defender| {
        keeps_general_safe(position, !side, Move::new(defender, capture.to()), left)
    })
}

/// The enemy pieces that would attack `side`'s piece once it has captured, pinned or not.
fn defenders(position: &Position, side: Side, capture: Move) -> Bitboard {
    let occupied = position.occupied() ^ Bitboard::of(capture.from());
    position.attackers(capture.to(), occupied) & position.side(!side)
}

/// Whether `capture` keeps `side`'s general safe once the enemy has left the points in `left`.
///
/// A check that already stands is set aside: it must be answered before any threat is carried
/// out, and would otherwise make every piece look pinned.
fn keeps_general_safe(position: &Position, side: Side, capture: Move, left: Bitboard) -> bool {
    let occupied = position.occupied() ^ left ^ Bitboard::of(capture.from());
    let checks_on =
        |point| position.checks_on(point, !side, occupied) & !left & !Bitboard::of(capture.to());
    let general = position.general(side);
    if general == capture.from() {
        return checks_on(capture.to()).is_empty();
    }
    let checks = checks_on(general);
    checks.is_empty()
        || (checks & !position.checks_on(general, !side, position.occupied())).is_empty()
}
