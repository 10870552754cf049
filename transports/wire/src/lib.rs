//! What Tutti's ranks and their launcher say to each other.
//!
//! A rank inherits two stream sockets. One speaks [`pmi`], as every launcher does; the other is ours alone
//! and carries the messages of [`control`], each wrapped by [`frame`]. Nothing here touches a socket.

pub mod control;
pub mod frame;
pub mod mapping;
pub mod picture;
pub mod pmi;
pub mod record;
pub mod settings;
pub mod spawn;
#[cfg(test)]
mod tests;

/// The release of Tutti that this code belongs to.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Variables that a launcher gives to its ranks. They are not settings.
pub mod variables {
    /// The descriptor of the rank's PMI socket.
    pub const PMI_FD: &str = "PMI_FD";
    pub const PMI_RANK: &str = "PMI_RANK";
    pub const PMI_SIZE: &str = "PMI_SIZE";
    /// Set to 1 in a world that another has spawned.
    pub const PMI_SPAWNED: &str = "PMI_SPAWNED";
    /// The descriptor of the rank's control socket. Only our launcher sets it.
    pub const CONTROL_FD: &str = "TUTTI_INTERNAL_CONTROL_FD";
    /// Names that start with this pass between our own processes, and the check of settings skips them.
    pub const INTERNAL_PREFIX: &str = "TUTTI_INTERNAL_";
}
