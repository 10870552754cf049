//! The standard's hints that change what we do. A value that makes no sense is ignored, as the standard allows.

use std::path::Path;

use crate::Info;
use crate::info::MEMORY_KINDS;

/// A stripe, its mask and the program's data then fit in the second cache. From `benches/io`.
const STRIPE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy)]
pub(super) struct Hints {
    /// How much of the file one rank handles at a time.
    pub stripe_bytes: usize,
    pub aggregates: bool,
    pub permissions: u32,
}

impl Default for Hints {
    fn default() -> Self {
        Self { stripe_bytes: STRIPE_BYTES, aggregates: true, permissions: 0o666 }
    }
}

impl Hints {
    pub fn with(self, info: Option<&Info>) -> Self {
        let Some(info) = info else { return self };
        let number = |key, radix| u32::from_str_radix(info.get(key)?.trim(), radix).ok();
        Self {
            stripe_bytes: number("cb_buffer_size", 10)
                .filter(|&bytes| bytes > 0)
                .map_or(self.stripe_bytes, |bytes| bytes as usize),
            aggregates: info.flag("collective_buffering").unwrap_or(self.aggregates),
            permissions: number("file_perm", 8).unwrap_or(self.permissions),
        }
    }

    pub fn report(self, path: &Path) -> Info {
        Info::from_iter([
            ("cb_buffer_size", self.stripe_bytes.to_string()),
            ("collective_buffering", self.aggregates.to_string()),
            ("file_perm", format!("{:04o}", self.permissions)),
            ("filename", path.display().to_string()),
            (MEMORY_KINDS.0, MEMORY_KINDS.1.to_owned()),
        ])
    }
}
