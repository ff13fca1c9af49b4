//! Reads and writes files of the data folder so that nothing in it is ever lost.

use std::fs::DirEntry;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;

use super::format::{self, Unreadable};
use crate::controller::store::{Cause, Trouble};

/// The subfolders: the games played here, and the imported ones.
pub(super) const SUBFOLDERS: [&str; 2] = ["games", "imports"];

/// Files are named by their path within the folder, with `/` between the parts.
#[derive(Clone)]
pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    /// `None` if there is no such file. A damaged one is moved out of the way.
    pub(super) fn read<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>, Trouble> {
        let bytes = match std::fs::read(self.0.join(file)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(cannot_read(file, &error)),
        };
        format::decode(&bytes).map(Some).map_err(|unreadable| match unreadable {
            Unreadable::Newer => Trouble::Newer { file: file.to_owned() },
            Unreadable::Damaged(cause) => self.set_aside(file, cause),
        })
    }

    fn set_aside(&self, file: &str, cause: String) -> Trouble {
        let mut names = (1..).map(|n| format!("{file}.damaged-{n}"));
        let kept_as = names.find(|name| !self.0.join(name).exists()).unwrap_or_default();
        match std::fs::rename(self.0.join(file), self.0.join(&kept_as)) {
            Ok(()) => Trouble::Damaged { file: file.to_owned(), cause, kept_as },
            Err(_) => Trouble::CannotRead { file: file.to_owned(), cause: Cause::Other(cause) },
        }
    }

    /// The file is afterwards whole and new, or whole and old, whenever the power goes.
    pub(super) fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(file);
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let mut writer = AtomicWriteFile::open(path)?;
        writer.write_all(bytes)?;
        writer.commit()
    }

    pub(super) fn remove(&self, file: &str) -> io::Result<()> {
        match std::fs::remove_file(self.0.join(file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    /// Removes what writes left behind when they were cut off, before `started`. A later file may
    /// belong to a write that is under way.
    pub(super) fn sweep(&self, started: SystemTime) {
        for entry in [""].into_iter().chain(SUBFOLDERS).flat_map(|name| self.entries(name)) {
            let is_old = || entry.metadata().and_then(|m| m.modified()).is_ok_and(|t| t < started);
            if entry.file_name().to_str().is_some_and(is_temporary) && is_old() {
                let _ = std::fs::remove_file(entry.path());
            }
        }
    }

    fn entries(&self, subfolder: &str) -> impl Iterator<Item = DirEntry> + use<> {
        self.0.join(subfolder).read_dir().into_iter().flatten().flatten()
    }

    /// The JSON files of a subfolder: each name without its extension, and its entry.
    pub(super) fn list(&self, subfolder: &str) -> impl Iterator<Item = (String, DirEntry)> + use<> {
        self.entries(subfolder).filter_map(|entry| {
            let name = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            Some((name, entry))
        })
    }
}

/// [`AtomicWriteFile`] writes `NAME.json` as `.NAME.json.XXXXXX` first.
fn is_temporary(name: &str) -> bool {
    let suffix = name.strip_prefix('.').and_then(|name| Some(name.rsplit_once(".json.")?.1));
    suffix.is_some_and(|s| s.len() == 6 && s.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn cannot_read(file: &str, error: &io::Error) -> Trouble {
    Trouble::CannotRead { file: file.to_owned(), cause: Cause::Other(error.to_string()) }
}

pub(super) fn cannot_write(error: &io::Error) -> Trouble {
    Trouble::CannotWrite(match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Cause::Full,
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Cause::ReadOnly,
        _ => Cause::Other(error.to_string()),
    })
}
