//! What follows an import, an export or a backup.

use std::sync::Arc;

use super::{Level, Library, Sheet};
use crate::controller::context::Context;
use crate::controller::host::HostRequest;
use crate::controller::notice::Notice;
use crate::controller::route::Intent;
use crate::controller::store::{Arrival, Halt, Imported, Transferred};
use crate::model::library::Place;
use crate::model::record::{Cause, Encoding, Problem};

impl Library {
    /// Turns to the next transfer that has finished. One report is not laid over another.
    pub(in crate::controller) fn show_outcome(&mut self, cx: &mut Context) {
        if matches!(self.sheet, Some(Sheet::Report(_) | Sheet::Encodings(_) | Sheet::Restored(_))) {
            return;
        }
        let Some(outcome) = cx.transfers.finished.pop_front() else { return };
        cx.notices.withdraw(&Notice::Transferred);
        match outcome {
            Transferred::Imported(imported) => self.show_import(imported, cx),
            Transferred::Restored(restored) => {
                self.go_to_top();
                self.sheet = Some(Sheet::Restored(restored));
                self.refresh(cx);
            }
            Transferred::Written(document) => cx.host(HostRequest::SaveFile(document)),
            Transferred::Unwritten(Halt::Failed(trouble)) => cx.notify(Notice::Unwritten(trouble)),
            Transferred::Unwritten(Halt::Stopped) => self.show_outcome(cx),
        }
    }

    /// One game that leaves no doubt opens at once. Anything else is reported, above its games.
    fn show_import(&mut self, imported: Arc<Imported>, cx: &mut Context) {
        if imported.arrival.is_some() {
            self.trail.clear();
            self.level = Level::new(Place::Top, String::new());
        }
        match &imported.arrival {
            Some(Arrival::Folder(folder)) => {
                self.enter(Place::Folder(folder.clone()), String::new(), cx)
            }
            _ => self.refresh(cx),
        }
        match &imported.arrival {
            Some(Arrival::Game(id)) if imported.is_clean() => cx.fetch(id.clone(), Intent::Replay),
            _ => self.sheet = Some(Sheet::Report(imported)),
        }
    }
}

impl Imported {
    fn is_clean(&self) -> bool {
        // Text that is valid UTF-8 is hardly ever anything else.
        let is_sure = self.decodings.iter().all(|decoding| decoding.encoding == Encoding::UTF_8);
        self.problem_count == 0
            && self.halt.is_none()
            && is_sure
            && self.incoming.encoding.is_none()
    }

    /// Whether another encoding could make something else of the file. Pasted text has none.
    pub(crate) fn offers_encodings(&self) -> bool {
        let may_be_misread = !self.decodings.is_empty()
            || self.incoming.encoding.is_some()
            || (self.arrival.is_none() && self.problems.iter().any(may_be_text));
        !self.incoming.name.is_empty() && self.halt.is_none() && may_be_misread
    }
}

fn may_be_text(problem: &Problem) -> bool {
    !matches!(problem.cause, Cause::TooLarge(_) | Cause::Foreign(_))
}
