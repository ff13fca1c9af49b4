//! A saved game has one owner: the screen that has it open, or else the storage. Whatever else
//! wants it takes it from there, so no copy can go stale and overwrite a later one.

use super::{App, Screen};
use crate::controller::context::Unfinished;
use crate::controller::effect::Effect;
use crate::controller::notice::Notice;
use crate::controller::play::Play;
use crate::controller::replay::Replay;
use crate::controller::route::{Intent, Route};
use crate::controller::store::Request;
use crate::model::board::Position;
use crate::model::game::Game;
use crate::model::record::is_page;
use crate::model::saved::{GameId, SavedGame};

/// A game that has been asked of storage.
#[derive(Clone, Debug)]
pub(super) struct Wanted {
    id: GameId,
    pub(super) intent: Intent,
    /// It was written after it was asked for, so the answer is out of date.
    is_overtaken: bool,
}

impl App {
    fn owner(&self, id: &GameId) -> Option<usize> {
        self.screens.iter().position(|screen| screen.behaviour().owned_game() == Some(id))
    }

    pub(super) fn fetch(&mut self, id: GameId, intent: Intent) {
        if !self.wanted.iter().any(|wanted| wanted.id == id && wanted.intent == intent) {
            self.cx.store(Request::Load(id.clone()));
            self.wanted.push(Wanted { id, intent, is_overtaken: false });
        }
    }

    pub(super) fn note_writes(&mut self, effects: &[Effect]) {
        for effect in effects {
            let id = match effect {
                Effect::Store(Request::SaveGame(game)) => &game.id,
                Effect::Store(Request::Discard(id)) => id,
                _ => continue,
            };
            for wanted in self.wanted.iter_mut().filter(|wanted| wanted.id == *id) {
                wanted.is_overtaken = true;
            }
        }
    }

    pub(super) fn forget_wish(&mut self, id: &GameId) {
        self.wanted.retain(|wanted| wanted.id != *id);
    }

    /// Storage has answered, with the game if it has one.
    pub(super) fn receive(&mut self, id: &GameId, stored: Option<SavedGame>) {
        let Some(index) = self.wanted.iter().position(|wanted| wanted.id == *id) else { return };
        let Wanted { intent, is_overtaken, .. } = self.wanted.remove(index);
        if is_overtaken {
            return self.fetch(id.clone(), intent);
        }
        match (intent, self.owner(id)) {
            (Intent::Offer, _) => self.offer(id, stored),
            (Intent::Tidy, Some(_)) => {}
            (Intent::Reclaim, owner) => {
                if let Some(Screen::Play(play)) = self.screens.last_mut()
                    && play.has_lent(id)
                {
                    play.reclaim(if owner.is_none() { stored } else { None }, &mut self.cx);
                }
            }
            (Intent::Review, Some(owner)) => {
                let lent = match &mut self.screens[owner] {
                    Screen::Play(play) => play.lend(&self.cx),
                    _ => None,
                };
                let game = lent.or_else(|| self.take_from(owner));
                self.act(id, game.or(stored), Intent::Review);
            }
            (Intent::Keep(position), _) => self.keep(id, *position, stored),
            (Intent::Edit, _) => {
                if let Some(game) = stored {
                    self.cx.open(Route::Edit(game.first_position().into()));
                }
            }
            (Intent::Guess, _) => {
                if let Some(game) = stored {
                    self.cx.open(Route::guess(&game, 0));
                }
            }
            (Intent::Pose, _) => {
                if let Some(Screen::Ladder(ladder)) = self.screens.last_mut() {
                    ladder.receive(id, stored.as_ref(), &mut self.cx);
                }
            }
            (Intent::Assess, owner) => self.assess(id, owner, stored),
            (Intent::Conclude(word), Some(owner)) => {
                if let Screen::Replay(replay) = &mut self.screens[owner] {
                    replay.conclude(&word, &mut self.cx);
                }
            }
            (intent, Some(owner)) => {
                let game = self.take_from(owner);
                self.act(id, game.or(stored), intent);
            }
            (intent, None) => self.act(id, stored, intent),
        }
    }

    fn assess(&mut self, id: &GameId, owner: Option<usize>, stored: Option<SavedGame>) {
        if !matches!(self.screen(), Some(Screen::Habits(habits)) if habits.awaits(id)) {
            return;
        }
        let game = owner.and_then(|owner| self.take_from(owner)).or(stored);
        if let Some(Screen::Habits(habits)) = self.screens.last_mut() {
            habits.receive(id, game, &mut self.cx);
        }
    }

    fn take_from(&mut self, owner: usize) -> Option<SavedGame> {
        let mut game = None;
        self.restack(|screens, cx| {
            let mut screen = screens.remove(owner);
            screen.behaviour_mut().release(cx);
            game = match screen {
                Screen::Play(play) => Some(play.to_saved(cx)),
                Screen::Replay(replay) => Some(replay.to_saved()),
                _ => None,
            };
        });
        game
    }

    fn act(&mut self, id: &GameId, game: Option<SavedGame>, intent: Intent) {
        let ticket = self.cx.seats.ticket.as_ref();
        let is_in_room = ticket.is_some_and(|ticket| ticket.game_id().as_ref() == Some(id));
        let is_open = game.as_ref().is_some_and(|game| game.game.outcome.is_none());
        if intent == Intent::Rejoin || (intent == Intent::Open && is_in_room && is_open) {
            let game = game.map(SavedGame::undeleted);
            return self.rejoin(game);
        }
        let cx = &mut self.cx;
        let Some(mut game) = game else {
            cx.stop_offering(id);
            return self.refresh_library();
        };
        let screen = match intent {
            Intent::Open | Intent::Replay if is_page(&game.game) => {
                return self.in_library(|library, _| library.read_page(&game));
            }
            Intent::Open if game.is_unfinished() => Screen::Play(Play::resume(game).into()),
            Intent::Open | Intent::Replay => Screen::Replay(Replay::new(game, cx).into()),
            Intent::Reach(position) => Screen::Replay(Replay::reaching(game, &position, cx).into()),
            Intent::Visit(ply) => Screen::Replay(Replay::after_moves(game, ply, cx).into()),
            Intent::Details => Screen::Replay(Replay::detailing(game, cx).into()),
            Intent::Share => Screen::Replay(Replay::sharing(game, cx).into()),
            Intent::Review => Screen::Replay(Replay::reviewing(game, cx).into()),
            Intent::Rename(name) => {
                game.title = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
                cx.save(game);
                return self.refresh_library();
            }
            Intent::Delete => {
                game.deleted = Some(cx.now.unix);
                cx.store(Request::SaveGame(game.into()));
                cx.stop_offering(id);
                cx.notify(Notice::Deleted(id.clone()));
                return self.refresh_library();
            }
            Intent::Undelete => return self.undelete(game),
            Intent::Conclude(word) => {
                if game.conclude(&word.moves, word.ruling) {
                    cx.save(game);
                }
                return self.refresh_library();
            }
            Intent::Tidy if game.is_blank() => {
                cx.store(Request::Discard(id.clone()));
                return cx.stop_offering(id);
            }
            Intent::Tidy
            | Intent::Offer
            | Intent::Rejoin
            | Intent::Reclaim
            | Intent::Edit
            | Intent::Guess
            | Intent::Assess
            | Intent::Pose
            | Intent::Keep(_) => return,
        };
        self.restack(|screens, _| screens.push(screen));
    }

    fn keep(&mut self, id: &GameId, position: Position, stored: Option<SavedGame>) {
        let cx = &mut self.cx;
        match stored {
            Some(game) if game.deleted.is_none() => return cx.notify(Notice::AlreadyKept),
            Some(game) => cx.save(game.undeleted()),
            None => cx.save(SavedGame::new(id.clone(), Game::new(position), None, cx.now.unix)),
        }
        cx.notify(cx.notices.after_saving());
    }

    fn offer(&mut self, id: &GameId, game: Option<SavedGame>) {
        let cx = &mut self.cx;
        match game.as_ref().and_then(Unfinished::of) {
            Some(game) if cx.bookmarks.unfinished.last() == Some(id) => {
                cx.unfinished.get_or_insert(game);
            }
            Some(_) => {}
            None => cx.stop_offering(id),
        }
    }

    /// The bin does not count as a change, so the game's time of change stays.
    fn undelete(&mut self, game: SavedGame) {
        let game = game.undeleted();
        let cx = &mut self.cx;
        cx.notices.withdraw_undo(Some(&game.id));
        if let Some(unfinished) = Unfinished::of(&game) {
            let is_latest =
                cx.unfinished.as_ref().is_none_or(|other| other.updated <= game.updated);
            cx.bookmark(&game.id, is_latest);
            if is_latest {
                cx.unfinished = Some(unfinished);
            }
        }
        cx.store(Request::SaveGame(game.into()));
        self.refresh_library();
    }

    /// A backup may have brought a later state of any game, so a screen that holds one out of view
    /// is closed. It saved when it went to sleep. A game in a room is the room's to tell.
    pub(super) fn drop_stale_copies(&mut self) {
        let top = self.screens.pop();
        self.screens.retain(|screen| match screen {
            Screen::Play(play) if play.connection().is_some() => true,
            screen => screen.behaviour().owned_game().is_none(),
        });
        self.screens.extend(top);
    }

    /// Undoes what the notice tells of.
    pub(super) fn restore(&mut self) {
        let cx = &mut self.cx;
        match (cx.notices.showing().cloned(), self.screens.last_mut()) {
            (Some(Notice::Deleted(id)), _) => cx.fetch(id, Intent::Undelete),
            (Some(Notice::CollectionDeleted(id)), _) => {
                cx.notices.dismiss();
                cx.store(Request::BinCollection(id, None));
                self.refresh_library();
            }
            (Some(Notice::Unprepared(line)), _) => {
                cx.notices.dismiss();
                cx.repertoire_mut().add(line);
            }
            (Some(Notice::Changed(_)), Some(Screen::Replay(replay))) => replay.undo_change(cx),
            _ => {}
        }
    }

    fn refresh_library(&mut self) {
        if let Some(Screen::Library(library)) = self.screens.last() {
            library.refresh(&mut self.cx);
        }
    }
}
