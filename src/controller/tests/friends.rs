//! What two apps keep of a network game, whatever befalls either.

use std::collections::BTreeMap;

use fastrand::Rng;
use xiangqi_rules::samples::{moves, mv};

use super::play::tools;
use super::rig::Rig;
use super::world::World;
use crate::controller::app::Shown;
use crate::controller::event::Event as AppEvent;
use crate::controller::hand::Touch;
use crate::controller::host::{HostEvent, HostRequest};
use crate::controller::library;
use crate::controller::online::Place::{Server, ThisDevice};
use crate::controller::play::{Absence, Asked, Event, Menu, Outage, Progress, Stage, Status};
use crate::controller::route::{Intent, Route};
use crate::model::board::{Move, Side};
use crate::model::game::{NodeId, OfferKind, TimeControl};
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::{GameId, SavedGame};

const LINE: &str = "h2e2 h9g7 h0g2";
const RED_RESIGNS: Option<Ruling> = Some(Ruling::loss_for(Side::Red, Reason::Resignation));

type Record = (Vec<Move>, Option<Ruling>);

fn record(game: &SavedGame) -> Record {
    let ruling = game.table.as_ref().unwrap().ruling;
    assert_eq!(game.game.outcome, ruling.map(|ruling| ruling.outcome));
    (game.game.main_line().take(game.plies()).collect(), ruling)
}

fn records(rig: &Rig) -> Vec<Record> {
    rig.games.keys().map(|id| record(&rig.stored(id).unwrap())).collect()
}

fn ways_out(world: &mut World, phone: usize) -> Vec<Event> {
    world.send(phone, AppEvent::Back);
    let Some(Menu::Leave { controls, .. }) = world.rig(phone).play().menu else {
        panic!("nothing is asked")
    };
    controls.into_iter().map(|control| control.event).collect()
}

#[test]
fn a_guest_who_was_away_keeps_the_moves_and_any_result_that_can_be_learnt() {
    for (place, learnt) in [(Server, RED_RESIGNS), (ThisDevice, None)] {
        let mut world = World::playing(place, None, LINE);
        world.kill(1);
        world.send(0, Event::Leave);
        world.send(1, Route::Online);
        assert_eq!(records(world.rig(0)), [(moves(LINE), RED_RESIGNS)]);
        assert_eq!(records(world.rig(1)), [(moves(LINE), learnt)]);
    }
}

#[test]
fn a_guest_whose_host_has_gone_is_told_so_and_loses_by_no_way_out() {
    for way in [Event::Abandon, Event::Leave] {
        let mut world = World::playing(ThisDevice, None, LINE);
        world.cut(1);
        world.send(0, Event::Leave);
        world.mend(1);
        assert!(ways_out(&mut world, 1).contains(&way));
        world.send(1, way);
        assert_eq!(records(world.rig(1)), [(moves(LINE), None)]);
        assert_eq!(world.rig(1).app.cx.seats.ticket, None);
    }
    let mut world = World::playing(ThisDevice, None, LINE);
    world.kill(0);
    assert_eq!(world.rig(1).board().status, Status::Cut(Outage::HostGone));
}

#[test]
fn resigning_while_cut_off_does_not_outweigh_the_rooms_result() {
    let mut world = World::playing(Server, None, LINE);
    world.cut(1);
    world.send(0, Event::Resign(Side::Red));
    world.send(1, Event::Leave);
    assert_eq!(records(world.rig(1)), [(moves(LINE), None)]);
    world.kill(1);
    world.mend(1);
    assert_eq!(records(world.rig(1)), [(moves(LINE), RED_RESIGNS)]);
}

#[test]
fn the_rooms_last_word_reaches_a_game_that_is_being_replayed() {
    let mut world = World::playing(Server, None, LINE);
    let id = world.rig(0).open_id();
    world.cut(0);
    world.send(0, Event::Leave);
    world.rig(0).go_home();
    world.send(0, Route::Library);
    world.send(0, library::Event::Do(id, Intent::Open));
    world.mend(0);
    world.send(0, crate::controller::replay::Event::Review);
    world.rig(0).think();
    assert_eq!(records(world.rig(0)), [(moves(LINE), RED_RESIGNS)]);
}

#[test]
fn a_game_with_a_friend_who_never_returns_can_be_kept_unfinished() {
    for place in [Server, ThisDevice] {
        let mut world = World::playing(place, None, LINE);
        assert_eq!(ways_out(&mut world, 0), [Event::StepAway, Event::Leave]);
        world.send(0, AppEvent::Back);
        world.kill(1);
        world.settle();
        assert!(ways_out(&mut world, 0).contains(&Event::Abandon));
        world.send(0, Event::Abandon);
        world.send(1, Route::Online);
        assert_eq!([0, 1].map(|n| records(world.rig(n))), [0, 1].map(|_| [(moves(LINE), None)]));
        assert!(matches!(world.rig(0).shown(), Shown::Online(_)));
    }
}

#[test]
fn back_on_an_invitation_asks_and_the_link_works_while_its_maker_is_away() {
    for place in [Server, ThisDevice] {
        let mut world = World::inviting(place, None);
        assert_eq!(ways_out(&mut world, 0), [Event::StepAway, Event::Leave]);
        let Stage::Waiting(waiting) = world.rig(0).play().stage else { panic!("it has begun") };
        assert!(matches!(waiting.progress, Progress::Inviting { .. }));
        world.send(0, Event::StepAway);
        world.join();
        assert_eq!(world.rig(1).board().seats[0].absence, Some(Absence::Away));
        world.send(0, Route::Online);
        assert_eq!(world.rig(0).board().status, Status::FirstMove);
    }
}

#[test]
fn a_review_keeps_the_seat_and_the_offer_of_a_rematch_and_works_after_a_restart() {
    let mut world = World::playing(ThisDevice, None, LINE);
    world.send(1, Event::Resign(Side::Black));
    world.kill(0);
    world.send(0, Route::Online);
    assert!(tools(world.rig(0)).contains(&Event::Review));
    world.send(0, Event::Review);
    world.send(1, Event::Rematch);
    world.rig(0).think();
    world.send(0, AppEvent::Back);
    assert!(matches!(world.rig(0).board().asked, Some(Asked::ByFriend(_))));
    let first = world.rig(0).open_id();
    world.send(0, Event::Flip);
    world.send(0, Event::Answer(OfferKind::Rematch, true));
    world.send(1, Touch::Drop(mv("b2e2")));
    assert_eq!(world.rig(0).stored(&first).unwrap().review.moves.len(), 3);
    assert_eq!(records(world.rig(0))[1], (moves("b2e2"), None));
}

#[test]
fn the_clock_of_a_player_who_steps_away_runs_on_be_it_host_or_guest() {
    let time = Some(TimeControl { minutes: 5, increment_seconds: 0 });
    for (phone, line, side) in [(0, "h2e2 h9g7", Side::Red), (1, "h2e2", Side::Black)] {
        let mut world = World::playing(ThisDevice, time, line);
        world.send(phone, Event::StepAway);
        let has_stopped = world.rig(phone).asked.contains(&HostRequest::StayAlive(None));
        assert_eq!(has_stopped, phone == 1, "only a host's app runs on");
        world.wait(40_000);
        world.send(phone, Route::Online);
        let now = world.rig(phone).now.millis;
        assert_eq!(world.rig(phone).game().clock().unwrap().left(side, now), 260_000);
    }
}

#[test]
fn a_move_or_a_resignation_made_while_cut_off_reaches_the_room_after_a_kill() {
    let mut world = World::playing(Server, None, "h2e2 h9g7");
    world.cut(0);
    world.send(0, Touch::Drop(mv("h0g2")));
    world.send(0, Event::Resign(Side::Red));
    assert_eq!(world.rig(0).board().status, Status::Resigning);
    assert_eq!(ways_out(&mut world, 0), [Event::StepAway, Event::Leave]);
    world.kill(0);
    world.mend(0);
    world.send(0, Route::Online);
    assert_eq!([0, 1].map(|n| records(world.rig(n))), [0, 1].map(|_| [(moves(LINE), RED_RESIGNS)]));
}

#[test]
fn a_finished_game_whose_room_is_out_of_reach_shows_and_is_left_unasked() {
    let mut world = World::playing(ThisDevice, None, LINE);
    world.send(0, Event::Resign(Side::Red));
    world.kill(1);
    world.send(0, AppEvent::Back);
    world.send(1, Route::Online);
    assert!(matches!(world.rig(1).board().status, Status::Over { then: Some(_), .. }));
    assert!(tools(world.rig(1)).contains(&Event::Review));
    world.send(1, AppEvent::Back);
    assert!(matches!(world.rig(1).shown(), Shown::Online(_)));
}

#[test]
fn a_rematch_that_begins_closes_the_review_above_it() {
    let mut world = World::playing(Server, None, LINE);
    for event in [Event::Resign(Side::Red), Event::Rematch, Event::Review] {
        world.send(0, event);
    }
    world.send(1, Event::Answer(OfferKind::Rematch, true));
    assert_eq!(world.rig(0).board().status, Status::Turn(Side::Red));
}

#[test]
fn a_game_that_was_left_open_gets_the_result_that_its_room_gives_later() {
    let mut world = World::playing(Server, None, LINE);
    world.send(0, Event::StepAway);
    world.send(1, Event::Abandon);
    world.send(0, Route::Online);
    world.send(0, Event::Resign(Side::Red));
    world.kill(1);
    world.settle();
    assert_eq!(records(world.rig(1)), [(moves(LINE), RED_RESIGNS)]);
    assert_eq!(world.rig(1).app.cx.seats.partings, []);
}

/// What a player does next, where moves are far likelier than anything else.
fn act(world: &mut World, phone: usize, random: &mut Rng) {
    let rig = world.rig(phone);
    let has_seat = rig.app.cx.seats.ticket.is_some();
    let event: AppEvent = match (rig.shown(), random.u8(..100)) {
        (Shown::Home(_), _) if has_seat => Route::Online.into(),
        (Shown::Play(_), 0) => random.choice([Event::Abandon, Event::Leave]).unwrap().into(),
        (Shown::Play(_), 1..3) => Event::StepAway.into(),
        (Shown::Play(play), roll) => {
            let Stage::Board(board) = play.stage else { return };
            let own = if board.scene.flipped { Side::Black } else { Side::Red };
            match (board.asked, random.choice(rig.game().position().legal_moves()), roll) {
                (Some(Asked::ByFriend(offer)), ..) => {
                    Event::Answer(offer.kind, roll % 4 > 0).into()
                }
                (.., 3..5) => Event::Resign(own).into(),
                (.., 5..8) => Event::OfferDraw(own).into(),
                (.., 8..14) => Event::Undo.into(),
                (.., 14..18) => Event::Review.into(),
                (_, Some(mv), _) if !rig.game().is_over() => Touch::Drop(mv).into(),
                _ => Event::Rematch.into(),
            }
        }
        (Shown::Replay(_), _) => AppEvent::Back,
        _ => return,
    };
    rig.send(event);
}

fn has_line(game: &SavedGame, line: &[Move]) -> bool {
    let follow =
        |node, &mv| game.game.children(node).find(|&child| game.game.move_to(child) == Some(mv));
    line.iter().try_fold(NodeId::ROOT, follow).is_some()
}

#[test]
fn no_two_records_contradict_each_other_and_none_lacks_a_move_that_was_seen() {
    let (mut agreed, mut open) = (0, 0);
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let time = random.bool().then_some(TimeControl { minutes: 1, increment_seconds: 1 });
        let mut world = World::playing(if seed % 2 == 0 { Server } else { ThisDevice }, time, "");
        let mut seen: [Vec<(GameId, Vec<Move>)>; 2] = Default::default();
        for _ in 0..300 {
            let phone = random.usize(..2);
            match random.u8(..100) {
                0 => world.kill(phone),
                1..3 => {
                    world.rig(phone).send(HostEvent::Visible(false));
                    world.cut(phone);
                }
                3..15 => {
                    world.rig(phone).send(HostEvent::Visible(true));
                    world.phones[phone].is_cut_off = false;
                }
                15 if seed % 2 == 0 => world.restart_server(),
                16 => world.wait(random.u64(..40_000)),
                17..50 => act(&mut world, phone, &mut random),
                _ => drop(world.step(phone)),
            }
            for (phone, seen) in world.phones.iter().zip(&mut seen) {
                if let Shown::Play(_) = phone.rig.shown() {
                    let sight = (phone.rig.open_id(), phone.rig.game().judge().moves().to_vec());
                    if !sight.1.is_empty() && seen.last() != Some(&sight) {
                        assert!(has_line(&phone.rig.on_disk(), &sight.1), "seed {seed}");
                        seen.push(sight);
                    }
                }
            }
        }
        world.mend(0);
        world.mend(1);
        let [red, black] = [0, 1].map(|phone| {
            let rig = &world.phones[phone].rig;
            for (id, line) in &seen[phone] {
                assert!(has_line(&rig.stored(id).unwrap(), line), "seed {seed}");
            }
            let number = |id: &GameId| id.to_string().rsplit('-').next().unwrap().to_owned();
            let games = rig.games.keys().map(|id| (number(id), record(&rig.stored(id).unwrap())));
            let games: BTreeMap<_, _> = games.collect();
            assert_eq!(games.len(), rig.games.len(), "seed {seed}: a game is there twice");
            games
        });
        for (a, b) in red.iter().filter_map(|(number, a)| Some((a, black.get(number)?))) {
            if a.1.is_some() && b.1.is_some() {
                assert_eq!(a, b, "seed {seed}");
                agreed += 1;
            } else {
                // One that was left open may not have heard of an undo that its player asked for.
                let sure = a.0.len().min(b.0.len()).saturating_sub(2);
                assert_eq!(a.0[..sure], b.0[..sure], "seed {seed}");
                open += 1;
            }
        }
    }
    assert!(agreed >= 50 && open >= 30, "{agreed} games ended on both sides, and {open} did not");
}
