//! The words for a room that is out of reach.

use dioxus::prelude::*;
use xiangqi_online::protocol::{Problem, Trouble};

use crate::controller::play::{Event, Failure, Outage, Remedy};
use crate::view::parts::Ui;
use crate::view::words::without_code;

pub(in crate::view) fn text(ui: &Ui, outage: &Outage) -> String {
    ui.say(match outage {
        Outage::Reconnecting => "online-reconnecting",
        Outage::HostGone => "online-host-gone",
        Outage::Trouble { trouble, is_far } => trouble_id(*trouble, *is_far),
        Outage::Failed(Failure::Trouble(trouble)) => trouble_id(*trouble, true),
        Outage::Failed(Failure::FriendLeft) => "online-friend-left",
        Outage::Failed(Failure::CannotHost(cause)) => {
            return ui.with("online-cannot-host", &[("cause", without_code(cause).into())]);
        }
        Outage::Failed(Failure::Refused(problem)) => match problem {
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

const fn trouble_id(trouble: Trouble, is_far: bool) -> &'static str {
    match trouble {
        Trouble::Lost => "online-reconnecting",
        Trouble::Unreachable if is_far => "online-unreachable",
        Trouble::Unreachable => "online-unreachable-wifi",
        Trouble::NotAServer => "online-not-a-server",
        Trouble::Certificate => "online-certificate",
        Trouble::Processor => "online-processor",
    }
}

pub(in crate::view) fn remedy(ui: &Ui, remedy: Remedy) -> Element {
    ui.button(match remedy {
        Remedy::TryAgain => ui.action("online-try-again", Event::Retry),
        Remedy::PlayHere => ui.action("online-play-here", Event::Retry),
        Remedy::Watch => ui.action("online-watch", Event::Watch),
    })
}
