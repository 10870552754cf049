//! The supervised actors that make up one Tutti rank.

mod channel;
mod reducer;
mod span;

pub use channel::{Channel, ContextId, Contexts, Peers};
pub use reducer::{Callback, Reducer};
pub use span::Span;
pub use tutti_transports::PeerId;

pub mod control;
