//! What names a room, a seat and a player.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// Without 0, 1, I, L and O, which are misread when a code is copied by eye.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// Names a room. Whoever knows it may take a free seat, or watch.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is six letters and digits, without 0, 1, I, L or O")]
pub struct BadCode;

impl Code {
    pub fn from_entropy(mut entropy: u128) -> Self {
        let base = ALPHABET.len() as u128;
        Self(std::array::from_fn(|_| {
            let letter = ALPHABET[(entropy % base) as usize];
            entropy /= base;
            letter
        }))
    }

    /// As a person types it, perhaps in groups.
    pub fn typed(text: &str) -> Option<Self> {
        text.replace(|c: char| c.is_whitespace() || c == '-', "").parse().ok()
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = <[u8; 6]>::try_from(text.as_bytes()).map_err(|_| BadCode)?;
        let letters = letters.map(|letter| letter.to_ascii_uppercase());
        let known = letters.iter().all(|letter| ALPHABET.contains(letter));
        if known { Ok(Self(letters)) } else { Err(BadCode) }
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.as_str().into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Proves a right to a seat. The client chooses it, so a lost answer cannot lose the seat.
#[derive(Clone, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a secret is 32 to 64 ASCII letters and digits")]
pub struct BadSecret;

impl Secret {
    pub fn from_entropy(entropy: u128) -> Self {
        Self(format!("{entropy:032x}"))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = BadSecret;

    fn try_from(text: String) -> Result<Self, BadSecret> {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if plain && (32..=64).contains(&text.len()) { Ok(Self(text)) } else { Err(BadSecret) }
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// What a player is called: one short line of plain text, possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn new(text: &str) -> Self {
        // Direction marks would reorder the sentence that the name is shown in.
        let disturbs = |c: &char| {
            c.is_control()
                || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
                || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let kept = text.trim().chars().filter(|c| !disturbs(c));
        Self(kept.take(Self::MAX_CHARS).collect::<String>().trim().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}
