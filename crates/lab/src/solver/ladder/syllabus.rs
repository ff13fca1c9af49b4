//! The chapters in their order, and the length of each stage.

use xiangqi_coach::{MateName, Topic};
use xiangqi_rules::board::Kind;

/// What one stage is to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pub(super) topic: Topic,
    /// The solver's moves until mate, until a won ending that the tables hold, or until a draw is
    /// safe.
    pub(super) moves: usize,
    pub(super) most_pieces: u32,
}

/// The first shows the pattern bare.
const EASY: &[(usize, usize)] = &[(1, 3), (2, 7), (3, 5)];
const MIDDLING: &[(usize, usize)] = &[(1, 1), (2, 4), (3, 6), (4, 4)];
const HARD: &[(usize, usize)] = &[(1, 1), (2, 2), (3, 4), (4, 5), (5, 3)];

/// Each chapter's topic, and how many stages it has of each length.
const CHAPTERS: [(Topic, &[(usize, usize)]); 28] = {
    use MateName::*;
    use Topic::Pattern;
    [
        (Topic::FirstSteps, &[(1, 15), (2, 5)]),
        (Pattern(FacingGenerals), EASY),
        (Pattern(TwoChariots), EASY),
        (Pattern(HorseCannon), EASY),
        (Pattern(DoubleCannons), EASY),
        (Pattern(TwoGhosts), EASY),
        (Pattern(ElbowHorse), EASY),
        (Pattern(SmotheredPalace), MIDDLING),
        (Pattern(PalaceCornerHorse), MIDDLING),
        (Pattern(AnglerHorse), MIDDLING),
        (Pattern(Stalemate), MIDDLING),
        (Pattern(Smothered), MIDDLING),
        (Pattern(DoubleCheck), MIDDLING),
        (Topic::Sacrifices, &[(3, 20), (4, 20), (5, 20)]),
        (Pattern(SideTiger), HARD),
        (Pattern(OctagonalHorse), HARD),
        (Pattern(SpringHorse), HARD),
        (Pattern(IronBolt), HARD),
        (Pattern(TwoHorses), HARD),
        (Pattern(ThroatCut), HARD),
        (Pattern(HeavenAndEarth), HARD),
        (Pattern(ChariotBetweenCannons), HARD),
        (Topic::QuietMoves, &[(2, 10), (3, 15), (4, 15), (5, 5)]),
        (Topic::WonEndings, &[(2, 15), (3, 10)]),
        (Topic::Draws, &[(3, 10), (4, 10), (5, 10)]),
        (Topic::LongMates, &[(6, 35), (7, 25)]),
        (Topic::LongerMates, &[(8, 25), (9, 20)]),
        (Topic::Marathons, &[(10, 12), (11, 6), (12, 2)]),
    ]
};

pub(super) fn orders() -> Vec<Order> {
    let mut orders = Vec::new();
    for (topic, lengths) in CHAPTERS {
        for &(moves, count) in lengths {
            for _ in 0..count {
                let most_pieces = match (topic, orders.len()) {
                    (Topic::FirstSteps, number) => 5 + number as u32 / 5,
                    (_, ..110) => 8 + moves as u32,
                    _ => 13 + moves as u32 * 2 / 3,
                };
                orders.push(Order { topic, moves, most_pieces });
            }
        }
    }
    orders
}

/// The attackers that a pattern needs, and the guards that it is played against.
pub(super) fn cast(name: MateName) -> [&'static [Kind]; 2] {
    use Kind::{Advisor, Cannon, Chariot, Elephant, Horse, Soldier};
    use MateName::*;
    match name {
        ThroatCut => [&[Chariot], &[Advisor, Advisor]],
        HorseCannon => [&[Horse, Cannon], &[]],
        ChariotBetweenCannons => [&[Chariot, Cannon, Cannon], &[]],
        DoubleCannons => [&[Cannon, Cannon], &[]],
        HeavenAndEarth => [&[Chariot, Cannon, Cannon], &[Advisor, Advisor, Elephant]],
        IronBolt => [&[Chariot, Cannon], &[Advisor, Advisor, Elephant]],
        SmotheredPalace => [&[Cannon], &[Advisor, Advisor]],
        TwoHorses => [&[Horse, Horse], &[]],
        SpringHorse | SideTiger => [&[Chariot, Horse], &[]],
        ElbowHorse | OctagonalHorse | PalaceCornerHorse | AnglerHorse => [&[Horse], &[]],
        TwoChariots => [&[Chariot, Chariot], &[]],
        TwoGhosts => [&[Soldier, Soldier], &[]],
        Stalemate | FacingGenerals | Smothered | DoubleCheck => [&[], &[]],
    }
}
