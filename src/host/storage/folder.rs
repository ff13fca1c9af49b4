//! Reads and writes files of the data folder so that nothing in it is ever lost.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use atomic_write_file::{AtomicWriteFile, OpenOptions};
use serde::de::DeserializeOwned;

use super::format::{self, Unreadable};
use crate::controller::store::{Cause, Trouble};

/// A file's time of change, in nanoseconds, and its length.
pub(super) type Stamp = (u64, u64);

/// Files are named by their path within the folder, with `/` between the parts.
pub(super) struct DataFolder {
    root: PathBuf,
    /// The system lets go of it however the process ends.
    lock: Mutex<Option<File>>,
}

impl DataFolder {
    pub(super) fn new(root: PathBuf) -> Self {
        Self { root, lock: Mutex::default() }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    /// Takes the lock, unless this app has it. Nothing is changed without it.
    pub(super) fn claim(&self) -> Result<(), Trouble> {
        let mut lock = hold(&self.lock);
        if lock.is_none() {
            fs::create_dir_all(&self.root).map_err(cannot_write)?;
            let file = File::create(self.path("lock")).map_err(cannot_write)?;
            // Any other error means a file system that has no locks.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Err(Trouble::CannotWrite(Cause::InUse));
            }
            *lock = Some(file);
        }
        Ok(())
    }

    pub(super) fn release(&self) {
        hold(&self.lock).take();
    }

    /// `None` if there is no such file.
    pub(super) fn open(&self, file: &str) -> Result<Option<File>, Trouble> {
        if_present(file, File::open(self.path(file)))
    }

    pub(super) fn read_bytes(&self, file: &str) -> Result<Option<Vec<u8>>, Trouble> {
        if_present(file, fs::read(self.path(file)))
    }

    /// A damaged file is moved out of the way.
    pub(super) fn read<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>, Trouble> {
        let Some(bytes) = self.read_bytes(file)? else { return Ok(None) };
        match format::decode(&bytes) {
            Ok(value) => Ok(Some(value)),
            Err(Unreadable::Newer) => Err(Trouble::Newer { file: file.to_owned() }),
            Err(Unreadable::Damaged(cause)) => Err(self.set_aside(file, cause)),
        }
    }

    pub(super) fn set_aside(&self, file: &str, cause: String) -> Trouble {
        let kept_as = self.name_for_damaged(file);
        if self.claim().is_ok() && fs::rename(self.path(file), self.path(&kept_as)).is_ok() {
            Trouble::Damaged { file: file.to_owned(), cause, kept_as }
        } else {
            Trouble::CannotRead { file: file.to_owned(), cause: Cause::Other(cause) }
        }
    }

    pub(super) fn name_for_damaged(&self, file: &str) -> String {
        let mut names = (1..).map(|n| format!("{file}.damaged-{n}"));
        names.find(|name| !self.path(name).exists()).unwrap_or_default()
    }

    pub(super) fn write(&self, file: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.spare_if_newer(file)?;
        self.replace(file, |out| out.write_all(bytes))
    }

    /// As [`write`](Self::write), for a file that only its owner may read.
    pub(super) fn write_secret(&self, file: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.spare_if_newer(file)?;
        self.replace_with(&owner_only(), file, |out| out.write_all(bytes))
    }

    /// The file is afterwards whole and new, or whole and old, whenever the power goes.
    pub(super) fn replace(
        &self,
        file: &str,
        fill: impl FnOnce(&mut AtomicWriteFile) -> io::Result<()>,
    ) -> Result<(), Trouble> {
        self.replace_with(&OpenOptions::new(), file, fill)
    }

    fn replace_with(
        &self,
        options: &OpenOptions,
        file: &str,
        fill: impl FnOnce(&mut AtomicWriteFile) -> io::Result<()>,
    ) -> Result<(), Trouble> {
        let mut out = options.open(self.make_way(file)?).map_err(cannot_write)?;
        fill(&mut out).and_then(|()| out.commit()).map_err(cannot_write)
    }

    /// Neither atomic nor synced, for what can be worked out again.
    pub(super) fn write_cache(&self, file: &str, bytes: &[u8]) -> Result<(), Trouble> {
        fs::write(self.make_way(file)?, bytes).map_err(cannot_write)
    }

    fn make_way(&self, file: &str) -> Result<PathBuf, Trouble> {
        self.claim()?;
        let path = self.path(file);
        let parent = path.parent().unwrap_or(&self.root);
        if !parent.is_dir() {
            fs::create_dir_all(parent).map_err(cannot_write)?;
            // A file is removed once its copy in here is synced, so the way to the copy must be too.
            let _ = File::open(&self.root).and_then(|root| root.sync_all());
        }
        Ok(path)
    }

    pub(super) fn remove(&self, file: &str) -> Result<(), Trouble> {
        if !self.path(file).exists() {
            return Ok(());
        }
        self.spare_if_newer(file)?;
        self.claim()?;
        fs::remove_file(self.path(file)).map_err(cannot_write)
    }

    fn spare_if_newer(&self, file: &str) -> Result<(), Trouble> {
        let is_newer = || fs::read(self.path(file)).is_ok_and(|bytes| format::is_newer(&bytes));
        if file.ends_with(".json") && is_newer() {
            return Err(Trouble::Newer { file: file.to_owned() });
        }
        Ok(())
    }

    pub(super) fn stamp(&self, file: &str) -> Option<Stamp> {
        let metadata = fs::metadata(self.path(file)).ok()?;
        let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some((changed.as_nanos() as u64, metadata.len()))
    }

    /// The names of the files of `subfolder` that end in `extension`, without it, and in order.
    pub(super) fn list(&self, subfolder: &str, extension: &str) -> Vec<String> {
        let entries = self.path(subfolder).read_dir().into_iter().flatten().flatten();
        let stem = |name: String| Some(name.strip_suffix(extension)?.to_owned());
        let mut names: Vec<_> =
            entries.filter_map(|entry| stem(entry.file_name().into_string().ok()?)).collect();
        names.sort();
        names
    }

    /// [`list`](Self::list) takes a subfolder that cannot be read for an empty one.
    pub(super) fn check_listing(&self, subfolder: &str) -> Result<(), Trouble> {
        let entries =
            self.path(subfolder).read_dir().and_then(|mut all| all.try_for_each(|e| e.map(drop)));
        if_present(subfolder, entries).map(drop)
    }

    /// Removes what writes left in `subfolder` when they were cut off, before this app took the
    /// lock. A later file may belong to a write that is under way.
    pub(super) fn sweep(&self, subfolder: &str) {
        let changed = |path: &Path| -> Option<SystemTime> { path.metadata().ok()?.modified().ok() };
        let (Ok(()), Some(started)) = (self.claim(), changed(&self.path("lock"))) else { return };
        for name in self.list(subfolder, "").iter().filter(|name| is_temporary(name)) {
            let path = self.path(subfolder).join(name);
            if changed(&path).is_some_and(|time| time < started) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

/// No lock here guards anything that a panic could leave half changed.
pub(super) fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn owner_only() -> OpenOptions {
    use std::os::unix::fs::OpenOptionsExt as _;

    use atomic_write_file::unix::OpenOptionsExt as _;
    let mut options = OpenOptions::new();
    options.preserve_mode(false).mode(0o600);
    options
}

/// Windows keeps a user's folder for app data to that user.
#[cfg(not(unix))]
fn owner_only() -> OpenOptions {
    OpenOptions::new()
}

/// [`AtomicWriteFile`] writes `NAME` as `.NAME.XXXXXX` first.
fn is_temporary(name: &str) -> bool {
    let Some((name, suffix)) = name.rsplit_once('.') else { return false };
    let is_ours = name.starts_with('.') && (name.ends_with(".json") || name.ends_with(".zip"));
    is_ours && suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn if_present<T>(file: &str, outcome: io::Result<T>) -> Result<Option<T>, Trouble> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(cannot_read(file, &error)),
    }
}

pub(super) fn cannot_read(file: &str, error: &io::Error) -> Trouble {
    Trouble::CannotRead { file: file.to_owned(), cause: Cause::Other(error.to_string()) }
}

pub(super) fn cannot_write(error: impl Into<io::Error>) -> Trouble {
    let error = error.into();
    Trouble::CannotWrite(match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Cause::Full,
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Cause::ReadOnly,
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            Cause::NoFolder
        }
        _ => Cause::Other(error.to_string()),
    })
}
