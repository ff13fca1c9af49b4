//! Tests the claims that are short of material: inroads and flaws.

use anyhow::{Context, Result, ensure};

use super::claims::{net_on, replay, threatens_mate, value_on};
use super::geometry::Board;
use xiangqi_coach::{Flaw, FlawKind, Inroad, InroadKind, worth};
use xiangqi_engine::{book, endgame};
use xiangqi_rules::board::{Kind, Move, Piece, Position, Side, Square};

fn points_of(position: &Position, side: Side, kind: Kind) -> Vec<Square> {
    Square::all()
        .filter(|&point| position.piece_at(point) == Some(Piece::new(side, kind)))
        .collect()
}

fn is_piece(position: &Position, point: Square) -> bool {
    matches!(position.kind_at(point), Some(Kind::Chariot | Kind::Horse | Kind::Cannon))
}

pub(super) fn check_inroad(start: &Position, inroad: &Inroad) -> Result<()> {
    let positions = replay(start, &inroad.line)?;
    let [.., before, end] = &positions[..] else { anyhow::bail!("no line") };
    let point = inroad.line.last().context("no line")?.to();
    let (defender, board, target) = (end.turn(), Board::of(end), inroad.target);
    let general = end.general(defender);
    let depth = point.rank_from(defender);
    let is_safe = |kind| end.kind_at(point) == Some(kind) && net_on(end, point) == 0;
    let holds = match inroad.kind {
        InroadKind::MateThreat => threatens_mate(end),
        InroadKind::HollowCannon => {
            is_safe(Kind::Cannon) && board.between(point, general) == Some(0)
        }
        InroadKind::Checks => {
            end.in_check()
                && positions.iter().skip(1).step_by(2).filter(|p| p.in_check()).count() == 2
        }
        InroadKind::GuardTaken => {
            target == point && value_on(before, point) == worth(Kind::Advisor)
        }
        InroadKind::HorseAtPalace => {
            let mut palace = Square::all().filter(|p| p.in_palace(defender));
            is_safe(Kind::Horse) && palace.any(|p| board.attacks(point, p))
        }
        InroadKind::Pin => {
            let is_exposed = |behind: Square| {
                end.piece_at(behind).is_some_and(|piece| piece.side == defender)
                    && value_on(end, behind) >= worth(Kind::Chariot)
                    && !board.attacks(point, behind)
                    && board.without(target).attacks(point, behind)
            };
            is_piece(end, target) && net_on(end, point) == 0 && Square::all().any(is_exposed)
        }
        InroadKind::GeneralDriven => end.in_check() && end.moves().all(|mv| mv.from() == general),
        InroadKind::CentralCannon => {
            is_safe(Kind::Cannon) && point.file() == 4 && board.between(point, general) == Some(2)
        }
        InroadKind::BottomCannon => {
            is_safe(Kind::Cannon) && depth == 0 && point.rank() == general.rank()
        }
        InroadKind::SoldierAtPalace => {
            is_safe(Kind::Soldier) && depth <= 2 && point.file().abs_diff(4) <= 2
        }
        InroadKind::SoldierCrosses => is_safe(Kind::Soldier) && depth == 4,
        InroadKind::ChariotInvades => is_safe(Kind::Chariot) && depth <= 2,
        InroadKind::HorseCrosses => is_safe(Kind::Horse) && depth <= 4,
        InroadKind::Chase => {
            is_piece(end, target) && end.passed().is_some_and(|passed| net_on(&passed, target) > 0)
        }
    };
    ensure!(holds && inroad.line.len() % 2 == 1, "no {}", inroad.kind.id());
    Ok(())
}

pub(super) fn check_flaw(before: &Position, played: Move, flaw: &Flaw) -> Result<()> {
    let (side, after) = (before.turn(), before.play(played)?);
    let start = if flaw.kind.is_instead() { before } else { &after };
    let end = &replay(start, &flaw.line)?[flaw.line.len()];
    let kind = before.piece_at(flaw.piece).filter(|p| p.side == side).context("no piece")?.kind;
    let is_mover = flaw.piece == played.from();
    let is_better = flaw.line.first().is_some_and(|mv| mv.from() == flaw.piece && *mv != played);
    let is_centre = |point: Square| (point.file(), point.rank_from(side)) == (4, 1);
    let blocks = kind == Kind::Horse && !points_of(&after, side, Kind::Advisor).is_empty();
    let are_linked = |position: &Position| match points_of(position, side, kind)[..] {
        [one, other] => Board::of(position).attacks(one, other),
        _ => false,
    };
    let material = |position: &Position, side| -> i32 {
        Kind::ALL.iter().map(|&k| worth(k) * points_of(position, side, k).len() as i32).sum()
    };
    let lost = |side| material(before, side) - material(end, side);
    let is_trade = is_mover && lost(side) == worth(kind) && lost(!side) == worth(kind);
    let is_at_home =
        is_better && Position::start().piece_at(flaw.piece) == before.piece_at(flaw.piece);
    let is_lost = |position: &Position, mv: Move| {
        net_on(&position.after(mv), mv.to()) > value_on(position, mv.to())
    };
    let holds = match flaw.kind {
        FlawKind::DrawnEnding => endgame::probe(end) == Some(endgame::Verdict::Draw),
        FlawKind::PalaceHorse => is_mover && blocks && is_centre(played.to()),
        FlawKind::Trapped => {
            let point = if is_mover { played.to() } else { flaw.piece };
            end.piece_at(point) == Some(Piece::new(side, kind))
                && end.turn() == side
                && end.moves().filter(|mv| mv.from() == point).all(|mv| is_lost(end, mv))
        }
        FlawKind::EarlyGeneral => {
            is_mover && flaw.piece == Position::start().general(side) && kind == Kind::General
        }
        FlawKind::BrokenGuards => are_linked(before) && !are_linked(&after),
        FlawKind::TradeBehind => is_trade && material(before, side) < material(before, !side),
        FlawKind::TradeOfAttacker => is_trade && flaw.piece.rank_from(side) >= 5,
        FlawKind::Trade => is_trade,
        FlawKind::Retreat => {
            flaw.piece.rank_from(side) >= 5
                && played.to().rank_from(side) < 5
                && before.passed().is_some_and(|passed| net_on(&passed, flaw.piece) == 0)
        }
        FlawKind::HorseStuck => is_better && !is_mover && blocks && is_centre(flaw.piece),
        FlawKind::ChariotAtHome => is_at_home && kind == Kind::Chariot,
        FlawKind::HorseAtHome => is_at_home && kind == Kind::Horse,
        FlawKind::GuardsApart => is_better && are_linked(end) && !are_linked(&after),
        FlawKind::FreePiece => {
            let point = flaw.line[0].to();
            is_better && is_piece(before, point) && net_on(end, point) == 0
        }
        FlawKind::LeavesBook => {
            book::contains(before, flaw.line[0]) && !book::contains(before, played)
        }
        FlawKind::Unprevented(reply) => {
            after.is_legal(reply) && (!end.is_legal(reply) || is_lost(end, reply))
        }
    };
    ensure!(holds, "no {}", flaw.kind.id());
    Ok(())
}
