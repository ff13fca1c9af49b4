//! Where a room is, and why it may be out of reach.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use url::{Host, Position, Url};

use super::{Code, Name};

const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    Https,
    Http,
    /// A host and port were typed alone. TLS is tried first.
    Unstated,
}

/// A server or a hosting phone. It prints as a browser would open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerAddress {
    scheme: Scheme,
    host: Host,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like example.org, 192.168.1.20:8710 or https://example.org:8443")]
pub struct BadAddress;

impl ServerAddress {
    pub fn plain(address: SocketAddr) -> Self {
        let host = match address.ip() {
            IpAddr::V4(ip) => Host::Ipv4(ip),
            IpAddr::V6(ip) => Host::Ipv6(ip),
        };
        Self { scheme: Scheme::Http, host, port: address.port() }
    }

    /// Whether it is reached only through TLS.
    pub fn is_secure(&self) -> bool {
        self.scheme == Scheme::Https
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub(crate) fn with_scheme(&self, scheme: Scheme) -> Self {
        Self { scheme, ..self.clone() }
    }

    /// What a socket connects to.
    pub(crate) fn host_and_port(&self) -> String {
        format!("{}:{}", self.host, self.port)
    }

    /// The host, and the port unless it is the usual one.
    pub fn authority(&self) -> String {
        match (self.scheme, self.port) {
            (Scheme::Https, HTTPS_PORT) | (Scheme::Http, HTTP_PORT) => self.host.to_string(),
            _ => self.host_and_port(),
        }
    }

    /// The WebSocket of a room or, without a code, the one for knocking at a phone.
    pub(crate) fn socket_url(&self, code: Option<Code>) -> String {
        let scheme = if self.scheme == Scheme::Http { "ws" } else { "wss" };
        let path = code.map_or("knock".into(), |code| format!("r/{code}/ws"));
        format!("{scheme}://{}/{path}", self.authority())
    }
}

/// With no scheme, a host alone or on port 443 is taken as secure.
impl FromStr for ServerAddress {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().trim_end_matches('/');
        let has_scheme = text.contains(":/") || text.ends_with(':');
        let url =
            if has_scheme { Url::parse(text) } else { Url::parse(&format!("https://{text}")) };
        let url = url.map_err(|_| BadAddress)?;
        let scheme = match url.scheme() {
            _ if !has_scheme && url.port().is_some() => Scheme::Unstated,
            "https" | "wss" => Scheme::Https,
            "http" | "ws" => Scheme::Http,
            _ => return Err(BadAddress),
        };
        let has_user = !url[Position::BeforeUsername..Position::BeforeHost].is_empty();
        if has_user || url[Position::AfterPort..] != *"/" || !url.domain().is_none_or(is_dns_name) {
            return Err(BadAddress);
        }
        let (host, port) = url.host().zip(url.port_or_known_default()).ok_or(BadAddress)?;
        Ok(Self { scheme, host: host.to_owned(), port })
    }
}

/// A URL's host may hold punctuation that no resolver takes.
fn is_dns_name(name: &str) -> bool {
    name.len() <= 253
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))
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
        let prefix = match self.scheme {
            Scheme::Https => "https://",
            Scheme::Http => "http://",
            Scheme::Unstated => "",
        };
        write!(f, "{prefix}{}", self.authority())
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
