use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use crate::{
    Answer, Attack, Attempt, Discipline, Drill, Experience, Goal, Lesson, Progress, Prover, Puzzle,
    Scout, Standing, Task, Theme, Verdict,
};
use xiangqi_engine::Engine;
use xiangqi_engine::endgame::{self, best_move, probe};
use xiangqi_rules::board::{Kind, Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, mv};

#[test]
fn a_puzzles_id_is_the_fnv_hash_of_its_board() {
    let puzzle = Puzzle { position: Position::start(), ..Puzzle::all()[0].clone() };
    assert_eq!(puzzle.id(), "bf4527c873");
}

#[test]
fn following_the_hints_finishes_every_step_of_every_lesson() {
    for (lesson, step) in Lesson::all().iter().flat_map(|l| l.steps.iter().map(move |s| (l.id, s)))
    {
        let mut position = step.position;
        let finished = (0..8).any(|made| {
            let mv = step.task.hint(&position, made).unwrap_or_else(|| panic!("{position}"));
            let Answer::Again(reply) = step.task.answer(&position, mv, made) else {
                return step.task.answer(&position, mv, made) == Answer::Done;
            };
            position.make(mv);
            position = reply.map_or_else(|| position.passed().unwrap(), |mv| position.after(mv));
            false
        });
        assert!(finished, "{lesson}: {}", step.position);
        if let Task::Mate(moves) = step.task {
            let shortest = Prover::new(Attack::Any, 100_000).shortest(&step.position, moves);
            assert_eq!(shortest, Ok(Some(moves)), "{}", step.position);
        }
    }
}

#[test]
fn no_step_needs_a_piece_that_has_not_been_taught() {
    let mut taught = Vec::new();
    for lesson in Lesson::all() {
        taught.extend(Kind::ALL.into_iter().filter(|kind| kind.name() == lesson.id));
        for step in lesson.steps.iter().filter(|step| step.task != Task::Any) {
            let mut position = step.position;
            for made in 0.. {
                let mv = step.task.hint(&position, made).unwrap();
                let kind = position.kind_at(mv.from()).unwrap();
                assert!(taught.contains(&kind), "{}: {mv} in {position}", lesson.id);
                let Answer::Again(reply) = step.task.answer(&position, mv, made) else { break };
                assert!(reply.is_none() || step.task != Task::Collect, "{}: check", lesson.id);
                position.make(mv);
                position =
                    reply.map_or_else(|| position.passed().unwrap(), |mv| position.after(mv));
            }
        }
    }
}

#[test]
fn no_move_is_refused_for_facing_generals_before_that_is_taught() {
    let general = Lesson::all().iter().find(|lesson| lesson.id == "general").unwrap();
    assert!(["e0d0", "e0f0", "e0e1"].iter().all(|&to| general.steps[0].position.is_legal(mv(to))));
}

#[test]
fn a_move_to_play_may_be_mirrored_and_a_move_to_read_may_not() {
    let start = Position::start();
    assert_eq!(Task::Play(mv("h2e2")).answer(&start, mv("b2e2"), 0), Answer::Done);
    assert_eq!(Task::Play(mv("h2e2")).answer(&start, mv("b2d2"), 0), Answer::Wrong);
    assert_eq!(Task::Read(mv("h2e2")).answer(&start, mv("b2e2"), 0), Answer::Wrong);
}

#[test]
fn in_an_endgame_to_be_held_the_computer_keeps_its_attacker_and_lays_traps() {
    for drill in Drill::all().iter().filter(|drill| drill.is_defence()) {
        let attackers = |game: &Judge| game.position().side(Side::Black).len();
        let mut traps = 0;
        for seed in 0..4 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut game = Judge::new(drill.position, MoveLimit::Fifty);
            while let Standing::Open(_) = drill.standing(&game) {
                let position = *game.position();
                let holds = |&mv: &Move| probe(&position.after(mv)) == Some(endgame::Verdict::Draw);
                let (mut holding, losing): (Vec<_>, Vec<_>) = position.moves().partition(holds);
                traps += losing.len();
                random.shuffle(&mut holding);
                let greediest =
                    holding.into_iter().max_by_key(|mv| position.piece_at(mv.to()).is_some());
                game.play(greediest.unwrap()).unwrap();
                assert_eq!(attackers(&game), 2, "{}: {:?}", drill.id, game.moves());
                if game.ruling().is_none() {
                    game.play(best_move(&game).unwrap().0).unwrap();
                }
            }
        }
        assert!(traps >= 20, "{}: {traps}", drill.id);
    }
}

#[test]
fn a_soldier_that_marches_past_its_target_is_called_back() {
    let position: Position = "5k3/9/9/9/1nP6/9/9/9/9/3K5 w".parse().unwrap();
    assert_eq!(Task::Collect.answer(&position, mv("c5c6"), 2), Answer::Wrong);
    assert_eq!(Task::Collect.answer(&position, mv("c5d5"), 2), Answer::Again(None));
}

#[test]
fn best_play_achieves_every_endgame() {
    for drill in Drill::all() {
        let mut game = Judge::new(drill.position, MoveLimit::Fifty);
        while let Standing::Open(_) = drill.standing(&game) {
            game.play(best_move(&game).unwrap().0).unwrap();
        }
        assert_eq!(drill.standing(&game), Standing::Achieved, "{}", drill.id);
        assert!(game.moves().len() >= 5, "{}", drill.id);
    }
}

#[test]
fn giving_up_the_last_attacker_spoils_a_win() {
    let drill = Drill { id: "soldier", position: "4k4/9/4P4/9/9/9/9/9/9/3K5 w".parse().unwrap() };
    let mut game = Judge::new(drill.position, MoveLimit::Fifty);
    game.play(mv("e7e8")).unwrap();
    assert_eq!(drill.standing(&game), Standing::Spoilt);
}

#[test]
fn the_collection_is_large_varied_and_sound() {
    let all = Puzzle::all();
    assert_eq!(
        all.len(),
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/puzzles.tsv")).lines().count()
    );
    assert!(all.len() >= 1000);
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    assert!((1..=7).all(|moves| all.iter().any(|puzzle| puzzle.goal == Goal::Mate(moves))));
    for theme in Theme::ALL {
        assert!(
            all.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 10,
            "{theme:?}"
        );
    }
    for puzzle in all {
        let tactic = puzzle.tactic(&puzzle.line).unwrap_or_else(|| panic!("{puzzle}"));
        assert_eq!(tactic.is_mate(), puzzle.goal != Goal::Material, "{puzzle}");
        assert_eq!(tactic.line.len() % 2, 1, "{puzzle}");
        if let Goal::Mate(moves @ ..=3) = puzzle.goal {
            let shortest = Prover::new(Attack::Any, 2_000_000).shortest(&puzzle.position, moves);
            assert_eq!(shortest, Ok(Some(moves)), "{puzzle}");
        }
    }
}

fn verdict(row: &str, tried: &str) -> Verdict {
    let puzzle = Puzzle::parse(row).unwrap();
    let mut scout = Scout { engine: &mut Engine::new(1), stop: &AtomicBool::new(false) };
    puzzle.judge(&mut scout, &[], &puzzle.line, mv(tried))
}

#[test]
fn any_move_that_mates_in_time_is_accepted() {
    let row = "9/4k4/R8/9/9/8p/9/1R7/4A4/4K4 w\tb2b8 e8e9 a7a9\t800\tmate-in-two";
    assert_eq!(verdict(row, "b2b8"), Verdict::Continues(moves("e8e9 a7a9")));
    assert_eq!(verdict(row, "b2b3"), Verdict::Slower);
    let other = "4k4/9/9/9/9/8p/R8/1R7/4A4/4K4 w\ta3a8 i4i3 b2b9\t800\tmate-in-two";
    assert!(matches!(verdict(other, "b2b8"), Verdict::Continues(line) if line.len() == 2));
}

#[test]
fn another_way_to_win_as_much_is_accepted_and_a_blunder_is_explained() {
    let row = "r2ak4/4a4/4b4/n5c1R/9/9/9/6R2/4A4/4K4 w\tg2g6\t500\tcombination";
    assert_eq!(verdict(row, "i6g6"), Verdict::Solved);
    let Verdict::Wrong { reply, why } = verdict(row, "g2g5") else { panic!() };
    assert_eq!((reply, why.unwrap().line()[0]), (Some(mv("e7g5")), mv("e7g5")));
}

#[test]
fn only_the_first_try_is_rated_and_a_tried_puzzle_makes_way() {
    let mut progress = Progress::default();
    let first = Puzzle::next(&progress, Some(Theme::Fork), None, 1).unwrap();
    assert!(first.themes.contains(&Theme::Fork) && progress.would_rate(first));
    assert!(progress.record_try(first, Attempt::Wrong, 9).unwrap().points < 0);
    assert_eq!(progress.record_try(first, Attempt::Solved, 9), None);
    assert!((0..20).all(|seed| Puzzle::next(&progress, None, None, seed) != Some(first)));
}

#[test]
fn hints_leave_the_rating_alone_and_lead_to_easier_puzzles() {
    let mut progress = Progress::default();
    progress.ratings.set_experience(Experience::Regular);
    let ratings = progress.ratings.clone();
    let mut take_hint = |seed| {
        let puzzle = Puzzle::next(&progress, None, None, seed).unwrap();
        assert_eq!(progress.record_try(puzzle, Attempt::Hinted, 9), None);
        puzzle.rating
    };
    let difficulties = [0, 1, 2, 3].map(&mut take_hint);
    assert!(difficulties[3] + 200 <= difficulties[0], "{difficulties:?}");
    assert_eq!(progress.ratings, ratings);
}

#[test]
fn a_failed_puzzle_is_listed_until_it_is_solved_unaided() {
    let mut progress = Progress::default();
    let puzzle = &Puzzle::all()[0];
    let mut backup = None;
    for (attempt, listed) in [(Attempt::Wrong, 1), (Attempt::Hinted, 1), (Attempt::Solved, 0)] {
        progress.record_try(puzzle, attempt, 9);
        progress.record_solved(puzzle, 9);
        assert_eq!(progress.failed_puzzles(), vec![puzzle; listed]);
        backup.get_or_insert_with(|| progress.clone());
    }
    progress.merge(&backup.unwrap());
    assert!(progress.failed_puzzles().is_empty());
}

#[test]
fn the_daily_puzzle_suits_the_player_and_stays_all_day() {
    for experience in [Experience::New, Experience::Regular, Experience::Club] {
        let mut progress = Progress::default();
        progress.ratings.set_experience(experience);
        let daily = progress.daily_puzzle(7);
        let rating = progress.ratings.get(Discipline::Puzzles).value();
        assert!((rating - 250..=rating + 50).contains(&daily.rating), "{experience:?}");
        for seed in 0..10 {
            let other = Puzzle::next(&progress, None, None, seed).unwrap();
            progress.record_try(other, Attempt::Solved, 7);
        }
        assert_eq!(progress.daily_puzzle(7), daily);
    }
}

#[test]
fn the_daily_puzzle_changes_and_its_streak_breaks_on_a_missed_day() {
    let mut progress = Progress::default();
    assert_ne!(progress.daily_puzzle(7), progress.daily_puzzle(8));
    for day in [7, 8, 8] {
        progress.record_solved(progress.daily_puzzle(day), day);
    }
    assert_eq!([8, 9, 10].map(|day| progress.streak(day)), [2, 2, 0]);
}
