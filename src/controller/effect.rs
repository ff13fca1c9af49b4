//! What the controller asks of the world.

use super::host::HostRequest;
use super::{network, scanning, store, thinking};

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Host(HostRequest),
    Store(store::Request),
    /// Stops any search, and starts this one under this id.
    Think(u64, Box<thinking::Request>),
    StopThinking,
    /// Answered under this id.
    Scan(u64, scanning::Request),
    Network(network::Request),
}
