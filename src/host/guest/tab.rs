//! One open page: it joins a guest's controller to its browser, its view and its room.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::json;
use tokio::sync::mpsc::unbounded_channel;
use tokio::sync::watch;
use tokio::time::{Instant, interval, sleep_until, timeout};

use super::bridge::{Bridge, PING, PONG, script_frame};
use super::cookies;
use crate::controller::context::Now;
use crate::controller::event::Event;
use crate::controller::guest::{Effect, Guest, Site};
use crate::controller::mailbox::Mailbox;
use crate::controller::network::{Reply, Report};
use crate::host::voice::Utterance;
use xiangqi_online::limits::{self, Allowance};
use xiangqi_online::protocol::{Link, Problem, ServerMessage};
use xiangqi_online::server::{BrowserPass, Channel, Expiry};

/// Time for the page to be drawn once more, after its host has closed the room.
const LAST_FRAME: Duration = Duration::from_secs(1);

struct Tab {
    guest: Guest,
    socket: WebSocket,
    pass: BrowserPass,
    channel: Option<Channel>,
    mailbox: Mailbox,
    started: Instant,
}

/// Returns when the page has gone or broken a limit. A page that is still there reloads.
pub(super) async fn run(guest: Guest, socket: WebSocket, pass: BrowserPass) -> Option<()> {
    let (sender, mut events) = unbounded_channel();
    let mailbox = Mailbox::new(move |event| drop(sender.send(event)));
    let (publisher, states) = watch::channel(Arc::new(guest.frame()));
    let mut view = Bridge::to_view_of(states, mailbox.clone());
    // The first event also brings out what the guest asked for on arriving.
    mailbox.send(Event::Tick);
    let mut tab = Tab { guest, socket, pass, channel: None, mailbox, started: Instant::now() };
    let mut heard = Instant::now();
    let mut frames = Allowance::default();
    let mut pings = interval(limits::PING);
    let mut closes_at = None;
    loop {
        let deadline =
            tab.guest.deadline().map(|millis| tab.started + Duration::from_millis(millis));
        tokio::select! {
            frame = tab.socket.recv() => {
                heard = Instant::now();
                if !frames.take(limits::MESSAGES, tab.now().millis) {
                    return None;
                }
                match frame?.ok()? {
                    Message::Text(text) if text == PING => tab.send(Message::binary(PONG)).await?,
                    Message::Text(text) => view.offer(&text),
                    _ => {}
                }
            }
            frame = view.next_frame() => tab.send(Message::binary(frame?)).await?,
            event = events.recv() => {
                for effect in tab.guest.update(event?, tab.now()) {
                    tab.perform(effect).await?;
                }
                publisher.send_replace(Arc::new(tab.guest.frame()));
            }
            message = receive(&mut tab.channel) => tab.relay(message?)?,
            () = wait_for(deadline) => tab.mailbox.send(Event::Tick),
            _ = pings.tick() => {
                if heard.elapsed() >= limits::SILENCE {
                    return None;
                }
                tab.send(Message::Ping(Default::default())).await?;
            }
            expiry = tab.pass.expired(), if closes_at.is_none() => {
                // A server that stops comes back, but a host stops only to leave for good.
                if expiry == Expiry::Displaced || tab.guest.site == Site::Server {
                    return None;
                }
                tab.guest.close_room();
                tab.mailbox.send(Event::Tick);
                closes_at = Some(Instant::now() + LAST_FRAME);
            }
            () = wait_for(closes_at) => return None,
        }
    }
}

async fn receive(channel: &mut Option<Channel>) -> Option<ServerMessage> {
    match channel {
        Some(channel) => channel.receive().await,
        None => pending().await,
    }
}

async fn wait_for(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => pending().await,
    }
}

impl Tab {
    fn now(&self) -> Now {
        Now { millis: self.started.elapsed().as_millis() as u64, ..Now::default() }
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(limits::PATIENCE, self.socket.send(message)).await.ok()?.ok()
    }

    fn report(&self, link: Link) {
        self.mailbox.send(Reply::Report(0, Report::Link(link)));
    }

    /// After a final refusal the page stays, to say why. After any other that closes, it reloads.
    fn relay(&mut self, message: ServerMessage) -> Option<()> {
        match &message {
            // The pass expires next.
            ServerMessage::Refused(refused) if refused.reason == Problem::Stopping => {
                self.channel = None;
                return Some(());
            }
            ServerMessage::Refused(refused) if refused.reason.is_final() => self.channel = None,
            _ if message.closes() => return None,
            _ => {}
        }
        self.report(Link::Message(message));
        Some(())
    }

    async fn perform(&mut self, effect: Effect) -> Option<()> {
        let command =
            |action, text| format!("perform({})", json!({ "action": action, "text": text }));
        let script = match effect {
            Effect::Connect(code) => {
                self.channel = Some(self.pass.connect(code));
                self.report(Link::Up);
                return Some(());
            }
            Effect::Send(message) => {
                return self.channel.as_mut().map_or(Ok(()), |channel| channel.send(message)).ok();
            }
            Effect::Play(sound) => command("play", json!(sound)),
            Effect::Speak(call, language) => {
                command("speak", json!(Utterance::new(call, language)))
            }
            Effect::Share(text) => command("share", json!(text)),
            Effect::Copy(text) => command("copy", json!(text)),
            Effect::Keep(kept) => {
                let Some(invitation) = &self.guest.invitation else { return Some(()) };
                format!("document.cookie = {}", json!(cookies::for_keepsake(invitation.code, kept)))
            }
            Effect::Go(Some(code)) => format!("location.assign('/r/{code}/')"),
            Effect::Go(None) => "location.assign('/new')".into(),
        };
        self.send(Message::binary(script_frame(&script))).await
    }
}
