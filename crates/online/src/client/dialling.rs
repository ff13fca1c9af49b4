//! One attempt at a connection to a room.

use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use crate::protocol::{Code, Scheme, ServerAddress, Trouble};
use crate::{limits, tls};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Headers = [(&'static str, String)];

/// The longest game that the move limit allows takes a quarter of this.
const LARGEST_MESSAGE: usize = 128 << 10;

enum Failure {
    /// The port answers, but not in TLS.
    SpeaksNoTls,
    Other(Trouble),
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::SpeaksNoTls => Self::NotAServer,
            Failure::Other(trouble) => trouble,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Other(match error {
            Error::Io(error) => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
                Some(rustls::Error::InvalidMessage(_)) => return Self::SpeaksNoTls,
                Some(rustls::Error::InvalidCertificate(_)) => Trouble::Certificate,
                Some(_) => Trouble::NotAServer,
                None => Trouble::Unreachable,
            },
            // A proxy answers thus while its server is down or busy.
            Error::Http(response) if matches!(response.status().as_u16(), 429 | 500..) => {
                Trouble::Unreachable
            }
            Error::Http(_) | Error::HttpFormat(_) => Trouble::NotAServer,
            _ => Trouble::Unreachable,
        })
    }
}

/// Makes one attempt at a connection.
pub async fn dial(
    server: &ServerAddress,
    code: Option<Code>,
    headers: &Headers,
) -> Result<Socket, Trouble> {
    find(server, code, headers).await.map(|(socket, _)| socket)
}

/// Also returns the address with the scheme that worked. TLS is given up only if the address
/// names no scheme and TLS is not to be had: never for a bad certificate, or for silence.
pub(super) async fn find(
    server: &ServerAddress,
    code: Option<Code>,
    headers: &Headers,
) -> Result<(Socket, ServerAddress), Trouble> {
    let attempt = async |scheme| {
        let server = server.with_scheme(scheme);
        Ok::<_, Failure>((connect(&server, code, headers).await?, server))
    };
    if server.scheme() != Scheme::Unstated {
        return Ok(attempt(server.scheme()).await?);
    }
    match attempt(Scheme::Https).await {
        Err(Failure::SpeaksNoTls) => Ok(attempt(Scheme::Http).await?),
        Err(Failure::Other(Trouble::Processor)) => match attempt(Scheme::Http).await {
            // A port that wants TLS answers so.
            Err(Failure::Other(Trouble::NotAServer)) => Err(Trouble::Processor),
            plain => Ok(plain?),
        },
        secure => Ok(secure?),
    }
}

async fn connect(
    server: &ServerAddress,
    code: Option<Code>,
    headers: &Headers,
) -> Result<Socket, Failure> {
    let connector = if server.is_secure() {
        Connector::Rustls(tls::configuration().map_err(Failure::Other)?)
    } else {
        Connector::Plain
    };
    let mut request = server.socket_url(code).into_client_request()?;
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().map_err(Error::from)?);
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(limits::MESSAGE_BYTES)
        .max_frame_size(Some(LARGEST_MESSAGE))
        .max_message_size(Some(LARGEST_MESSAGE));
    let connecting = async {
        let stream = TcpStream::connect(server.host_and_port()).await?;
        stream.set_nodelay(true)?;
        client_async_tls_with_config(request, stream, Some(config), Some(connector)).await
    };
    match timeout(limits::PATIENCE, connecting).await {
        Ok(connected) => Ok(connected?.0),
        Err(_) => Err(Failure::Other(Trouble::Unreachable)),
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;
    use crate::server::{Options, Server};

    #[tokio::test]
    async fn a_plain_server_is_found_by_host_and_port_but_never_in_place_of_https() {
        let folder = tempfile::tempdir().unwrap();
        let code = Code::from_entropy(1);
        let options = Options::for_one_room((Ipv4Addr::LOCALHOST, 0).into(), folder.path(), code);
        let server = Server::open(options).unwrap();
        let address = server.address();
        tokio::spawn(server.run(axum::Router::new(), std::future::pending()));
        let found = async |text: String| {
            find(&text.parse().unwrap(), Some(code), &[]).await.map(|(_, server)| server)
        };
        assert_eq!(found(address.to_string()).await, Ok(ServerAddress::plain(address)));
        let insisting = found(format!("https://{address}")).await;
        assert!(matches!(insisting, Err(Trouble::NotAServer | Trouble::Processor)));
    }
}
