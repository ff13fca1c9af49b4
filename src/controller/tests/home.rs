use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event::Event;
use crate::controller::home::{self, Errand, Lead};
use crate::controller::practice;
use crate::controller::route::Route;
use crate::model::coach::{Experience, Ladder, Topic};
use crate::model::engine::Level;

fn home(rig: &Rig) -> home::Shown {
    let Shown::Home(shown) = rig.shown() else { panic!("not at home") };
    *shown
}

#[test]
fn a_newcomer_is_welcomed_and_offered_no_lesson_twice() {
    let shown = home(&Rig::new());
    assert!(matches!(shown.lead.0, Lead::Welcome) && shown.rating.is_none());
    assert!(matches!(
        shown.today[..],
        [Errand::Experience, Errand::Daily { streak: 0, .. }, Errand::Ladder(_)]
    ));
}

#[test]
fn the_question_goes_once_it_is_answered_or_skipped() {
    for (answer, rating, level) in
        [(Experience::Regular, Some(1650), 5), (Experience::Unsaid, None, 1)]
    {
        let mut rig = Rig::new();
        rig.send(Route::Experience);
        rig.send(practice::Event::Experience(answer));
        rig.restart();
        let shown = home(&rig);
        assert!(matches!(shown.today[..], [Errand::Daily { .. }, _, Errand::Puzzles]));
        assert_eq!(shown.rating.map(|rating| rating.value()), rating);
        assert_eq!(rig.app.cx.settings.level.get(), level);
    }
}

#[test]
fn with_no_game_in_progress_the_next_one_leads_and_lessons_give_way_after_a_win() {
    let mut rig = Rig::two_players(QUICK_MATE);
    rig.go_home();
    assert!(matches!(home(&rig).lead.0, Lead::NextGame { best: None, .. }));
    assert!(matches!(home(&rig).today[2], Errand::Lesson(_)));

    let progress = rig.app.cx.progress_mut();
    progress.levels_beaten.extend(Level::new(3));
    progress.clear_stage(Ladder::shipped().id(0));
    progress.clear_stage(Ladder::shipped().id(4));
    let shown = home(&rig);
    assert!(matches!(shown.lead.0, Lead::NextGame { best, .. } if best == Level::new(3)));
    let Errand::Ladder(course) = &shown.today[2] else { panic!("{:?}", shown.today) };
    assert_eq!((course.next, course.number, course.done), (Topic::FirstSteps, 6, 2));
}

#[test]
fn todays_exercises_are_one_tap_away_and_back_returns_home() {
    let mut rig = Rig::new();
    for route in [Route::DailyPuzzle, Route::RatedPuzzle, Route::NextLesson] {
        rig.send(route);
        assert!(
            matches!(rig.shown(), Shown::Practice(shown) if matches!(*shown, practice::Shown::Exercise(_)))
        );
        rig.send(Event::Back);
        assert!(rig.app.screen().is_none());
    }
}

#[test]
fn the_daily_puzzle_shows_its_streak() {
    let mut rig = Rig::new();
    rig.wait(0);
    let today = rig.app.cx.now.day();
    let progress = rig.app.cx.progress_mut();
    progress.record_solved(progress.daily_puzzle(today), today);
    assert!(matches!(home(&rig).today[1], Errand::Daily { is_solved: true, streak: 1, .. }));
    rig.wait(86_400_000);
    assert!(matches!(home(&rig).today[1], Errand::Daily { is_solved: false, streak: 1, .. }));
}
