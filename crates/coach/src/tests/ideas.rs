use super::advice::game;
use super::tactics::explained;
use crate::Explanation;

/// The id of the idea by which `played` is explained, after the moves `opening`.
fn idea(opening: &str, played: &str, best: &str, reply: &str) -> &'static str {
    let fen = if opening.contains('/') {
        opening.to_owned()
    } else {
        game(opening).position().to_string()
    };
    match explained(&fen, played, best, reply) {
        Some(Explanation::Flaw(flaw)) => flaw.kind.id(),
        Some(Explanation::Concedes(inroad) | Explanation::Forgoes(inroad)) => inroad.kind.id(),
        other => panic!("{other:?}"),
    }
}

macro_rules! ideas {
    ($($test:ident: $id:literal, $start:literal, $played:literal, $best:literal, $reply:literal;)*) => {$(
        #[test]
        fn $test() {
            assert_eq!(idea($start, $played, $best, $reply), $id);
        }
    )*};
}

ideas! {
    a_free_horse_is_named_though_a_trade_follows: "free-piece", "1nbakabr1/9/rc1c4n/p3p1p1p/2p3P2/9/P1P1P3P/1CN1B2C1/5N3/R1BAKA2R w", "g5g6", "b2b9 a7a9 b9d9 e9d9 g5g6", "b9c7 b2b6";
    a_chariot_stays_at_home: "chariot-at-home", "h2e2 h9g7 h0g2 i9h9", "a3a4", "i0h0 b9c7", "b9c7 b0c2";
    a_horse_enters_the_palace: "palace-horse", "h2e2 h9g7 h0g2 i9h9", "g2e1", "i0h0 b9c7", "b9c7 b0c2";
    a_horse_stays_in_the_palace: "horse-stuck", "h0g2 h9g7 g2e1 i9h9", "a3a4", "e1g2 b9c7", "b9c7 a4a5 a6a5";
    the_general_walks_out: "early-general", "h2e2 h9g7", "e0e1", "h0g2 i9h9", "i9h9 h0g2";
    the_elephants_are_parted: "broken-guards", "c0e2 h9g7", "g0i2", "g3g4 i9h9", "i9h9 h0g2";
    the_book_is_left: "leaves-book", "", "e3e4", "h2e2 h9g7", "h9g7 h0g2";
    an_attacker_is_traded: "trade-of-attacker", "2bak4/9/n8/8p/1N7/9/8P/9/9/2BK2B2 w", "b5a7", "d0d1 e9e8", "c9a7 d0d1";
    the_weaker_side_trades: "trade-behind", "r2ak4/9/r7n/9/9/9/9/R8/9/3K5 w", "a2a7", "a2b2 e9e8", "a9a7 d0d1";
    a_horse_is_shut_in: "trapped", "4k4/r8/9/r8/7N1/9/9/9/9/3K5 w", "h5i7", "h5f4 e9e8", "a6h6";
    a_chariot_is_tied_to_a_cannon: "pin", "3aka3/9/4b4/r8/9/9/7C1/4B4/4A2R1/3AK4 w", "e2c4", "h1g1 e9e8", "a6h6 c4e2";
}
