//! The table of MPI's functions (`functions.txt`) and constants (`constants.txt`), and the text that is
//! generated from it at build time. A mistake in the table is a panic, which fails the build.

pub mod bodies;
pub mod constant;
pub mod exports;
pub mod fortran;
pub mod function;
pub mod header;
pub mod kind;
pub mod link;

/// The binary interfaces that the C binding is linked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abi {
    Mpich,
    Standard,
}

impl Abi {
    pub const ALL: [Self; 2] = [Self::Mpich, Self::Standard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mpich => "mpich",
            Self::Standard => "standard",
        }
    }
}

/// Appends a formatted line to a `String`.
macro_rules! emit {
    ($text:expr, $($format:tt)*) => {{
        $text.push_str(&format!($($format)*));
        $text.push('\n');
    }};
}
pub(crate) use emit;

fn rows(table: &'static str) -> impl Iterator<Item = &'static str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn comma_separated(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
