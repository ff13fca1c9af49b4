//! Tells a room that its player has left for good, over a connection of its own.

use std::time::{Duration, SystemTime};

use tokio::sync::mpsc::unbounded_channel;
use tokio::time::timeout;

use xiangqi_online::client::Client;
use xiangqi_online::limits::KEEP_PLAYING_MS;

use crate::controller::farewell::Farewell;
use crate::controller::mailbox::Mailbox;
use crate::controller::network::{LastWord, Reply};
use crate::model::online::Parting;

/// A host may be gone for ever, so after this long the rest waits for the app's next start.
const PATIENCE: Duration = Duration::from_secs(5 * 60);

pub(super) async fn deliver(parting: Parting, mailbox: Mailbox) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    if now.as_secs().saturating_sub(parting.at) > KEEP_PLAYING_MS / 1000 {
        mailbox.send(Reply::Parted(parting, None));
    } else if let Ok(word) = timeout(PATIENCE, leave(&parting)).await {
        mailbox.send(Reply::Parted(parting, word));
    }
}

/// Returns once the room has had its last word, or has refused for good, at which the client ends.
async fn leave(parting: &Parting) -> Option<LastWord> {
    let (reports, mut links) = unbounded_channel();
    let report = move |link| drop(reports.send(link));
    let client = Client::start(parting.server.clone(), Some(parting.code), report);
    let mut farewell = Farewell::new(parting);
    while let Some(link) = links.recv().await {
        for message in farewell.hear(link) {
            client.send(message);
        }
        if farewell.is_done() {
            break;
        }
    }
    farewell.last_word()
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::net::{Ipv4Addr, SocketAddr, TcpListener};

    use axum::Router;
    use futures_util::{SinkExt, StreamExt};
    use tokio_tungstenite::tungstenite::Message;

    use super::*;
    use crate::controller::event::Event;
    use crate::model::board::Side;
    use crate::model::judge::{Reason, Ruling};
    use xiangqi_online::client::dial;
    use xiangqi_online::protocol::{
        ClientMessage, Code, Greeting, Name, Secret, ServerAddress, ServerMessage, State, Terms,
    };
    use xiangqi_online::server::{Options, Server};

    const LIMIT: Duration = Duration::from_secs(60);

    fn red_leaves(address: SocketAddr, at: u64) -> Parting {
        let (code, secret) = (Code::from_entropy(1), Secret::from_entropy(1));
        Parting {
            server: ServerAddress::plain(address),
            code,
            secret,
            at,
            keeps_open: false,
            game: None,
        }
    }

    async fn is_confirmed(parting: Parting) -> bool {
        let (sender, events) = std::sync::mpsc::channel();
        let mailbox = Mailbox::new(move |event| drop(sender.send(event)));
        timeout(LIMIT, deliver(parting, mailbox)).await.unwrap();
        matches!(events.try_recv(), Ok(Event::Network(Reply::Parted(..))))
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
