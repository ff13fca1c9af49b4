//! Games between devices: the wire protocol, the rooms, their server and its client.
//!
//! `protocol`, `room` and `lobby` do no I/O, so that whole games with faults in them are ordinary
//! tests. A phone that hosts runs the same server as `xiangqi serve`, limited to one room.

#[cfg(any(test, feature = "bot"))]
pub mod bot;
pub mod client;
pub mod limits;
mod lobby;
#[cfg(feature = "bot")]
pub mod memory;
pub mod nearby;
pub mod protocol;
pub mod random;
mod room;
pub mod server;
mod store;
mod tls;
