//! The ways a game ends, and the rematch.

use super::{Play, Question, Remark};
use crate::controller::context::Context;
use crate::controller::host::Sound;
use crate::controller::screen::Behaviour;
use crate::controller::thinking::Request;
use crate::model::board::Position;
use crate::model::game::{Clock, Game};
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::{Seat, Table};

/// The computer takes a draw when it stands this much worse, in hundredths of a soldier,
const LOSING: i32 = -200;
/// or no better than this once so many plies have been played.
const LEVEL: (i32, usize) = (40, 50);
const DRAW_SEARCH_NODES: u64 = 60_000;

impl Play {
    /// The judge's ruling, unless the players have waived its kind.
    pub(super) fn ruling_now(&self) -> Option<Ruling> {
        let is_repetition = |ruling: &Ruling| {
            matches!(
                ruling.reason,
                Reason::Repetition | Reason::PerpetualCheck | Reason::PerpetualChase
            )
        };
        self.judge
            .ruling()
            .filter(|ruling| !(self.table.ignores_repetition && is_repetition(ruling)))
    }

    pub(super) fn finish(&mut self, ruling: Ruling, cx: &mut Context) {
        self.table.ruling = Some(ruling);
        self.hand.release();
        let (winner, player) = (ruling.outcome.winner(), self.table.lone_player());
        if let Some(winner) = winner {
            cx.sound(if player == Some(!winner) { Sound::Loss } else { Sound::Win });
        }
        if let Some(player) = player.filter(|_| !self.table.casual && self.table.ply >= 2)
            && let Seat::Computer(level) = self.table.seat(!player)
        {
            self.before_rating = Some(cx.progress.clone());
            if winner == Some(player) {
                cx.settings.levels_beaten.insert(level);
            }
            let today = cx.now.day();
            cx.progress_mut().record_game(level, player, ruling.outcome, today);
            self.table.casual = true;
        }
        self.carry_on(cx);
    }

    pub(super) fn lose_on_time(&mut self, cx: &mut Context) -> bool {
        let flagged = self.table.clock.and_then(|clock| clock.flagged(cx.now.millis));
        if let Some(side) = flagged {
            self.finish(Ruling::loss_for(side, Reason::Timeout), cx);
        }
        flagged.is_some()
    }

    /// Asks nothing first, since undo takes it back.
    pub(super) fn resign(&mut self, cx: &mut Context) {
        if !self.is_over() && !self.table.is_watched() {
            let side = self.table.lone_player().unwrap_or(self.position().turn());
            self.finish(Ruling::loss_for(side, Reason::Resignation), cx);
        }
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) {
        if !self.is_players_turn() {
            return;
        }
        if self.table.lone_player().is_none() {
            self.question = Some(Question::Draw(self.position().turn()));
            return;
        }
        self.remark = Some(Remark::WeighingDraw);
        cx.think(Request::Weigh(self.judge.clone(), DRAW_SEARCH_NODES));
    }

    /// The computer answers the offer of a draw, knowing the player's lead.
    pub(super) fn hear_lead(&mut self, players_lead: i32, cx: &mut Context) {
        let lead = -players_lead;
        if lead <= LOSING || (lead <= LEVEL.0 && self.judge.moves().len() >= LEVEL.1) {
            self.finish(Ruling::draw(Reason::Agreement), cx);
        } else {
            self.carry_on(cx);
            self.remark = Some(Remark::DrawDeclined);
        }
    }

    /// The same game again. After a whole game from the opening position, a lone player changes sides.
    pub(super) fn rematch(&mut self, cx: &mut Context) {
        let mut from = self.judge.clone();
        while from.moves().len() > self.table.start_ply && from.undo().is_some() {}
        let is_standard = from.positions() == [Position::start()];
        let mut table = Table::new(self.table.seats, self.table.limit);
        if let Some(player) = table.lone_player() {
            if cx.settings.match_strength {
                table.seats[(!player).index()] = Seat::Computer(cx.progress.rating().opponent());
            }
            if is_standard && self.is_over() {
                table.seats.reverse();
                table.flipped ^= true;
            }
        }
        table.clock = self.table.clock.map(|clock| Clock::new(clock.control()));
        table.casual = !is_standard;
        // Stopping the clock stores this game, which must not then count as the later of the two.
        self.sleep(cx);
        let rematch = Self::begin(Game::from_line(&from), table, cx);
        cx.replace(rematch);
    }
}
