//! CBL, a library of CCBridge's games: the indexed kind, and the older compressed kind.

pub(super) mod compressed;
mod indexed;

use std::io::Read;

use super::{Cause, Importer, Problem};

const MAGIC: &[u8] = b"CCBridge";

/// A version number after the magic word tells a library from text that starts with it.
pub(super) fn recognises(head: &[u8]) -> bool {
    head.starts_with(indexed::MAGIC) || (head.starts_with(MAGIC) && head.get(11) == Some(&0))
}

/// `file` is the whole library, which starts with `head`.
pub(super) fn read(
    head: &[u8],
    file: &mut dyn Read,
    importer: &mut Importer,
) -> Result<(), Problem> {
    if head.starts_with(indexed::MAGIC) {
        indexed::read(file, importer)
    } else if head.starts_with(compressed::MAGIC) {
        compressed::read(file, importer)
    } else {
        Err(Cause::Unsupported.into())
    }
}
