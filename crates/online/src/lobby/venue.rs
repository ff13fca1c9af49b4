//! One room with the connections that are in it.

use super::{ConnectionId, Letter};
use crate::limits::{self, Allowance};
use crate::protocol::{
    Action, Code, Greeting, Knock, Name, Phrase, Problem, Refused, Secret, ServerMessage,
};
use crate::room::Room;
use xiangqi_rules::board::Side;

#[derive(Debug)]
enum Role {
    /// Known by the secret, since a rematch changes the side.
    Player(Secret),
    Spectator,
    Knocking(Secret, Name),
}

#[derive(Debug)]
struct Member {
    id: ConnectionId,
    role: Role,
    /// How many of the room's moves this member has been sent.
    has_moves: usize,
    rev: u64,
    phrases: Allowance,
}

#[derive(Debug)]
pub(super) struct Venue {
    pub(super) room: Room,
    members: Vec<Member>,
    /// The room differs from what is stored.
    pub(super) unsaved: bool,
    /// The members are owed a state.
    untold: bool,
}

impl Venue {
    pub(super) fn new(mut room: Room) -> Self {
        room.resume();
        Self { room, members: Vec::new(), unsaved: false, untold: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn changed(&mut self, now: u64) {
        self.room.touch(now);
        self.unsaved = true;
        self.untold = true;
    }

    fn side_of(&self, member: &Member) -> Option<Side> {
        match &member.role {
            Role::Player(secret) => self.room.side_of(secret),
            _ => None,
        }
    }

    fn spectators(&self) -> usize {
        self.members.iter().filter(|member| matches!(member.role, Role::Spectator)).count()
    }

    fn knocks(&self) -> impl Iterator<Item = Knock> {
        self.members.iter().filter_map(|member| match &member.role {
            Role::Knocking(_, name) => Some(Knock { id: member.id, name: name.clone() }),
            _ => None,
        })
    }

    /// Lets a connection in. A secret that has a seat gets it back, whatever else was asked.
    pub(super) fn enter(
        &mut self,
        id: ConnectionId,
        greeting: Greeting,
        now: u64,
        post: &mut Vec<Letter>,
    ) -> Result<(), Problem> {
        let seated = greeting.secret().filter(|secret| self.room.side_of(secret).is_some());
        let role = match (seated.cloned(), greeting) {
            (Some(secret), _) => Role::Player(secret),
            (None, Greeting::Create { .. }) => return Err(Problem::CodeTaken),
            (None, Greeting::Rejoin { .. }) => return Err(Problem::WrongSecret),
            (None, Greeting::Join { secret, name }) => {
                self.room.sit(secret.clone(), name)?;
                self.turn_knocks_away(post);
                Role::Player(secret)
            }
            (None, Greeting::Knock { secret, name }) => {
                self.room.free_side().ok_or(Problem::SeatsTaken)?;
                self.displace(
                    id,
                    |role| matches!(role, Role::Knocking(s, _) if *s == secret),
                    post,
                )?;
                if self.knocks().count() >= limits::KNOCKS {
                    return Err(Problem::RoomFull);
                }
                post.push((id, ServerMessage::Waiting));
                Role::Knocking(secret, name)
            }
            (None, Greeting::Watch) if self.spectators() < limits::SPECTATORS => Role::Spectator,
            (None, Greeting::Watch) => return Err(Problem::RoomFull),
        };
        if let Role::Player(secret) = &role {
            self.displace(id, |role| matches!(role, Role::Player(s) if s == secret), post)?;
            self.room.call_time(now);
            self.changed(now);
        }
        self.members.push(Member { id, role, has_moves: 0, rev: 0, phrases: Allowance::default() });
        self.untold = true;
        Ok(())
    }

    /// Dismisses the earlier connection that had this role. A greeting that was delayed on a dead
    /// connection must not displace its successor.
    fn displace(
        &mut self,
        id: ConnectionId,
        is_same: impl Fn(&Role) -> bool,
        post: &mut Vec<Letter>,
    ) -> Result<(), Problem> {
        if self.members.iter().any(|member| member.id > id && is_same(&member.role)) {
            return Err(Problem::Replaced);
        }
        self.dismiss(|member| is_same(&member.role), Problem::Replaced, post);
        Ok(())
    }

    pub(super) fn exit(&mut self, id: ConnectionId, now: u64) {
        if self.members.iter().any(|member| member.id == id && self.side_of(member).is_some()) {
            self.changed(now);
        }
        self.members.retain(|member| member.id != id);
        self.untold = true;
    }

    fn dismiss(&mut self, whom: impl Fn(&Member) -> bool, why: Problem, post: &mut Vec<Letter>) {
        let dismissed = self.members.extract_if(.., |member| whom(member));
        post.extend(dismissed.map(|member| (member.id, ServerMessage::Refused(why.into()))));
    }

    fn turn_knocks_away(&mut self, post: &mut Vec<Letter>) {
        self.dismiss(|m| matches!(m.role, Role::Knocking(..)), Problem::SeatsTaken, post);
    }

    pub(super) fn close(&mut self, post: &mut Vec<Letter>) {
        self.dismiss(|_| true, Problem::RoomClosed, post);
    }

    fn player(&self, id: ConnectionId) -> Result<(Side, Secret), Problem> {
        match self.members.iter().find(|member| member.id == id).map(|member| &member.role) {
            Some(Role::Player(secret)) => self.room.side_of(secret).zip(Some(secret.clone())),
            _ => None,
        }
        .ok_or(Problem::NotSeated)
    }

    pub(super) fn act(
        &mut self,
        id: ConnectionId,
        seq: u32,
        action: Action,
        now: u64,
        post: &mut Vec<Letter>,
    ) -> Result<(), Refused> {
        let (side, secret) = self.player(id)?;
        if seq <= self.room.acked(side) {
            return Ok(());
        }
        if self.room.call_time(now) {
            self.changed(now);
        }
        match action {
            Action::Move { step, mv } => self.room.play(side, step, mv, now)?,
            Action::Ask { step, kind } => self.room.ask(side, step, kind, now)?,
            Action::Answer { step, kind, accept } => {
                self.room.answer(side, step, kind, accept, now)?
            }
            Action::Admit { id, accept } => self.admit(id, accept, post)?,
            Action::Resign => self.room.resign(side, now)?,
            Action::Leave => self.room.leave(side, now),
        }
        self.room.acknowledge(&secret, seq);
        for member in &mut self.members {
            member.has_moves = member.has_moves.min(self.room.moves().len());
        }
        self.changed(now);
        Ok(())
    }

    fn admit(&mut self, id: u64, accept: bool, post: &mut Vec<Letter>) -> Result<(), Problem> {
        let member = self.members.iter_mut().find(|member| member.id == id);
        let member = member.ok_or(Problem::NothingToAnswer)?;
        let Role::Knocking(secret, name) = &member.role else {
            return Err(Problem::NothingToAnswer);
        };
        if accept {
            self.room.sit(secret.clone(), name.clone())?;
            member.role = Role::Player(secret.clone());
            self.turn_knocks_away(post);
        } else {
            self.dismiss(|member| member.id == id, Problem::Declined, post);
        }
        Ok(())
    }

    pub(super) fn say(
        &mut self,
        id: ConnectionId,
        phrase: Phrase,
        now: u64,
        post: &mut Vec<Letter>,
    ) -> Result<(), Problem> {
        let (side, _) = self.player(id)?;
        let speaker = self.members.iter_mut().find(|member| member.id == id);
        if !speaker.is_some_and(|member| member.phrases.take(limits::PHRASES, now)) {
            return Err(Problem::TooTalkative);
        }
        let hearers = self.members.iter().filter(|m| !matches!(m.role, Role::Knocking(..)));
        post.extend(hearers.map(|member| (member.id, ServerMessage::Said { side, phrase })));
        Ok(())
    }

    /// Sends each member one state for all that has happened since the last.
    pub(super) fn tell(&mut self, code: Code, now: u64, post: &mut Vec<Letter>) {
        if !std::mem::take(&mut self.untold) {
            return;
        }
        let sides: Vec<_> = self.members.iter().map(|member| self.side_of(member)).collect();
        let spectators = self.spectators();
        let knocks = self.knocks().collect::<Vec<_>>();
        for (member, &side) in self.members.iter_mut().zip(&sides) {
            if matches!(member.role, Role::Knocking(..)) {
                continue;
            }
            let mut state = self.room.state(code, side, member.has_moves, now);
            member.has_moves = self.room.moves().len();
            member.rev += 1;
            state.rev = member.rev;
            state.spectators = spectators;
            for (side, player) in [(Side::Red, &mut state.red), (Side::Black, &mut state.black)] {
                if let Some(player) = player {
                    player.present = sides.contains(&Some(side));
                }
            }
            if side.is_some() {
                state.knocks.clone_from(&knocks);
            }
            post.push((member.id, ServerMessage::State(state.into())));
        }
    }
}
