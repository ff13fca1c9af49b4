//! The banner for a message that concerns the whole app.

use dioxus::prelude::*;

use crate::controller::event::Event;
use crate::controller::host::{HostRequest, LARGEST_FILE};
use crate::controller::notice::{LineChange, Notice};
use crate::controller::store::{Cause, Trouble};
use crate::view::parts::{Icon, Ui};
use crate::view::words::without_code;

pub(super) fn banner(ui: &Ui, notice: &Notice) -> Element {
    let (text, action) = match notice {
        Notice::Storage(trouble) => (storage_trouble(ui, trouble), report(trouble)),
        Notice::HostFailed(cause) => {
            (ui.with("notice-failed", &[("cause", without_code(cause).into())]), None)
        }
        Notice::Crashed(report) => (
            ui.say("notice-crashed"),
            Some(("copy-report", Event::Ask(HostRequest::Copy(report.clone())))),
        ),
        Notice::LeftOut => (ui.say("notice-left-out"), None),
        Notice::Deleted(_) | Notice::CollectionDeleted(_) => {
            (ui.say("notice-binned"), Some(("restore", Event::Restore)))
        }
        Notice::Transferred => {
            (ui.say("notice-transferred"), Some(("show-outcome", Event::ShowOutcome)))
        }
        Notice::Unwritten(trouble) => {
            (ui.with("notice-unwritten", &[("why", failure(ui, trouble).into())]), report(trouble))
        }
        Notice::Prepared(count) => (ui.with("notice-prepared", &[("count", count.into())]), None),
        Notice::Unprepared(_) => (ui.say("notice-deleted"), Some(("restore", Event::Restore))),
        Notice::Changed(change) => {
            let text = match change {
                LineChange::Corrected(lost) => {
                    ui.with("notice-corrected", &[("count", lost.into())])
                }
                LineChange::Deleted => ui.say("notice-deleted"),
                LineChange::Promoted => ui.say("notice-promoted"),
                LineChange::Copied => ui.say("notice-changed-copy"),
            };
            (text, Some(("restore", Event::Restore)))
        }
        Notice::TooLarge => {
            (ui.with("cause-too-many-bytes", &[("most", (LARGEST_FILE >> 20).into())]), None)
        }
        Notice::NothingPasted => (ui.say("notice-nothing-pasted"), None),
        Notice::Saved => (ui.say("notice-saved"), None),
        Notice::AlreadyKept => (ui.say("notice-already-kept"), None),
        Notice::Copied => (ui.say("notice-copied"), None),
    };
    rsx! {
        div { class: "notice", role: "alert", "data-testid": "notice",
            p { class: "grow", tabindex: "0", "{text}" }
            if let Some((id, event)) = action {
                button { class: "action", "data-testid": id, onclick: ui.on(event), {ui.say(id)} }
            }
            {ui.icon_button(ui.action("dismiss", Event::DismissNotice).icon(Icon::CLOSE))}
        }
    }
}

/// The way to copy what the system or the parser said, which the notice leaves out.
fn report(trouble: &Trouble) -> Option<(&'static str, Event)> {
    let report = match trouble {
        Trouble::Damaged { file, cause, .. }
        | Trouble::CannotRead { file, cause: Cause::Other(cause) } => format!("{file}: {cause}"),
        Trouble::CannotWrite(Cause::Other(cause)) => cause.clone(),
        _ => return None,
    };
    Some(("copy-report", Event::Ask(HostRequest::Copy(report))))
}

/// Why a transfer ended. Nothing of it is held to be tried again.
pub(super) fn failure(ui: &Ui, trouble: &Trouble) -> String {
    match trouble {
        Trouble::CannotWrite(cause) => {
            ui.with("transfer-cannot-write", &[("cause", worded(ui, cause).into())])
        }
        trouble => storage_trouble(ui, trouble),
    }
}

fn worded(ui: &Ui, cause: &Cause) -> String {
    match cause {
        Cause::Full => ui.say("cause-full"),
        Cause::ReadOnly => ui.say("cause-read-only"),
        Cause::InUse => ui.say("cause-in-use"),
        Cause::Damaged => ui.say("cause-cut-short"),
        Cause::NoFolder => ui.say("cause-no-folder"),
        Cause::Other(_) => ui.say("cause-other"),
    }
}

fn storage_trouble(ui: &Ui, trouble: &Trouble) -> String {
    match trouble {
        Trouble::Damaged { file, kept_as, .. } => {
            ui.with("notice-damaged", &[("file", file.into()), ("kept", kept_as.into())])
        }
        Trouble::Newer { file } => ui.with("notice-newer", &[("file", file.into())]),
        Trouble::CannotRead { file, cause } => ui.with(
            "notice-cannot-read",
            &[("file", file.into()), ("cause", worded(ui, cause).into())],
        ),
        Trouble::CannotWrite(cause) => {
            ui.with("notice-cannot-write", &[("cause", worded(ui, cause).into())])
        }
    }
}
