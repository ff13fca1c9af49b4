//! The ways a game ends, and what follows: its review, and the rematch.

use xiangqi_online::protocol::Action;

use super::{Play, Remark};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::controller::route::{Intent, Route};
use crate::controller::thinking::Request;
use crate::model::board::{Position, Side};
use crate::model::coach::Discipline;
use crate::model::engine::Level;
use crate::model::game::{Game, Match, OfferKind, Scoresheet};
use crate::model::judge::Ruling;
use crate::model::saved::{Counted, GameId, SavedGame, Seat, Stake, Table, Unrated};
use crate::model::settings::Preference;

/// The computer takes a draw when it stands this much worse, in hundredths of a soldier,
const LOSING: i32 = -200;
/// or no better than this once so many plies have been played.
const LEVEL: (i32, usize) = (40, 50);
const DRAW_SEARCH_NODES: u64 = 60_000;

impl Play {
    /// After an action here that may have ended the game.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        if let Some(ruling) = self.game().ruling() {
            self.announce_result(ruling, cx);
            self.rate(ruling, cx);
        }
        self.carry_on(cx);
    }

    pub(super) fn announce_result(&mut self, ruling: Ruling, cx: &mut Context) {
        self.hand.release();
        self.sheet = None;
        if let Some(winner) = ruling.outcome.winner() {
            let has_lost = self.table.lone_player() == Some(!winner);
            cx.sound(if has_lost { Sound::Loss } else { Sound::Win });
        }
    }

    fn rate(&mut self, ruling: Ruling, cx: &mut Context) {
        if self.stake() == Some(Stake::Open)
            && let Some(player) = self.table.lone_player()
            && let Some(opponent) = self.table.strength(!player)
        {
            self.before_rating = Some(cx.progress.clone());
            let today = cx.now.day();
            let progress = cx.progress_mut();
            let winner = ruling.outcome.winner();
            // A matched opponent may fall short of the level that it is named by.
            let beaten =
                Level::all().rfind(|&level| winner == Some(player) && opponent >= level.into());
            let is_first_win = beaten.is_some_and(|level| {
                progress.levels_beaten.insert(level) && level == opponent.level()
            });
            let score = winner.map_or(0.5, |winner| f64::from(winner == player));
            let change = progress.ratings.record_game(opponent, score, today);
            self.table.count(Counted { change, is_first_win });
        }
    }

    /// What the game means for the rating: for a finished one, the change or why there is none.
    pub(super) fn stake(&self) -> Option<Stake> {
        let is_too_short = self.game().is_over() && self.game().ply() < 2;
        Some(match self.table.stake()? {
            Stake::Open if is_too_short => Stake::Unrated(Unrated::TooShort),
            stake => stake,
        })
    }

    pub(super) fn lose_on_time(&mut self, cx: &mut Context) -> bool {
        let is_late = self.saved.game.call_time(cx.now.millis);
        if is_late {
            self.settle(cx);
        }
        is_late
    }

    pub(super) fn resign(&mut self, side: Side, cx: &mut Context) {
        if !self.may_act_for(side) {
            return;
        }
        if self.room.is_some() {
            self.note_resignation(cx);
            self.act(Action::Resign, cx);
        } else if !self.lose_on_time(cx) && self.saved.game.resign(side, cx.now.millis).is_ok() {
            self.settle(cx);
        }
    }

    pub(super) fn may_offer_draw(&self, side: Side) -> bool {
        let is_heard = match self.table.seat(!side) {
            Seat::Human => true,
            // On its own turn it is busy.
            Seat::Computer(_) => self.game().turn() == side,
            Seat::Remote => self.may_ask_friend(OfferKind::Draw),
        };
        is_heard && self.may_act_for(side) && self.game().may_offer(side, OfferKind::Draw)
    }

    pub(super) fn offer_draw(&mut self, side: Side, cx: &mut Context) {
        if !self.may_offer_draw(side) {
            return;
        }
        match self.table.seat(!side) {
            Seat::Remote => self.ask_friend(OfferKind::Draw, cx),
            Seat::Human => drop(self.saved.game.make_offer(side, OfferKind::Draw, cx.now.millis)),
            Seat::Computer(_) => {
                self.remark = Some(Remark::WeighingDraw);
                cx.think(Request::Weigh(self.game().judge().clone(), DRAW_SEARCH_NODES));
            }
        }
    }

    pub(super) fn answer(&mut self, kind: OfferKind, accept: bool, cx: &mut Context) {
        if let Some(room) = &self.room {
            return self.act(Action::Answer { step: room.step(), kind, accept }, cx);
        }
        if let Some(offer) = self.game().open_offer()
            && !self.lose_on_time(cx)
            && self.saved.game.answer(!offer.by, kind, accept, cx.now.millis).is_ok()
        {
            self.settle(cx);
        }
    }

    /// The computer answers the offer of a draw, knowing the player's lead.
    pub(super) fn hear_lead(&mut self, players_lead: i32, cx: &mut Context) {
        let (lead, player) = (-players_lead, self.game().turn());
        let accepts = lead <= LOSING || (lead <= LEVEL.0 && self.game().ply() >= LEVEL.1);
        if self.saved.game.make_offer(player, OfferKind::Draw, cx.now.millis).is_ok() {
            self.answer(OfferKind::Draw, accepts, cx);
        }
        self.remark = (!self.game().is_over()).then_some(Remark::DrawDeclined);
    }

    pub(super) fn may_review(&self) -> bool {
        let is_kept = self.room.as_ref().is_none_or(|room| room.visit.is_some());
        let has_played = self.room.is_none() || self.table.lone_player().is_some();
        is_kept && has_played && self.game().is_over() && self.game().ply() > 0
    }

    /// A room's seat stays beneath the review, with any offer of a rematch.
    pub(super) fn review(&mut self, cx: &mut Context) {
        if self.may_review() {
            self.file_for_review(cx);
            cx.fetch(self.saved.id.clone(), Intent::Review);
        }
    }

    /// Gives a finished game to its review, and stays beneath with the result.
    pub(in crate::controller) fn lend(&mut self, cx: &Context) -> Option<SavedGame> {
        self.is_lent = self.room.is_none() && self.game().is_over();
        // Once the engine has been heard, the result's points stay.
        self.before_rating = None;
        self.is_lent.then(|| self.to_saved(cx))
    }

    pub(in crate::controller) fn has_lent(&self, id: &GameId) -> bool {
        self.is_lent && self.saved.id == *id
    }

    /// Takes the game back as the review left it, unless it is no longer the one on the board.
    pub(in crate::controller) fn reclaim(&mut self, game: Option<SavedGame>, cx: &mut Context) {
        let returned = game.filter(|game| game.deleted.is_none()).map(Self::resume);
        match returned {
            Some(play)
                if play.game().ruling() == self.game().ruling()
                    && play.game().judge() == self.game().judge() =>
            {
                // A finished game is stored without the clocks that an undo restores.
                let sheet = play.game().sheet().clone();
                self.saved = play.saved.holding(Match::resume(sheet, self.game().state().clone()));
                self.is_lent = false;
            }
            _ => cx.close(),
        }
    }

    /// The player keeps their side, and the level is theirs from now on.
    pub(super) fn move_up(&mut self, level: Level, cx: &mut Context) {
        let Some(player) = self.table.lone_player() else { return };
        if self.next_level(cx) != Some(level) {
            return;
        }
        cx.prefer(Preference::Level(level));
        let mut seats = self.table.seats;
        seats[(!player).index()] = Seat::Computer(level);
        let mut table = Table::new(seats, cx.settings.move_limit);
        table.clock = self.game().clock().map(|clock| clock.reset());
        cx.replace(Route::Begin(Game::new(Position::start()).into(), table.into()));
    }

    /// The same game again. After a whole game from the opening position, a lone player changes sides.
    pub(super) fn rematch(&mut self, cx: &mut Context) {
        if self.room.is_some() {
            return self.ask_friend(OfferKind::Rematch, cx);
        }
        let mut from = self.game().judge().clone();
        from.rewind(self.table.start_ply);
        let is_standard = from.positions() == [Position::start()];
        let mut table = Table::new(self.table.seats, cx.settings.move_limit);
        if table.lone_player().is_some() {
            if cx.settings.match_strength {
                table.match_with(cx.progress.ratings.get(Discipline::Games).opponent());
            }
            if is_standard && self.game().is_over() {
                table.seats.reverse();
                table.flipped ^= true;
            }
        }
        table.clock = self.game().clock().map(|clock| clock.reset());
        if !is_standard {
            let has_odds = self.stake() == Some(Stake::Unrated(Unrated::Odds));
            table.forgo_rating(if has_odds { Unrated::Odds } else { Unrated::SetPosition });
        }
        cx.replace(Route::Begin(Game::from_line(&from).into(), table.into()));
    }
}
