//! Random events, after each of which nothing may be illegal or lost.
//! `XIANGQI_MONKEY_EVENTS` sets how many.

use fastrand::Rng;

use super::rig::Rig;
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::library::Intent;
use crate::controller::screen::{Route, Screen};
use crate::controller::{Event, editor, library, new_game, play, replay};
use crate::model::board::{Kind, Move, Piece, Position, Side, Square};
use crate::model::coach::Handicap;
use crate::model::engine::Level;
use crate::model::game::TimeControl;
use crate::model::settings::{Preference, Role, Switch};

/// A fresh data folder after so many keeps the cost of listing the games flat.
const EVENTS_PER_LIFE: usize = 4000;

fn any<T>(
    random: &mut Rng,
    options: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> T {
    random.choice(options).unwrap()
}

fn touch(random: &mut Rng, position: Option<&Position>) -> Touch {
    let [a, b] = [(); 2].map(|()| Square::from_index(random.usize(..Square::COUNT)));
    match position.and_then(|position| random.choice(position.legal_moves())) {
        Some(mv) if random.u8(..10) < 7 => Touch::Drop(mv),
        _ => any(
            random,
            [
                Touch::Tap(a),
                Touch::Tap(b),
                Touch::Lift(a),
                Touch::Drop(Move::new(a, b)),
                Touch::Cancel,
            ],
        ),
    }
}

fn preference(random: &mut Rng) -> Preference {
    let switch = any(random, [Switch::ConfirmMove, Switch::BlunderCheck, Switch::Sound]);
    let options = [
        Preference::Set(switch, random.u8(..4) == 0),
        Preference::Role(any(random, [Role::Red, Role::Random, Role::Black, Role::Watch])),
        Preference::Level(Level::new(random.u8(1..4)).unwrap()),
        Preference::Clock(
            random.bool().then_some(TimeControl { minutes: 1, increment_seconds: 1 }),
        ),
    ];
    any(random, options)
}

fn in_play(random: &mut Rng) -> Event {
    use play::Event::*;
    let (side, level) = (any(random, Side::ALL), Level::new(random.u8(1..4)).unwrap());
    let (yes, sheet) = (random.bool(), Show(play::Sheet::More));
    let events = [
        Undo,
        Undo,
        Redo,
        Hint,
        Flip,
        Resign,
        OfferDraw,
        Rematch,
        Review,
        Pause(yes),
        Step,
        SetLevel(side, level),
        sheet,
        Settings,
        Answer(yes),
        PlayOn,
    ];
    any(random, events).into()
}

fn in_replay(random: &mut Rng) -> Event {
    use replay::Event::*;
    let (ply, comment) = (random.usize(..30), Show(replay::Sheet::Comment("}\"\n".into())));
    let share = Share(any(random, [replay::Share::Pgn, replay::Share::Xqf, replay::Share::Text]));
    let moving = [Previous, Next, GoTo(ply), MainLine, Autoplay(true), NextMistake, PlayFromHere];
    let changing = [
        comment,
        SaveComment,
        KeepLine,
        DeleteLine,
        share,
        Review,
        Analyse,
        StopStudy,
        Retry,
        GiveUp,
        PlayBestLine,
    ];
    any(random, [moving.to_vec(), changing.to_vec()].concat()).into()
}

fn in_editor(random: &mut Rng) -> Event {
    use editor::Event::*;
    let piece = Piece::new(any(random, Side::ALL), any(random, Kind::ALL));
    let tools = (Use(editor::Tool::Place(piece)), Use(editor::Tool::Erase));
    any(random, [tools.0, tools.1, Undo, Clear, Reset, SwitchTurn, Keep, Play, Solve]).into()
}

fn pick(random: &mut Rng, rig: &Rig) -> Event {
    let is_touch = random.u8(..4) > 0;
    match (random.u8(..100), rig.app.screen()) {
        (0..3, _) => Event::Back,
        (3, _) => HostEvent::Visible(random.u8(..4) > 0).into(),
        (4, _) => preference(random).into(),
        (5, _) => {
            any(random, [Event::Restore, Event::DismissNotice, HostEvent::Visible(true).into()])
        }
        // An event of a screen that has gone, as a slow page sends.
        (6, _) => any(random, [in_play, in_replay, in_editor])(random),
        (7, _) if random.u8(..8) == 0 => {
            HostEvent::Pasted("4k4/9/9/9/9/9/9/9/4A4/3K1R3 b".into()).into()
        }
        (_, None) => {
            let games = [Route::Continue, Route::Continue, Route::PlayComputer, Route::TwoPlayers];
            let others =
                [Route::Library, Route::Editor, Route::Puzzles, Route::Lessons, Route::NextLesson];
            any(random, [&games[..], &others].concat()).into()
        }
        (_, Some(Screen::NewGame(_))) if random.bool() => preference(random).into(),
        (8..20, Some(Screen::NewGame(_))) => {
            new_game::Event::Handicap(Some(any(random, Handicap::ALL))).into()
        }
        (_, Some(Screen::NewGame(_))) => new_game::Event::Start.into(),
        (_, Some(Screen::Play(play))) if is_touch => touch(random, Some(play.position())).into(),
        (_, Some(Screen::Play(_))) => in_play(random),
        (_, Some(Screen::Replay(replay))) if random.bool() => {
            touch(random, Some(replay.position())).into()
        }
        (_, Some(Screen::Replay(_))) => in_replay(random),
        (_, Some(Screen::Editor(_))) if !is_touch => in_editor(random),
        (_, Some(Screen::Editor(_))) => touch(random, None).into(),
        (_, Some(Screen::Library(list))) => {
            let intent = any(
                random,
                [
                    Intent::Open,
                    Intent::Replay,
                    Intent::Share,
                    Intent::Rename("名".into()),
                    Intent::Delete,
                ],
            );
            random
                .choice(list.rows())
                .map_or(Event::Back, |entry| library::Event::Do(entry.id.clone(), intent).into())
        }
        _ if is_touch => touch(random, None).into(),
        _ => Event::Back,
    }
}

fn check(rig: &Rig, is_saving_sound: bool) {
    let Some(Screen::Play(play)) = rig.app.screen() else { return };
    assert_eq!(play.position().setup().validate().as_ref(), Ok(play.position()));
    assert!(play.is_over() || play.position().has_legal_move());
    if is_saving_sound {
        let stored = rig.stored(&play.saved.id).expect("the game on the screen is stored");
        assert_eq!(stored.judge_at(stored.current_node()).moves(), play.judge.moves());
        assert_eq!(stored.table.unwrap().ruling, play.table.ruling);
    }
    let is_computers_turn = !play.is_over() && !play.is_players_turn() && !play.paused;
    if is_computers_turn && rig.app.cx.visible {
        assert!(rig.job.is_some() || rig.app.deadline().is_some(), "the computer is stuck");
    }
}

fn live(seed: u64) {
    let (mut random, mut rig) = (Rng::with_seed(seed), Rig::new());
    let (mut is_saving_sound, mut late) = (true, Vec::new());
    for _ in 0..EVENTS_PER_LIFE {
        // A game with no moves makes way for the next one.
        let known: Vec<_> = rig
            .games
            .iter()
            .filter(|(_, json)| !json.contains(r#""nodes":[]"#))
            .map(|(id, _)| id.clone())
            .collect();
        let mut may_delete = false;
        match random.u16(..1000) {
            0..4 => {
                rig.restart();
                (is_saving_sound, rig.is_disk_full, late) = (true, false, Vec::new());
            }
            4 => (is_saving_sound, rig.is_disk_full) = (false, !rig.is_disk_full),
            5..120 => rig.wait(random.u64(..3000)),
            120..270 => {
                // Analysis would run for a minute, and most other searches are cut short too.
                let may_finish = !matches!(rig.app.screen(), Some(Screen::Replay(r)) if matches!(r.study, replay::Study::Analysing(_)));
                let replies = rig.search(!(may_finish && random.u8(..40) == 0));
                // The last search's replies come once more, which must change nothing.
                let is_play = matches!(rig.app.screen(), Some(Screen::Play(_)));
                let stale = std::mem::replace(
                    &mut late,
                    if is_play { replies.clone() } else { Vec::new() },
                );
                let is_new = !replies.is_empty();
                for reply in stale.into_iter().filter(|_| is_new).chain(replies) {
                    rig.send(reply);
                }
            }
            _ => {
                let event = pick(&mut random, &rig);
                may_delete = matches!(event, Event::Library(library::Event::Do(_, Intent::Delete)));
                rig.send(event);
            }
        }
        assert!(
            may_delete || known.iter().all(|id| rig.games.contains_key(id)),
            "a game was lost with seed {seed}"
        );
        check(&rig, is_saving_sound);
        rig.asked.clear();
    }
}

#[test]
fn no_run_of_events_panics_or_loses_a_game() {
    let events =
        std::env::var("XIANGQI_MONKEY_EVENTS").map_or(20_000, |count| count.parse().unwrap());
    (0..events / EVENTS_PER_LIFE as u64).for_each(live);
}
