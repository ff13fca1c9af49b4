//! The classic mating patterns, each recognised by the pieces that do the work.

use xiangqi_rules::board::{Bitboard, Kind, Move, Piece, Position, Refusal, Side, Square, attacks};
use xiangqi_rules::judge::Judge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MateName {
    /// 困毙: no check, and no legal move.
    Stalemate,
    /// 大刀剜心: a chariot cuts out the central advisor.
    ThroatCut,
    /// 马后炮: a cannon checks over a horse that bars both side steps.
    HorseCannon,
    /// 夹车炮: a chariot and two cannons work along the ranks from one wing.
    ChariotBetweenCannons,
    /// 重炮: one cannon is the other's screen.
    DoubleCannons,
    /// 天地炮: one cannon bears down the centre file and one along the back rank.
    HeavenAndEarth,
    /// 铁门栓: a central cannon pins the guards, and a chariot or soldier bolts the door.
    IronBolt,
    /// 闷宫: a cannon checks over an advisor, and the general's own guards hem him in.
    SmotheredPalace,
    /// 双马饮泉: two horses.
    TwoHorses,
    /// 拔簧马: a chariot steps off the horse's leg.
    SpringHorse,
    /// 卧槽马: a horse on the point in front of an elephant's home.
    ElbowHorse,
    /// 八角马: a horse on the palace corner opposite the general.
    OctagonalHorse,
    /// 挂角马: a horse checks from an upper corner of the palace.
    PalaceCornerHorse,
    /// 钓鱼马: a horse two points in front of an elephant's home guards the palace.
    AnglerHorse,
    /// 侧面虎: a horse on the soldiers' rank holds the flank for a chariot.
    SideTiger,
    /// 双车错: two chariots on neighbouring lines.
    TwoChariots,
    /// 二鬼拍门: two soldiers in the palace.
    TwoGhosts,
    /// 白脸将: the generals may not face, which bars the escape.
    FacingGenerals,
    /// 闷杀: the general's own pieces stand on his ways out.
    Smothered,
    /// 双将: two checks at once.
    DoubleCheck,
}

/// A mate that has a name, and the winner's pieces that make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMate {
    pub name: MateName,
    pub points: Vec<Square>,
}

type Pattern = fn(&Net) -> bool;

/// The more particular patterns come first.
const PATTERNS: [(MateName, &str, Pattern); 20] = [
    (MateName::Stalemate, "stalemate", |net| !net.end.in_check()),
    (MateName::ThroatCut, "throat-cut", |net| net.cut_the_throat),
    (MateName::HorseCannon, "horse-cannon", Net::horse_cannon),
    (MateName::ChariotBetweenCannons, "chariot-between-cannons", Net::chariot_between_cannons),
    (MateName::DoubleCannons, "double-cannons", |net| net.screened_by(net.own(Kind::Cannon))),
    (MateName::HeavenAndEarth, "heaven-and-earth", Net::heaven_and_earth),
    (MateName::IronBolt, "iron-bolt", Net::iron_bolt),
    (MateName::SmotheredPalace, "smothered-palace", Net::smothered_palace),
    (MateName::TwoHorses, "two-horses", |net| net.is_pair(Kind::Horse)),
    (MateName::SpringHorse, "spring-horse", Net::spring_horse),
    (MateName::ElbowHorse, "elbow-horse", |net| net.horse_on(2, 1).any()),
    (MateName::OctagonalHorse, "octagonal-horse", Net::octagonal_horse),
    (MateName::PalaceCornerHorse, "palace-corner-horse", |net| net.checks(net.horse_on(1, 2))),
    (MateName::AnglerHorse, "angler-horse", |net| net.horse_on(2, 2).any() && net.closes_in()),
    (MateName::SideTiger, "side-tiger", Net::side_tiger),
    (MateName::TwoChariots, "two-chariots", |net| net.is_pair(Kind::Chariot)),
    (MateName::TwoGhosts, "two-ghosts", |net| net.working(Kind::Soldier).len() >= 2),
    (MateName::FacingGenerals, "facing-generals", Net::facing_generals),
    (MateName::Smothered, "smothered", Net::hemmed_in),
    (MateName::DoubleCheck, "double-check", |net| net.end.checkers().len() >= 2),
];

impl MateName {
    pub fn all() -> impl Iterator<Item = Self> {
        PATTERNS.iter().map(|&(name, ..)| name)
    }

    /// The name in message ids and in JSON.
    pub fn id(self) -> &'static str {
        PATTERNS[self as usize].1
    }
}

/// Names the mate with which the game has just ended, if it is one of the classics.
pub fn name_mate(game: &Judge) -> Option<NamedMate> {
    name_mate_after(&game.positions()[0], game.moves())
}

pub(crate) fn name_mate_after(start: &Position, line: &[Move]) -> Option<NamedMate> {
    let net = Net::after(start, line)?;
    let &(name, ..) = PATTERNS.iter().find(|(.., fits)| fits(&net))?;
    Some(NamedMate { name, points: net.workers.into_iter().collect() })
}

/// A final position, seen from the mated general.
struct Net {
    end: Position,
    last: Move,
    loser: Side,
    general: Square,
    /// The winner's pieces that check, screen a check, or forbid a defence.
    workers: Bitboard,
    /// Whether a chariot took the central advisor within the winner's last three moves.
    cut_the_throat: bool,
}

impl Net {
    fn after(start: &Position, line: &[Move]) -> Option<Self> {
        let mut end = *start;
        let mut cut_the_throat = false;
        for (to_go, &mv) in (0..line.len()).rev().zip(line) {
            cut_the_throat |= matches!(to_go, 0 | 2 | 4) && cuts_the_throat(&end, mv);
            end.make(mv);
        }
        let last = *line.last()?;
        let loser = end.turn();
        let general = end.general(loser);
        (!end.has_legal_move()).then(|| Self {
            end,
            last,
            loser,
            general,
            workers: workers(&end),
            cut_the_throat,
        })
    }

    fn own(&self, kind: Kind) -> Bitboard {
        self.end.pieces(!self.loser, kind)
    }

    fn working(&self, kind: Kind) -> Bitboard {
        self.own(kind) & self.workers
    }

    fn checks(&self, pieces: Bitboard) -> bool {
        (self.end.checkers() & pieces).any()
    }

    /// Whether a chariot or a soldier gives the check.
    fn closes_in(&self) -> bool {
        self.checks(self.own(Kind::Chariot) | self.own(Kind::Soldier))
    }

    /// Files from the centre, and ranks from the loser's edge.
    fn place(&self, square: Square) -> (u8, u8) {
        (square.file().abs_diff(4), square.rank_from(self.loser))
    }

    fn horse_on(&self, file: u8, rank: u8) -> Bitboard {
        let horses = self.working(Kind::Horse).into_iter();
        horses.filter(|&horse| self.place(horse) == (file, rank)).collect()
    }

    fn screened_by(&self, pieces: Bitboard) -> bool {
        (screens(&self.end) & pieces).any()
    }

    fn horse_cannon(&self) -> bool {
        let mut horses = (screens(&self.end) & self.own(Kind::Horse)).into_iter();
        horses.any(|horse| attacks::between(horse, self.general).len() == 1)
    }

    fn chariot_between_cannons(&self) -> bool {
        let wing = |square: Square| square.file().cmp(&self.general.file());
        let near = |piece: &Square| self.place(*piece).1 <= 2 && wing(*piece).is_ne();
        let team = self.own(Kind::Cannon) | self.working(Kind::Chariot);
        let wings: Vec<_> = team.into_iter().filter(near).map(wing).collect();
        self.working(Kind::Cannon).len() == 2
            && self.working(Kind::Chariot).len() == 1
            && wings == [wings.first().copied().unwrap_or(std::cmp::Ordering::Equal); 3]
    }

    /// A cannon on the centre file that pins two defenders to their general at home.
    fn central_cannon(&self) -> bool {
        self.place(self.general) == (0, 0)
            && self.working(Kind::Cannon).into_iter().any(|cannon| {
                cannon.file() == 4
                    && (attacks::between(cannon, self.general) & self.end.occupied()).len() == 2
            })
    }

    fn heaven_and_earth(&self) -> bool {
        let on_back_rank = |cannon| self.place(cannon).1 == 0;
        self.central_cannon() && self.working(Kind::Cannon).into_iter().any(on_back_rank)
    }

    fn iron_bolt(&self) -> bool {
        let in_the_door = |checker| self.place(checker) == (1, 0);
        self.central_cannon()
            && self.closes_in()
            && self.end.checkers().into_iter().any(in_the_door)
    }

    /// Whether each step that leaves the line of the check is barred by the general's own side.
    fn hemmed_in(&self) -> bool {
        let Some(checker) = self.end.checkers().first() else { return false };
        let in_line = |step: Square| {
            let same = |line: fn(Square) -> u8| {
                line(step) == line(checker) && line(step) == line(self.general)
            };
            step != checker && (same(Square::file) || same(Square::rank))
        };
        let steps = attacks::general(self.general);
        self.end.checkers().len() == 1
            && (steps & !self.end.side(self.loser)).into_iter().all(in_line)
    }

    fn smothered_palace(&self) -> bool {
        let advisors = self.end.pieces(self.loser, Kind::Advisor);
        let beside = attacks::general(self.general) & self.end.side(self.loser);
        self.screened_by(advisors) && self.hemmed_in() && (beside & !advisors).is_empty()
    }

    fn spring_horse(&self) -> bool {
        let mut horses = (self.end.checkers() & self.own(Kind::Horse)).into_iter();
        self.own(Kind::Chariot).contains(self.last.to())
            && horses.any(|horse| attacks::horse_leg(horse, self.general) == self.last.from())
    }

    fn octagonal_horse(&self) -> bool {
        self.working(Kind::Horse).into_iter().any(|horse| {
            horse.in_palace(self.loser)
                && horse.file().abs_diff(self.general.file()) == 2
                && horse.rank().abs_diff(self.general.rank()) == 2
        })
    }

    fn side_tiger(&self) -> bool {
        self.horse_on(2, 3).any()
            && self.place(self.general).0 == 1
            && self.checks(self.own(Kind::Chariot))
    }

    /// One of `kind` checks, and the other bars one of the general's steps.
    fn is_pair(&self, kind: Kind) -> bool {
        let piece = Piece::new(!self.loser, kind);
        let checkers = self.end.checkers();
        let steps = attacks::general(self.general) & !self.end.side(self.loser) & !checkers;
        let bars = |from| (attacks::of(piece, from, self.end.occupied()) & steps).any();
        self.checks(self.own(kind)) && (self.working(kind) & !checkers).into_iter().any(bars)
    }

    /// The check comes down the file, and the winner's general holds the next one.
    fn facing_generals(&self) -> bool {
        let down_the_file = |checker: Square| checker.file() == self.general.file();
        self.working(Kind::General).any() && self.end.checkers().into_iter().all(down_the_file)
    }
}

/// The advisor must be guarded by its fellow, or there is no daring in taking it.
fn cuts_the_throat(position: &Position, mv: Move) -> bool {
    let defender = !position.turn();
    position.kind_at(mv.from()) == Some(Kind::Chariot)
        && position.kind_at(mv.to()) == Some(Kind::Advisor)
        && (mv.to().file(), mv.to().rank_from(defender)) == (4, 1)
        && position.pieces(defender, Kind::Advisor).len() == 2
}

/// The screens of the cannons that give check.
fn screens(end: &Position) -> Bitboard {
    let cannons = (end.checkers() & end.kind(Kind::Cannon)).into_iter();
    let paths = cannons.map(|cannon| attacks::between(cannon, end.general(end.turn())));
    paths.fold(Bitboard::EMPTY, |all, path| all | path) & end.occupied()
}

/// A piece counts only for a defence that the others do not already refute.
fn workers(end: &Position) -> Bitboard {
    let own = end.side(end.turn()).into_iter();
    let defences = own.flat_map(|from| Square::all().map(move |to| Move::new(from, to)));
    let is_forbidden = |&mv: &Move| {
        matches!(end.check_move(mv), Err(Refusal::IntoCheck(_) | Refusal::GeneralsFace))
    };
    let mut refuters: Vec<_> =
        defences.filter(is_forbidden).map(|mv| end.checks_after(mv)).collect();
    refuters.sort_by_key(|pieces| pieces.len());
    let checking = end.checkers() | screens(end) & end.side(!end.turn());
    refuters.into_iter().fold(checking, |workers, pieces| {
        if (workers & pieces).any() { workers } else { workers | pieces }
    })
}
