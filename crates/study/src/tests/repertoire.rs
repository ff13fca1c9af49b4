use super::game;
use crate::masters::Masters;
use crate::{Mark, Prepared, Recall, Repertoire};
use xiangqi_engine::Score;
use xiangqi_rules::board::Side::{self, Black, Red};
use xiangqi_rules::samples::{moves, mv};

fn line(side: Side, text: &str) -> Prepared {
    Prepared::new(side, moves(text)).unwrap()
}

fn with(side: Side, lines: &[&str]) -> Repertoire {
    let mut repertoire = Repertoire::default();
    for text in lines {
        assert!(repertoire.add(line(side, text)), "{text}");
    }
    repertoire
}

#[test]
fn a_line_ends_with_its_own_side_and_replaces_what_it_carries_on() {
    assert_eq!(Prepared::new(Black, moves("h2e2")), None);
    assert_eq!(Prepared::new(Red, moves("h2e3")), None);
    let mut repertoire = with(Red, &["h2e2 h9g7", "b2e2 b9c7 b0c2"]);
    assert_eq!(repertoire.lines(), [line(Red, "b2e2 b9c7 b0c2")]);
    assert!(!repertoire.add(line(Red, "h2e2 h9g7 h0g2")));
    assert_eq!(Side::ALL.map(|side| repertoire.size(side)), [2, 0]);
    repertoire.remove(&line(Red, "b2e2 b9c7 b0c2"));
    assert_eq!(repertoire, Repertoire::default());
}

#[test]
fn a_move_returns_at_growing_intervals_and_at_once_when_forgotten() {
    let (mut repertoire, start) = (with(Red, &["h2e2"]), *game("").position());
    let mut today = 100;
    for wait in [1, 3, 7, 21, 60, 150, 150] {
        assert_eq!(repertoire.due(Red, today), 1);
        repertoire.record(&start, true, today);
        repertoire.record(&start, true, today);
        today += wait;
        assert_eq!((repertoire.due(Red, today - 1), repertoire.next_day(Red)), (0, Some(today)));
    }
    repertoire.record(&start, false, today - 5);
    assert_eq!(repertoire.day_of_line(&line(Red, "h2e2")), today - 5);
}

#[test]
fn the_opponent_plays_as_often_as_masters_do_and_heads_for_what_is_due() {
    let mut repertoire = with(Red, &["h2e2 h9g7 h0g2", "h2e2 h7e7 h0g2"]);
    let here = game("h2e2");
    let rows = Masters::shipped().rows(here.position());
    let games = |text| f64::from(rows.iter().find(|row| row.mv == mv(text)).unwrap().results.games);
    let count = |repertoire: &Repertoire| {
        (0..2000).filter(|&seed| repertoire.reply(Red, &here, 9, seed) == Some(mv("h7e7"))).count()
    };
    let expected = games("h7e7") / (games("h7e7") + games("h9g7"));
    assert!((count(&repertoire) as f64 / 2000.0 - expected).abs() < 0.03);
    repertoire.record(game("h2e2 h9g7").position(), true, 9);
    assert_eq!(count(&repertoire), 2000);
}

#[test]
fn of_two_prepared_moves_the_one_that_leads_to_what_is_due_is_asked_for() {
    let mut repertoire = with(Red, &["h2e2 h9g7 h0g2", "c3c4 g6g5 b0c2"]);
    repertoire.record(game("h2e2 h9g7").position(), true, 9);
    let judged = ["b2e2", "g3g4", "h0g2"].map(|text| repertoire.judge(&game(""), mv(text), 9));
    assert_eq!(judged, [Recall::Elsewhere, Recall::Right, Recall::Wrong]);
}

#[test]
fn a_line_that_repeats_a_position_still_ends() {
    let repertoire = with(Red, &["h0g2 h9g7 g2h0 g7h9 h2e2"]);
    assert_eq!(repertoire.reply(Red, &game("h0g2 h9g7 g2h0"), 0, 0), None);
    assert_eq!(
        line(Black, "h0g2 h9g7 g2h0 g7h9 h2e2 b9c7").moves(),
        moves("h0g2 h9g7"),
        "nothing is due that is never asked"
    );
}

#[test]
fn a_move_in_a_symmetrical_position_is_given_as_it_was_prepared() {
    for text in ["c3c4", "g3g4"] {
        let (repertoire, start) = (with(Red, &[text]), *game("").position());
        assert_eq!(repertoire.moves(Red, &start), [mv(text)]);
        assert!(repertoire.contains(Red, &start, mv(text).mirrored()));
    }
}

#[test]
fn a_game_leaves_the_lines_where_it_does_not_come_back() {
    let repertoire = with(Black, &["h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"]);
    let left =
        |text| repertoire.departure(Black, &game(text)).map(|left| (left.ply, left.prepared));
    assert_eq!(left("b2e2 b9c7 b0c2 c6c5"), Some((3, moves("a9b9"))));
    assert_eq!(left("h2e2 b9c7 h0g2 h9g7 i0h0 i9h9 c3c4"), Some((6, Vec::new())));
    assert_eq!(left("h2e2 h9g7"), None);
    assert_eq!(repertoire.departure(Red, &game("h2e2 h9g7")), None);
}

#[test]
fn it_is_stored_whole_and_a_merge_keeps_the_later_drill() {
    let (mut ours, start) = (with(Red, &["h2e2"]), *game("").position());
    ours.record(&start, true, 5);
    let mut theirs = ours.clone();
    theirs.add(line(Black, "c3c4 b7c7"));
    theirs.record(&start, true, 6);
    let json = serde_json::to_string(&theirs).unwrap();
    assert_eq!(serde_json::from_str::<Repertoire>(&json).unwrap(), theirs);
    let earlier = ours.clone();
    ours.merge(&theirs);
    ours.merge(&earlier);
    assert_eq!(ours, theirs);
    assert!(serde_json::from_str::<Repertoire>(&json.replace("b7c7", "b7c8")).is_err());
}

#[test]
fn a_guess_is_marked_against_the_move_that_was_played() {
    let mark = |guess| Mark::of(Score::from_centi(guess), Score::DRAW);
    let marks = [Mark::Better, Mark::AsGood, Mark::Playable, Mark::Doubtful, Mark::Poor];
    assert_eq!([200, -5, -40, -90, -400].map(mark), marks);
}
