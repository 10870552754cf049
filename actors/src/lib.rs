//! The supervised actors that make up one Tutti rank.
//!
//! The *data actors* (progress, matcher, connections, schedulers) make up an [`Engine`] and run inline, on
//! whichever thread holds the baton. The [`control`] actors run on a background thread. A [`Process`] joins the
//! two in a real rank, and the simulator, for tests, runs many engines in one thread.

mod channel;
mod collectives;
mod connection;
pub mod control;
mod engine;
mod frame;
mod inline;
mod key;
mod links;
mod matcher;
mod process;
mod progress;
pub mod recording;
mod reducer;
mod requests;
mod router;
mod scheduler;
#[cfg(test)]
mod sim;
mod span;
mod target;
pub mod window;

pub use channel::{Channel, ContextId, Contexts, Peers};
pub use collectives::Started;
pub use connection::Limits;
pub use engine::{Engine, Outbound, Pattern};
pub use key::{Envelope, Key};
pub use matcher::Arrival;
pub use process::{Cause, Farewell, Lore, Place, Process, Stage, StartError, Turn};
pub use reducer::{Callback, Reducer};
pub use requests::{Ending, Hook, Outcome, Phase, RequestId, Requests, Role};
pub use scheduler::{Collective, Effect, Plan, Signature};
pub use span::Span;
pub use tutti_transports::shm::Heap;
pub use tutti_transports::{PeerId, RemoteKey};
