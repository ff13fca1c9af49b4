//! Where a room is, and why it may be out of reach.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Code, Name};

/// A server or a hosting phone. It prints as a browser would open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerAddress {
    secure: bool,
    host: String,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like https://example.org or http://192.168.1.20:8080")]
pub struct BadAddress;

impl ServerAddress {
    pub fn plain(address: SocketAddr) -> Self {
        Self { secure: false, host: address.ip().to_string(), port: address.port() }
    }

    pub fn is_secure(&self) -> bool {
        self.secure
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The host, and the port unless it is the usual one.
    pub fn authority(&self) -> String {
        let Self { secure, host, port } = self;
        let host = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        if *port == usual_port(*secure) { host } else { format!("{host}:{port}") }
    }

    /// The WebSocket of a room or, without a code, the one for knocking at a phone.
    pub(crate) fn socket_url(&self, code: Option<Code>) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        let path = code.map_or("knock".into(), |code| format!("r/{code}/ws"));
        format!("{scheme}://{}/{path}", self.authority())
    }
}

const fn usual_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

/// With no scheme the address is taken as secure: only `http://` or `ws://` gives up TLS.
impl FromStr for ServerAddress {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().to_ascii_lowercase();
        let (secure, rest) = match text.split_once("://").unwrap_or(("https", &text)) {
            ("https" | "wss", rest) => (true, rest),
            ("http" | "ws", rest) => (false, rest),
            _ => return Err(BadAddress),
        };
        let authority = rest.trim_end_matches('/');
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().map_err(|_| BadAddress)?),
            None => (authority, usual_port(secure)),
        };
        let in_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
        let host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(numeric) if numeric.parse::<Ipv6Addr>().is_ok() => numeric,
            None if (1..=253).contains(&host.len()) && host.bytes().all(in_name) => host,
            _ => return Err(BadAddress),
        };
        Ok(Self { secure, host: host.into(), port })
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl From<ServerAddress> for String {
    fn from(address: ServerAddress) -> Self {
        address.to_string()
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.authority())
    }
}

/// The link to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub code: Code,
}

impl Invitation {
    /// The first link in `text`, which may be a whole chat message with no spaces around it.
    pub fn find(text: &str) -> Option<Self> {
        let in_link = |c: char| c.is_ascii_alphanumeric() || ".-:/[]".contains(c);
        text.split(|c| !in_link(c)).find_map(|word| {
            let (server, rest) = word.split_once("/r/")?;
            let scheme = ["https://", "http://"].iter().find_map(|scheme| server.find(scheme));
            let code = rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
            let server = server[scheme.unwrap_or(0)..].parse().ok()?;
            Some(Self { server, code: code.parse().ok()? })
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.server, self.code)
    }
}

/// A game that a phone on this network offers. Its code is not announced: a guest must knock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    pub host: Name,
    pub server: ServerAddress,
}

/// Why there is no connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the server cannot be reached")]
    Unreachable,
    #[error("the connection was lost")]
    Lost,
    #[error("what answers at this address is not a Xiangqi server")]
    NotAServer,
    #[error("the server's certificate cannot be trusted")]
    Certificate,
    #[error("this processor lacks the instructions that secure connections need")]
    Processor,
}

impl Trouble {
    /// Whether it is unlikely to pass by itself.
    pub fn is_lasting(self) -> bool {
        !matches!(self, Self::Unreachable | Self::Lost)
    }
}
