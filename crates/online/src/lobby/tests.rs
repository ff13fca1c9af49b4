use super::*;
use crate::protocol::{Action, Name, Phrase, Secret, State, Terms};
use xiangqi_rules::board::Side;
use xiangqi_rules::samples::mv;

fn code() -> Code {
    Code::from_entropy(7)
}

fn secret(who: u128) -> Secret {
    Secret::from_entropy(who)
}

fn create(who: u128) -> Greeting {
    let name = Name::default();
    let terms = Terms::default();
    Greeting::Create { secret: secret(who), name, side: Side::Red, terms }
}

fn join(who: u128) -> Greeting {
    Greeting::Join { secret: secret(who), name: Name::default() }
}

fn knock(who: u128) -> Greeting {
    Greeting::Knock { secret: secret(who), name: Name::new("Wei") }
}

impl Lobby {
    /// Connection 1 has made the room, as Red.
    fn with_host(capacity: Capacity) -> Self {
        let mut lobby = Self::new(capacity, Vec::new());
        lobby.call(1, Some(code()), create(1));
        lobby
    }

    fn call(&mut self, id: ConnectionId, code: Option<Code>, greeting: Greeting) -> Batch {
        self.connect(id, Caller { address: [127, 0, 0, 1].into(), code });
        self.hear(id, ClientMessage::Open(greeting))
    }

    fn hear(&mut self, id: ConnectionId, message: ClientMessage) -> Batch {
        self.receive(id, message, 0);
        self.flush(0)
    }

    fn act(&mut self, id: ConnectionId, seq: u32, action: Action) -> Batch {
        self.hear(id, ClientMessage::Act { seq, action })
    }
}

impl Batch {
    fn state(&self, id: ConnectionId) -> Option<&State> {
        self.letters.iter().find_map(|(to, message)| match message {
            ServerMessage::State(state) if *to == id => Some(&**state),
            _ => None,
        })
    }

    fn problem(&self, id: ConnectionId) -> Option<Problem> {
        self.letters.iter().find_map(|(to, message)| match message {
            ServerMessage::Refused(refused) if *to == id => Some(refused.reason),
            _ => None,
        })
    }
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    lobby.call(2, Some(code()), join(2));
    let action = Action::Move { step: 0, mv: mv("h2e2") };
    let first = lobby.act(1, 1, action);
    assert_eq!((first.writes.len(), &first.state(2).unwrap().moves), (1, &vec![mv("h2e2")]));
    let second = lobby.act(1, 1, action);
    assert!(second.writes.is_empty() && second.letters.is_empty());
}

#[test]
fn a_seat_opens_only_to_its_secret_and_to_one_connection() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    lobby.call(2, Some(code()), join(2));
    let rejoin = |who| Greeting::Rejoin { secret: secret(who) };
    assert_eq!(lobby.call(3, Some(code()), join(3)).problem(3), Some(Problem::SeatsTaken));
    assert_eq!(lobby.call(4, Some(code()), rejoin(3)).problem(4), Some(Problem::WrongSecret));
    assert_eq!(lobby.call(5, Some(code()), create(3)).problem(5), Some(Problem::CodeTaken));
    let back = lobby.call(6, Some(code()), rejoin(2));
    assert_eq!(back.problem(2), Some(Problem::Replaced));
    assert_eq!(back.state(6).unwrap().side(), Some(Side::Black));
    assert!(lobby.act(2, 1, Action::Resign).writes.is_empty());
}

#[test]
fn each_side_sees_when_the_other_is_away() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    let black_is_present = |batch: Batch| batch.state(1).unwrap().black.clone().unwrap().present;
    assert!(black_is_present(lobby.call(2, Some(code()), join(2))));
    lobby.disconnect(2, 0);
    assert!(!black_is_present(lobby.flush(0)));
}

#[test]
fn a_spectator_sees_and_hears_but_cannot_act() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    assert_eq!(lobby.call(2, Some(code()), Greeting::Watch).state(1).unwrap().spectators, 1);
    assert_eq!(lobby.act(2, 1, Action::Leave).problem(2), Some(Problem::NotSeated));
    let hello = || ClientMessage::Say(Phrase::Hello);
    assert_eq!(lobby.hear(2, hello()).problem(2), Some(Problem::NotSeated));
    assert_eq!(lobby.hear(1, hello()).letters.len(), 2);
    assert_eq!(lobby.hear(1, hello()).problem(1), Some(Problem::TooTalkative));
    let problems = (3..53).map(|id| lobby.call(id, Some(code()), Greeting::Watch).problem(id));
    assert_eq!(problems.flatten().collect::<Vec<_>>(), [Problem::RoomFull]);
}

#[test]
fn a_guesser_is_shut_out_but_a_player_at_the_same_address_is_not() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    for id in 10..20 {
        let guess = Some(Code::from_entropy(id.into()));
        assert_eq!(lobby.call(id, guess, join(2)).problem(id), Some(Problem::NoSuchRoom));
    }
    assert_eq!(lobby.call(2, Some(code()), join(2)).problem(2), Some(Problem::TooManyAttempts));
    assert!(lobby.call(3, Some(code()), Greeting::Rejoin { secret: secret(1) }).state(3).is_some());
}

#[test]
fn looking_for_a_room_is_no_way_round_the_limit_on_guesses() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    let mut look_for = |code| lobby.look_for([127, 0, 0, 1].into(), code, 0);
    for guess in 10..20 {
        assert_eq!(look_for(code()), Ok(()));
        assert_eq!(look_for(Code::from_entropy(guess)), Err(Problem::NoSuchRoom));
    }
    assert_eq!(look_for(code()), Err(Problem::TooManyAttempts));
    assert!(lobby.holds_seat(code(), &secret(1)) && !lobby.holds_seat(code(), &secret(2)));
}

#[test]
fn rooms_are_limited_in_all_and_for_each_address() {
    for (capacity, made, problem) in [
        (Capacity::Rooms(3), 3, Problem::ServerFull),
        (Capacity::Only(code()), 1, Problem::ServerFull),
        (Capacity::Rooms(99), 20, Problem::TooManyAttempts),
    ] {
        let mut lobby = Lobby::with_host(capacity);
        let mut attempt = |id: u64| lobby.call(id, Some(Code::from_entropy(id.into())), create(2));
        assert_eq!((10..40).find_map(|id| attempt(id).problem(id)), Some(problem));
        assert_eq!(lobby.rooms().len(), made);
    }
}

#[test]
fn one_who_knocks_learns_nothing_until_the_host_accepts() {
    let mut lobby = Lobby::with_host(Capacity::Only(code()));
    for (id, greeting) in [(8, Greeting::Watch), (9, join(9))] {
        assert_eq!(lobby.call(id, None, greeting).problem(id), Some(Problem::Malformed));
    }
    for id in 2..5 {
        let batch = lobby.call(id, None, knock(id.into()));
        assert!(batch.state(id).is_none());
        assert_eq!(batch.state(1).unwrap().knocks.len() as u64, id - 1);
    }
    let admit = |id, accept| Action::Admit { id, accept };
    assert_eq!(lobby.act(2, 1, admit(2, true)).problem(2), Some(Problem::NotSeated));
    assert_eq!(lobby.act(1, 1, admit(2, false)).problem(2), Some(Problem::Declined));
    let accepted = lobby.act(1, 2, admit(3, true));
    assert_eq!(accepted.state(3).unwrap().side(), Some(Side::Black));
    assert_eq!(accepted.problem(4), Some(Problem::SeatsTaken));
}

#[test]
fn a_room_goes_when_all_have_left_or_it_has_stood_empty() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    assert_eq!(lobby.act(1, 1, Action::Leave).problem(1), Some(Problem::RoomClosed));
    assert_eq!(lobby.rooms().len(), 0);

    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    let rooms_at = |lobby: &mut Lobby, now| {
        lobby.tick(now);
        lobby.flush(now);
        lobby.rooms().len()
    };
    let kept = limits::KEEP_UNJOINED_MS;
    assert_eq!(rooms_at(&mut lobby, 2 * kept), 1);
    lobby.disconnect(1, 2 * kept);
    assert_eq!([3 * kept, 3 * kept + 1].map(|now| rooms_at(&mut lobby, now)), [1, 0]);
}

#[test]
fn one_who_joins_just_as_the_maker_leaves_is_not_left_in_a_dead_game() {
    let mut lobby = Lobby::with_host(Capacity::Rooms(9));
    lobby.receive(1, ClientMessage::Act { seq: 1, action: Action::Leave }, 0);
    assert_eq!(lobby.call(2, Some(code()), join(2)).problem(2), Some(Problem::RoomClosed));
    assert_eq!(lobby.rooms().len(), 0);
}
