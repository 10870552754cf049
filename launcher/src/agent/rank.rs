//! One rank as its agent holds it: the process and our ends of its pipes and sockets.

use std::io;
use std::os::fd::OwnedFd;

use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags};
use rustix::process::WaitStatus;

use super::image;
use super::lines::Lines;
use crate::os::poller::Poller;
use crate::os::spawn::Child;
use crate::protocol::{Event, Exit, ProcessId, Socket, Stream};

/// Output has a poller of its own, which is left alone while the root is behind with it.
pub struct Pollers {
    pub output: Poller,
    pub urgent: Poller,
}

impl Pollers {
    fn of(&self, part: Part) -> &Poller {
        if part.stream().is_some() { &self.output } else { &self.urgent }
    }
}

/// One of a rank's descriptors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Out,
    Err,
    Pmi,
    Control,
    /// Readable once the process has ended.
    Life,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Out, Self::Err, Self::Pmi, Self::Control, Self::Life];

    fn key(self, process: ProcessId) -> u64 {
        u64::from(process.0) << 3 | self as u64
    }

    pub fn from_key(key: u64) -> Option<(ProcessId, Self)> {
        Some((ProcessId((key >> 3) as u32), *Self::ALL.get(key as usize & 7)?))
    }

    fn stream(self) -> Option<Stream> {
        [Stream::Out, Stream::Err].get(self as usize).copied()
    }
}

pub struct Rank {
    process: ProcessId,
    /// `None` once it has been reaped; its pipes may live on in its children.
    child: Option<Child>,
    parts: [Option<OwnedFd>; 5],
    lines: [Lines; 2],
    /// Whether anything of each stream has been passed on.
    has_printed: [bool; 2],
}

impl Rank {
    pub fn new(process: ProcessId, child: Option<Child>) -> Self {
        Self { process, child, parts: Default::default(), lines: Default::default(), has_printed: [false; 2] }
    }

    pub fn attach(&mut self, part: Part, descriptor: OwnedFd, pollers: &Pollers) -> io::Result<()> {
        pollers.of(part).add(&descriptor, part.key(self.process))?;
        self.parts[part as usize] = Some(descriptor);
        Ok(())
    }

    pub fn child(&self) -> Option<&Child> {
        self.child.as_ref()
    }

    pub fn is_gone(&self) -> bool {
        self.child.is_none() && self.parts.iter().all(Option::is_none)
    }

    /// Reads once, adding to `events`, and returns how many bytes came.
    pub fn read(
        &mut self,
        part: Part,
        buffer: &mut Vec<u8>,
        pollers: &Pollers,
        events: &mut Vec<Event>,
    ) -> usize {
        let Some(descriptor) = &self.parts[part as usize] else { return 0 };
        buffer.clear();
        let room = rustix::buffer::spare_capacity(buffer);
        let read = match part.stream() {
            Some(_) => rustix::io::read(descriptor, room),
            None => rustix::net::recv(descriptor, room, RecvFlags::DONTWAIT).map(|(read, _)| read),
        };
        match (read, part.stream()) {
            (Err(Errno::AGAIN | Errno::INTR), _) => {}
            (Ok(0) | Err(_), _) => self.close(part, pollers, events),
            (Ok(_), Some(stream)) => {
                let bytes = self.lines[stream as usize].push(buffer);
                events.extend(self.output(stream, bytes));
            }
            (Ok(_), None) => {
                let socket = if part == Part::Pmi { Socket::Pmi } else { Socket::Control };
                events.push(Event::Received { process: self.process, socket, bytes: buffer.clone() });
            }
        }
        buffer.len()
    }

    pub fn close(&mut self, part: Part, pollers: &Pollers, events: &mut Vec<Event>) {
        let Some(descriptor) = self.parts[part as usize].take() else { return };
        pollers.of(part).close(descriptor);
        if let Some(stream) = part.stream() {
            let bytes = self.lines[stream as usize].take_unfinished();
            if !bytes.is_empty() || self.has_printed[stream as usize] {
                events.push(Event::Output { process: self.process, stream, bytes, ended: true });
            }
        }
    }

    pub fn has_prompt(&self) -> bool {
        self.lines.iter().any(Lines::has_prompt)
    }

    pub fn show_prompts(&mut self, events: &mut Vec<Event>) {
        for stream in [Stream::Out, Stream::Err] {
            if self.lines[stream as usize].has_prompt() {
                let bytes = self.lines[stream as usize].take_unfinished();
                events.extend(self.output(stream, bytes));
            }
        }
    }

    fn output(&mut self, stream: Stream, bytes: Vec<u8>) -> Option<Event> {
        self.has_printed[stream as usize] |= !bytes.is_empty();
        (!bytes.is_empty()).then_some(Event::Output { process: self.process, stream, bytes, ended: false })
    }

    /// Sends what fits, and returns how much is dealt with. A rank that has closed the socket takes everything.
    pub fn send(&self, socket: Socket, bytes: &[u8]) -> usize {
        let part = if socket == Socket::Pmi { Part::Pmi } else { Part::Control };
        let Some(descriptor) = &self.parts[part as usize] else { return bytes.len() };
        match rustix::net::send(descriptor, bytes, SendFlags::DONTWAIT | SendFlags::NOSIGNAL) {
            Ok(sent) => sent,
            Err(Errno::AGAIN | Errno::INTR) => 0,
            Err(_) => bytes.len(),
        }
    }

    /// How the process ended, given what `wait` said of it.
    pub fn reaped(&mut self, status: Option<WaitStatus>) -> Exit {
        if let Some(Err((name, error))) = self.child.take().map(Child::reaped) {
            return image::not_started(name.as_bytes(), &error);
        }
        match status.and_then(WaitStatus::terminating_signal) {
            Some(signal) => Exit::Signal(signal),
            // A program that we are a library of may have reaped it first.
            None => Exit::Status(status.and_then(WaitStatus::exit_status).unwrap_or(0)),
        }
    }
}
