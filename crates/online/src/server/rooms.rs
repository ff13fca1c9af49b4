//! What a route may do with the rooms, and on whose behalf.

use std::future::poll_fn;
use std::net::IpAddr;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::StatusCode;
use axum::http::request::Parts;
use tokio::sync::watch;

use super::gate::{self, Peer};
use super::hub::{Channel, Hub};
use super::places::{Badge, Place, Places, Status};
use crate::lobby::Caller;
use crate::protocol::{Code, Problem, Secret};

#[derive(Clone)]
pub struct Rooms {
    pub(super) hub: Hub,
    /// A page costs far more than a protocol client, so pages have a limit of their own.
    pub(super) pages: Places,
    pub(super) behind_proxy: bool,
    pub(super) is_hosted: bool,
    /// Its sender is dropped when the server stops.
    pub(super) running: watch::Receiver<()>,
}

impl Rooms {
    /// Whether a player's own device serves its one room.
    pub fn is_hosted(&self) -> bool {
        self.is_hosted
    }

    pub async fn holds_seat(&self, code: Code, secret: Secret) -> bool {
        self.hub.ask(move |lobby, _| lobby.holds_seat(code, &secret)).await.unwrap_or(false)
    }

    /// Whether there is such a room. A miss counts against the visitor, as a wrong code does.
    pub async fn look_for(&self, visitor: &Visitor, code: Code) -> Result<(), Problem> {
        let address = visitor.address;
        let answer = self.hub.ask(move |lobby, now| lobby.look_for(address, code, now));
        answer.await.unwrap_or(Err(Problem::Stopping))
    }

    pub fn has_place_for_stranger(&self) -> bool {
        self.pages.has_free_place()
    }

    /// A page for one who holds no seat, if a place is free.
    pub fn admit_stranger(&self, visitor: Visitor) -> Option<BrowserPass> {
        let place = self.pages.take_free(Some(visitor.address))?;
        Some(BrowserPass { rooms: self.clone(), visitor, place })
    }

    /// A page for one who [holds a seat](Self::holds_seat), at a stranger's cost if need be.
    pub fn admit_player(&self, visitor: Visitor) -> Option<BrowserPass> {
        let place = self.pages.claim(Some(visitor.address), Status::Seated)?;
        Some(BrowserPass { rooms: self.clone(), visitor, place })
    }
}

/// Holds one of the places for browsers.
pub struct BrowserPass {
    rooms: Rooms,
    visitor: Visitor,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expiry {
    ServerStopped,
    /// A player needs the place.
    Displaced,
}

impl BrowserPass {
    pub fn connect(&self, code: Code) -> Channel {
        let caller = Caller { address: self.visitor.address, code: Some(code) };
        self.rooms.hub.connect(caller, vec![self.visitor.connection.clone(), self.place.badge()])
    }

    pub async fn expired(&mut self) -> Expiry {
        tokio::select! {
            _ = self.rooms.running.changed() => Expiry::ServerStopped,
            () = poll_fn(|context| self.place.poll_lost(context)) => Expiry::Displaced,
        }
    }
}

/// Where a request comes from.
#[derive(Clone)]
pub struct Visitor {
    /// What its limits are counted against.
    pub(super) address: IpAddr,
    pub(super) connection: Badge,
}

impl FromRequestParts<Rooms> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, rooms: &Rooms) -> Result<Self, StatusCode> {
        let ConnectInfo(Peer { mut address, connection }) =
            parts.extensions.get().cloned().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        if rooms.behind_proxy
            && let Some(header) = parts.headers.get("x-real-ip")
            && let Some(forwarded) = header.to_str().ok().and_then(|text| text.parse().ok())
        {
            address = gate::subscriber(forwarded);
            connection.set_address(address);
        }
        Ok(Self { address, connection })
    }
}
