//! Games between devices: the wire protocol, the rooms, their server and its client.
//!
//! `protocol`, `room` and `lobby` do no I/O, so that whole games with faults in them are ordinary
//! tests. A phone that hosts runs the same server as `xiangqi serve`, limited to one room.

#[cfg(any(test, feature = "lab"))]
pub(crate) mod bot;
pub(crate) mod client;
pub(crate) mod limits;
mod lobby;
pub(crate) mod nearby;
pub(crate) mod protocol;
pub(crate) mod random;
mod room;
pub(crate) mod server;
mod store;
mod tls;
