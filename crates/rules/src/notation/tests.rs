//! Each notation's spelling, and that every legal move can be read back.

use proptest::prelude::*;

use super::{Notation, ReadError, read};
use crate::board::{Kind, Piece, Position, Refusal, Setup, Side, Square};
use crate::samples::{mv, position, random_game, seeded, square};

const TWO_CHARIOTS: &str = "3k5/9/9/9/1R7/9/1R7/9/9/4K4 w";
const THREE_SOLDIERS: &str = "3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w";
const FOUR_SOLDIERS: &str = "3k5/2P6/2P6/2P6/2P6/9/9/9/9/4K4 w";
const TWO_TANDEMS: &str = "3k5/9/2P3P2/2P6/2P3P2/9/9/9/9/4K4 w";

fn spellings(position: &Position, iccs: &str) -> String {
    Notation::ALL.map(|notation| notation.write(position, mv(iccs))).join(" ")
}

#[test]
fn each_side_counts_files_from_its_own_right() {
    let start = Position::start();
    assert_eq!(spellings(&start, "h2e2"), "炮二平五 炮二平五 C2=5 P2-5 h2e2");
    assert_eq!(spellings(&start, "e0e1"), "帅五进一 帥五進一 K5+1 Tg5.1 e0e1");
    assert_eq!(spellings(&start.after(mv("h2e2")), "h9g7"), "马８进７ 馬８進７ H8+7 M8.7 h9g7");
}

#[test]
fn like_pieces_on_a_file_go_by_their_order() {
    for (fen, iccs, expected) in [
        (TWO_CHARIOTS, "b5b6", "前车进一 前車進一 R++1 Xt.1 b5b6"),
        (TWO_CHARIOTS, "b3b1", "后车退二 後車退二 R--2 Xs/2 b3b1"),
        (THREE_SOLDIERS, "c6d6", "中兵平六 中兵平六 27=6 Bg-6 c6d6"),
        (FOUR_SOLDIERS, "c6b6", "三兵平八 三兵平八 37=8 B37-8 c6b6"),
        (TWO_TANDEMS, "g5g6", "二兵进一 二兵進一 23+1 Bs3.1 g5g6"),
        (TWO_TANDEMS, "c7c8", "三兵进一 三兵進一 17+1 Bt7.1 c7c8"),
        ("3k5/9/9/9/9/2B6/9/9/9/2B1K4 w", "c4e2", "相七退五 相七退五 E7-5 T7/5 c4e2"),
    ] {
        assert_eq!(spellings(&position(fen), iccs), expected);
    }
}

#[test]
fn other_writers_spellings_are_read() {
    let start = Position::start().to_string();
    for (fen, iccs, texts) in [
        (
            &*start,
            "h2e2",
            "砲二平五,炮2平5,包 ２ 平 ５,C2.5,c2=5!?,Ｃ２＝５,p2–5,H2-E2,H2e2,Che2,Ch2e2",
        ),
        (&start, "b0c2", "傌八進七,N8+7,Hc2,Nc2,M8.7"),
        (&start, "c0e2", "B7+5,V7.5,Ece2"),
        (&start, "c3c4", "c4,Pc4,B7.1"),
        (&start, "h2h9", "Cxh9,Cxh10,h3h10"),
        (TWO_CHARIOTS, "b5b7", "车前进二,车八进二,+R+2,R8+2,X8t.2,Rb7"),
        (THREE_SOLDIERS, "c6d6", "二兵平六,Pb.6,P==6,=P=6,27.6"),
        (TWO_TANDEMS, "c7c8", "前七进一,前兵七进一,+7+1,+P7+1,Pc+1"),
        (TWO_TANDEMS, "c5b5", "后兵平八,五兵平八,P-.8"),
    ] {
        for text in texts.split(',') {
            assert_eq!(read(&position(fen), text), Ok(mv(iccs)), "{text}");
        }
    }
}

#[test]
fn vietnamese_may_be_in_words_with_or_without_accents() {
    let start = Position::start().to_string();
    for (fen, iccs, texts) in [
        (&*start, "h2e2", "Pháo 2 bình 5,PHÁO 2 BÌNH 5,phao 2 sang 5,Pha\u{301}o 2 bi\u{300}nh 5"),
        (&start, "g0e2", "Tượng 3 tấn 5,Tuong 3 tan 5,Voi 3 tiến 5"),
        (&start, "g0i2", "Tuong 3 tan 1"),
        (&start, "e0e1", "Tướng 5 tấn 1,Tuong 5 tan 1,Soái tấn 1"),
        (&start, "f0e1", "Sĩ 4 tấn 5,Sỹ 4 tiến 5"),
        (&start, "c3c4", "Binh 7 tấn 1,Tốt 7 tiến 1,Chốt 7 tấn 1"),
        (TWO_CHARIOTS, "b3b1", "Xe sau thoái 2,Hậu xe thối 2,Xe 8 sau lùi 2"),
        (THREE_SOLDIERS, "c6d6", "Binh giữa bình 6"),
    ] {
        for text in texts.split(',') {
            assert_eq!(read(&position(fen), text), Ok(mv(iccs)), "{text}");
        }
    }
}

#[test]
fn a_bare_point_is_a_soldiers_step_forward_before_a_step_across() {
    let both = position("5k3/9/9/3P5/4P4/9/9/9/9/3K5 w");
    for (text, iccs) in [("e6", "e5e6"), ("de6", "d6e6"), ("c6", "d6c6")] {
        assert_eq!(read(&both, text), Ok(mv(iccs)), "{text}");
    }
    assert_eq!(read(&position("5k3/9/9/9/4p4/4P4/9/9/9/3K5 w"), "xe5"), Ok(mv("e4e5")));
}

#[test]
fn a_refusal_names_its_cause() {
    let start = Position::start();
    for text in ["", "炮二平", "C2=0", "h2e2e4", "resign"] {
        assert_eq!(read(&start, text), Err(ReadError::Unreadable), "{text}");
    }
    assert_eq!(read(&start, "车五进一"), Err(ReadError::NoSuchPiece(Kind::Chariot)));
    let blocked = ReadError::Illegal(mv("h0f1"), Refusal::BlockedLeg(square("g0")));
    assert_eq!(read(&start, "马二进四"), Err(blocked));
    let both = ReadError::Ambiguous(mv("b3e3"), mv("b5e5"));
    assert_eq!(read(&position(TWO_CHARIOTS), "车八平五"), Err(both));
}

#[test]
fn letters_that_wxf_and_vietnamese_share_are_not_guessed() {
    let position = position("3k5/9/9/9/7P1/9/9/9/9/4K2C1 w");
    assert_eq!(read(&position, "P2.1"), Err(ReadError::Ambiguous(mv("h5i5"), mv("h0h1"))));
    assert_eq!(Notation::Wxf.read(&position, "P2.1"), Ok(mv("h5i5")));
    assert_eq!(Notation::Vietnamese.read(&position, "P2.1"), Ok(mv("h0h1")));
}

/// Pieces crowded onto two files, where tandems of every size are common.
fn crowded_position(seed: u64) -> Option<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let files = [random.u8(..9), random.u8(..9)];
    let mut setup = Setup { turn: Side::ALL[random.usize(..2)], ..Setup::EMPTY };
    for piece in Kind::ALL.into_iter().flat_map(|kind| Side::ALL.map(|s| Piece::new(s, kind))) {
        let roams = piece.kind > Kind::Elephant;
        for _ in 0..piece.kind.supply() {
            let free = Square::all().filter(|&point| {
                piece.may_stand_on(point)
                    && setup.board[point.index()].is_none()
                    && (!roams || piece.side != setup.turn || files.contains(&point.file()))
            });
            if let Some(point) = random.choice(free.collect::<Vec<_>>())
                && (!roams || piece.kind == Kind::Soldier || random.bool())
            {
                setup.board[point.index()] = Some(piece);
            }
        }
    }
    setup.validate().ok()
}

fn assert_round_trips(position: &Position) {
    for mv in position.moves() {
        for notation in Notation::ALL {
            let text = notation.write(position, mv);
            assert_eq!(notation.read(position, &text), Ok(mv), "{text} in {position}");
            match read(position, &text) {
                Err(ReadError::Ambiguous(_, vietnamese)) if notation == Notation::Vietnamese => {
                    assert!(vietnamese == mv && text.starts_with('P'), "{text} in {position}");
                }
                reading => assert_eq!(reading, Ok(mv), "{text} in {position}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_legal_move_of_a_game_round_trips(seed: u64) {
        for (position, _) in random_game(seed, 120) {
            assert_round_trips(&position);
        }
    }

    #[test]
    fn every_legal_move_among_tandems_round_trips(seed: u32) {
        for position in (0..100).filter_map(|i| crowded_position(u64::from(seed) + i)) {
            assert_round_trips(&position);
        }
    }
}
