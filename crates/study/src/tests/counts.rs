//! The index, the masters' table and a scan each count as a plain replay does.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;

use proptest::prelude::*;

use super::game;
use crate::masters::{self, Masters};
use crate::{Key, Results, Row, Tally, first_visit, index, opening};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::samples::{moves, mv, outside_table, seeded};

type Record = (Vec<Move>, Option<Outcome>);

/// The pieces and the turn, as text, so that no hash has a part in it.
fn text(position: &Position) -> String {
    position.to_string().split(' ').take(2).collect()
}

/// Each position that occurs, with what the games did there. Of two images only one has an entry.
fn replayed(games: &[Record]) -> HashMap<String, (Position, BTreeMap<Move, Results>)> {
    let mut all = HashMap::<_, (Position, BTreeMap<Move, Results>)>::new();
    for (line, outcome) in games {
        let (mut position, mut seen) = (Position::start(), Vec::new());
        for &mv in line {
            let name = text(&position).min(text(&position.mirrored()));
            if !seen.contains(&name) {
                seen.push(name.clone());
                let (first, counts) = all.entry(name).or_insert((position, BTreeMap::new()));
                let there = if text(first) == text(&position) { mv } else { mv.mirrored() };
                *counts.entry(there).or_default() += Results::of(*outcome);
            }
            position = position.play(mv).unwrap();
        }
    }
    all
}

fn check_rows(rows: &[Row], position: &Position, counts: &BTreeMap<Move, Results>) {
    let is_symmetrical = text(position) == text(&position.mirrored());
    let mut left = counts.clone();
    for row in rows {
        let mut expected = left.remove(&row.mv).expect("the move was played");
        if is_symmetrical && let Some(image) = left.remove(&row.mv.mirrored()) {
            assert!(image.games <= expected.games, "{position}: the rarer image names the row");
            expected += image;
        }
        assert_eq!(row.results, expected, "{position} {}", row.mv);
    }
    assert!(
        left.is_empty() && rows.is_sorted_by(|a, b| a.results.games >= b.results.games),
        "{position}"
    );
}

/// A scan replays every game for one position, so it is tried on those of `fewest_to_scan` games.
fn check(games: &[Record], fewest_to_scan: u32) {
    let start = Position::start();
    let (mut table, mut positions) = (masters::Writer::default(), index::Writer::default());
    for (line, outcome) in games {
        table.add(&start, line, *outcome);
        positions.add(&start, line.iter().copied(), *outcome);
    }
    let (table, positions) = (table.finish(1).0, positions.finish((1, 2)));
    for (position, counts) in replayed(games).into_values() {
        let mirrored = counts.iter().map(|(mv, results)| (mv.mirrored(), *results)).collect();
        let image = (text(&position) != text(&position.mirrored()))
            .then(|| (position.mirrored(), mirrored));
        for (position, counts) in [(position, counts)].into_iter().chain(image) {
            check_rows(&Masters(&table).rows(&position), &position, &counts);
            let mut tally = Tally::new(&position);
            for hit in index::find(&mut Cursor::new(&positions), (1, 2), tally.key()).unwrap() {
                assert_eq!(hit.outcome, games[hit.game].1);
                if let Some(mv) = hit.next {
                    tally.add(mv, Results::of(hit.outcome));
                }
            }
            check_rows(&tally.rows(), &position, &counts);
            if counts.values().map(|results| results.games).sum::<u32>() >= fewest_to_scan {
                check_rows(&scan(games, &position), &position, &counts);
            }
        }
    }
}

fn scan(games: &[Record], position: &Position) -> Vec<Row> {
    let mut tally = Tally::new(position);
    for (line, outcome) in games {
        let visit = first_visit(&Position::start(), line.iter().copied(), tally.key());
        if let Some(mv) = visit.and_then(|visit| visit.next) {
            tally.add(mv, Results::of(*outcome));
        }
    }
    tally.rows()
}

/// So few moves that games transpose, mirror each other and repeat positions.
fn narrow_game(random: &mut fastrand::Rng) -> Record {
    let pool = moves("h2e2 e2h2 h0g2 g2h0 c3c4 h9g7 g7h9 h7e7 e7h7 g6g5");
    let (mut position, mut line) = (Position::start(), Vec::new());
    for _ in 0..random.usize(..12) {
        let mut legal = position.legal_moves();
        legal.retain(|mv| pool.contains(mv) || pool.contains(&mv.mirrored()));
        let Some(mv) = random.choice(legal) else { break };
        line.push(mv);
        position.make(mv);
    }
    let outcomes = [None, Some(Outcome::RedWins), Some(Outcome::Draw), Some(Outcome::BlackWins)];
    (line, outcomes[random.usize(..4)])
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn counts_equal_those_of_a_plain_replay(seed: u64, count in 1..200_usize) {
        let mut random = fastrand::Rng::with_seed(seed);
        check(&(0..count).map(|_| narrow_game(&mut random)).collect::<Vec<_>>(), 2);
    }
}

#[test]
#[ignore = "needs the outside data"]
fn outside_games_count_as_in_a_plain_replay() {
    let record = |row: Vec<String>| {
        let codes =
            [("1-0", Outcome::RedWins), ("0-1", Outcome::BlackWins), ("1/2-1/2", Outcome::Draw)];
        (
            moves(&row[1]),
            codes.into_iter().find(|(code, _)| *code == row[0]).map(|(_, outcome)| outcome),
        )
    };
    let games: Vec<_> = outside_table("games.tsv").into_iter().map(record).collect();
    assert!(games.len() > 1000);
    check(&games, 40);
}

#[test]
fn an_index_with_another_stamp_or_cut_short_is_refused() {
    let mut writer = index::Writer::default();
    writer.add(&Position::start(), [], None);
    let (bytes, key) = (writer.finish((1, 2)), Key::of(&Position::start()));
    let find = |bytes: &[u8], stamp| index::find(&mut Cursor::new(bytes), stamp, key);
    assert_eq!(find(&bytes, (1, 2)), Some(vec![index::Hit { game: 0, next: None, outcome: None }]));
    assert_eq!(find(&bytes, (1, 3)), None);
    assert!((0..bytes.len()).all(|length| find(&bytes[..length], (1, 2)).is_none()));
}

#[test]
fn the_shipped_table_is_small_and_knows_the_main_lines_in_both_images() {
    let masters = Masters::shipped();
    assert!(masters.0.len() <= 1_000_000);
    let first = masters.rows(&Position::start());
    assert_eq!(first[0].mv, mv("h2e2"));
    assert!(first.iter().map(|row| row.results.games).sum::<u32>() > 27_000);
    let position = *game("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6").position();
    assert_eq!(masters.rows(&position)[0].mv, mv("h7i7"));
    assert_eq!(masters.rows(&position.mirrored())[0].mv, mv("b7a7"));
}

#[test]
fn a_position_with_no_moves_before_it_is_named_as_masters_reach_it() {
    let played = game("h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8");
    let alone = xiangqi_rules::judge::Judge::new(*played.position(), played.limit());
    assert_eq!(opening::name(&alone), Some("opening-filed-against-ranked-chariot"));
    let names = opening::names(&Position::start(), played.moves().iter().copied());
    assert_eq!(names[..2], ["opening-central-cannon", "opening-same-direction-cannons"]);
    assert_eq!(names.last().copied(), opening::name(&played));
}
