//! A game on its way to someone else.

use super::Replay;
use crate::controller::context::Context;
use crate::controller::host::{Document, HostRequest};
use crate::controller::notice::Notice;
use crate::model::record::{self, Format};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    Text,
    Pgn,
    Xqf,
    DhtmlXq,
    SavePgn,
    Fen,
    /// The view has drawn the board.
    Picture(Vec<u8>),
}

impl Replay {
    pub(super) fn share(&self, share: Share, cx: &mut Context) {
        let saved = self.to_saved();
        let stem = saved.file_stem(cx.now.zone);
        let file = |extension, media_type, bytes: Vec<u8>| Document {
            name: format!("{stem}.{extension}"),
            media_type,
            content: bytes.into(),
        };
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let notation = cx.notation();
        let mut written = |format| {
            let export = record::write(&[saved.record(cx.now.zone)], format);
            if !export.problems.is_empty() {
                cx.notify(Notice::LeftOut);
            }
            export.bytes
        };
        let request = match share {
            Share::Text => HostRequest::ShareText(text(written(Format::Text(notation)))),
            Share::DhtmlXq => HostRequest::Copy(text(written(Format::DhtmlXq))),
            Share::Pgn => {
                HostRequest::ShareFile(file("pgn", Document::PGN, written(Format::Pgn(notation))))
            }
            Share::SavePgn => {
                HostRequest::SaveFile(file("pgn", Document::PGN, written(Format::Pgn(notation))))
            }
            Share::Xqf => HostRequest::ShareFile(file(
                "xqf",
                "application/octet-stream",
                written(Format::Xqf),
            )),
            Share::Fen => HostRequest::Copy(self.cursor().position().to_string()),
            Share::Picture(png) => HostRequest::ShareFile(file("png", "image/png", png)),
        };
        cx.host(request);
    }
}
