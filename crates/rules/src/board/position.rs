//! A legal position, and how a move changes it.

use std::sync::LazyLock;

use super::{Bitboard, Kind, Move, Piece, Refusal, Setup, Side, Square, attacks, zobrist};

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// A position that obeys the rules. It prints and parses as FEN.
///
/// ```
/// use xiangqi_rules::{Position, Side};
///
/// let position = Position::start().play("h2e2".parse()?)?;
/// assert_eq!(position.turn(), Side::Black);
/// assert_eq!(position.moves().count(), 45);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    by_kind: [Bitboard; 7],
    by_side: [Bitboard; 2],
    key: u64,
    kinds: [Option<Kind>; Square::COUNT],
    generals: [Square; 2],
    turn: Side,
    in_check: bool,
    quiet_plies: u16,
    move_number: u16,
}

impl Position {
    /// The position in which a game begins.
    pub fn start() -> Self {
        static POSITION: LazyLock<Position> =
            LazyLock::new(|| START.parse().expect("the starting FEN is legal"));
        *POSITION
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The piece on `square`, if any.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.side(Side::Red).contains(square) { Side::Red } else { Side::Black };
        Some(Piece::new(side, self.kind_at(square)?))
    }

    /// Whether the side to move is in check.
    #[inline]
    pub const fn in_check(&self) -> bool {
        self.in_check
    }

    /// The legal moves, in no promised order. With none, the side to move has lost.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.legal_moves().into_iter()
    }

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// The rule that `mv` breaks, if it is illegal.
    pub fn play(&self, mv: Move) -> Result<Self, Refusal> {
        self.check_move(mv).map(|()| self.after(mv))
    }

    /// `setup` has one general a side.
    pub(super) fn from_unchecked(setup: &Setup) -> Self {
        let mut position = Self {
            by_kind: [Bitboard::EMPTY; 7],
            by_side: [Bitboard::EMPTY; 2],
            key: if setup.turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            kinds: [None; Square::COUNT],
            generals: [Square::from_index(0); 2],
            turn: setup.turn,
            in_check: false,
            quiet_plies: setup.quiet_plies,
            move_number: setup.move_number,
        };
        for (square, piece) in setup.pieces() {
            position.put(piece, square);
        }
        position.in_check = position.checkers().any();
        position
    }

    /// Its pieces and counters, to be changed freely.
    pub fn setup(&self) -> Setup {
        Setup {
            board: std::array::from_fn(|index| self.piece_at(Square::from_index(index))),
            turn: self.turn,
            quiet_plies: self.quiet_plies,
            move_number: self.move_number,
        }
    }

    /// The same position with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let board = std::array::from_fn(|i| self.piece_at(Square::from_index(i).mirrored()));
        Self::from_unchecked(&Setup { board, ..self.setup() })
    }

    /// The same position with Red and Black exchanged.
    pub fn flipped(&self) -> Self {
        let board = std::array::from_fn(|index| {
            let piece = self.piece_at(Square::from_index(index).flipped())?;
            Some(Piece::new(!piece.side, piece.kind))
        });
        Self::from_unchecked(&Setup { board, turn: !self.turn, ..self.setup() })
    }

    /// The kind of piece on `square`, of either side.
    #[inline]
    pub const fn kind_at(&self, square: Square) -> Option<Kind> {
        self.kinds[square.index()]
    }

    /// Where a side's pieces stand.
    #[inline]
    pub const fn side(&self, side: Side) -> Bitboard {
        self.by_side[side.index()]
    }

    /// Where both sides' pieces of a kind stand.
    #[inline]
    pub const fn kind(&self, kind: Kind) -> Bitboard {
        self.by_kind[kind.index()]
    }

    /// Where a side's pieces of a kind stand.
    #[inline]
    pub fn pieces(&self, side: Side, kind: Kind) -> Bitboard {
        self.side(side) & self.kind(kind)
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_side[0] | self.by_side[1]
    }

    /// Where a side's general stands.
    #[inline]
    pub const fn general(&self, side: Side) -> Square {
        self.generals[side.index()]
    }

    /// The pieces that check the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checks_on(self.general(self.turn), !self.turn, self.occupied())
    }

    /// Identifies the pieces and the side to move, but not the counters.
    #[inline]
    pub const fn key(&self) -> u64 {
        self.key
    }

    /// The key of the position after the legal move `mv`.
    #[inline]
    pub fn key_after(&self, mv: Move) -> u64 {
        let key = |side, kind: Option<Kind>, square| {
            kind.map_or(0, |kind| zobrist::piece(Piece::new(side, kind), square))
        };
        let mover = self.kind_at(mv.from());
        self.key
            ^ zobrist::BLACK_TO_MOVE
            ^ key(self.turn, mover, mv.from())
            ^ key(self.turn, mover, mv.to())
            ^ key(!self.turn, self.kind_at(mv.to()), mv.to())
    }

    /// Plies since the last capture.
    #[inline]
    pub const fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// Starts at 1, and grows after each of Black's moves.
    pub const fn move_number(&self) -> u16 {
        self.move_number
    }

    /// The pieces of both sides that attack `target` if only `occupied` points block, whether or
    /// not they are pinned.
    #[inline]
    pub fn attackers(&self, target: Square, occupied: Bitboard) -> Bitboard {
        self.attackers_of(Side::Red, target, occupied)
            | self.attackers_of(Side::Black, target, occupied)
    }

    /// Those of `side` alone.
    #[inline(always)]
    pub fn attackers_of(&self, side: Side, target: Square, occupied: Bitboard) -> Bitboard {
        let attackers = attacks::chariot(target, occupied) & self.kind(Kind::Chariot)
            | attacks::cannon(target, occupied) & self.kind(Kind::Cannon)
            | attacks::horses_attacking(target, occupied) & self.kind(Kind::Horse)
            | attacks::elephant(target, occupied) & self.kind(Kind::Elephant)
            | attacks::advisor(target) & self.kind(Kind::Advisor)
            | attacks::general(target) & self.kind(Kind::General)
            | attacks::soldiers_attacking(side, target) & self.kind(Kind::Soldier);
        attackers & self.side(side)
    }

    /// The pieces of `enemy` that would check a general on `target`, the facing general included.
    #[inline]
    pub fn checks_on(&self, target: Square, enemy: Side, occupied: Bitboard) -> Bitboard {
        let along_lines = self.kind(Kind::Chariot) | self.kind(Kind::General);
        let checks = attacks::horses_attacking(target, occupied) & self.kind(Kind::Horse)
            | attacks::soldiers_attacking(enemy, target) & self.kind(Kind::Soldier)
            | attacks::chariot(target, occupied) & along_lines
            | attacks::cannon(target, occupied) & self.kind(Kind::Cannon);
        checks & self.side(enemy)
    }

    /// Whether the legal move `mv` checks the other side.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let from = Bitboard::of(mv.from());
        let to = Bitboard::of(mv.to());
        let general = self.general(!self.turn);
        if (attacks::approaches(general) & (from | to)).is_empty() {
            return false;
        }
        let occupied = self.occupied() & !from | to;
        let by_mover =
            |kind| attacks::of(Piece::new(self.turn, kind), mv.to(), occupied).contains(general);
        (self.checks_on(general, self.turn, occupied) & !from).any()
            || self.kind_at(mv.from()).is_some_and(by_mover)
    }

    /// Whether either side has a piece that can cross the river.
    #[inline]
    pub fn has_attackers(&self) -> bool {
        [Kind::Chariot, Kind::Soldier, Kind::Horse, Kind::Cannon]
            .iter()
            .any(|&kind| self.kind(kind).any())
    }

    /// The position after `mv`, which must be legal.
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.make(mv);
        next
    }

    /// Plays `mv`, which must be legal.
    #[inline]
    pub fn make(&mut self, mv: Move) {
        let kind = self.kind_at(mv.from()).expect("a legal move starts on a piece");
        let mover = Piece::new(self.turn, kind);
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        if let Some(captured) = self.kind_at(mv.to()) {
            self.toggle(Piece::new(!self.turn, captured), mv.to());
            self.quiet_plies = 0;
        }
        self.toggle(mover, mv.from());
        self.kinds[mv.from().index()] = None;
        self.put(mover, mv.to());
        self.move_number = self.move_number.saturating_add(self.turn.index() as u16);
        self.change_turn();
        self.in_check = self.checkers().any();
    }

    /// The position if the side to move could pass, which shows what the other side threatens.
    /// A side in check cannot.
    #[inline]
    pub fn passed(&self) -> Option<Self> {
        (!self.in_check()).then(|| {
            let mut next = *self;
            next.change_turn();
            next
        })
    }

    #[inline]
    fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.kinds[square.index()] = Some(piece.kind);
        if piece.kind == Kind::General {
            self.generals[piece.side.index()] = square;
        }
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_kind[piece.kind.index()] ^= Bitboard::of(square);
        self.by_side[piece.side.index()] ^= Bitboard::of(square);
        self.key ^= zobrist::piece(piece, square);
    }

    #[inline]
    fn change_turn(&mut self) {
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }
}
