use std::sync::atomic::AtomicBool;

use super::{Event, Exercise, Help, Page, Practice, PuzzleStake, Remark, Shown, Solving, Source};
use crate::controller::app::{App, Screen};
use crate::controller::context::{Context, Now};
use crate::controller::effect::Effect;
use crate::controller::event;
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::route::Route;
use crate::model::board::Move;
use crate::model::coach::{Drill, Lesson, Theme, Verdict};
use crate::model::endgame::best_move;
use crate::model::engine::Engine;
use crate::model::settings::Settings;
use xiangqi_rules::samples::mv;

/// The app, with an engine that answers at once and a clock that jumps to each deadline.
struct Player {
    app: App,
    engine: Engine,
    now: Now,
}

impl Player {
    fn at(route: Route) -> Self {
        let app = App::new(Context::new(Settings::default(), "en", 1));
        let mut player = Self { app, engine: Engine::new(1), now: Now::default() };
        player.send(route);
        player
    }

    fn send(&mut self, event: impl Into<event::Event>) {
        for effect in self.app.update(event.into(), self.now) {
            if let Effect::Think(id, request) = effect {
                let mut replies = Vec::new();
                request.answer(
                    &mut self.engine,
                    crate::model::coach::Effort::SLIGHT,
                    &AtomicBool::new(false),
                    |reply| replies.push(reply),
                );
                for reply in replies {
                    self.send(event::Event::Thought(id, reply));
                }
            }
        }
        if let Some(millis) = self.app.deadline() {
            self.now.millis = millis;
            self.send(event::Event::Tick);
        }
    }

    fn play(&mut self, mv: Move) {
        self.send(Touch::Drop(mv));
    }

    fn practice(&self) -> &Practice {
        let Some(Screen::Practice(practice)) = self.app.screen() else { panic!("no practice") };
        practice
    }

    fn solving(&self) -> &Solving {
        let Some(Exercise::Puzzle(solving)) = &self.practice().exercise else {
            panic!("no puzzle")
        };
        solving
    }

    fn remark(&self) -> Remark {
        let Shown::Exercise(stage) = self.practice().show(&self.app.cx) else {
            panic!("no exercise")
        };
        stage.remark
    }

    fn is_solved(&self) -> bool {
        self.solving().verdict == Some(Verdict::Solved)
    }

    fn solve(&mut self) {
        for mv in self.solving().puzzle.line.clone().into_iter().step_by(2) {
            self.play(mv);
        }
    }
}

#[test]
fn a_puzzle_solved_unaided_raises_the_rating_once() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Solve(Source::Rated(Some(Theme::MateInThree))));
    player.solve();
    assert!(player.is_solved() && matches!(player.solving().stake, PuzzleStake::Counted(1..)));
    let ratings = player.app.cx.progress.ratings.clone();
    player.send(Event::Retry);
    player.solve();
    assert!(player.is_solved() && player.app.cx.progress.ratings == ratings);
    let first = player.solving().puzzle.clone();
    player.send(Event::Next);
    assert_ne!(player.solving().puzzle, first);
}

#[test]
fn a_hint_shows_the_piece_then_the_move_and_leaves_the_try_unrated() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Solve(Source::Daily));
    let first = player.solving().puzzle.line[0];
    for help in [Help::Piece(first), Help::Move(first)] {
        player.send(Event::Hint);
        assert_eq!(player.solving().desk.help, Some(help));
    }
    player.solve();
    assert_eq!(player.solving().stake, PuzzleStake::Hinted);
    assert!(player.app.cx.progress.has_solved_daily(0));
}

#[test]
fn failed_puzzles_are_gone_through_in_turn_and_leave_the_list_when_solved() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Solve(Source::Rated(Some(Theme::MateInOne))));
    for _ in 0..3 {
        player.send(Event::Hint);
        player.send(Event::Next);
    }
    player.send(event::Event::Back);
    let failed = player.app.cx.progress.failed_puzzles();
    player.send(Event::Solve(Source::Failed(0)));
    for (place, &puzzle) in failed.iter().enumerate() {
        assert_eq!(
            (&player.solving().puzzle, player.solving().stake),
            (puzzle, PuzzleStake::Unrated)
        );
        if place != 1 {
            player.solve();
        }
        player.send(Event::Next);
    }
    assert!(player.practice().exercise.is_none());
    assert_eq!(player.app.cx.progress.failed_puzzles(), [failed[1]]);
}

#[test]
fn a_wrong_move_stands_until_a_touch_takes_it_back() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Solve(Source::Rated(Some(Theme::MateInOne))));
    let start = player.solving().puzzle.position;
    let idle = start.moves().find(|&mv| start.after(mv).has_legal_move()).unwrap();
    player.play(idle);
    assert!(matches!(player.solving().verdict, Some(Verdict::Wrong { .. } | Verdict::Slower)));
    player.send(Touch::Tap(idle.to()));
    assert!(!player.solving().may_move(), "the second half of a double tap does nothing");
    player.now.millis += 1000;
    player.send(Touch::Tap(idle.to()));
    assert!(player.solving().may_move() && *player.solving().desk.position() == start);
}

#[test]
fn a_verdict_cut_off_by_leaving_the_app_is_asked_for_again() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Solve(Source::Rated(Some(Theme::MateInOne))));
    let mate = player.solving().puzzle.line[0];
    player.app.update(Touch::Drop(mate).into(), player.now);
    player.send(HostEvent::Visible(false));
    assert!(player.solving().is_judging);
    player.send(HostEvent::Visible(true));
    assert!(player.is_solved());
}

#[test]
fn the_whole_course_can_be_played_and_leads_to_a_first_game() {
    let mut player = Player::at(Route::Lessons);
    player.send(Event::Learn(0));
    let mut moves = 0;
    while let Some(Exercise::Lesson(learning)) = &player.practice().exercise {
        match learning.desk.help {
            _ if !learning.may_move() => player.send(Event::Next),
            Some(Help::Move(mv)) => {
                moves += 1;
                player.play(mv);
            }
            _ => player.send(Event::Hint),
        }
    }
    assert!(moves <= 45, "{moves} moves leave under twenty seconds for each");
    assert!(Lesson::all().iter().all(|l| player.app.cx.progress.has_finished_lesson(l.id)));
    player.send(Event::FirstGame);
    assert!(matches!(player.app.screen(), Some(Screen::NewGame(_))));
    assert_eq!(player.app.cx.settings.level.get(), 1);
}

#[test]
fn home_leads_straight_to_the_first_unfinished_lesson() {
    let mut player = Player::at(Route::NextLesson);
    player.play(mv("h2e2"));
    player.send(event::Event::Back);
    player.send(Route::NextLesson);
    let Some(Exercise::Lesson(learning)) = &player.practice().exercise else { panic!("no lesson") };
    assert_eq!((learning.lesson().id, learning.number), ("chariot", 0));
}

#[test]
fn a_lesson_is_ticked_only_when_its_skipped_steps_are_done_too() {
    let index = Lesson::all().iter().position(|lesson| lesson.id == "opening").unwrap();
    let mut player = Player::at(Route::Lessons);
    player.send(Event::Learn(index));
    player.play(mv("b2e2"));
    assert_eq!(player.remark(), Remark::Mirrored);
    player.send(Event::Next);
    player.send(Event::Next);
    player.play(mv("i0h0"));
    assert_eq!(player.remark(), Remark::StepsSkipped(1));
    assert!(!player.app.cx.progress.has_finished_lesson("opening"));
    player.send(event::Event::Back);
    player.send(Event::Learn(index));
    player.play(mv("h0g2"));
    assert!(player.app.cx.progress.has_finished_lesson("opening"));
}

#[test]
fn an_endgame_to_be_won_warns_before_a_repetition_draws_it() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Drill(1));
    let mut remarks = Vec::new();
    for step in ["d0d1", "d1d0"].iter().cycle().take(20) {
        player.play(mv(step));
        remarks.push(player.remark());
        if player.remark() == Remark::WouldRepeat {
            assert!(remarks.contains(&Remark::Repeated));
            player.play(mv(step));
            assert!(matches!(player.remark(), Remark::Drill { ruling: Some(_), .. }));
            return;
        }
    }
    panic!("no warning: {remarks:?}");
}

#[test]
fn an_endgame_is_played_out_against_the_tables() {
    let mut player = Player::at(Route::Puzzles);
    player.send(Event::Show(Page::Endgames));
    player.send(Event::Drill(0));
    player.play(mv("d0d1"));
    while let Some(Exercise::Endgame(drilling)) = &player.practice().exercise
        && drilling.may_move()
    {
        player.play(best_move(&drilling.desk.judge).unwrap().0);
    }
    assert!(player.app.cx.progress.has_finished_endgame(Drill::all()[0].id));
    for page in [Page::Endgames, Page::Puzzles] {
        player.send(event::Event::Back);
        assert_eq!(player.practice().page, page);
    }
    player.send(event::Event::Back);
    assert!(player.app.screen().is_none());
}
