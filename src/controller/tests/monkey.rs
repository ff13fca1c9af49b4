//! Random events, after each of which nothing may be illegal or lost.
//! `XIANGQI_MONKEY_EVENTS` sets how many.

use std::collections::BTreeSet;

use fastrand::Rng;
use xiangqi_online::protocol::Phrase;

use super::photo::SCAN;
use super::rig::Rig;
use super::world::World;
use crate::controller::app::{Screen, Shown};
use crate::controller::event::Event;
use crate::controller::hand::Touch;
use crate::controller::host::HostEvent;
use crate::controller::route::{Intent, Route};
use crate::controller::scene::{Scene, Tone};
use crate::controller::{
    about, editor, guess, habits, ladder, library, new_game, online, play, practice, repertoire,
    replay, scanning, solver, thinking,
};
use crate::model::board::{Kind, Move, Piece, Position, Side, Square};
use crate::model::coach::{Discipline, Handicap, Theme};
use crate::model::engine::Level;
use crate::model::game::{OfferKind, TimeControl};
use crate::model::judge::Outcome;
use crate::model::saved::{Detail, Field};
use crate::model::settings::{Preference, Role, Switch};

/// A fresh data folder after so many keeps the cost of listing the games flat.
const EVENTS_PER_LIFE: usize = 2000;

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
        Preference::MoveSeconds(random.bool().then_some(15)),
        Preference::Clock(
            random.bool().then_some(TimeControl { minutes: 1, increment_seconds: 1 }),
        ),
    ];
    any(random, options)
}

fn in_play(random: &mut Rng) -> Event {
    use play::Event::*;
    let (side, level) = (any(random, Side::ALL), Level::new(random.u8(1..4)).unwrap());
    let (yes, kind) =
        (random.bool(), any(random, [OfferKind::Undo, OfferKind::Draw, OfferKind::Rematch]));
    let sheets = [
        play::Sheet::More,
        play::Sheet::Moves,
        play::Sheet::Level(side),
        play::Sheet::Leave,
        play::Sheet::Resign(side),
    ];
    let playing = [
        Undo,
        Undo,
        Redo,
        Hint,
        Flip,
        Resign(side),
        OfferDraw(side),
        Answer(kind, yes),
        Confirm(yes),
        PlayOn,
    ];
    let around = [
        Rematch,
        NextLevel(level),
        StartOver,
        Review,
        Pause(yes),
        Step,
        SetLevel(side, level),
        Show(any(random, sheets)),
        Settings,
    ];
    let in_rooms =
        [Say(Phrase::Oops), Admit(1, yes), Retry, Watch, any(random, [StepAway, Abandon, Leave])];
    any(random, [&playing[..], &around, &in_rooms].concat()).into()
}

fn in_replay(random: &mut Rng) -> Event {
    use replay::Event::*;
    use replay::Sheet;
    let ply = random.usize(..30);
    let sheet =
        any(random, [Sheet::Comment, Sheet::Comment, Sheet::More, Sheet::Moves, Sheet::Variations]);
    let share = Share(any(random, [replay::Share::Pgn, replay::Share::Xqf, replay::Share::Text]));
    let moving = [Previous, Next, GoTo(ply), MainLine, Autoplay(true), NextMistake, PlayFromHere];
    let changing = [
        Show(sheet),
        Typed(0, "}\"\n".into()),
        TurnPage(ply),
        SaveComment,
        KeepLine,
        DeleteLine,
        PromoteLine,
        CutLine,
    ];
    let studying =
        [share, Review, Visit(ply), RetryMistake, Analyse, StopStudy, Retry, GiveUp, PlayBestLine];
    let (side, tab) = (
        any(random, Side::ALL),
        any(random, [replay::Tab::Masters, replay::Tab::Library, replay::Tab::Engine]),
    );
    let sheet = any(random, [Sheet::Options, Sheet::Prepare, Sheet::Details, Sheet::TypeMoves]);
    let exploring = [
        Tab(tab),
        CloseTabs,
        WhatElse,
        AllMoves,
        Games,
        Prepare(side),
        PrepareAll(side),
        Repertoire,
        Guess,
    ];
    let entering = [
        Show(sheet),
        Detail(detail(random)),
        SaveDetails,
        Enter,
        TypedMoves("C2=5 H8+7".into()),
        AddMoves,
        TakeBack,
    ];
    any(random, [&moving[..], &changing, &studying, &exploring, &entering].concat()).into()
}

fn detail(random: &mut Rng) -> Detail {
    let outcome = any(random, [None, Some(Outcome::RedWins), Some(Outcome::Draw)]);
    any(
        random,
        [
            Detail::Text(Field::Red, "名".into()),
            Detail::Outcome(outcome),
            Detail::Player(Some(Side::Red)),
        ],
    )
}

fn in_practice(random: &mut Rng) -> Event {
    use practice::Event::*;
    use practice::{Page, Source};
    let page = any(
        random,
        [
            Page::Puzzles,
            Page::Lessons,
            Page::Endgames,
            Page::Failed,
            Page::Rating(Discipline::Games),
        ],
    );
    let theme = Some(any(random, Theme::ALL));
    let source =
        any(random, [Source::Daily, Source::Rated(None), Source::Rated(theme), Source::Mistakes]);
    let (lesson, drill) = (Learn(random.usize(..20)), Drill(random.usize(..20)));
    any(
        random,
        [
            Show(page),
            Solve(source),
            lesson,
            drill,
            Ending("Na"),
            Hint,
            Hint,
            Retry,
            Next,
            Next,
            FirstGame,
        ],
    )
    .into()
}

fn in_online(random: &mut Rng) -> Event {
    use online::Event::*;
    let place = any(random, [online::Place::ThisDevice, online::Place::Server]);
    let time = random.bool().then_some(TimeControl { minutes: 1, increment_seconds: 1 });
    let typing = [Name("兰".into()), Link("222222".into()), Server("example.org".into())];
    let choosing = [Prepare(place), Prepare(place), Side(None), Time(time), Create, Create, Join];
    any(random, [&typing[..], &choosing].concat()).into()
}

fn in_editor(random: &mut Rng) -> Event {
    use editor::Event::*;
    let piece = Piece::new(any(random, Side::ALL), any(random, Kind::ALL));
    let tools = (Use(editor::Tool::Place(piece)), Use(editor::Tool::Erase));
    let mend =
        Mend(Square::from_index(random.usize(..Square::COUNT)), random.bool().then_some(piece));
    let checking = [mend.clone(), mend, Compare, PlaceCorners, EndCheck, Photograph];
    let editing = [tools.0, tools.1, Undo, Clear, Reset, SwitchTurn, Keep, OpenKept, Play, Solve];
    any(random, [&editing[..], &checking].concat()).into()
}

fn pick(random: &mut Rng, rig: &Rig) -> Event {
    let is_touch = random.u8(..4) > 0;
    let mut touch_on = |scene: &Scene| {
        let hinted = scene.arrows.iter().find(|(_, tone)| *tone == Tone::Good);
        match hinted {
            Some(&(mv, _)) => Touch::Drop(mv).into(),
            None => Event::from(touch(random, scene.setup.validate().ok().as_ref())),
        }
    };
    let shown = rig.shown();
    let on_board = match &shown {
        Shown::Play(play) => match &play.stage {
            play::Stage::Board(board) => Some(touch_on(&board.scene)),
            play::Stage::Waiting(_) => None,
        },
        Shown::Replay(replay) => Some(touch_on(&replay.scene)),
        Shown::Solver(solver) => Some(touch_on(&solver.scene)),
        Shown::Ladder(ladder) => match &**ladder {
            ladder::Shown::Board(board) => Some(touch_on(&board.scene)),
            _ => None,
        },
        Shown::Guess(guess) => Some(touch_on(&guess.scene)),
        Shown::Repertoire(repertoire) => match &**repertoire {
            repertoire::Shown::Drill(drill) => Some(touch_on(&drill.scene)),
            repertoire::Shown::List(_) => None,
        },
        Shown::Editor(editor) => Some(touch_on(&editor.scene)),
        Shown::Practice(practice) => match &**practice {
            practice::Shown::Exercise(stage) => Some(touch_on(&stage.scene)),
            _ => None,
        },
        _ => None,
    };
    match (random.u8(..100), shown, on_board) {
        (0..3, ..) => Event::Back,
        (3, ..) => HostEvent::Visible(random.u8(..4) > 0).into(),
        (4, ..) => preference(random).into(),
        (5, ..) => {
            any(random, [Event::Restore, Event::DismissNotice, HostEvent::Visible(true).into()])
        }
        // An event of a screen that has gone, as a slow page sends.
        (6, ..) => any(random, [in_play, in_replay, in_editor, in_practice, in_online])(random),
        (7, ..) if random.u8(..8) == 0 => {
            let bytes = b"4k4/9/9/9/9/9/9/9/4A4/3K1R3 b".to_vec();
            let pasted = HostEvent::Pasted(String::from_utf8(bytes.clone()).unwrap());
            any(random, [pasted, HostEvent::Opened { name: "a.fen".into(), content: bytes.into() }])
                .into()
        }
        (_, Shown::Home(_), _) => {
            let games = [
                Route::Continue,
                Route::PlayComputer,
                Route::TwoPlayers,
                Route::Online,
                Route::Online,
            ];
            let others = [
                Route::Library,
                Route::Editor,
                Route::Puzzles,
                Route::Lessons,
                any(random, [Route::NextLesson, Route::Endings, Route::Rating, Route::Experience]),
                any(random, [Route::DailyPuzzle, Route::RatedPuzzle, Route::Mistakes]),
                Route::Settings,
                Route::Ladder(None),
                any(random, [Route::Explore(Vec::new(), Side::Red), Route::EnterGame]),
                any(random, [Route::Repertoire, Route::Drill, Route::Habits]),
            ];
            any(random, [&games[..], &others].concat()).into()
        }
        (_, Shown::NewGame(_), _) if random.bool() => preference(random).into(),
        (8..20, Shown::NewGame(_), _) => {
            new_game::Event::Handicap(Some(any(random, Handicap::ALL))).into()
        }
        (_, Shown::NewGame(_), _) => new_game::Event::Start.into(),
        (8..50, Shown::Replay(_), _) => in_replay(random),
        (.., Some(touch)) if is_touch => touch,
        (_, Shown::Play(_), _) => in_play(random),
        (_, Shown::Replay(_), _) => in_replay(random),
        (_, Shown::Editor(_), _) => in_editor(random),
        (_, Shown::Solver(_), _) => {
            use solver::Event::*;
            any(random, [Previous, Next, Next, ShowTrap, ThinkLonger, Stop, Play, Analyse]).into()
        }
        (_, Shown::Ladder(_), _) => {
            use ladder::{Event::*, Source};
            let (stage, classic) =
                (Source::Shipped(random.usize(..700)), Source::Classic(random.usize(..5)));
            let choosing = [Chapter(random.usize(..40)), Begin(stage), Begin(classic), Endings];
            any(
                random,
                [&choosing[..], &[Hint, Hint, Hint, Undo, Restart, PlayOn, Explain, Next]].concat(),
            )
            .into()
        }
        (_, Shown::Guess(_), _) => {
            use guess::Event::*;
            any(random, [Next.into(), Next.into(), SwitchSides.into(), Restart.into(), Event::Back])
        }
        (_, Shown::Repertoire(_), _) => {
            use repertoire::Event::*;
            any(random, [Drill.into(), Hint.into(), Explore(Vec::new()).into(), Event::Back])
        }
        (_, Shown::Habits(_), _) => {
            use habits::Event::*;
            any(random, [ReviewAll.into(), ReviewAll.into(), Stop.into(), Event::Back])
        }
        (_, Shown::Practice(_), _) => in_practice(random),
        (_, Shown::Online(_), _) => in_online(random),
        (_, Shown::Photo(_), _) => match rig.scans.last() {
            Some(&(id, _)) => Event::Scanned(id, scanning::Reply::Read(SCAN.clone())),
            None => HostEvent::Picture(Vec::new().into()).into(),
        },
        (_, Shown::Settings(_), _) => {
            any(random, [about::Page::Rules.into(), Event::Back, Event::Back])
        }
        (_, Shown::Library(list), _) => {
            let intents = [
                Intent::Open,
                Intent::Replay,
                Intent::Share,
                Intent::Details,
                Intent::Guess,
                Intent::Edit,
                Intent::Rename("名".into()),
                Intent::Delete,
            ];
            let intent = any(random, intents);
            random
                .choice(list.listing.games.clone())
                .map_or(Event::Back, |entry| library::Event::Do(entry.id, intent).into())
        }
    }
}

/// Returns the kind of screen that shows.
fn check(rig: &Rig, is_saving_sound: bool) -> &'static str {
    let play = match rig.app.screen() {
        None => return "home",
        Some(Screen::Play(_)) => rig.play(),
        Some(Screen::Replay(_)) => return "replay",
        Some(Screen::NewGame(_)) => return "new game",
        Some(Screen::Library(_)) => return "library",
        Some(Screen::Editor(_)) => return "editor",
        Some(Screen::Repertoire(_)) => return "repertoire",
        Some(Screen::Ladder(_)) => return "ladder",
        Some(Screen::Solver(_)) => return "solver",
        Some(Screen::Guess(_)) => return "guess",
        Some(Screen::Habits(_)) => return "habits",
        Some(Screen::Photo(_)) => return "photo",
        Some(Screen::Settings(_)) => return "settings",
        Some(Screen::Online(_)) => return "online",
        Some(Screen::Practice(_)) => {
            let Shown::Practice(shown) = rig.shown() else { unreachable!() };
            let practice::Shown::Exercise(stage) = *shown else { return "exercises" };
            return match stage.brief {
                practice::Brief::Puzzle { .. } => "puzzle",
                practice::Brief::Lesson { .. } => "lesson",
                practice::Brief::Endgame(_) => "endgame",
            };
        }
    };
    let play::Stage::Board(board) = play.stage else { return "waiting room" };
    let game = rig.game();
    assert_eq!(game.position().setup().validate().as_ref(), Ok(game.position()));
    if matches!(board.title, play::Title::Friend | play::Title::Watching) {
        return "network game";
    }
    assert!(game.is_over() || game.position().has_legal_move());
    if is_saving_sound {
        let stored = rig.on_disk();
        assert_eq!(stored.judge_at(stored.current_node()).moves(), game.judge().moves());
        assert_eq!(stored.table.unwrap().ruling, game.ruling());
    }
    if board.seats.iter().any(|seat| seat.turn == Some(play::Turn::Thinking)) && rig.app.cx.visible
    {
        assert!(rig.job.is_some() || rig.app.deadline().is_some(), "the computer is stuck");
    }
    "local game"
}

/// The monkey has the first phone. A friend with the second joins whatever room it makes.
fn live(seed: u64, seen: &mut BTreeSet<&str>) {
    let (mut random, mut world) = (Rng::with_seed(seed), World::new());
    let (mut is_saving_sound, mut late) = (true, Vec::new());
    for _ in 0..EVENTS_PER_LIFE {
        let rig = &mut world.phones[0].rig;
        // A game with no moves makes way for the next one.
        let with_moves = rig.games.iter().filter(|(_, json)| !json.contains(r#""lines":[]"#));
        let known: Vec<_> = with_moves.map(|(id, _)| id.clone()).collect();
        let mut may_delete = false;
        match random.u16(..1000) {
            0..4 => {
                rig.is_disk_full = false;
                is_saving_sound = true;
                late.clear();
                world.kill(0);
            }
            4 => {
                rig.is_disk_full ^= true;
                is_saving_sound = false;
            }
            5..120 => world.wait(random.u64(..3000)),
            120..270 => {
                // Analysis would run for a minute, and most other searches are cut short too.
                let may_finish = !matches!(rig.job, Some((_, thinking::Request::Analyse(..))));
                let replies = rig.search(!(may_finish && random.u8(..40) == 0));
                // The last search's replies come once more, which must change nothing.
                let is_play = matches!(rig.app.screen(), Some(Screen::Play(_)));
                let stale = std::mem::replace(
                    &mut late,
                    if is_play { replies.clone() } else { Vec::new() },
                );
                if !replies.is_empty() {
                    for reply in stale.into_iter().chain(replies) {
                        rig.send(reply);
                    }
                }
            }
            _ => {
                let event = pick(&mut random, rig);
                // Undoing a change that was made in a copy drops the copy, and an entered game goes
                // with its last move.
                may_delete =
                    matches!(event, Event::Restore | Event::Replay(replay::Event::TakeBack));
                rig.send(event);
            }
        }
        world.befriend(&mut random);
        world.settle();
        let rig = &mut world.phones[0].rig;
        assert!(
            may_delete || known.iter().all(|id| rig.games.contains_key(id)),
            "a game was lost with seed {seed}"
        );
        seen.insert(check(rig, is_saving_sound));
        rig.asked.clear();
    }
}

#[test]
fn no_run_of_events_panics_or_loses_a_game() {
    let events =
        std::env::var("XIANGQI_MONKEY_EVENTS").map_or(20_000, |count| count.parse().unwrap());
    let mut seen = BTreeSet::new();
    for seed in 0..events / EVENTS_PER_LIFE as u64 {
        live(seed, &mut seen);
    }
    assert_eq!(seen.len(), 20, "some screen was never reached: {seen:?}");
}
