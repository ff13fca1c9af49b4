//! Files on their way between the page and the app, a piece at a time.

use std::io::{self, Read, Write};

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::Site;
use crate::controller::content::Content;
use crate::controller::host::{Document, HostEvent, LARGEST_FILE};
use crate::host::device::opened;
use crate::host::spool::spool;

const PIECE: u64 = 1 << 16;

pub(super) async fn download(State(site): State<Site>) -> Response {
    let Some(Document { media_type, mut content, .. }) = site.browser.take_download() else {
        return StatusCode::NO_CONTENT.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_LENGTH, content.size().to_string()),
    ];
    let pieces = std::iter::from_fn(move || {
        let mut piece = Vec::new();
        match content.by_ref().take(PIECE).read_to_end(&mut piece) {
            Ok(0) => None,
            outcome => Some(outcome.map(|_| piece)),
        }
    });
    (headers, Body::from_stream(stream::iter(pieces))).into_response()
}

#[derive(serde::Deserialize)]
pub(super) struct Named {
    /// What was asked for as a picture has none.
    name: Option<String>,
}

pub(super) async fn upload(
    State(site): State<Site>,
    Query(Named { name }): Query<Named>,
    body: Body,
) -> StatusCode {
    site.events.send(match receive(body).await {
        Ok(Some(content)) => match name {
            Some(name) => opened(name, content),
            None => HostEvent::Picture(content),
        },
        Ok(None) => HostEvent::TooLarge,
        Err(error) => HostEvent::Failed(error.to_string()),
    });
    StatusCode::NO_CONTENT
}

/// `None` if it is too large.
async fn receive(body: Body) -> io::Result<Option<Content>> {
    let mut pieces = body.into_data_stream();
    let mut file = spool();
    let mut size = 0;
    while let Some(piece) = pieces.next().await {
        let piece = piece.map_err(io::Error::other)?;
        size += piece.len() as u64;
        if size > LARGEST_FILE {
            return Ok(None);
        }
        file.write_all(&piece)?;
    }
    Content::new(file).map(Some)
}
