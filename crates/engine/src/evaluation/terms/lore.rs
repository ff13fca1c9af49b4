//! The hand-written evaluation, which plays the first generation of self-play.

use super::{
    AIM, CHECKS, FLIGHTS, LOOSE, MOBILITY, PALACE, PLACEMENT, SIEGE, TEMPO, THREAT, Tapered, Term,
};
use xiangqi_rules::board::Kind;

/// Weights from the common lore of the game, from which training starts.
pub fn handwritten() -> [Tapered; Term::COUNT] {
    let weight = |index: usize| {
        let number = |start: usize| (index - start) as i16;
        let (opening, ending) = match index {
            PLACEMENT..MOBILITY => {
                placement_lore(Kind::ALL[index / 50], number(0) % 5, number(0) % 50 / 5)
            }
            MOBILITY..AIM => match (number(MOBILITY) / 18, number(MOBILITY) % 18) {
                (0, points) => (11 * points.min(6) - 40, 10 * points.min(6) - 40),
                (1, points) => (6 * points.min(12) - 45, 3 * points - 30),
                (_, points) => (2 * points - 14, points - 8),
            },
            AIM..SIEGE => {
                let worth = [0, 10, 0, 0, 0, 20, 5, 0, 30, 0, 25, 5, 130, 0, 40, 12][index - AIM];
                (worth, worth / 3)
            }
            SIEGE..PALACE => {
                let missing = 2 - number(SIEGE) % 30 / 10;
                let force = number(SIEGE) % 10;
                (force * force / 2 + 7 * missing * force, 5 * missing * force)
            }
            PALACE..FLIGHTS => (5 * number(PALACE), 4 * number(PALACE)),
            FLIGHTS..THREAT => (0, -3 * number(FLIGHTS)),
            THREAT..LOOSE => {
                let worth = 12 * (number(THREAT) / 2 % 16).count_ones() as i16;
                (worth, worth)
            }
            LOOSE..CHECKS => (5 * (number(LOOSE) / 2).count_ones() as i16, 0),
            TEMPO => (12, 6),
            _ => (0, 0),
        };
        Tapered::new(opening, ending)
    };
    std::array::from_fn(weight)
}

/// `file` counts from the edge, so that 4 is the centre.
fn placement_lore(kind: Kind, file: i16, rank: i16) -> (i16, i16) {
    let central = i16::from(file == 4);
    match kind {
        Kind::General => (15 * central - 45 * rank, 12 * central - 6 * rank),
        Kind::Advisor => (150 + 12 * central - 6 * i16::from(rank == 2), 140 + 10 * central),
        Kind::Elephant => (150 + 25 * central - 12 * i16::from(file == 0), 130 + 15 * central),
        Kind::Horse => {
            let advance = [-20, -12, 0, 5, 18, 25, 42, 42, 36, 0][rank as usize];
            let post = advance + [-18, -2, 8, 10, 6][file as usize];
            (420 + post - 45 * central * i16::from(rank == 1), 480 + post)
        }
        Kind::Chariot => {
            let advance = [-10, 0, 0, 5, 18, 20, 24, 14, 18, 12][rank as usize];
            (980 + advance + [-14, 4, 0, 12, 8][file as usize], 1000 + advance / 2 + 4 * file)
        }
        Kind::Cannon => {
            (455 + 22 * central + 8 * i16::from(rank == 2 || rank == 9), 420 + 3 * file)
        }
        Kind::Soldier => match rank {
            0..=4 => {
                (45 + 30 * central + 18 * i16::from(rank == 4 && file == 2), 85 + 8 * (rank - 3))
            }
            5 => (95 + 8 * file, 150 + 8 * file),
            6..=8 => (100 + 20 * file, 150 + 18 * file - 8 * (rank - 6)),
            _ => (40 + 8 * file, 50 + 8 * file),
        },
    }
}
