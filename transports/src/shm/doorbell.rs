//! Wakes a neighbour's background thread, which waits on descriptors and so cannot wait on a futex.
//!
//! A ring carries nothing, so one from a stranger costs only a look at the rings.

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

use super::Local;

pub struct Doorbell {
    socket: UnixDatagram,
    job: u128,
    host: u32,
}

impl Doorbell {
    pub fn open(job: u128, host: u32, me: Local) -> io::Result<Self> {
        let socket = UnixDatagram::bind_addr(&address(job, host, me))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, job, host })
    }

    pub(super) fn ring(&self, rank: Local) {
        // A full queue has been rung already, and a missing one belongs to a rank that is not there to help.
        let _ = self.socket.send_to_addr(&[0], &address(self.job, self.host, rank));
    }
}

impl AsFd for Doorbell {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

fn address(job: u128, host: u32, rank: Local) -> SocketAddr {
    // On the stack, since a wait for a small message may ring.
    let mut name = io::Cursor::new([0; 72]);
    write!(name, "tutti-bell-{job:x}-{host}-{}", rank.0)
        .and_then(|()| SocketAddr::from_abstract_name(&name.get_ref()[..name.position() as usize]))
        .expect("the name is short")
}
