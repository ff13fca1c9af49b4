//! A player for tests and benchmarks: it moves at random and checks what the room tells it.

use super::protocol::{
    Action, Greeting, Name, News, OfferKind, Problem, Replica, Secret, ServerMessage, Terms,
};
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::game::TimeControl;
use xiangqi_rules::judge::Ruling;

/// A finished game.
pub type Record = (Vec<Move>, Ruling);

pub struct Bot {
    pub replica: Replica,
    /// One for each game that has ended.
    pub records: Vec<Record>,
    random: fastrand::Rng,
    habits: Habits,
}

#[derive(Clone, Copy)]
pub struct Habits {
    /// It asks for rematches until it has played this many.
    pub games: usize,
    /// It resigns at this ply.
    pub plies: usize,
    /// It sometimes asks for an undo or a draw.
    pub asks: bool,
    pub time: Option<TimeControl>,
}

/// One bot that makes a room as Red, and one that joins it.
pub fn pair(habits: Habits, seed: u64) -> [Bot; 2] {
    let terms = Terms { time: habits.time, ..Terms::default() };
    let mut random = fastrand::Rng::with_seed(seed);
    let mut secret = || Secret::from_entropy(random.u128(..));
    let create =
        Greeting::Create { secret: secret(), name: Name::default(), side: Side::Red, terms };
    let join = Greeting::Join { secret: secret(), name: Name::default() };
    [create, join].map(|greeting| Bot::new(greeting, habits, random.u64(..)))
}

impl Bot {
    pub fn new(greeting: Greeting, habits: Habits, seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { replica: Replica::new(greeting), records: Vec::new(), random, habits }
    }

    pub fn is_done(&self) -> bool {
        self.records.len() >= self.habits.games
    }

    /// Fails if the room has forgotten or changed what it had acknowledged, or turns the bot away.
    pub fn receive(&mut self, message: ServerMessage) -> Result<(), String> {
        let before = self.replica.state().map(|state| (state.game, state.step, state.result));
        let had = self.replica.judge().moves().to_vec();
        let sent = self.replica.move_in_flight();
        match self.replica.receive(message) {
            Some(News::Refused(why)) if why.is_final() || why == Problem::IllegalMove => {
                return Err(why.to_string());
            }
            Some(News::Changed) => {}
            _ => return Ok(()),
        }
        let has = self.replica.judge().moves();
        let Some(state) = self.replica.state() else {
            return Ok(());
        };
        if let Some((game, step, result)) = before.filter(|&(game, ..)| game >= state.game) {
            let intact = match state.step.checked_sub(step) {
                Some(0) => has == had && (result.is_none() || result == state.result),
                Some(1) if has.len() > had.len() => {
                    has[..has.len() - 1] == had && sent.is_none_or(|mv| has.last() == Some(&mv))
                }
                Some(1) => self.habits.asks && had.starts_with(has),
                later => later.is_some() && (self.habits.asks || has.starts_with(&had)),
            };
            if !intact || game != state.game {
                return Err(format!("{had:?} at step {step} became {has:?} at {}", state.step));
            }
        }
        if let Some(ruling) = state.result
            && self.records.len() < state.game as usize
        {
            self.records.push((has.to_vec(), ruling));
        }
        Ok(())
    }

    /// Does the next thing, if there is one and the last has been answered.
    pub fn act(&mut self) -> Option<Action> {
        let action = self.choose()?;
        self.replica.act(action);
        Some(action)
    }

    fn choose(&mut self) -> Option<Action> {
        if !self.replica.is_settled() {
            return None;
        }
        let state = self.replica.state()?;
        let side = state.side()?;
        let step = state.step;
        let judge = self.replica.judge();
        if let Some(knock) = state.knocks.first() {
            return Some(Action::Admit { id: knock.id, accept: true });
        }
        match state.offer.filter(|request| !request.declined) {
            Some(request) if request.by == side && request.kind == OfferKind::Rematch => None,
            Some(request) if request.by != side => {
                let accept = request.kind == OfferKind::Rematch || self.random.u8(..3) == 0;
                Some(Action::Answer { step, kind: request.kind, accept })
            }
            _ if self.is_done() || !state.has_begun() => None,
            _ if state.result.is_some() => Some(Action::Ask { step, kind: OfferKind::Rematch }),
            _ if self.habits.asks && self.random.u8(..100) == 0 => {
                let kind = if self.random.u8(..4) == 0 { OfferKind::Draw } else { OfferKind::Undo };
                Some(Action::Ask { step, kind })
            }
            _ if judge.position().turn() != side => None,
            _ if judge.moves().len() >= self.habits.plies => Some(Action::Resign),
            _ => self
                .random
                .choice(judge.position().legal_moves())
                .map(|mv| Action::Move { step, mv }),
        }
    }
}
