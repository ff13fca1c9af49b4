//! Formats that players have and that are not read, so that a refusal can name them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error("this is a QQ Xiangqi record (.che), which is not read: save it as PGN or XQF")]
    Che,
    #[error("this is a Yitian record (.mxq), which is not read: save it as PGN or XQF")]
    Mxq,
    #[error("this is a China Game Center record (.ccm), which is not read: save it as PGN or XQF")]
    Ccm,
    /// Books are SQLite databases or tables of hashes.
    #[error("this is an engine's opening book or another database, which holds no games")]
    OpeningBook,
    /// RAR, 7z, gzip, and a ZIP within a ZIP.
    #[error("only a plain ZIP archive is read, and none inside another: unpack this one first")]
    Archive,
    /// In a ZIP: a file under a password, or not compressed by Deflate.
    #[error("this file has a password or a rare compression: unpack the archive first")]
    Sealed,
}

const SIGNATURES: [(&[u8], Foreign); 6] = [
    (b"SQLite format 3\0", Foreign::OpeningBook),
    (b"Rar!\x1a\x07", Foreign::Archive),
    (b"7z\xbc\xaf\x27\x1c", Foreign::Archive),
    (b"\x1f\x8b\x08", Foreign::Archive),
    (b"\xfd7zXZ\0", Foreign::Archive),
    (b"PK\x03\x04", Foreign::Archive),
];

impl Foreign {
    pub(super) fn by_content(head: &[u8]) -> Option<Self> {
        let signed = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature));
        signed.map(|&(_, foreign)| foreign).or(is_che(head).then_some(Self::Che))
    }

    /// For a file in which no game was found.
    pub(super) fn by_name(name: &str) -> Option<Self> {
        let name = name.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        match name.rsplit_once('.')? {
            (_, "che") => Some(Self::Che),
            (_, "mxq") => Some(Self::Mxq),
            (_, "ccm") => Some(Self::Ccm),
            (_, "obk" | "xqb" | "pfbook") | ("book", "dat" | "bin") => Some(Self::OpeningBook),
            _ => None,
        }
    }
}

/// A row of numbers, ten to a move, of which the second is 32 and the eighth and tenth are 0.
fn is_che(head: &[u8]) -> bool {
    let is_numbers = head.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    let numbers = || head.split(u8::is_ascii_whitespace).collect::<Vec<_>>();
    is_numbers && numbers().windows(10).any(|mv| matches!(mv, [_, b"32", .., b"0", _, b"0"]))
}
