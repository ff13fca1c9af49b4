//! The words for a room that is out of reach.

use super::Room;
use crate::controller::online::Event;
use crate::controller::online::remote::Failure;
use crate::view::parts::Action;
use xiangqi_online::protocol::{Problem, Trouble};

impl Room<'_> {
    pub(super) fn failure_text(&self, failure: &Failure) -> String {
        self.ui.say(match failure {
            _ if self.remote.friend_has_left() => "online-friend-left",
            Failure::CannotHost(cause) => {
                return self.ui.with("online-cannot-host", &[("cause", cause.into())]);
            }
            Failure::Trouble(trouble) => return self.trouble_text(*trouble),
            Failure::Refused(problem) => match problem {
                Problem::NoSuchRoom => "online-no-such-room",
                Problem::CodeTaken => "online-code-taken",
                Problem::SeatsTaken => "online-seats-taken",
                Problem::WrongSecret => "online-wrong-secret",
                Problem::Declined => "online-host-declined",
                Problem::Replaced => "online-replaced",
                Problem::RoomClosed => "online-room-closed",
                Problem::RoomFull | Problem::ServerFull => "online-full",
                Problem::TooManyAttempts => "online-too-many-attempts",
                Problem::UnknownVersion => "online-unknown-version",
                _ => "online-misunderstood",
            },
        })
    }

    pub(super) fn trouble_text(&self, trouble: Trouble) -> String {
        let is_far =
            self.invitation.as_ref().is_some_and(|invitation| invitation.server.is_secure());
        self.ui.say(match trouble {
            _ if self.remote.state().is_some() => "online-reconnecting",
            Trouble::Lost => "online-reconnecting",
            Trouble::Unreachable if is_far => "online-unreachable",
            Trouble::Unreachable => "online-unreachable-wifi",
            Trouble::NotAServer => "online-not-a-server",
            Trouble::Certificate => "online-certificate",
            Trouble::Processor => "online-processor",
        })
    }

    /// What the player can do about a failure, other than leave.
    pub(super) fn remedy(&self) -> Option<Action> {
        match self.remote.failure.as_ref()? {
            Failure::Refused(Problem::Replaced) => {
                Some(self.ui.action("online-play-here", Event::Retry))
            }
            Failure::Refused(Problem::SeatsTaken) if self.invitation.is_some() => {
                Some(self.ui.action("online-watch", Event::Watch))
            }
            failure => failure.may_pass().then(|| self.ui.action("online-try-again", Event::Retry)),
        }
    }
}
