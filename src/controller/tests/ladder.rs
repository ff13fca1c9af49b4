use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event::Event as AppEvent;
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::ladder::{self, Board, Clearing, Controls, Event, Remark, Source};
use crate::controller::route::Route;
use crate::model::board::Move;
use crate::model::coach::{Classic, Ladder, Problem, Target, Topic};
use crate::model::judge::Outcome;

fn board(rig: &Rig) -> Board {
    let Shown::Ladder(shown) = rig.shown() else { panic!("not on the ladder") };
    let ladder::Shown::Board(board) = *shown else { panic!("no stage is open") };
    *board
}

fn open(rig: &mut Rig, source: Source) {
    rig.send(Route::Ladder(None));
    rig.send(Event::Begin(source));
}

fn play(rig: &mut Rig, mv: Move) {
    rig.send(Touch::Tap(mv.from()));
    rig.send(Touch::Tap(mv.to()));
}

/// The first stage of a chapter.
fn stage(topic: Topic) -> (Source, &'static Problem) {
    let ladder = Ladder::shipped();
    let number =
        ladder.chapters.iter().find(|chapter| chapter.topic == topic).unwrap().stages.start;
    (Source::Shipped(number), &ladder.stages[number])
}

#[test]
fn every_stage_is_cleared_by_its_line_with_no_search_and_leads_to_the_next() {
    let mut rig = Rig::new();
    open(&mut rig, Source::Shipped(0));
    for problem in &Ladder::shipped().stages {
        for &mv in problem.line.iter().step_by(2) {
            play(&mut rig, mv);
            assert!(rig.job.is_none(), "{}", problem.position);
            rig.wait(1000);
        }
        assert_eq!(board(&rig).controls, Controls::Cleared, "{}", problem.position);
        rig.send(Event::Next);
    }
    rig.restart();
    assert_eq!(
        (rig.app.cx.progress.next_stage(), &rig.app.cx.bookmarks),
        (None, &Default::default())
    );
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back_and_the_line_is_still_known() {
    let (mut rig, (source, problem)) = (Rig::new(), stage(Topic::Sacrifices));
    open(&mut rig, source);
    let position = problem.position;
    play(
        &mut rig,
        position
            .moves()
            .find(|&mv| !position.gives_check(mv) && position.kind_at(mv.to()).is_none())
            .unwrap(),
    );
    assert!(matches!(board(&rig).remark, Remark::Judging));
    rig.send(HostEvent::Visible(false));
    rig.send(HostEvent::Visible(true));
    rig.think();
    let Remark::Refuted(solution, moves) = board(&rig).remark else {
        panic!("{:?}", board(&rig).remark)
    };
    assert!(
        solution.outcome != Some(Outcome::RedWins)
            && !moves.is_empty()
            && !board(&rig).scene.arrows.is_empty()
    );
    rig.send(Event::Explain);
    assert!(matches!(rig.shown(), Shown::Solver(_)));
    rig.send(AppEvent::Back);
    rig.send(Event::Undo);
    assert_eq!(board(&rig).scene.setup, position.setup());
    play(&mut rig, problem.line[0]);
    assert!(rig.job.is_none());
}

#[test]
fn hints_come_in_three_steps() {
    let (mut rig, (source, problem)) = (Rig::new(), stage(Topic::Sacrifices));
    open(&mut rig, source);
    let mut hint = || {
        rig.send(Event::Hint);
        board(&rig).remark
    };
    assert!(matches!(hint(), Remark::Idea(_)));
    assert!(matches!(hint(), Remark::LookAt(_, mv) if mv == problem.line[0]));
    assert!(matches!(hint(), Remark::FollowArrow(_)));
}

#[test]
fn a_stage_goes_on_after_a_kill_from_the_players_last_turn() {
    let (mut rig, (source, problem)) = (Rig::new(), stage(Topic::LongMates));
    open(&mut rig, source);
    play(&mut rig, problem.line[0]);
    rig.wait(1000);
    let reached = board(&rig).scene.setup;
    play(&mut rig, problem.line[2]);
    rig.restart();
    open(&mut rig, source);
    assert_eq!(board(&rig).scene.setup, reached);
    for &mv in problem.line.iter().step_by(2).skip(1) {
        play(&mut rig, mv);
        rig.wait(1000);
    }
    assert!(matches!(board(&rig).remark, Remark::Cleared { how: Clearing::Ruled, .. }));
}

#[test]
fn a_classic_has_no_line_so_the_solver_hints_and_answers() {
    let mut rig = Rig::new();
    open(&mut rig, Source::Classic(0));
    assert_eq!(board(&rig).task.map(|(_, target)| target), Some(Target::Hold));
    rig.send(Event::Hint);
    rig.think();
    assert!(matches!(board(&rig).remark, Remark::Idea(_)));
    rig.tap_moves("h2f2");
    rig.think();
    assert_eq!(board(&rig).scene.last.map(|mv| mv.to_string()).as_deref(), Some("e2f2"));
    rig.send(Event::Undo);
    rig.tap_moves("i4i5");
    rig.think();
    assert_eq!(
        board(&rig).controls,
        Controls::Wrong { may_play_on: false },
        "Black mates, and that is proved"
    );
    assert!(!rig.app.cx.progress.has_cleared(&Classic::all()[0].problem.id()));
}
