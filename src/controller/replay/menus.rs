//! What the replay lets the player do: its tools, the actions under the board, and its sheets.

use std::ops::Range;

use super::{Draft, Event, Mode, Page, Replay, Scope, Sheet, Study, Tab, Typing};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::scene::Scene;
use crate::controller::script::{self, WrittenMove};
use crate::model::board::Move;
use crate::model::coach::{Label, Verdict};
use crate::model::game::NodeId;
use crate::model::saved::Details;

/// As many buttons as fit under the board.
const CHOICES_SHOWN: usize = 3;
/// The list beside the board is drawn at every step, so it has only the block of so many plies that is
/// on the board, and those on either side.
const BLOCK_PLIES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Do(Control<Event>),
    /// One of the game's moves from here, written out.
    Follow(NodeId, Move, String),
    /// Opens the list of so many moves from here.
    Variations(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Menu {
    More(Vec<Control<Event>>),
    Variations(Vec<Choice>),
    Moves(Listing),
    /// With the board to draw as a picture.
    Share(Box<Scene>),
    Tags(Vec<(String, String)>),
    Comment(Draft),
    Details(Details),
    TypeMoves(Typing),
    /// A control that is stressed has been done already.
    Prepare(Vec<Control<Event>>),
    /// Where the masters' figures come from.
    Credit,
    /// Which of the library's games to count. The present choice is stressed.
    Scopes(Vec<Control<Scope>>),
    /// How many lines analysis shows.
    AnalysisLines(u8),
}

/// A stretch of the line that is on the board.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// How many moves come before it.
    pub(crate) skipped: usize,
    pub(crate) moves: Vec<WrittenMove>,
    pub(crate) marks: Vec<Mark>,
}

/// What stands beside a move in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// Only if it is poor, or praised.
    pub(crate) label: Option<Label>,
    pub(crate) forks: bool,
    pub(crate) has_comment: bool,
}

impl Replay {
    pub(super) fn tools(&self) -> [Control<Event>; 5] {
        let goes_on = self.page == Page::Moment && !self.mistakes().is_empty();
        let review = Control::new(if goes_on { Event::NextMistake } else { Event::Review });
        let analyse = match self.tab() {
            Some(_) => Control::new(Event::CloseTabs).stressed(true),
            None => Control::new(Event::Analyse),
        };
        let more = Control::new(Event::Show(Sheet::More));
        let [third, fourth, last] = match self.mode {
            Mode::Replaying => [review, analyse, more],
            Mode::Exploring => {
                [Control::new(Event::Show(Sheet::Prepare)), Control::new(Event::Games), more]
            }
            Mode::Entering => {
                let has_moves = self.review_length() > 0;
                let done = Control::new(Event::Show(Sheet::Details))
                    .enabled(has_moves)
                    .stressed(has_moves);
                [Control::new(Event::TakeBack).enabled(has_moves), Control::new(Event::Flip), done]
            }
        };
        [
            Control::new(Event::Previous).enabled(self.ply() > 0),
            Control::new(Event::Next).enabled(self.after(self.node()).is_some()),
            third,
            fourth,
            last,
        ]
    }

    fn play_from_here(&self) -> Control<Event> {
        Control::new(Event::PlayFromHere).enabled(self.cursor().position().has_legal_move())
    }

    /// The game's moves from here, where there is more to them than Next.
    fn choices(&self, cx: &Context) -> Vec<Choice> {
        let children: Vec<_> = self.cursor().children().collect();
        if children.iter().all(|&child| Some(child) == self.after(self.node())) {
            return Vec::new();
        }
        let choice = |node| {
            let mv = self.game().move_to(node)?;
            Some(Choice::Follow(node, mv, cx.notation().write(self.cursor().position(), mv)))
        };
        children.into_iter().filter_map(choice).collect()
    }

    pub(super) fn actions(&self, cx: &Context) -> Vec<Choice> {
        let act = |event| Choice::Do(Control::new(event));
        let (choices, is_main) = (self.choices(cx), self.departure().is_none());
        let mut actions = if is_main { Vec::new() } else { vec![act(Event::MainLine)] };
        let is_over = !self.cursor().position().has_legal_move();
        match &self.study {
            _ if self.mode == Mode::Entering => return vec![act(Event::Show(Sheet::TypeMoves))],
            Study::Analysing(probe) if self.tab() == Some(Tab::Engine) => {
                if probe.leaves_out_any() {
                    actions = vec![act(Event::AllMoves)];
                } else if self.mode == Mode::Exploring {
                    actions.clear();
                }
                actions.extend(probe.actions(self.cursor().position()).map(Choice::Do));
            }
            _ if self.mode == Mode::Exploring => return Vec::new(),
            _ if self.tab().is_some() && !is_main => {}
            _ if self.tab().is_some() => actions.push(act(Event::Games)),
            Study::Retrying { node, .. } if *node == self.node() => {
                return vec![act(Event::GiveUp)];
            }
            Study::Retrying { verdict: Some(Verdict::Solved), .. } => {
                let next = self.later_mistake().map(|_| Control::new(Event::RetryMistake));
                return vec![
                    act(Event::MainLine),
                    Choice::Do(next.unwrap_or(self.play_from_here())),
                ];
            }
            Study::Retrying { .. } => return vec![act(Event::GiveUp), act(Event::Retry)],
            _ if self.withholds_better_move() => {
                actions = vec![act(Event::GiveUp), act(Event::Retry)]
            }
            _ if self.trial().is_some() => actions.push(act(Event::KeepLine)),
            _ if actions.len() + choices.len() > CHOICES_SHOWN => {
                actions.push(Choice::Variations(choices.len()));
            }
            _ if !choices.is_empty() => actions.extend(choices),
            _ if is_main && is_over && !self.mistakes().is_empty() => {
                actions.push(act(Event::NextMistake));
            }
            _ => actions.push(Choice::Do(self.play_from_here())),
        }
        actions
    }

    pub(super) fn menu(&self, sheet: Sheet, cx: &Context) -> Option<Menu> {
        Some(match sheet {
            Sheet::More => Menu::More(self.more(cx)),
            Sheet::Variations => Menu::Variations(self.choices(cx)),
            Sheet::Moves => Menu::Moves(self.listing(0..usize::MAX, cx)),
            Sheet::Share => Menu::Share(self.bare_scene().into()),
            Sheet::Tags => Menu::Tags(self.game().tags.clone()),
            Sheet::Comment => Menu::Comment(self.draft.clone()?),
            Sheet::Details => Menu::Details(self.details.clone()?),
            Sheet::TypeMoves => Menu::TypeMoves(self.typing(cx)),
            Sheet::Prepare => Menu::Prepare(self.ways_to_prepare(cx)),
            Sheet::Options => match self.tab()? {
                Tab::Masters => Menu::Credit,
                Tab::Library => Menu::Scopes(self.scopes()),
                Tab::Engine => Menu::AnalysisLines(cx.settings.analysis_lines),
            },
        })
    }

    fn more(&self, cx: &Context) -> Vec<Control<Event>> {
        let is_game = self.mode == Mode::Replaying;
        let is_variation = is_game && self.departure().is_some();
        let events = [
            (Event::GoTo(0), !is_game && self.ply() > 0),
            (Event::Show(Sheet::Moves), !is_game),
            (Event::Repertoire, !is_game),
            (Event::Tab(Tab::Masters), is_game),
            (Event::Show(Sheet::Prepare), is_game && self.is_from_start()),
            (Event::Guess, is_game && self.review_length() > 1),
            (Event::Show(Sheet::Comment), is_game),
            (Event::Flip, true),
            (Event::Edit, true),
            (Event::Show(Sheet::Variations), !self.choices(cx).is_empty()),
            (Event::KeepLine, self.trial().is_some()),
            (Event::PromoteLine, is_variation),
            (Event::DeleteLine, is_variation),
            (Event::CutLine, is_game && self.can_cut()),
            (Event::Enter, is_game && self.can_enter()),
            (Event::Show(Sheet::Details), is_game && self.is_stored),
            (Event::Show(Sheet::Tags), !self.game().tags.is_empty()),
        ];
        let offered = events.into_iter().filter(|(_, applies)| *applies);
        let controls = offered.map(|(event, _)| Control::new(event));
        [self.play_from_here()].into_iter().chain(controls).collect()
    }

    pub(super) fn nearby_moves(&self, cx: &Context) -> Listing {
        let block = self.ply() / BLOCK_PLIES;
        self.listing(block.saturating_sub(1) * BLOCK_PLIES..(block + 2) * BLOCK_PLIES, cx)
    }

    fn listing(&self, plies: Range<usize>, cx: &Context) -> Listing {
        let (game, line, departure) = (self.game(), self.line(), self.departure());
        let line = &line[..plies.end.min(line.len())];
        let last = line.last().copied().unwrap_or(NodeId::ROOT);
        let judge = game.judge_at(last, self.cursor().judge().limit());
        let moves = script::latest(&judge, line.len() - plies.start, cx.notation());
        let on_main_line = line.iter().take_while(|&&node| Some(node) != departure).count();
        let view = self.viewpoint();
        let mut labels = (0..on_main_line).map_while(|ply| self.saved.review.label(ply, view));
        let marks = line.iter().map(|&node| Mark {
            label: labels.next().filter(|label| label.is_notable()),
            forks: game.parent(node).is_some_and(|parent| game.children(parent).nth(1).is_some()),
            has_comment: !game.comment(node).is_empty(),
        });
        Listing { skipped: plies.start, moves, marks: marks.skip(plies.start).collect() }
    }
}
