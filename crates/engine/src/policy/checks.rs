//! Which quiet moves are likely to check, found for all of them at once.

use xiangqi_rules::board::{Bitboard, Kind, Position, attacks};

pub(crate) struct Checks {
    points: [Bitboard; Kind::ALL.len()],
    /// Points whose piece may uncover a check by leaving.
    pub(crate) masks: Bitboard,
}

impl Checks {
    /// For the side to move.
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        let side = position.turn();
        let occupied = position.occupied();
        let general = position.general(!side);
        let mut masks = Bitboard::EMPTY;
        let mut screens = Bitboard::EMPTY;
        let line_pieces = position.kind(Kind::Chariot) | position.kind(Kind::Cannon);
        for sniper in line_pieces & position.side(side) & attacks::lines_through(general) {
            let path = attacks::between(sniper, general);
            let needed = u32::from(position.kind_at(sniper) == Some(Kind::Cannon));
            match (path & occupied).len() {
                0 => screens |= path,
                shields if shields == needed + 1 => masks |= path,
                _ => {}
            }
        }
        let horses = position.pieces(side, Kind::Horse);
        for horse in attacks::horses_attacking(general, Bitboard::EMPTY) & horses {
            masks |= Bitboard::of(attacks::horse_leg(horse, general));
        }
        let mut points = [screens; Kind::ALL.len()];
        points[Kind::Horse.index()] |= attacks::horses_attacking(general, occupied);
        points[Kind::Chariot.index()] |= attacks::chariot(general, occupied);
        points[Kind::Cannon.index()] |= attacks::cannon(general, occupied);
        points[Kind::Soldier.index()] |= attacks::soldiers_attacking(side, general);
        Self { points, masks }
    }

    /// Where a piece of `kind` would check, or be the screen of a check, as things stand.
    #[inline(always)]
    pub(crate) fn of(&self, kind: Kind) -> Bitboard {
        self.points[kind.index()]
    }
}
