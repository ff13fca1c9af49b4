//! What the replay shows.

use std::sync::Arc;

use super::{
    Choice, EngineLines, Event, Figures, Listing, Menu, Mode, Overview, Page, Replay, Study, Tab,
    comment,
};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::hand::Hitch;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::board::{Move, Side};
use crate::model::book;
use crate::model::coach::{self, Explanation, Grade, MateName, Moment};
use crate::model::judge::{Outcome, Ruling};
use crate::model::library::Entry;
use crate::model::study::{Departure, opening};

/// The name of the opening is told until this move.
const OPENING_MOVES: u32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    /// What the list of games would call it.
    pub(crate) entry: Arc<Entry>,
    pub(crate) title: Title,
    pub(crate) scene: Scene,
    pub(crate) timeline: Timeline,
    /// The tabs take the place of the timeline while one is open.
    pub(crate) tab: Option<Tab>,
    pub(crate) panel: Panel,
    pub(crate) moves: Listing,
    /// What can be done from this very position.
    pub(crate) actions: Vec<Choice>,
    pub(crate) tools: [Control<Event>; 5],
    pub(crate) menu: Option<Menu>,
    /// It takes the place of all but the menu.
    pub(crate) overview: Option<Overview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    Game,
    /// With the id of the opening's name.
    Explorer(Option<&'static str>),
    Entering,
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    pub(crate) ply: usize,
    pub(crate) length: usize,
    pub(crate) is_playing: bool,
    /// Red's winning chances after each move that has been reviewed.
    pub(crate) chances: Vec<f32>,
    /// Indices of `chances`.
    pub(crate) turning_points: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Panel {
    Hitch(Hitch),
    Analysis(EngineLines),
    Figures(Box<Figures>),
    Retry(Attempt),
    Notes(Box<Notes>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// The side is to find better than the move, which is written out.
    Awaited(Side, String),
    Judging,
    Right,
    Wrong(Option<Box<Explanation>>),
}

/// What the review and the record say of the position on the board.
#[derive(Clone, Debug)]
pub(crate) struct Notes {
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) verdict: Option<Verdict>,
    /// The move with its annotator's marks, unless the verdict names it.
    pub(crate) heading: Option<WrittenMove>,
    pub(crate) end: Option<End>,
    pub(crate) mate: Option<MateName>,
    /// In pieces; none if there is no comment.
    pub(crate) comment: Vec<String>,
    pub(crate) unplayable: Vec<(Move, String)>,
    pub(crate) aside: Option<Aside>,
    /// The move on the board is the player's, and left their repertoire.
    pub(crate) departure: Option<Departure>,
    /// How far the review has got, in percent, while it runs.
    pub(crate) reviewing: Option<u8>,
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) moment: Moment,
    pub(crate) better: Option<Move>,
    /// There is a better move, which the player may first look for.
    pub(crate) is_secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Ruled(Ruling),
    Recorded(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    Trying,
    Variation,
    TakenBack,
    Help,
    Entering,
    /// The id of its name.
    Opening(&'static str),
}

impl Replay {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        let mut scene = self.bare_scene().with_hand(self.cursor().position(), &self.hand, true);
        let panel = self.panel(&mut scene, cx);
        Shown {
            entry: self.entry.get_or_init(|| Entry::of(&self.to_saved()).into()).clone(),
            title: match self.mode {
                Mode::Replaying => Title::Game,
                Mode::Exploring => Title::Explorer(opening::name(self.cursor().judge())),
                Mode::Entering => Title::Entering,
            },
            tab: self.tab(),
            scene,
            timeline: self.timeline(),
            panel,
            moves: self.nearby_moves(cx),
            actions: self.actions(cx),
            tools: self.tools(),
            menu: self.sheet.and_then(|sheet| self.menu(sheet, cx)),
            overview: (self.page == Page::Summary).then(|| self.overview(cx)),
        }
    }

    pub(super) fn bare_scene(&self) -> Scene {
        Scene::after(self.cursor().judge(), self.flipped)
    }

    fn timeline(&self) -> Timeline {
        let mut timeline = Timeline {
            ply: self.ply(),
            length: self.line().len(),
            is_playing: self.autoplay_at.is_some(),
            chances: Vec::new(),
            turning_points: Vec::new(),
        };
        if self.departure().is_none() {
            timeline.chances = self.saved.review.moves.iter().map(|m| m.chance).collect();
            timeline.turning_points = self.saved.review.turning_points(self.viewpoint());
        }
        timeline
    }

    fn panel(&self, scene: &mut Scene, cx: &Context) -> Panel {
        let position = self.cursor().position();
        if let Some(hitch) = self.hand.hitch(position) {
            return Panel::Hitch(hitch);
        }
        if let Some(tab) = self.tab().filter(|_| position.has_legal_move()) {
            return match (tab, self.engine_lines(scene, cx)) {
                (Tab::Engine, Some(lines)) => Panel::Analysis(lines),
                (_, lines) => Panel::Figures(self.figures(tab, lines, cx).into()),
            };
        }
        match &self.study {
            Study::Retrying { node, played, .. } if *node == self.node() => {
                scene.arrows.push((*played, Tone::Note));
                let written = cx.notation().write(position, *played);
                Panel::Retry(Attempt::Awaited(position.turn(), written))
            }
            Study::Retrying { verdict, .. } => Panel::Retry(match verdict {
                None => Attempt::Judging,
                Some(coach::Verdict::Solved) => Attempt::Right,
                Some(coach::Verdict::Wrong { why: Some(why), .. }) if !why.is_instead() => {
                    scene.mark(&why.marks());
                    Attempt::Wrong(Some(why.clone()))
                }
                Some(_) => Attempt::Wrong(None),
            }),
            _ => Panel::Notes(self.notes(scene, cx).into()),
        }
    }

    fn notes(&self, scene: &mut Scene, cx: &Context) -> Notes {
        let (judge, text) = (self.cursor().judge(), self.game().comment(self.node()));
        let (verdict, end) = (self.verdict(scene), self.end());
        let is_remarked = self.moment.as_ref().is_some_and(|moment| moment.label.is_notable());
        let is_bare = text.is_empty() && end.is_none() && !is_remarked;
        Notes {
            spoken: script::spoken(judge),
            heading: if verdict.is_none() { self.heading(cx) } else { None },
            verdict,
            end,
            mate: scene.mark_mate(judge),
            comment: match text {
                "" => Vec::new(),
                _ => comment::pieces(&comment::without_diagrams(text)),
            },
            unplayable: self.game().unplayable(self.node()).to_vec(),
            aside: self.aside(is_bare),
            departure: self.forgotten_line(cx),
            reviewing: matches!(self.study, Study::Reviewing).then(|| self.deepening().percent),
        }
    }

    fn verdict(&self, scene: &mut Scene) -> Option<Verdict> {
        let mut moment = self.moment.as_deref()?.clone();
        let is_secret = self.withholds_better_move();
        let why = moment.fault.as_mut().and_then(|fault| {
            // To say what was missed is to give the better move away.
            fault.reason.take_if(|why| is_secret && why.is_instead());
            fault.reason.as_ref()
        });
        let better =
            (moment.label.grade() >= Grade::Inaccuracy && !is_secret).then_some(moment.best);
        let mut marks = why.map(Explanation::marks).unwrap_or_default();
        if marks.advice.is_empty() {
            marks.advice.extend(better);
        }
        scene.mark(&marks);
        Some(Verdict { moment, better, is_secret })
    }

    fn heading(&self, cx: &Context) -> Option<WrittenMove> {
        const MARKS: [&str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];
        let mut written = script::latest(self.cursor().judge(), 1, cx.notation()).pop()?;
        let glyphs = self.game().glyphs(self.node()).iter();
        written.text.extend(glyphs.filter_map(|&n| MARKS.get(usize::from(n)).copied()));
        Some(written)
    }

    fn end(&self) -> Option<End> {
        let judge = self.cursor().judge();
        let is_end = self.ply() == self.review_length() && self.departure().is_none();
        match self.saved.table.as_ref().and_then(|table| table.ruling) {
            Some(ruling) if is_end => Some(End::Ruled(ruling)),
            _ if !judge.position().has_legal_move() => judge.ruling().map(End::Ruled),
            _ if is_end => self.game().outcome.map(End::Recorded),
            _ => None,
        }
    }

    fn aside(&self, is_bare: bool) -> Option<Aside> {
        let is_early = u32::from(self.cursor().position().move_number()) <= OPENING_MOVES;
        if self.mode == Mode::Entering {
            Some(Aside::Entering)
        } else if self.trial().is_some() {
            Some(Aside::Trying)
        } else if self.departure().is_some() {
            Some(Aside::Variation)
        } else if self.ply() > self.review_length() {
            Some(Aside::TakenBack)
        } else if is_bare && self.ply() == 0 {
            Some(Aside::Help)
        } else if is_bare && is_early {
            book::name(self.cursor().judge()).map(Aside::Opening)
        } else {
            None
        }
    }
}
