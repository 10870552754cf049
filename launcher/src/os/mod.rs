//! The system calls that the standard library makes too slowly or not at all, behind safe types.

pub mod files;
pub mod keeper;
pub mod poller;
mod raw;
pub mod signals;
pub mod spawn;

/// Where Tutti is installed: the folder above the one that holds this program.
pub fn prefix() -> std::io::Result<std::path::PathBuf> {
    let mut path = std::env::current_exe()?;
    path.pop();
    path.pop();
    Ok(path)
}
