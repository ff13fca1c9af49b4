//! Where a file waits on its way into or out of the app.

use tempfile::SpooledTempFile;

/// A small library can thus be rescued even when the disk is full.
const MOST_IN_MEMORY: usize = 4 << 20;

/// In memory while it is small, and then a file with no name, which no kill can leave behind.
pub(super) fn spool() -> SpooledTempFile {
    SpooledTempFile::new(MOST_IN_MEMORY)
}
