//! Passing a host's nameless memory from rank to rank, over an abstract datagram socket.
//!
//! Each side checks that the other is the same user, and the asker proves the job's secret without showing it.
//! Datagrams leave a stranger no connection to hold open.

use std::io::{IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::event::PollFlags;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags,
    SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketAddrAny, SocketAddrUnix, SocketFlags,
    SocketType,
};
use tutti_transports::secret::{PROOF_BYTES, Proof, random};

use super::pmi::{Pmi, await_ready};
use super::{ControlError, Result, Secret};

/// New memory, and the socket at which others can ask for it.
pub(super) struct Offer {
    name: String,
    socket: OwnedFd,
    memory: OwnedFd,
}

impl Offer {
    pub fn new() -> Result<Self> {
        let make = || {
            let name = format!("tutti-{:032x}", random()?);
            let socket = socket()?;
            net::bind(&socket, &SocketAddrUnix::new_abstract_name(name.as_bytes())?)?;
            std::io::Result::Ok(Self { name, socket, memory: memfd_create("tutti", MemfdFlags::CLOEXEC)? })
        };
        make().map_err(ControlError::system("create shared memory"))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn into_memory(self) -> OwnedFd {
        self.memory
    }

    /// Answers everyone who has asked.
    pub fn serve(&self, secret: &Secret) -> Result<()> {
        let expected = secret.prove(&[self.name.as_bytes()]);
        while let Some(request) = receive(&self.socket).map_err(ControlError::system("share memory"))? {
            let Some(asker) = request.sender else { continue };
            if request.same_user && expected == Proof::from(request.bytes) {
                self.grant(&asker).map_err(ControlError::system("share memory"))?;
            } else {
                // A rank that runs as another user learns that it is a stray. Nobody else matters.
                let _ = net::sendto(&self.socket, &[0], SendFlags::DONTWAIT, &asker);
            }
        }
        Ok(())
    }

    fn grant(&self, asker: &SocketAddrAny) -> Result<(), Errno> {
        let memory = [self.memory.as_fd()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&memory));
        loop {
            match net::sendmsg_addr(
                &self.socket,
                asker,
                &[IoSlice::new(&[0])],
                &mut rights,
                SendFlags::empty(),
            ) {
                // Descriptors in flight count against our limit until earlier askers have taken theirs.
                Err(Errno::INTR | Errno::TOOMANYREFS) => std::thread::yield_now(),
                // An asker that has died is for the launcher to name.
                Ok(_) | Err(Errno::CONNREFUSED) => return Ok(()),
                Err(error) => return Err(error),
            }
        }
    }
}

impl AsFd for Offer {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

/// The memory offered under `name`, or `None` if it is out of reach. It gives up when the launcher goes.
pub(super) fn fetch(name: &str, secret: &Secret, pmi: &mut dyn Pmi) -> Result<Option<OwnedFd>> {
    let socket = socket().map_err(ControlError::system("open a socket"))?;
    let proof = secret.prove(&[name.as_bytes()]);
    let asked = SocketAddrUnix::new_abstract_name(name.as_bytes())
        .and_then(|address| net::connect(&socket, &address))
        .and_then(|()| retry_on_intr(|| net::send(&socket, proof.as_bytes(), SendFlags::empty())));
    if asked.is_err() {
        return Ok(None);
    }
    loop {
        await_ready(&[socket.as_fd(), pmi.news()], PollFlags::IN);
        match receive(&socket).map_err(ControlError::system("receive shared memory"))? {
            Some(answer) => return Ok(answer.memory.filter(|_| answer.same_user)),
            None => pmi.fence_passed()?,
        };
    }
}

/// Asking for credentials also gives the socket an address at which it can be answered.
fn socket() -> Result<OwnedFd, Errno> {
    let socket = net::socket_with(AddressFamily::UNIX, SocketType::DGRAM, SocketFlags::CLOEXEC, None)?;
    net::sockopt::set_socket_passcred(&socket, true)?;
    Ok(socket)
}

struct Datagram {
    bytes: [u8; PROOF_BYTES],
    sender: Option<SocketAddrAny>,
    same_user: bool,
    memory: Option<OwnedFd>,
}

fn receive(socket: &OwnedFd) -> Result<Option<Datagram>, Errno> {
    let mut bytes = [0; PROOF_BYTES];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1), ScmCredentials(1))];
    let mut extras = RecvAncillaryBuffer::new(&mut space);
    let flags = RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC;
    let received = match net::recvmsg(socket, &mut [IoSliceMut::new(&mut bytes)], &mut extras, flags) {
        Err(Errno::AGAIN) => return Ok(None),
        received => received?,
    };
    let mut datagram = Datagram { bytes, sender: received.address, same_user: false, memory: None };
    for extra in extras.drain() {
        match extra {
            RecvAncillaryMessage::ScmRights(mut rights) => datagram.memory = rights.next(),
            RecvAncillaryMessage::ScmCredentials(peer) => {
                datagram.same_user = peer.uid == rustix::process::getuid()
            }
            _ => {}
        }
    }
    // The kernel drops a descriptor for which the receiver has no room.
    if datagram.same_user && datagram.memory.is_none() && received.flags.contains(ReturnFlags::CTRUNC) {
        return Err(Errno::MFILE);
    }
    Ok(Some(datagram))
}
