//! Where I go wrong: one page over the player's own games, which reviews those that lack it.

use std::collections::HashSet;
use std::sync::Arc;

use super::context::Context;
use super::route::{Intent, Route};
use super::screen::{Behaviour, Needs};
use super::store;
use super::thinking::{Reply, Request};
use crate::model::coach::{Stage, Theme};
use crate::model::library::{Entry, OwnGame};
use crate::model::saved::{GameId, SavedGame};
use crate::model::study::habits::{Failing, Findings, Slip};

const PAGE: usize = 20;
/// The latest so many of a kind make one sitting.
const PRACTISED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    ReviewAll,
    Stop,
    Show(Failing),
    ShowMore,
    /// Opens a game after so many moves.
    Visit(GameId, usize),
    /// Sets the positions of the kind that is shown as puzzles.
    Practise,
    Puzzles(Theme),
    Play,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Habits {
    games: Vec<OwnGame>,
    /// `None` until the storage has answered.
    findings: Option<Arc<Findings>>,
    /// The kind whose positions are listed, and how many of them.
    open: Option<(Failing, usize)>,
    run: Option<Run>,
    /// Games that could not be read, and so are not asked for again.
    skipped: HashSet<GameId>,
}

/// The reviewing of all games that lack it, the latest first.
#[derive(Clone, Debug, Default)]
struct Run {
    done: usize,
    awaited: Option<GameId>,
    game: Option<SavedGame>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    /// With how far the index has come, in percent, if that is what takes the time.
    Loading(Option<u8>),
    Overview {
        findings: Arc<Findings>,
        unreviewed: usize,
        reviewing: Option<Reviewing>,
    },
    Positions {
        failing: Failing,
        slips: Vec<(Entry, Slip)>,
        count: usize,
        practised: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reviewing {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) count: usize,
    /// Of all the games.
    pub(crate) percent: u8,
}

impl Habits {
    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::ReviewAll => {
                self.run.get_or_insert_default();
                self.take_next(cx);
            }
            Event::Stop => {
                cx.stop_thinking();
                self.put_down(cx);
                self.run = None;
            }
            Event::Show(failing) => self.open = Some((failing, PAGE)),
            Event::ShowMore => self.open = self.open.map(|(failing, rows)| (failing, rows + PAGE)),
            Event::Visit(id, ply) => cx.fetch(id, Intent::Visit(ply)),
            Event::Practise => {
                let today = cx.now.day();
                for (_, slip) in self.slips().iter().take(PRACTISED).rev() {
                    cx.progress_mut().revisit_mistake(&slip.before, slip.played, slip.best, today);
                }
                cx.open(Route::Mistakes);
            }
            Event::Puzzles(theme) => cx.open(Route::ThemedPuzzle(theme)),
            Event::Play => cx.open(Route::PlayComputer),
        }
    }

    pub(super) fn hear_survey(&mut self, games: Vec<OwnGame>, cx: &mut Context) {
        self.games = games;
        self.take_stock();
        self.take_next(cx);
    }

    fn take_stock(&mut self) {
        let samples: Vec<_> = self.games.iter().map(|game| game.sample.clone()).collect();
        self.findings = Some(Findings::of(&samples).into());
        if self.slips().is_empty() {
            self.open = None;
        }
    }

    fn unreviewed(&self) -> impl Iterator<Item = &GameId> {
        let lacking = self.games.iter().rev().filter(|game| game.sample.digest.is_none());
        lacking.map(|game| &game.entry.id).filter(|id| !self.skipped.contains(id))
    }

    fn take_next(&mut self, cx: &mut Context) {
        let next = self.unreviewed().next().cloned();
        let Some(run @ Run { game: None, .. }) = &mut self.run else { return };
        match next {
            None => self.run = None,
            Some(id) if cx.visible => {
                run.awaited = Some(id.clone());
                cx.fetch(id, Intent::Assess);
            }
            Some(_) => {}
        }
    }

    pub(super) fn awaits(&self, id: &GameId) -> bool {
        self.run.as_ref().is_some_and(|run| run.awaited.as_ref() == Some(id))
    }

    /// Takes the game that it [`awaits`](Self::awaits), if that could be read.
    pub(super) fn receive(&mut self, id: &GameId, game: Option<SavedGame>, cx: &mut Context) {
        let Some(run) = &mut self.run else { return };
        run.awaited = None;
        match game {
            Some(game) if !game.review.is_deep() => {
                cx.think(Request::Review(game.judge_at(game.current_node()), game.review.clone()));
                run.game = Some(game);
            }
            game => self.finish(id, game.as_ref(), cx),
        }
    }

    fn finish(&mut self, id: &GameId, game: Option<&SavedGame>, cx: &mut Context) {
        let known = self.games.iter_mut().find(|game| game.entry.id == *id);
        match (known, game.and_then(SavedGame::digest)) {
            (Some(known), digest @ Some(_)) => known.sample.digest = digest,
            _ => drop(self.skipped.insert(id.clone())),
        }
        if let Some(run) = &mut self.run {
            run.done += 1;
        }
        self.take_stock();
        self.take_next(cx);
    }

    /// Stores the review as far as it has got, and lets go of its game.
    fn put_down(&mut self, cx: &mut Context) -> Option<SavedGame> {
        let run = self.run.as_mut()?;
        run.awaited = None;
        let game = run.game.take()?;
        cx.save(game.clone());
        Some(game)
    }

    /// Of the kind that is open, each with the index of its game.
    fn slips(&self) -> &[(usize, Slip)] {
        let skill = self.findings.as_ref().and_then(|findings| findings.skill.as_ref());
        let is_open = |failing| self.open.is_some_and(|(open, _)| open == failing);
        let found =
            skill.and_then(|skill| skill.failings.iter().find(|(failing, _)| is_open(*failing)));
        found.map_or(&[], |(_, slips)| slips)
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        let Some(findings) = self.findings.clone() else { return Shown::Loading(cx.indexing) };
        if let Some((failing, rows)) = self.open {
            let (slips, count) = (self.slips().iter().take(rows), self.slips().len());
            let slips = slips.map(|(game, slip)| (self.games[*game].entry.clone(), slip.clone()));
            return Shown::Positions {
                failing,
                slips: slips.collect(),
                count,
                practised: count.min(PRACTISED),
            };
        }
        let unreviewed = self.unreviewed().count();
        let reviewing = self.run.as_ref().map(|Run { done, game, .. }| {
            let share = match game.as_ref().map(|game| &game.review.stage) {
                Some(Stage::Deepening(work)) => work.headway().share,
                _ => 0.0,
            };
            let count = done + unreviewed.max(1);
            Reviewing {
                number: done + 1,
                count,
                percent: (100.0 * (*done as f32 + share) / count as f32) as u8,
            }
        });
        Shown::Overview { findings, unreviewed, reviewing }
    }
}

impl Behaviour for Habits {
    /// A run goes on once the answer has come.
    fn wake(&mut self, cx: &mut Context) {
        cx.store(store::Request::Survey(cx.now));
    }

    fn sleep(&mut self, cx: &mut Context) {
        self.put_down(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.open.take().is_none() {
            cx.close();
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let (Reply::Reviewed(review), Some(Run { game: Some(game), .. })) = (reply, &mut self.run)
        else {
            return;
        };
        game.review = review;
        if game.review.is_deep()
            && let Some(game) = self.put_down(cx)
        {
            let (line, today) = (game.judge_at(game.current_node()), cx.now.day());
            cx.progress_mut().collect_mistakes(
                &line,
                &game.review,
                game.viewpoint(game.game.outcome),
                today,
            );
            self.finish(&game.id, Some(&game), cx);
        }
    }

    fn state_needs(&self, needs: &mut Needs, is_in_view: bool, _: &Context) {
        needs.lit_screen |= is_in_view && self.run.is_some();
    }

    fn owned_game(&self) -> Option<&GameId> {
        Some(&self.run.as_ref()?.game.as_ref()?.id)
    }
}
