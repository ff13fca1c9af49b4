//! The file under the store: private, examined before it is written to, and never overwritten.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::ops::Bound::Unbounded;
use std::path::{Path, PathBuf};

use redb::StorageBackend;
use redb::backends::{FileBackend, InMemoryBackend};

use super::StoreError;

/// A damaged file that was moved out of the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub kept_as: PathBuf,
    pub cause: String,
}

/// The file holds the seats' secrets, so only its owner may read it.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    // A copy that was put back may have come with wider rights. Some file systems have none.
    #[cfg(unix)]
    let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    Ok(file)
}

/// redb writes to a file even to open it, so one that may be damaged or newer is tried as a copy.
pub(super) fn copy_in_memory(mut file: File) -> Result<InMemoryBackend, StoreError> {
    // A file that another process is writing would look damaged.
    let lock = FileBackend::new(file.try_clone()?);
    if matches!(lock.try_lock_range(Unbounded, Unbounded), Ok(false)) {
        return Err(redb::Error::DatabaseAlreadyOpen.into());
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    lock.close().map_err(io::Error::other)?;
    let copy = InMemoryBackend::new();
    copy.set_len(bytes.len() as u64).map_err(io::Error::other)?;
    copy.write(0, &bytes).map_err(io::Error::other)?;
    Ok(copy)
}

/// Renames `NAME` to the first free `NAME.damaged-N`.
pub(super) fn set_aside(path: &Path, cause: String) -> io::Result<SetAside> {
    let mut names = (1..).map(|n| path.with_added_extension(format!("damaged-{n}")));
    let kept_as = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &kept_as)?;
    Ok(SetAside { kept_as, cause })
}
