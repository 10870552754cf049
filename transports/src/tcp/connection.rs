//! One socket to one peer, and whether the host at its other end is still there.

use std::net::TcpStream;
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::net::sockopt;

use super::inbound::Inbound;
use super::outbound::Outbound;
use super::pacer::Pacer;

/// A host that acknowledges nothing for this long is dead. Its kernel answers even for a rank that is stopped.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);
const PROBES: u32 = 5;
const PROBE_INTERVAL: Duration = Duration::from_secs(2);

/// Why a connection has ended without a goodbye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// The peer has died or has finished, and whoever launched it knows which.
    #[error("it closed the connection")]
    Closed,
    #[error("its host has not answered for {} s", SILENCE_LIMIT.as_secs())]
    Silent,
    #[error("{0}")]
    Garbled(&'static str),
    #[error("{0}")]
    Failed(Errno),
    #[error("RDMA failed: {0}")]
    Rdma(&'static str),
}

impl From<Errno> for Loss {
    fn from(error: Errno) -> Self {
        match error {
            Errno::CONNRESET | Errno::PIPE => Self::Closed,
            Errno::TIMEDOUT => Self::Silent,
            other => Self::Failed(other),
        }
    }
}

pub(super) struct Connection {
    pub socket: TcpStream,
    pub inbound: Inbound,
    pub outbound: Outbound,
    pub pacer: Pacer,
    /// The kernel took less than it was offered, and will say when it has room.
    pub is_blocked: bool,
    /// The transport lists this connection as one whose frames wait for company.
    pub is_held: bool,
    pub was_silent: bool,
}

/// Sends without delay, and has the kernel probe a connection that is idle.
pub fn tune(socket: &impl AsFd) -> Result<(), Errno> {
    sockopt::set_tcp_nodelay(socket, true)?;
    sockopt::set_tcp_keepidle(socket, SILENCE_LIMIT - PROBE_INTERVAL * PROBES)?;
    sockopt::set_tcp_keepintvl(socket, PROBE_INTERVAL)?;
    sockopt::set_tcp_keepcnt(socket, PROBES)?;
    sockopt::set_socket_keepalive(socket, true)
}

impl Connection {
    pub fn new(socket: TcpStream) -> Self {
        Self {
            socket,
            inbound: Inbound::default(),
            outbound: Outbound::default(),
            pacer: Pacer::new(Instant::now()),
            is_blocked: false,
            is_held: false,
            was_silent: false,
        }
    }

    /// Whether two checks in a row have found the kernel asking in vain. It sends no keepalive while it has data to
    /// send, and `TCP_USER_TIMEOUT` would also end a connection to a stopped rank whose window is full.
    pub fn has_gone_silent(&mut self) -> bool {
        let info = self.kernel_info();
        let silence = Duration::from_millis(info.tcpi_last_ack_recv.min(info.tcpi_last_data_recv).into());
        let is_silent = silence >= SILENCE_LIMIT && (info.tcpi_retransmits > 0 || info.tcpi_probes > 1);
        std::mem::replace(&mut self.was_silent, is_silent) && is_silent
    }

    /// All zeros if the kernel will not say.
    #[allow(unsafe_code)]
    fn kernel_info(&self) -> libc::tcp_info {
        let mut len = size_of::<libc::tcp_info>() as libc::socklen_t;
        // SAFETY: all zeros is a valid `tcp_info`, and the kernel writes no more than `len` bytes of it.
        unsafe {
            let mut info: libc::tcp_info = std::mem::zeroed();
            libc::getsockopt(
                self.socket.as_raw_fd(),
                libc::IPPROTO_TCP,
                libc::TCP_INFO,
                (&raw mut info).cast(),
                &mut len,
            );
            info
        }
    }
}
