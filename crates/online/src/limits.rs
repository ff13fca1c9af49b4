//! How much one client may ask of a server. `docs/protocol.md` states these figures.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 1024;
/// Messages that may await a client that is not reading.
pub(super) const BACKLOG: usize = 128;
pub(super) const SPECTATORS: usize = 50;
pub(super) const KNOCKS: usize = 4;
/// Connections that hold no seat.
pub(super) const STRANGERS_PER_ADDRESS: usize = 100;
/// Seated connections, and seated pages, that an address keeps even when the server is full.
pub(super) const SEATS_PER_ADDRESS: usize = 100;
pub(super) const SEATED_PAGES_PER_ADDRESS: usize = 12;
pub(super) const MAX_MINUTES: u16 = 180;
pub(super) const MAX_INCREMENT_SECONDS: u16 = 180;

pub const MESSAGES: Rate = Rate { burst: 60, every_ms: 50 };
pub(super) const PHRASES: Rate = Rate { burst: 1, every_ms: 2000 };
/// Wrong codes, wrong secrets and knocks, from one address.
pub(super) const GUESSES: Rate = Rate { burst: 10, every_ms: 6000 };
pub(super) const NEW_ROOMS: Rate = Rate { burst: 20, every_ms: 60_000 };

/// A quiet connection is pinged this often.
pub const PING: Duration = Duration::from_secs(10);
/// A connection that brings nothing for this long, not even a pong, is dead.
pub const SILENCE: Duration = Duration::from_secs(25);
/// The time allowed for a greeting message, and for a message to be taken off our hands.
pub const PATIENCE: Duration = Duration::from_secs(10);

const HOUR_MS: u64 = 3_600_000;
/// How long a room is kept with nobody in it.
pub(super) const KEEP_UNJOINED_MS: u64 = 6 * HOUR_MS;
pub const KEEP_PLAYING_MS: u64 = 7 * 24 * HOUR_MS;
pub(super) const KEEP_FINISHED_MS: u64 = 24 * HOUR_MS;

/// `burst` at once, then one every `every_ms`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u64,
    pub every_ms: u64,
}

/// What has been used of a [`Rate`], kept as the moment when it will be whole again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    whole_at: u64,
}

impl Allowance {
    pub(crate) fn is_spent(self, rate: Rate, now: u64) -> bool {
        self.whole_at > now + (rate.burst - 1) * rate.every_ms
    }

    pub(crate) fn is_whole(self, now: u64) -> bool {
        self.whole_at <= now
    }

    /// Takes one, if there is one.
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        let allowed = !self.is_spent(rate, now);
        if allowed {
            self.whole_at = self.whole_at.max(now) + rate.every_ms;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_gives_its_burst_and_then_its_rate() {
        let rate = Rate { burst: 3, every_ms: 100 };
        let mut allowance = Allowance::default();
        let taken = [0, 0, 0, 0, 99, 100, 100].map(|now| allowance.take(rate, now));
        assert_eq!(taken, [true, true, true, false, false, true, false]);
        assert!(!allowance.is_whole(399) && allowance.is_whole(400));
    }
}
