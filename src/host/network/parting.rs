//! Tells a room that its player has left for good, over a connection of its own.

use std::time::{Duration, SystemTime};

use tokio::sync::mpsc::unbounded_channel;
use tokio::time::timeout;

use crate::controller::mailbox::Mailbox;
use crate::controller::online::Event;
use crate::model::online::Parting;
use xiangqi_online::client::Client;
use xiangqi_online::limits::KEEP_PLAYING_MS;
use xiangqi_online::protocol::{Action, Greeting, Link, News, Replica, State};

/// A host may be gone for ever, so after this long the rest waits for the app's next start.
const PATIENCE: Duration = Duration::from_secs(5 * 60);

pub(super) async fn deliver(parting: Parting, mailbox: Mailbox) {
    let (code, now) = (parting.code, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
    let is_too_late = now.as_secs().saturating_sub(parting.at) > KEEP_PLAYING_MS / 1000;
    if is_too_late || timeout(PATIENCE, leave(parting)).await.is_ok() {
        mailbox.send(Event::Parted(code));
    }
}

/// Returns once the room has confirmed, or has refused for good, at which the client ends.
async fn leave(Parting { server, code, secret, .. }: Parting) {
    let (reports, mut links) = unbounded_channel();
    let client = Client::start(server, Some(code), move |link| drop(reports.send(link)));
    let (mut replica, mut has_said) = (Replica::new(Greeting::Rejoin { secret }), false);
    let has_left = |state: &State| Some(state.player(state.side()?)?.left);
    while let Some(link) = links.recv().await {
        match link {
            Link::Up => replica.connected(),
            Link::Down(_) => replica.disconnected(),
            Link::Message(message) => {
                let is_changed = replica.receive(message) == Some(News::Changed);
                if replica.state().and_then(has_left) == Some(true) {
                    return;
                } else if is_changed && !std::mem::replace(&mut has_said, true) {
                    replica.act(Action::Leave);
                }
            }
        }
        replica.take_outgoing().into_iter().for_each(|message| client.send(message));
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::net::{Ipv4Addr, SocketAddr, TcpListener};

    use axum::Router;
    use futures_util::{SinkExt, StreamExt};
    use tokio_tungstenite::tungstenite::Message;

    use super::*;
    use crate::controller;
    use crate::model::board::Side;
    use crate::model::judge::{Reason, Ruling};
    use xiangqi_online::client::dial;
    use xiangqi_online::protocol::{
        ClientMessage, Code, Name, Secret, ServerAddress, ServerMessage, Terms,
    };
    use xiangqi_online::server::{Options, Server};

    const LIMIT: Duration = Duration::from_secs(60);

    fn red_leaves(address: SocketAddr, at: u64) -> Parting {
        let (code, secret) = (Code::from_entropy(1), Secret::from_entropy(1));
        Parting { server: ServerAddress::plain(address), code, secret, at }
    }

    async fn is_confirmed(parting: Parting) -> bool {
        let (sender, events) = std::sync::mpsc::channel();
        let mailbox = Mailbox::new(move |event| drop(sender.send(event)));
        timeout(LIMIT, deliver(parting, mailbox)).await.unwrap();
        matches!(events.try_recv(), Ok(controller::Event::Online(Event::Parted(_))))
    }

    async fn enter(room: &Parting, greeting: Greeting) -> State {
        let mut socket = dial(&room.server, Some(room.code), &[]).await.unwrap();
        socket.send(Message::text(ClientMessage::Open(greeting).to_json())).await.unwrap();
        let text = timeout(LIMIT, socket.next()).await.unwrap().unwrap().unwrap();
        match ServerMessage::from_json(text.to_text().unwrap()) {
            Some(ServerMessage::State(state)) => *state,
            other => panic!("{other:?}"),
        }
    }

    #[tokio::test]
    async fn a_resignation_reaches_its_room_and_is_harmless_twice_or_with_no_room() {
        let (folder, loopback) = (tempfile::tempdir().unwrap(), (Ipv4Addr::LOCALHOST, 0).into());
        let options = Options::for_one_room(loopback, folder.path(), Code::from_entropy(1));
        let server = Server::open(options).unwrap();
        let parting = red_leaves(server.address(), u64::MAX);
        tokio::spawn(server.run(Router::new(), pending()));
        assert!(is_confirmed(parting.clone()).await, "there is no room yet");

        let (secret, name) = (Secret::from_entropy, Name::default);
        let (side, terms) = (Side::Red, Terms::default());
        enter(&parting, Greeting::Create { secret: secret(1), name: name(), side, terms }).await;
        enter(&parting, Greeting::Join { secret: secret(2), name: name() }).await;
        for _ in 0..2 {
            assert!(is_confirmed(parting.clone()).await);
            let state = enter(&parting, Greeting::Rejoin { secret: secret(2) }).await;
            assert_eq!(state.result, Some(Ruling::loss_for(Side::Red, Reason::Resignation)));
            assert!(state.red.unwrap().left);
        }
    }

    #[tokio::test]
    async fn one_that_is_older_than_any_room_is_dropped_unsent() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        assert!(is_confirmed(red_leaves(listener.local_addr().unwrap(), 0)).await);
        assert!(listener.accept().is_err());
    }
}
