//! A client's side of the protocol, across any number of connections.

use super::{
    Action, ClientMessage, Greeting, Phrase, Problem, ServerAddress, ServerMessage, State, Trouble,
};
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};

/// What becomes of a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// An address that named no scheme has answered, with this one.
    Found(ServerAddress),
    Up,
    Message(ServerMessage),
    Down(Trouble),
}

/// What a message from the room meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Changed,
    Waiting,
    Said(Side, Phrase),
    Refused(Problem),
}

/// Keeps the room's state, and each action until the room has answered it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replica {
    greeting: Greeting,
    /// Its moves have been taken out, into `judge`.
    state: Option<State>,
    judge: Judge,
    /// Whether the present connection has brought a state.
    live: bool,
    unanswered: Vec<(u32, Action)>,
    last_seq: u32,
    outgoing: Vec<ClientMessage>,
}

impl Replica {
    pub fn new(greeting: Greeting) -> Self {
        Self {
            greeting,
            state: None,
            judge: Judge::new(Position::start(), MoveLimit::default()),
            live: false,
            unanswered: Vec::new(),
            last_seq: 0,
            outgoing: Vec::new(),
        }
    }

    /// What the next connection will open with.
    pub fn greeting(&self) -> &Greeting {
        &self.greeting
    }

    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    /// The moves that the room has stored.
    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    pub fn is_live(&self) -> bool {
        self.live
    }

    #[cfg(any(test, feature = "bot"))]
    pub(crate) fn is_settled(&self) -> bool {
        self.unanswered.is_empty()
    }

    /// The player's move that is still on its way.
    pub fn move_in_flight(&self) -> Option<Move> {
        let now = self.state.as_ref().filter(|state| state.is_playing())?.step;
        self.unanswered.iter().find_map(|&(_, action)| match action {
            Action::Move { step, mv } if step == now => Some(mv),
            _ => None,
        })
    }

    /// The messages to send on the present connection.
    pub fn take_outgoing(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn connected(&mut self) {
        self.disconnected();
        self.outgoing.push(ClientMessage::Open(self.greeting.clone()));
    }

    pub fn disconnected(&mut self) {
        self.live = false;
        self.outgoing.clear();
    }

    /// Sends `action` now or after the next rejoin. Only a seated player can act.
    pub fn act(&mut self, action: Action) {
        if self.state.as_ref().and_then(State::side).is_none() {
            return;
        }
        self.last_seq = self.last_seq.saturating_add(1);
        self.unanswered.push((self.last_seq, action));
        if self.live {
            self.outgoing.push(ClientMessage::Act { seq: self.last_seq, action });
        }
    }

    pub fn say(&mut self, phrase: Phrase) {
        if self.live {
            self.outgoing.push(ClientMessage::Say(phrase));
        }
    }

    pub fn receive(&mut self, message: ServerMessage) -> Option<News> {
        match message {
            ServerMessage::State(state) => self.follow(*state),
            ServerMessage::Waiting => Some(News::Waiting),
            ServerMessage::Said { side, phrase } => Some(News::Said(side, phrase)),
            ServerMessage::Refused(refused) => {
                self.unanswered.retain(|&(seq, _)| Some(seq) != refused.seq);
                Some(News::Refused(refused.reason))
            }
        }
    }

    fn follow(&mut self, mut state: State) -> Option<News> {
        if self.live && self.state.as_ref().is_some_and(|known| known.rev >= state.rev) {
            return None;
        }
        if self.follow_moves(&mut state).is_none() {
            return Some(News::Refused(Problem::Malformed));
        }
        if let (Some(you), Some(secret)) = (state.you, self.greeting.secret()) {
            self.greeting = Greeting::Rejoin { secret: secret.clone() };
            self.last_seq = self.last_seq.max(you.acked);
            self.unanswered.retain(|&(seq, _)| seq > you.acked);
        }
        if !std::mem::replace(&mut self.live, true) {
            let again = |&(seq, action)| ClientMessage::Act { seq, action };
            self.outgoing.extend(self.unanswered.iter().map(again));
        }
        self.state = Some(state);
        Some(News::Changed)
    }

    /// Changes nothing and returns `None` if the moves make no game: a server is not trusted.
    fn follow_moves(&mut self, state: &mut State) -> Option<()> {
        let moves = std::mem::take(&mut state.moves);
        let kept = *self.judge.positions().get(state.from)?;
        moves.iter().try_fold(kept, |position, &mv| position.play(mv)).ok()?;
        if state.from == 0 {
            self.judge = Judge::new(Position::start(), state.terms.move_limit);
        }
        while self.judge.moves().len() > state.from {
            self.judge.undo();
        }
        moves.into_iter().try_for_each(|mv| self.judge.play(mv)).ok()
    }
}
