//! Sends `tracing` events to standard error when `TUTTI_LOG` asks. Otherwise nothing is installed, and an event
//! costs one load.

use tracing::Level;
use tutti_wire::settings::Log;

pub(super) fn start(log: Log) {
    let level = match log {
        Log::Off => return,
        Log::Info => Level::INFO,
        Log::Debug => Level::DEBUG,
        Log::Trace => Level::TRACE,
    };
    let subscriber = tracing_subscriber::fmt().with_max_level(level).with_writer(std::io::stderr).finish();
    // A subscriber that the program or an earlier session installed stays, and gets our events.
    let _ = tracing::subscriber::set_global_default(subscriber);
}
