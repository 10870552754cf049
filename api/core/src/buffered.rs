//! Buffered sends. The attached memory only sets how many bytes may be on their way: the copies are in our own
//! heap, so nothing fragments, a message needs no overhead, and detaching can never leave us a dangling pointer.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::p2p::Snapshot;
use crate::{Comm, Dest, Mode, Request, Result, Runtime, Session, Span, bail, ensure};

/// What the program attached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    /// `MPI_BUFFER_AUTOMATIC`: there is no limit.
    Automatic,
    Memory {
        address: usize,
        bytes: i64,
    },
}

/// Where a process, a session or a communicator has its buffer attached.
#[derive(Default)]
pub struct SendBuffer(Mutex<Option<Attached>>);

struct Attached {
    attachment: Attachment,
    /// The sends that have not been seen to end, oldest first, with their sizes.
    sends: VecDeque<(Request, usize)>,
    used_bytes: usize,
}

impl Attached {
    fn room_bytes(&self) -> usize {
        match self.attachment {
            Attachment::Automatic => usize::MAX,
            Attachment::Memory { bytes, .. } => bytes as usize - self.used_bytes,
        }
    }

    /// Forgets the oldest sends that have ended, and looks past one that has not only while room is short.
    fn reclaim(&mut self, runtime: &Runtime, wanted_bytes: usize) -> Result<()> {
        let mut position = 0;
        while let Some(&(request, bytes)) = self.sends.get(position) {
            if runtime.test(request)?.is_some() {
                self.sends.remove(position);
                self.used_bytes -= bytes;
            } else if self.room_bytes() < wanted_bytes {
                position += 1;
            } else {
                break;
            }
        }
        Ok(())
    }
}

impl SendBuffer {
    pub fn attach(&self, attachment: Attachment) -> Result<()> {
        if let Attachment::Memory { address, bytes } = attachment {
            ensure!(bytes >= 0, Arg, "size is {bytes}, and must not be negative");
            ensure!(address != 0 || bytes == 0, Buffer, "buffer is a null pointer, but size is {bytes}");
        }
        let mut attached = self.0.lock();
        ensure!(attached.is_none(), Buffer, "a buffer is already attached");
        *attached = Some(Attached { attachment, sends: VecDeque::new(), used_bytes: 0 });
        Ok(())
    }

    /// Waits for the buffer's messages to leave. `None` if nothing was attached.
    pub fn detach(&self, runtime: &Runtime) -> Result<Option<Attachment>> {
        self.flush(runtime)?;
        Ok(self.0.lock().take().map(|attached| attached.attachment))
    }

    pub fn flush(&self, runtime: &Runtime) -> Result<()> {
        runtime.wait(self.start_flush(runtime))?.into_result().map(drop)
    }

    /// A request that ends when the messages that are now in the buffer have left.
    pub fn start_flush(&self, runtime: &Runtime) -> Request {
        let mut sends = Vec::new();
        if let Some(attached) = &mut *self.0.lock() {
            sends.extend(attached.sends.drain(..).map(|(request, _)| request));
            attached.used_bytes = 0;
        }
        all_of(runtime, &sends)
    }

    /// For an owner that is going away. Its messages still leave.
    pub fn abandon(&self, runtime: &Runtime) -> Result<()> {
        match self.start_flush(runtime) {
            Request::DONE => Ok(()),
            flush => runtime.free(flush),
        }
    }

    /// `false` if nothing is attached here.
    fn send(&self, comm: &Comm, span: &Span, dest: Dest, tag: i32) -> Result<bool> {
        let mut attached = self.0.lock();
        let Some(attached) = &mut *attached else { return Ok(false) };
        attached.reclaim(comm.runtime(), span.len())?;
        let (bytes, room) = (span.len(), attached.room_bytes());
        ensure!(
            bytes <= room,
            Buffer,
            "the message has {bytes} bytes, but the attached buffer has room for {room}"
        );
        let copy = Snapshot::of(span);
        let request = comm.isend(&copy.span, dest, tag, Mode::Standard)?;
        if request != Request::DONE {
            attached.sends.push_back((copy.keep_until(comm.runtime(), request), bytes));
            attached.used_bytes += bytes;
        }
        Ok(true)
    }
}

/// A balanced tree, since requests are followed by recursion.
fn all_of(runtime: &Runtime, requests: &[Request]) -> Request {
    match *requests {
        [] => Request::DONE,
        [only] => runtime.both(Request::DONE, only),
        _ => {
            let (older, newer) = requests.split_at(requests.len() / 2);
            runtime.both(all_of(runtime, older), all_of(runtime, newer))
        }
    }
}

impl Comm {
    /// Uses the communicator's buffer, or else its session's, or else the process's.
    pub fn bsend(&self, span: &Span, dest: Dest, tag: i32) -> Result<()> {
        if self.outbound(span, dest, tag, Mode::Standard)?.is_none() {
            return Ok(());
        }
        let of_session = self.session().map(Session::send_buffer);
        for buffer in [self.send_buffer()].into_iter().chain(of_session).chain([self.runtime().send_buffer()])
        {
            if buffer.send(self, span, dest, tag)? {
                return Ok(());
            }
        }
        bail!(Buffer, "a buffered send of {} bytes needs a buffer, and none is attached", span.len())
    }

    pub fn bsend_init(&self, span: &Span, dest: Dest, tag: i32) -> Result<Request> {
        self.outbound(span, dest, tag, Mode::Standard)?;
        let (comm, span) = (self.clone(), span.clone());
        let start = move || comm.bsend(&span, dest, tag).map(|()| Request::DONE);
        Ok(self.runtime().persistent(self.channel().context, start))
    }
}
