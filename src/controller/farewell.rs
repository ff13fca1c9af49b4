//! A last call at a room whose seat was given up: to resign if the player did, and to learn how the
//! game stands.

use xiangqi_online::protocol::{Action, ClientMessage, Greeting, Link, News, Replica};

use super::network::LastWord;
use crate::model::online::Parting;

#[derive(Clone, Debug)]
pub(crate) struct Farewell {
    replica: Replica,
    keeps_open: bool,
    has_said_so: bool,
}

impl Farewell {
    pub(crate) fn new(parting: &Parting) -> Self {
        let replica = Replica::new(Greeting::Rejoin { secret: parting.secret.clone() });
        Self { replica, keeps_open: parting.keeps_open, has_said_so: false }
    }

    /// Returns what to send.
    pub(crate) fn hear(&mut self, link: Link) -> Vec<ClientMessage> {
        match link {
            Link::Found(_) => {}
            Link::Up => self.replica.connected(),
            Link::Down(_) => self.replica.disconnected(),
            Link::Message(message) => {
                let is_changed = self.replica.receive(message) == Some(News::Changed);
                if is_changed && !self.is_done() && !self.has_said_so {
                    self.has_said_so = true;
                    self.replica.act(Action::Leave);
                }
            }
        }
        self.replica.take_outgoing()
    }

    /// To tell a room that one leaves is to resign, so one who keeps a game open says nothing.
    pub(crate) fn is_done(&self) -> bool {
        let Some(state) = self.replica.state() else { return false };
        let own = state.side().and_then(|side| state.player(side));
        own.is_none_or(|own| own.left) || (self.keeps_open && state.is_playing())
    }

    pub(crate) fn last_word(&self) -> Option<LastWord> {
        let (state, moves) = (self.replica.state()?, self.replica.judge().moves().to_vec());
        Some(LastWord { game: state.game, moves, ruling: state.result })
    }
}
