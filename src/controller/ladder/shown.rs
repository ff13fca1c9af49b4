//! What the ladder shows: its pages, and a stage on the board.

use super::book::Book;
use super::stage::{Clearing, Stage, Turn};
use super::{Exercise, Ladder, Page, SHEET, Source};
use crate::controller::context::Context;
use crate::controller::desk::Help;
use crate::controller::hand::Hitch;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::board::{Move, Position, Side};
use crate::model::bookmarks::BookMark;
use crate::model::coach::{self, Classic, Idea, MateName, Problem, Target, Topic};
use crate::model::judge::{Judge, MoveLimit, Ruling};
use crate::model::library::Folder;
use crate::model::solver::Solution;

/// So much of a refutation is written out.
const REFUTATION_PLIES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    Overview(Box<Overview>),
    Chapter {
        row: ChapterRow,
        /// The mate that it is about, with its pieces ringed.
        pattern: Option<Box<(MateName, Scene)>>,
        grid: Grid,
    },
    Book {
        folder: Folder,
        /// `None` until it has been listed.
        grid: Option<Grid>,
        done: usize,
        count: usize,
        has_more: bool,
        /// The first stage of each sheet, and which sheet shows.
        sheets: (Vec<usize>, usize),
    },
    Board(Box<Board>),
}

#[derive(Clone, Debug)]
pub(crate) struct Overview {
    pub(crate) chapters: Vec<ChapterRow>,
    /// The chapter of the next stage, and its stages.
    pub(crate) current: (ChapterRow, Grid),
    /// Each with its picture, and whether it has been held.
    pub(crate) classics: Vec<(&'static str, Scene, bool)>,
    pub(crate) books: Vec<BookMark>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChapterRow {
    /// From 0.
    pub(crate) number: usize,
    pub(crate) topic: Topic,
    pub(crate) done: usize,
    pub(crate) count: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// Each stage's number from 1, and whether it is cleared.
    pub(crate) cells: Vec<(Source, usize, bool)>,
    /// The one to play next, which may lie on another sheet.
    pub(crate) next: Option<(Source, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) heading: Heading,
    /// `None` while an imported problem is being set.
    pub(crate) task: Option<(Side, Target)>,
    pub(crate) scene: Scene,
    pub(crate) remark: Remark,
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) strip: Vec<WrittenMove>,
    pub(crate) controls: Controls,
}

#[derive(Clone, Debug)]
pub(crate) enum Heading {
    /// The number is from 1.
    Stage(usize, Topic),
    Classic(&'static str),
    Imported(usize, String),
}

#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Hitch(Hitch),
    Setting,
    Unsound,
    /// At a chapter's first stage, its pattern is told.
    Asked(Target, Option<MateName>),
    Continues(Target),
    Judging,
    Hinting,
    Astray,
    Idea(Idea),
    LookAt(Box<Position>, Move),
    FollowArrow(String),
    /// With the first moves of the solution's line.
    Refuted(Solution, Vec<String>),
    Ruled(Ruling),
    Cleared {
        how: Clearing,
        target: Target,
        ruling: Option<Ruling>,
        mate: Option<MateName>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controls {
    Open { may_hint: bool, may_undo: bool, may_restart: bool },
    Wrong { may_play_on: bool },
    Cleared,
    Unsound,
}

impl Ladder {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        match (&self.exercise, &self.page) {
            (Some((source, exercise)), _) => Shown::Board(self.board(*source, exercise, cx).into()),
            (None, Page::Overview) => Shown::Overview(self.overview(cx).into()),
            (None, &Page::Chapter(number)) => {
                let (row, grid) = chapter(number, cx);
                let first = &coach::Ladder::shipped().stages
                    [coach::Ladder::shipped().chapters[number].stages.start];
                Shown::Chapter { row, pattern: pattern(row.topic, first).map(Box::new), grid }
            }
            (None, Page::Book(book, sheet)) => list(book, *sheet, cx),
        }
    }

    fn overview(&self, cx: &Context) -> Overview {
        let ladder = coach::Ladder::shipped();
        let next = cx.progress.next_stage().unwrap_or(ladder.stages.len() - 1);
        let classic = |Classic { id, problem }: &'static Classic| {
            (
                *id,
                Scene::new(&problem.position, None, false),
                cx.progress.has_cleared(&problem.id()),
            )
        };
        let books = cx.bookmarks.books.iter().rev();
        Overview {
            chapters: (0..ladder.chapters.len()).map(|number| chapter(number, cx).0).collect(),
            current: chapter(ladder.chapter_of(next), cx),
            classics: Classic::all().iter().map(classic).collect(),
            books: books
                .filter(|book| self.collections.contains(&book.folder.collection))
                .cloned()
                .collect(),
        }
    }

    fn board(&self, source: Source, exercise: &Exercise, cx: &Context) -> Board {
        let ladder = coach::Ladder::shipped();
        let mut lesson = None;
        let heading = match source {
            Source::Shipped(number) => {
                let chapter = &ladder.chapters[ladder.chapter_of(number)];
                if let (Topic::Pattern(name), true) =
                    (chapter.topic, chapter.stages.start == number)
                {
                    lesson = Some(name);
                }
                Heading::Stage(number + 1, chapter.topic)
            }
            Source::Classic(number) => Heading::Classic(Classic::all()[number].id),
            Source::Imported(number) => Heading::Imported(
                number + 1,
                self.item().map(|item| item.title.clone()).unwrap_or_default(),
            ),
        };
        let (remark, controls) = match exercise {
            Exercise::Playing(stage) => return playing(heading, stage, lesson, cx),
            Exercise::Setting(_) => (
                Remark::Setting,
                Controls::Open { may_hint: false, may_undo: false, may_restart: false },
            ),
            Exercise::Unsound => (Remark::Unsound, Controls::Unsound),
        };
        let position = self.item().map_or_else(Position::start, |item| item.position);
        let scene = Scene::new(&position, None, position.turn() == Side::Black);
        Board { heading, task: None, scene, remark, spoken: None, strip: Vec::new(), controls }
    }
}

fn chapter(number: usize, cx: &Context) -> (ChapterRow, Grid) {
    let ladder = coach::Ladder::shipped();
    let coach::Chapter { topic, stages } = &ladder.chapters[number];
    let cell =
        |stage| (Source::Shipped(stage), stage + 1, cx.progress.has_cleared(ladder.id(stage)));
    let cells: Vec<_> = stages.clone().map(cell).collect();
    let done = cells.iter().filter(|(.., is_cleared)| *is_cleared).count();
    let next = cx.progress.next_stage().filter(|next| stages.contains(next));
    let next = next
        .or_else(|| Some(stages.start + cells.iter().position(|(.., is_cleared)| !is_cleared)?));
    let next = next.map(|stage| (Source::Shipped(stage), stage + 1));
    (ChapterRow { number, topic: *topic, done, count: cells.len() }, Grid { cells, next })
}

fn pattern(topic: Topic, problem: &Problem) -> Option<(MateName, Scene)> {
    let mut game = Judge::new(problem.position, MoveLimit::default());
    problem.line.iter().try_for_each(|&mv| game.play(mv)).ok()?;
    let mut scene = Scene::after(&game, false);
    let name = scene.mark_mate(&game).filter(|&name| topic == Topic::Pattern(name))?;
    Some((name, scene))
}

fn list(book: &Book, sheet: Option<usize>, cx: &Context) -> Shown {
    let cleared = book.cleared(cx);
    let next = cleared.iter().position(|is_cleared| !is_cleared);
    let firsts: Vec<_> = (1..=cleared.len()).step_by(SHEET).collect();
    let sheet = sheet.filter(|&sheet| sheet < firsts.len()).unwrap_or(next.unwrap_or(0) / SHEET);
    let cells = cleared.iter().enumerate().skip(sheet * SHEET).take(SHEET);
    let cells = cells
        .map(|(index, &is_cleared)| (Source::Imported(index), index + 1, is_cleared))
        .collect();
    let grid = Grid { cells, next: next.map(|index| (Source::Imported(index), index + 1)) };
    Shown::Book {
        folder: book.folder.clone(),
        grid: book.items.is_some().then_some(grid),
        done: cleared.iter().filter(|&&is_cleared| is_cleared).count(),
        count: cleared.len(),
        has_more: book.has_more,
        sheets: (firsts, sheet),
    }
}

fn playing(heading: Heading, stage: &Stage, lesson: Option<MateName>, cx: &Context) -> Board {
    let (desk, target) = (&stage.desk, stage.problem.target);
    let (judge, position) = (&desk.judge, desk.position());
    let mut scene = desk.scene(stage.problem.side(), stage.may_move());
    let idea = stage.shows_idea.then(|| Idea::of(position, &stage.plan)).flatten();
    let remark = match (&stage.turn, desk.hand.hitch(position), desk.help) {
        (&Turn::Cleared(how), ..) => {
            Remark::Cleared { how, target, ruling: judge.ruling(), mate: scene.mark_mate(judge) }
        }
        (Turn::Wrong(solution), ..) => {
            scene.arrows.extend(solution.line.first().map(|&mv| (mv, Tone::Bad)));
            let moves = script::ahead(position, &solution.line, REFUTATION_PLIES, cx.notation());
            judge.ruling().map_or_else(|| Remark::Refuted(solution.clone(), moves), Remark::Ruled)
        }
        (Turn::Judging, ..) => Remark::Judging,
        (_, Some(hitch), _) => Remark::Hitch(hitch),
        (Turn::Hinting, ..) => Remark::Hinting,
        (Turn::Astray, ..) => Remark::Astray,
        (.., Some(Help::Piece(mv))) => Remark::LookAt(Box::new(*position), mv),
        (.., Some(Help::Move(mv))) => Remark::FollowArrow(cx.notation().write(position, mv)),
        _ if judge.moves().is_empty() => idea.map_or(Remark::Asked(target, lesson), Remark::Idea),
        _ => idea.map_or(Remark::Continues(target), Remark::Idea),
    };
    let controls = match stage.turn {
        Turn::Cleared(_) => Controls::Cleared,
        Turn::Wrong(_) => Controls::Wrong { may_play_on: stage.may_play_on() },
        _ => Controls::Open {
            may_hint: true,
            may_undo: stage.may_undo(),
            may_restart: !judge.moves().is_empty(),
        },
    };
    Board {
        heading,
        task: Some((stage.problem.side(), target)),
        scene,
        remark,
        spoken: script::spoken(judge),
        strip: script::strip(judge, cx.notation()),
        controls,
    }
}
