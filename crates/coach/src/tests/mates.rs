use crate::{Attack, MateName, Prover, name_mate};
use xiangqi_rules::board::{Position, Square};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, mv, outside_table, position, square};

/// The name of the mate that `line` gives, which must be the same for either side and wing.
fn named(fen: &str, line: &str) -> Option<(MateName, Vec<Square>)> {
    let name = |flip: bool, mirror: bool| {
        let start = if flip { position(fen).flipped() } else { position(fen) };
        let mut game = Judge::new(if mirror { start.mirrored() } else { start }, MoveLimit::Fifty);
        for mv in moves(line).into_iter().map(|mv| if flip { mv.flipped() } else { mv }) {
            game.play(if mirror { mv.mirrored() } else { mv }).unwrap();
        }
        assert_eq!(game.position().legal_moves().as_slice(), [], "no mate");
        name_mate(&game).map(|mate| (mate.name, mate.points))
    };
    for (flip, mirror) in [(true, false), (false, true), (true, true)] {
        assert_eq!(name(flip, mirror).map(|m| m.0), name(false, false).map(|m| m.0));
    }
    name(false, false)
}

macro_rules! classics {
    ($($test:ident: $name:ident, $fen:literal, $line:literal, $points:literal;)*) => {$(
        #[test]
        fn $test() {
            let mut points: Vec<_> = $points.split(' ').map(square).collect();
            points.sort();
            assert_eq!(named($fen, $line), Some((MateName::$name, points)));
        }
    )*};
}

classics! {
    stalemate: Stalemate, "3k5/9/4P4/9/9/9/9/9/9/5K3 w", "e7e8", "e8";
    throat_cut: ThroatCut, "3k1a3/R3a4/9/9/9/9/9/1R7/9/4K4 w", "a8e8 f9e8 b2d2 e8d7 d2d7", "d7 e0";
    horse_cannon: HorseCannon, "4k4/9/4N4/9/9/C8/9/9/9/3K5 w", "a4e4", "e7 e4";
    chariot_between_cannons: ChariotBetweenCannons, "1C3k3/2R6/C8/9/9/9/9/9/9/3K5 w", "a7a9", "a9 b9 c8";
    double_cannons: DoubleCannons, "3aka3/9/9/9/4C4/9/9/C8/9/3K5 w", "a2e2", "e5 e2";
    heaven_and_earth: HeavenAndEarth, "C1bak4/4a4/4b4/9/4C4/9/9/9/3R5/5K3 w", "d1d9", "d9 e5 a9";
    iron_bolt: IronBolt, "3ak4/4a4/4b4/9/4C4/9/9/9/5R3/5K3 w", "f1f9", "f9 f0 e5";
    smothered_palace: SmotheredPalace, "4ka3/4a4/9/9/9/9/9/6C2/9/3K5 w", "g2g9", "g9";
    two_horses: TwoHorses, "3k5/9/5N3/N8/9/9/9/9/9/5K3 w", "a6b8", "b8 f7";
    spring_horse: SpringHorse, "3aka3/2NR5/9/9/9/9/9/9/9/5K3 w", "d8f8", "c8 f8";
    elbow_horse: ElbowHorse, "3aka3/R8/9/7N1/9/9/9/9/9/5K3 w", "h6g8", "g8 a8";
    octagonal_horse: OctagonalHorse, "3k5/9/5N3/9/9/9/9/R8/9/5K3 w", "a2d2", "d2 f7";
    palace_corner_horse: PalaceCornerHorse, "3aka3/R8/9/7N1/9/9/9/9/9/5K3 w", "h6f7", "f7 a8";
    angler_horse: AnglerHorse, "4ka3/9/2N6/9/9/9/9/3R5/9/5K3 w", "d2d9", "d9 c7";
    side_tiger: SideTiger, "5k3/R8/9/6N2/9/9/9/9/9/4K4 w", "a8f8", "f8 g6 e0";
    two_chariots: TwoChariots, "4k4/R8/9/9/9/9/9/1R7/9/3K5 w", "b2b9", "b9 a8";
    two_ghosts: TwoGhosts, "3ak4/3P1P3/9/9/9/9/9/9/9/5K3 w", "f8f9", "f9 d8 f0";
    facing_generals: FacingGenerals, "3k5/9/9/9/9/9/9/R8/9/4K4 w", "a2d2", "d2 e0";
    smothered: Smothered, "4ka3/4c4/9/9/9/9/9/R8/9/3K5 w", "a2a9", "a9";
    double_check: DoubleCheck, "9/9/3ak4/9/9/9/4N4/4R4/9/5K3 w", "e3d5", "d5 e2 f0";
}

#[test]
fn a_game_that_goes_on_has_no_named_mate() {
    let mut game = Judge::new(position("3k5/9/9/9/9/9/9/R8/9/5K3 w"), MoveLimit::Fifty);
    assert_eq!(name_mate(&game), None);
    game.play(mv("a2d2")).unwrap();
    assert_eq!(name_mate(&game), None);
}

#[test]
fn the_prover_finds_a_quiet_mate_that_checks_alone_cannot() {
    let start = position("3k5/9/4P4/9/9/9/9/9/9/5K3 w");
    assert_eq!(Prover::new(Attack::Any, 1000).line(&start, 3), Ok(Some(moves("e7e8"))));
    assert_eq!(Prover::new(Attack::Checks, 1000).line(&start, 3), Ok(None));
}

#[test]
fn the_prover_admits_when_it_does_not_know() {
    let start = Position::start();
    assert!(Prover::new(Attack::Any, 500).shortest(&start, 4).is_err());
}

#[test]
#[ignore = "needs the outside data"]
fn the_prover_agrees_with_published_mates() {
    for row in outside_table("mates.tsv") {
        let moves: u8 = row[1].parse().unwrap();
        if moves <= 4 {
            let found = Prover::new(Attack::Any, 50_000_000).shortest(&position(&row[0]), moves);
            assert_eq!(found, Ok(Some(moves)), "{}", row[0]);
        }
    }
}
