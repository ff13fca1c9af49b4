//! What a room shows before its game, and what it says when it is out of reach.

use xiangqi_online::protocol::{Invitation, Knock, Problem, Trouble};

use super::room::{Failure, Room, Setting};

#[derive(Clone, Debug)]
pub(crate) struct Waiting {
    pub(crate) progress: Progress,
    pub(crate) knock: Option<Knock>,
    /// What the player can do about a failure, other than leave.
    pub(crate) remedy: Option<Remedy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    TryAgain,
    /// Takes the seat back from another page or device.
    PlayHere,
    Watch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Connecting,
    Knocked,
    /// A spectator has come before the players.
    Early,
    /// A host that is on no network has nothing to show.
    NoNetwork,
    Inviting {
        invitation: Invitation,
        can_share: bool,
        outage: Option<Outage>,
    },
    Cut(Outage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outage {
    Reconnecting,
    /// The device that served the room no longer answers.
    HostGone,
    /// Before the room was ever reached. `is_far` tells a server from a device nearby.
    Trouble {
        trouble: Trouble,
        is_far: bool,
    },
    Failed(Failure),
}

impl Room {
    pub(super) fn waiting(&self) -> Waiting {
        let progress = match (self.invitation(), self.outage()) {
            (Some(invitation), outage) if self.is_inviting() => {
                // A browser shares and copies only for a secure page.
                let can_share = self.setting() != Setting::Browser || invitation.server.is_secure();
                Progress::Inviting { invitation, can_share, outage }
            }
            (None, _) if self.is_inviting() => Progress::NoNetwork,
            (_, Some(outage)) => Progress::Cut(outage),
            _ if self.knocked => Progress::Knocked,
            _ if self.state().is_some() => Progress::Early,
            _ => Progress::Connecting,
        };
        let knock = self.state().and_then(|state| state.knocks.first()).cloned();
        Waiting { progress, knock, remedy: self.remedy() }
    }

    pub(super) fn outage(&self) -> Option<Outage> {
        if let Some(failure) = &self.failure {
            return Some(Outage::Failed(failure.clone()));
        }
        let server = self.visit.as_ref().map(|visit| &visit.ticket.server);
        let is_far = server.is_none_or(|server| server.is_secure());
        Some(match self.trouble? {
            Trouble::Unreachable
                if self.has_been_in() && !is_far && self.setting() == Setting::App =>
            {
                Outage::HostGone
            }
            Trouble::Lost => Outage::Reconnecting,
            _ if self.state().is_some() => Outage::Reconnecting,
            trouble => Outage::Trouble { trouble, is_far },
        })
    }

    pub(super) fn remedy(&self) -> Option<Remedy> {
        match self.failure.as_ref()? {
            Failure::Refused(Problem::SeatsTaken) => self.invitation().map(|_| Remedy::Watch),
            Failure::Refused(Problem::Replaced) => Some(Remedy::PlayHere),
            failure => failure.may_pass().then_some(Remedy::TryAgain),
        }
    }
}
