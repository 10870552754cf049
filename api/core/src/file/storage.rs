//! The system calls. A write is whole or is an error, and every error has the standard's class.
#![allow(unsafe_code)]

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use parking_lot::{Mutex, MutexGuard};

use super::{AccessMode, Direction};
use crate::{Class, Error, Result};

/// Programs put these before a path to choose a driver in other MPIs.
const DRIVERS: [&str; 6] = ["ufs:", "nfs:", "lustre:", "gpfs:", "panfs:", "xfs:"];

pub(super) struct Storage {
    file: fs::File,
    /// As the program gave it.
    name: PathBuf,
    /// Absolute, since the program may change its directory before the file is deleted.
    path: PathBuf,
    pub is_readable: bool,
    /// A range lock belongs to the open file, so it does not keep this process's threads apart.
    locking: Mutex<()>,
}

fn without_driver(path: &Path) -> &Path {
    let text = path.to_str().unwrap_or_default();
    DRIVERS.iter().find_map(|driver| text.strip_prefix(driver)).map_or(path, Path::new)
}

fn failure(action: &str, path: &Path, cause: io::Error) -> Error {
    let class = match cause.kind() {
        ErrorKind::NotFound => Class::NoSuchFile,
        ErrorKind::PermissionDenied => Class::Access,
        ErrorKind::AlreadyExists => Class::FileExists,
        ErrorKind::StorageFull => Class::NoSpace,
        ErrorKind::QuotaExceeded => Class::Quota,
        ErrorKind::ReadOnlyFilesystem => Class::ReadOnly,
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => Class::FileInUse,
        ErrorKind::InvalidFilename | ErrorKind::IsADirectory | ErrorKind::NotADirectory => Class::BadFile,
        _ if cause.raw_os_error() == Some(libc::ELOOP) => Class::BadFile,
        _ => Class::Io,
    };
    Error::new(class, format_args!("cannot {action} {path:?}: {cause}"))
}

pub(super) fn delete(path: &Path) -> Result<()> {
    fs::remove_file(without_driver(path)).map_err(|cause| failure("delete", path, cause))
}

/// Repeats a call that a signal has interrupted.
fn patiently<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

fn checked(returned: i32) -> io::Result<()> {
    if returned == -1 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

impl Storage {
    pub fn open(given: &Path, mode: AccessMode, permissions: u32) -> Result<Self> {
        let open = || {
            let (path, creates) = (without_driver(given), mode.contains(AccessMode::CREATE));
            let mut options = OpenOptions::new();
            options.write(!mode.contains(AccessMode::READ_ONLY)).mode(permissions);
            options.create(creates).create_new(creates && mode.contains(AccessMode::EXCLUSIVE));
            // Filling the gaps of a strided write needs reading too.
            let (file, is_readable) = match options.read(true).open(path) {
                Err(cause)
                    if cause.kind() == ErrorKind::PermissionDenied
                        && mode.contains(AccessMode::WRITE_ONLY) =>
                {
                    (options.read(false).open(path)?, false)
                }
                opened => (opened?, true),
            };
            if file.metadata()?.is_dir() {
                return Err(ErrorKind::IsADirectory.into());
            }
            Ok(Self {
                file,
                name: path.to_owned(),
                path: std::path::absolute(path)?,
                is_readable,
                locking: Mutex::new(()),
            })
        };
        open().map_err(|cause| failure("open", given, cause))
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    fn attempt<T>(&self, action: &str, call: impl FnMut() -> io::Result<T>) -> Result<T> {
        patiently(call).map_err(|cause| failure(action, &self.path, cause))
    }

    pub fn delete(&self) -> Result<()> {
        delete(&self.path)
    }

    pub fn size(&self) -> Result<i64> {
        self.attempt("measure", || Ok(self.file.metadata()?.len() as i64))
    }

    pub fn set_size(&self, size: i64) -> Result<()> {
        self.attempt("resize", || self.file.set_len(size as u64))
    }

    pub fn preallocate(&self, size: i64) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        self.attempt("reserve room in", || {
            // SAFETY: the descriptor is open.
            match unsafe { libc::posix_fallocate(self.file.as_raw_fd(), 0, size) } {
                0 => Ok(()),
                code => Err(io::Error::from_raw_os_error(code)),
            }
        })
    }

    pub fn sync(&self) -> Result<()> {
        self.attempt("sync", || match self.file.sync_all() {
            // A device such as /dev/null has nothing to sync.
            Err(cause) if cause.kind() == ErrorKind::InvalidInput => Ok(()),
            result => result,
        })
    }

    /// Closes a copy of the descriptor, which is when a network file system reports a write that has failed.
    pub fn flush(&self) -> Result<()> {
        // SAFETY: the copy is ours, and is closed once.
        self.attempt("close", || checked(unsafe { libc::close(self.file.try_clone()?.into_raw_fd()) }))
    }

    /// Gives how many bytes the file had there.
    pub fn read(&self, offset: i64, out: &mut [u8]) -> Result<usize> {
        let mut done = 0;
        while done < out.len() {
            match self.attempt("read", || self.file.read_at(&mut out[done..], offset as u64 + done as u64))? {
                0 => break,
                bytes => done += bytes,
            }
        }
        Ok(done)
    }

    /// Reads zeros past the end of the file.
    pub fn read_padded(&self, offset: i64, out: &mut [u8]) -> Result<()> {
        self.read(offset, out).map(|bytes| out[bytes..].fill(0))
    }

    pub fn write(&self, offset: i64, bytes: &[u8]) -> Result<()> {
        self.attempt("write to", || self.file.write_all_at(bytes, offset as u64))
    }

    /// Waits until no other rank writes in the range, nor, if we are to write, reads there under a lock.
    pub fn lock(&self, range: Range<i64>, direction: Direction) -> Result<RangeLock<'_>> {
        let threads = self.locking.lock();
        let kind = if direction == Direction::Write { libc::F_WRLCK } else { libc::F_RDLCK };
        self.attempt("lock", || self.set_lock(kind, &range))?;
        Ok(RangeLock { storage: self, range, _threads: threads })
    }

    fn set_lock(&self, kind: i32, range: &Range<i64>) -> io::Result<()> {
        let (l_start, l_len) = (range.start, range.end - range.start);
        let lock =
            libc::flock { l_type: kind as i16, l_whence: libc::SEEK_SET as i16, l_start, l_len, l_pid: 0 };
        // SAFETY: the descriptor is open, and this command reads one `flock`.
        checked(unsafe { libc::fcntl(self.file.as_raw_fd(), libc::F_OFD_SETLKW, &lock) })
    }
}

pub(super) struct RangeLock<'a> {
    storage: &'a Storage,
    range: Range<i64>,
    _threads: MutexGuard<'a, ()>,
}

impl Drop for RangeLock<'_> {
    fn drop(&mut self) {
        // If this fails, the lock goes when the file is closed.
        let _ = patiently(|| self.storage.set_lock(libc::F_UNLCK, &self.range));
    }
}
