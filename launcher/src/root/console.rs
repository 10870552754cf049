//! The job's standard streams. They may block, so each is used by an actor with a thread of its own, which exists
//! only once there is something to do.

use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use actix_derive::Message;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

use super::Root;
use super::interleave::{Chunk, Interleaver};
use crate::protocol::{Bytes, Down, HostId, Order, Stream};

/// How long the others' output waits for one rank to finish its line.
const LINE_WAIT: Duration = Duration::from_secs(1);
const INPUT_CHUNK_BYTES: usize = 64 << 10;
/// How often a job in the background looks whether it has been given the terminal.
const BACKGROUND_WAIT: Duration = Duration::from_millis(200);

type File = Arc<dyn AsFd + Send + Sync>;

/// Standard output and standard error.
pub struct Outlets {
    files: [File; 2],
    /// One if both streams are the same file, so that they take turns.
    open: Vec<Outlet>,
    writes_under_way: usize,
}

#[derive(Default)]
struct Outlet {
    merge: Interleaver,
    writer: Option<Addr<Writer>>,
    timer: Option<SpawnHandle>,
}

impl Outlets {
    pub fn inherited() -> Self {
        Self::new([Arc::new(io::stdout()), Arc::new(io::stderr())])
    }

    pub fn new(files: [File; 2]) -> Self {
        Self { files, open: Vec::new(), writes_under_way: 0 }
    }

    pub fn are_idle(&self) -> bool {
        self.writes_under_way == 0
    }

    fn index_of(&mut self, stream: Stream) -> usize {
        if self.open.is_empty() {
            let [out, err] = self
                .files
                .each_ref()
                .map(|file| rustix::fs::fstat(file.as_fd()).map(|stat| (stat.st_dev, stat.st_ino)));
            self.open.resize_with(if out == err { 1 } else { 2 }, Outlet::default);
        }
        (stream as usize).min(self.open.len() - 1)
    }
}

impl Root {
    /// Prints the launcher's own `text`, which ends in a newline, on standard error.
    pub(super) fn say(&mut self, text: String, ctx: &mut Context<Self>) {
        let chunk = Chunk {
            process: None,
            stream: Stream::Err,
            tag: String::new(),
            bytes: text.into(),
            ended: false,
        };
        self.print(chunk, None, ctx);
    }

    /// `sender` is told when it may send more.
    pub(super) fn print(&mut self, chunk: Chunk, sender: Option<HostId>, ctx: &mut Context<Self>) {
        let index = self.outlets.index_of(chunk.stream);
        let outlet = &mut self.outlets.open[index];
        let ready = outlet.merge.push(chunk);
        if !ready.is_empty()
            && let Some(timer) = outlet.timer.take()
        {
            // A line that only grows, such as a row of dots, earns no more time.
            if ready.contains(&b'\n') {
                ctx.cancel_future(timer);
            } else {
                outlet.timer = Some(timer);
            }
        }
        if outlet.merge.is_waiting() && outlet.timer.is_none() {
            outlet.timer = Some(ctx.run_later(LINE_WAIT, move |root, ctx| root.stop_waiting(index, ctx)));
        }
        self.write(index, ready, sender, ctx);
    }

    pub(super) fn flush_outlets(&mut self, ctx: &mut Context<Self>) {
        (0..self.outlets.open.len()).for_each(|index| self.stop_waiting(index, ctx));
    }

    fn stop_waiting(&mut self, index: usize, ctx: &mut Context<Self>) {
        let outlet = &mut self.outlets.open[index];
        outlet.timer = None;
        let ready = outlet.merge.stop_waiting();
        self.write(index, ready, None, ctx);
    }

    fn write(&mut self, index: usize, bytes: Bytes, sender: Option<HostId>, ctx: &mut Context<Self>) {
        if bytes.is_empty() {
            return self.acknowledge(sender);
        }
        let Outlets { files, open, writes_under_way } = &mut self.outlets;
        let writer = open[index].writer.get_or_insert_with(|| {
            let (file, root) = (Arc::clone(&files[index]), ctx.address());
            SyncArbiter::start(1, move || Writer { file: Arc::clone(&file), root: root.clone() })
        });
        *writes_under_way += 1;
        writer.do_send(Write { bytes, sender });
    }

    fn acknowledge(&self, sender: Option<HostId>) {
        sender.into_iter().for_each(|host| self.relay.do_send(Down::To(host, Order::OutputTaken)));
    }

    /// Reads some standard input, and sends it to the host of the rank that gets it.
    pub(super) fn forward_input(&mut self, ctx: &mut Context<Self>) {
        let Some((host, reader)) = self.input.clone() else { return };
        ctx.spawn(reader.send(Read).into_actor(self).map(move |bytes, root, _| {
            root.relay.do_send(Down::To(host, Order::Input(bytes.unwrap_or_default())));
        }));
    }
}

/// Whether a rank on `host` can simply inherit standard input. A terminal would stop it, since ranks are not in
/// the foreground group.
pub fn can_inherit_input(host: HostId) -> bool {
    host == HostId::HOME && !io::stdin().is_terminal()
}

struct Writer {
    file: File,
    root: Addr<Root>,
}

#[derive(Message)]
#[rtype(result = "()")]
struct Write {
    bytes: Bytes,
    sender: Option<HostId>,
}

#[derive(Message)]
#[rtype(result = "()")]
struct Written {
    sender: Option<HostId>,
    error: Option<Errno>,
}

impl Actor for Writer {
    type Context = SyncContext<Self>;
}

impl Handler<Write> for Writer {
    type Result = ();

    fn handle(&mut self, Write { bytes, sender }: Write, _: &mut SyncContext<Self>) {
        let (file, mut rest, mut error) = (self.file.as_fd(), &bytes[..], None);
        while !rest.is_empty() && error.is_none() {
            match rustix::io::write(file, rest) {
                Ok(written) => rest = &rest[written..],
                // Whoever shares the file may have made it nonblocking.
                Err(Errno::AGAIN | Errno::INTR) => _ = poll(&mut [PollFd::new(&file, PollFlags::OUT)], None),
                Err(errno) => error = Some(errno),
            }
        }
        self.root.do_send(Written { sender, error });
    }
}

impl Handler<Written> for Root {
    type Result = ();

    fn handle(&mut self, Written { sender, error }: Written, ctx: &mut Context<Self>) {
        self.outlets.writes_under_way -= 1;
        self.acknowledge(sender);
        match error {
            None => {}
            // As with any program before `| head`, there is nothing to say.
            Some(Errno::PIPE) => self.fail(128 + libc::SIGPIPE, String::new(), ctx),
            Some(errno) => {
                self.fail(1, format!("cannot write the job's output: {}", io::Error::from(errno)), ctx)
            }
        }
        self.advance(ctx);
    }
}

pub struct Reader;

/// Answered with no bytes at the end of the input.
#[derive(Message)]
#[rtype(result = "Vec<u8>")]
struct Read;

impl Actor for Reader {
    type Context = SyncContext<Self>;
}

impl Handler<Read> for Reader {
    type Result = Vec<u8>;

    fn handle(&mut self, _: Read, _: &mut SyncContext<Self>) -> Vec<u8> {
        let (input, mut bytes) = (io::stdin(), Vec::with_capacity(INPUT_CHUNK_BYTES));
        loop {
            match rustix::io::read(&input, rustix::buffer::spare_capacity(&mut bytes)) {
                Err(Errno::AGAIN | Errno::INTR) => _ = poll(&mut [PollFd::new(&input, PollFlags::IN)], None),
                Err(Errno::IO) if input.is_terminal() => std::thread::sleep(BACKGROUND_WAIT),
                _ => return bytes,
            }
        }
    }
}
