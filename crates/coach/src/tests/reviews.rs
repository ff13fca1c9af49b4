use std::sync::atomic::{AtomicBool, Ordering};

use super::advice::{GREEDY_CANNON, game, game_from, reviewed};
use crate::material::{exchange, worth};
use crate::{
    Effort, Episode, Explanation, Grade, Label, Progress, Review, Stage, Viewpoint, review,
};
use xiangqi_engine::Score;
use xiangqi_rules::board::{Kind, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_rules::samples::{mv, position, random_game};

fn careless_game(seed: u64, plies: usize) -> Judge {
    let mut game = Judge::new(Position::start(), MoveLimit::Fifty);
    for (_, mv) in random_game(seed, plies) {
        game.play(mv).unwrap();
    }
    game
}

pub(super) fn as_player(side: Side) -> Viewpoint {
    Viewpoint { player: Some(side), ..Viewpoint::default() }
}

#[test]
fn a_review_finds_the_blunder_and_says_why() {
    let game = game(GREEDY_CANNON);
    let review = reviewed(&game);
    assert_eq!(review.moves[2].grade, Grade::Blunder);
    assert_eq!(review.turning_points(Viewpoint::default()), [2]);
    let summary = review.summary(&game, as_player(Side::Red)).unwrap();
    assert!(summary.accuracy[0] < summary.accuracy[1]);
    assert_eq!(summary.hanging, [vec![Kind::Cannon], vec![]]);
    let why = summary.moments[0].fault.clone().unwrap().reason.unwrap();
    assert_eq!(why.marks().dangers, [mv("c7e6")]);
    let Explanation::Allows { tactic, .. } = why else { panic!("{why:?}") };
    assert_eq!((tactic.wins, tactic.gives), (vec![Kind::Cannon], vec![Kind::Soldier]));
}

#[test]
fn a_horse_or_cannon_given_away_in_a_level_game_is_a_blunder() {
    let mut given = 0;
    for opening in
        ["h2e2 h9g7 h0g2 i9h9", "c3c4 g6g5 b0c2 h9g7 c2d4 b9c7", "g0e2 h7d7 i0i1 h9g7 i1d1"]
    {
        let position = *game(opening).position();
        for mv in position.moves().filter(|&mv| exchange(&position, mv) == -worth(Kind::Horse)) {
            let last = reviewed(&game_from(position, &mv.to_string())).moves.pop().unwrap();
            assert_eq!(last.grade, Grade::Blunder, "{opening}: {last:?}");
            given += 1;
        }
    }
    assert!(given >= 5);
}

#[test]
fn the_graph_comes_first_and_blames_nobody() {
    let (game, stop) = (game(GREEDY_CANNON), AtomicBool::new(false));
    let cancel = &mut |_: &_| stop.store(true, Ordering::Relaxed);
    let quick = review(&game, Review::default(), Effort::SLIGHT, &stop, cancel);
    assert!(quick.graph().len() == 7 && quick.graph()[3] < 0.35);
    assert!(quick.verdicts().is_empty() && quick.summary(&game, Viewpoint::default()).is_none());
    let mut progress = Progress::default();
    progress.collect_mistakes(&game, &quick, as_player(Side::Red), 0);
    assert_eq!(progress.next_mistake_day(), None);
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_however_often_it_is_stopped() {
    let game = careless_game(11, 24);
    let mut so_far = Review::default();
    let mut stops = 0;
    while !so_far.is_deep() {
        let (stop, mut steps) = (AtomicBool::new(false), 0);
        so_far = review(&game, so_far, Effort { threads: 3, ..Effort::SLIGHT }, &stop, &mut |_| {
            steps += 1;
            stop.store(steps >= 2, Ordering::Relaxed);
        });
        if let Stage::Deepening(work) = &mut so_far.stage {
            *work = serde_json::from_str(&serde_json::to_string(work).unwrap()).unwrap();
        }
        stops += 1;
    }
    assert!(stops > 3);
    assert_eq!(so_far, reviewed(&game));
}

#[test]
fn the_graph_falls_by_what_a_move_loses_and_never_rises_by_it() {
    let review = reviewed(&careless_game(4, 40));
    for (step, reviewed) in review.graph().windows(2).zip(&review.moves) {
        let fall = (step[0] - step[1]) * if reviewed.side == Side::Red { 1.0 } else { -1.0 };
        assert!((fall - reviewed.loss).abs() < 0.0015 && reviewed.loss >= 0.0, "{reviewed:?}");
        assert_eq!(reviewed.grade == Grade::Best, reviewed.best == reviewed.played);
        assert!(reviewed.grade > Grade::Good || fall < 0.1);
    }
}

#[test]
fn a_changed_game_keeps_only_its_graph() {
    for (line, plies) in
        [("h2e2 b9c7 h0g2", 2), ("h2e2 b9c7 e2e6", 3), ("h2e2 b9c7 e2e6 c7e6 h0g2 h9g7 i0h0", 6)]
    {
        let mut review = reviewed(&game(GREEDY_CANNON));
        review.keep_agreeing_with(&game(line));
        assert_eq!((review.moves.len(), review.is_deep()), (plies, false));
    }
}

#[test]
fn a_records_moves_are_not_the_players() {
    let game = game(GREEDY_CANNON);
    let (review, view) = (reviewed(&game), Viewpoint { first_ply: 4, ..as_player(Side::Red) });
    let summary = review.summary(&game, view).unwrap();
    assert!(review.mistakes(view).is_empty() && summary.hanging[0].is_empty());
    assert!(summary.accuracy[0] > Some(70) && summary.moments.iter().all(|moment| moment.ply >= 4));
    assert!(matches!(summary.story[..], [Episode::Clean, Episode::Outplayed(Side::Black, _)]));
}

#[test]
fn only_the_move_that_lost_is_the_losing_move() {
    let game = game(GREEDY_CANNON);
    let review = reviewed(&game);
    let label = |outcome| review.label(2, Viewpoint { outcome, ..Viewpoint::default() });
    assert_eq!(label(Some(Outcome::BlackWins)), Some(Label::Losing(Grade::Blunder)));
    for outcome in [None, Some(Outcome::Draw), Some(Outcome::RedWins)] {
        assert_eq!(label(outcome), Some(Label::Graded(Grade::Blunder)));
    }
}

#[test]
fn pieces_that_hang_in_a_lost_game_are_counted_and_not_blamed() {
    // Black is two chariots and more ahead, and takes what Red puts in its way.
    let start = position("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKAB2 w");
    let game =
        game_from(start, "b2b4 a9a8 b4f4 a8b8 h2h4 i9i8 f4f8 i8f8 h4h6 h9g7 h6h5 f8f5 h5g5 f5g5");
    let summary = reviewed(&game).summary(&game, as_player(Side::Red)).unwrap();
    assert_eq!(summary.hanging[0], [Kind::Cannon, Kind::Cannon]);
    assert!(summary.moments.iter().all(|moment| moment.label.grade() < Grade::Mistake));
}

#[test]
fn a_sacrifice_that_wins_is_praised_once_and_a_plain_capture_is_not() {
    let puzzle = crate::Puzzle::all().iter().find(|puzzle| {
        puzzle.line.len() == 5
            && puzzle.line[0].to() == puzzle.line[1].to()
            && crate::lead(&puzzle.position, puzzle.position.turn()) < -400
    });
    let puzzle = puzzle.unwrap();
    let line: Vec<_> = puzzle.line.iter().map(ToString::to_string).collect();
    let praised = |game: &Judge| -> Vec<_> {
        let review = reviewed(game);
        (0..review.moves.len()).filter(|&ply| review.moves[ply].praise.is_some()).collect()
    };
    assert_eq!(praised(&game_from(puzzle.position, &line.join(" "))), [0]);
    assert_eq!(praised(&game(GREEDY_CANNON)), [0; 0]);
}

#[test]
fn grades_follow_the_chances_but_carelessness_is_always_named() {
    let grade = |best, played| Grade::of(Score::from_centi(best), Score::from_centi(played));
    assert_eq!(grade(20, 0), Grade::Good);
    assert_eq!([grade(0, -160), grade(0, -260)], [Grade::Mistake, Grade::Blunder]);
    assert_eq!(grade(2500, 1000), Grade::Inaccuracy);
    assert_eq!(Grade::of(Score::from_centi(-250), Score::from_mate(-1)), Grade::Blunder);
    assert_eq!(grade(4000, 3000), Grade::Good);
    assert_eq!(Grade::of(Score::from_mate(1), Score::from_centi(3000)), Grade::Inaccuracy);
    assert_eq!(Grade::of(Score::from_mate(6), Score::from_mate(8)), Grade::Good);
}
