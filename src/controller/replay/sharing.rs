//! A game on its way to someone else.

use super::Replay;
use crate::controller::context::Context;
use crate::controller::host::{Document, HostRequest};
use crate::controller::notice::Notice;
use crate::model::record::{self, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    Text,
    Pgn,
    Xqf,
    DhtmlXq,
    SavePgn,
}

impl Replay {
    pub(super) fn share(&mut self, share: Share, cx: &mut Context) {
        self.sheet = None;
        let format = match share {
            Share::Text => Format::Text(cx.notation()),
            Share::Pgn | Share::SavePgn => Format::Pgn(cx.notation()),
            Share::Xqf => Format::Xqf,
            Share::DhtmlXq => Format::DhtmlXq,
        };
        let saved = self.without_trial();
        let export = record::write(&[saved.record(cx.now.zone)], format);
        if !export.problems.is_empty() {
            cx.notify(Notice::LeftOut);
        }
        let text = || String::from_utf8_lossy(&export.bytes).into_owned();
        let file = |extension, media_type| Document {
            name: format!("{}.{extension}", saved.file_stem(cx.now.zone)),
            media_type,
            bytes: export.bytes.as_slice().into(),
        };
        let request = match share {
            Share::Text => HostRequest::ShareText(text()),
            Share::DhtmlXq => HostRequest::Copy(text()),
            Share::Pgn => HostRequest::ShareFile(file("pgn", Document::PGN)),
            Share::SavePgn => HostRequest::SaveFile(file("pgn", Document::PGN)),
            Share::Xqf => HostRequest::ShareFile(file("xqf", "application/octet-stream")),
        };
        cx.host(request);
    }
}
