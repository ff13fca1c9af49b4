//! What a guest in a browser costs the server, which renders the guest's page.

use anyhow::Context;
use futures_util::StreamExt;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::child::{ChildServer, Scratch};
use xiangqi_online::client::Socket;
use xiangqi_online::limits;
use xiangqi_online::protocol::{Code, ServerAddress};

/// The first pages also pay for threads and texts that all pages share.
const WARM_UP: usize = 8;

/// Kilobytes for each of `count` pages that watch the `games` stored in `data`.
pub(super) async fn cost(data: &Scratch, games: usize, count: usize) -> anyhow::Result<f64> {
    let server = ChildServer::rooms(data)?;
    let mut pages = Vec::new();
    let mut before = 0.0;
    for index in 0..WARM_UP + count {
        if index == WARM_UP {
            before = server.kilobytes("VmRSS")?;
        }
        let watching = watch(&server.address, Code::from_entropy((index % games) as u128));
        pages.push(timeout(limits::PATIENCE, watching).await.context("a page shows no board")??);
    }
    Ok((server.kilobytes("VmRSS")? - before) / count as f64)
}

/// Does what a spectator's browser does, until the board has been drawn.
async fn watch(server: &ServerAddress, code: Code) -> anyhow::Result<Socket> {
    const BOARD: &[u8] = b"data-square";
    let mut request =
        format!("ws://{}/r/{code}/socket", server.authority()).into_client_request()?;
    request.headers_mut().insert("origin", server.to_string().parse()?);
    request.headers_mut().insert("cookie", "kept=spectator".parse()?);
    let (mut socket, _) = tokio_tungstenite::connect_async(request).await?;
    loop {
        let frame = socket.next().await.context("a page was closed")??.into_data();
        if memchr::memmem::find(&frame, BOARD).is_some() {
            return Ok(socket);
        }
    }
}
