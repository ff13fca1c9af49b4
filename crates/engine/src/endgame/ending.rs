//! An ending's pieces, and the number of each of its positions.

use xiangqi_rules::board::Setup;
use xiangqi_rules::board::{Bitboard, Kind, Piece, Position, Side, Square};

/// The placings of both generals that are left once mirror images are set aside.
const GENERAL_PLACINGS: usize = 45;

/// So many pieces of each kind: Red's, then Black's, in four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Material(u64);

impl Material {
    /// The pieces of `position`, with `strong`'s counted as Red's.
    fn of(position: &Position, strong: Side) -> Self {
        let count = |side, kind: Kind| u64::from(position.pieces(side, kind).len());
        let counts = |side| Kind::ALL.iter().rfold(0, |sum, &kind| sum << 4 | count(side, kind));
        Self(counts(strong) | counts(!strong) << 28)
    }
}

/// One piece, or two that are alike.
struct Group {
    piece: Piece,
    is_pair: bool,
    /// Where such a piece may stand.
    points: Bitboard,
}

impl Group {
    fn placings(&self) -> usize {
        let points = self.points.len() as usize;
        if self.is_pair { pairs_below(points) } else { points }
    }

    fn index(&self, mut squares: impl Iterator<Item = Square>) -> usize {
        let rank =
            |square| (self.points.bits() & (Bitboard::of(square).bits() - 1)).count_ones() as usize;
        let first = squares.next().map_or(0, rank);
        let pair = |second: usize| pairs_below(first.max(second)) + first.min(second);
        squares.next().map(rank).map_or(first, pair)
    }
}

const fn pairs_below(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}

/// A set of pieces, named in FEN letters without the generals: `Raa` is a chariot against two
/// advisors. Red stands for the stronger side.
pub struct Ending {
    material: Material,
    groups: Vec<Group>,
}

impl Ending {
    /// `name` has like pieces next to each other, and at most two of them.
    pub fn named(name: &str) -> Self {
        let pieces: Vec<_> = name.chars().filter_map(Piece::from_letter).collect();
        let generals = Side::ALL.map(|side| Piece::new(side, Kind::General));
        let material = pieces.iter().chain(&generals).map(|piece| 1 << (4 * piece.index())).sum();
        let group = |like: &[Piece]| Group {
            piece: like[0],
            is_pair: like.len() == 2,
            points: Square::all().filter(|&square| like[0].may_stand_on(square)).collect(),
        };
        Self {
            material: Material(material),
            groups: pieces.chunk_by(Piece::eq).map(group).collect(),
        }
    }

    /// The one of `candidates` whose ending `position` is, with `strong` as the stronger side.
    pub fn find<'a, T>(
        candidates: &'a [(Self, T)],
        position: &Position,
        strong: Side,
    ) -> Option<&'a (Self, T)> {
        let material = Material::of(position, strong);
        candidates.iter().find(|(ending, _)| ending.material == material)
    }

    /// How many numbers there are. Some stand for no legal position.
    pub fn placings(&self) -> usize {
        self.groups.iter().map(Group::placings).product::<usize>() * GENERAL_PLACINGS
    }

    /// The number of `position`, whoever is to move. The stronger general's rank, which matters
    /// least, changes fastest, so that equal verdicts lie together and pack well.
    pub fn index(&self, position: &Position, strong: Side) -> usize {
        let ours = position.general(strong);
        let theirs = position.general(!strong);
        let is_mirrored = (ours.file(), theirs.file()) > (4, 4);
        let seen = |square: Square| {
            let square = if is_mirrored { square.mirrored() } else { square };
            if strong == Side::Red { square } else { square.flipped() }
        };
        let pieces = self.groups.iter().rfold(0, |index, group| {
            let side = if group.piece.side == Side::Red { strong } else { !strong };
            let squares = position.pieces(side, group.piece.kind).into_iter().map(seen);
            index * group.placings() + group.index(squares)
        });
        let ours = seen(ours);
        let theirs = seen(theirs);
        let files = (ours.file() - 3) * 3 + theirs.file() - 3;
        let generals = (files * 3 + theirs.rank() - 7) * 3 + ours.rank();
        pieces * GENERAL_PLACINGS + usize::from(generals)
    }

    /// The position with this number, if it is legal.
    pub fn position(&self, index: usize, turn: Side) -> Option<Position> {
        let mut setup = Setup { turn, ..Setup::EMPTY };
        let mut place = |piece, square: Option<Square>| {
            let point = &mut setup.board[square?.index()];
            if point.is_some() {
                return None;
            }
            *point = Some(piece);
            Some(())
        };
        let mut pieces = index / GENERAL_PLACINGS;
        let generals = (index % GENERAL_PLACINGS) as u8;
        let general = |side| Piece::new(side, Kind::General);
        place(general(Side::Red), Square::new(3 + generals / 27, generals % 3))?;
        place(general(Side::Black), Square::new(3 + generals / 9 % 3, 7 + generals / 3 % 3))?;
        for group in &self.groups {
            let mut rank = pieces % group.placings();
            pieces /= group.placings();
            if group.is_pair {
                let higher = (1..).find(|&higher| pairs_below(higher + 1) > rank)?;
                place(group.piece, group.points.into_iter().nth(higher))?;
                rank -= pairs_below(higher);
            }
            place(group.piece, group.points.into_iter().nth(rank))?;
        }
        setup.validate().ok()
    }
}
