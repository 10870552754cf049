//! The actor at one end of a connection between two relays, over the standard streams of ssh or srun.
//!
//! Both ends send heartbeats, whatever the ranks do, so silence means that the host or the route is gone. The
//! relay hears [`Closed`] exactly once.

use std::io;
use std::os::fd::OwnedFd;
use std::time::Duration;

use actix::prelude::*;
use actix_derive::Message;
use rkyv::{Archive, Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::unix::pipe;
use tutti_wire::frame::{self, Frames};

use super::Relay;
use crate::protocol::{Down, Event, Order, REVISION};
use crate::tripwire::Tripwire;

const BEAT: Duration = Duration::from_secs(2);
const BEATS_UNTIL_LOST: u32 = 10;
/// ssh gives up on an unreachable host sooner; this is for a login that hangs.
const BEATS_UNTIL_GREETING: u32 = 30;
/// A silent host may only be slow, so the user is told early and the job is ended late. These take 8 to 10 s.
const BEATS_UNTIL_DOUBT: u32 = 4;
/// The same for a login: after ssh's own limit for connecting, whose message says more.
const GREETING_DOUBT: Duration = Duration::from_secs(9);
const GREETING: &str = "tutti-agent ";
const LONGEST_NOISE_BYTES: u64 = 1 << 20;

#[derive(Archive, Serialize, Deserialize, Message)]
#[rtype(result = "()")]
pub enum Traffic {
    Down(Down),
    Up(Event),
    Beat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toward {
    Parent,
    Branch(usize),
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Heard(pub Toward, pub Traffic);

#[derive(Message)]
#[rtype(result = "()")]
pub struct Greeted(pub Toward);

/// The other end has said nothing for a while, and has until `limit` in all.
#[derive(Message)]
#[rtype(result = "()")]
pub struct Silent {
    pub toward: Toward,
    pub limit: Duration,
}

/// `cause` is `None` when the other end simply went away.
#[derive(Message)]
#[rtype(result = "()")]
pub struct Closed {
    pub toward: Toward,
    pub cause: Option<String>,
}

/// Closes the link once all that was given to it is written.
#[derive(Message)]
#[rtype(result = "()")]
pub struct Finish;

/// Something came in.
#[derive(Message)]
#[rtype(result = "()")]
enum Arrived {
    Greeting,
    Traffic(Traffic),
}

pub struct Link {
    toward: Toward,
    relay: Addr<Relay>,
    /// `None` while a write is under way.
    writer: Option<pipe::Sender>,
    outbox: Vec<u8>,
    beats_left: u32,
    greeted: bool,
    /// The launcher is stopped, by Ctrl-Z, so its silence means nothing.
    suspended: bool,
    finishing: bool,
    cause: Option<String>,
    _tripwire: Tripwire,
}

fn version() -> String {
    format!("{} (protocol {REVISION})", tutti_wire::VERSION)
}

/// The descriptors may be pipes, sockets or a terminal.
pub fn nonblocking_reader(descriptor: OwnedFd) -> io::Result<pipe::Receiver> {
    rustix::io::ioctl_fionbio(&descriptor, true)?;
    pipe::Receiver::from_owned_fd_unchecked(descriptor)
}

impl Link {
    pub fn open(
        toward: Toward,
        relay: Addr<Relay>,
        input: OwnedFd,
        output: OwnedFd,
    ) -> io::Result<Addr<Self>> {
        rustix::io::ioctl_fionbio(&output, true)?;
        let (reader, writer) = (nonblocking_reader(input)?, pipe::Sender::from_owned_fd_unchecked(output)?);
        let greeted = toward == Toward::Parent;
        let link = Self {
            toward,
            relay,
            writer: Some(writer),
            outbox: if greeted { format!("\n{GREETING}{}\n", version()).into() } else { Vec::new() },
            beats_left: if greeted { BEATS_UNTIL_LOST } else { BEATS_UNTIL_GREETING },
            greeted,
            suspended: false,
            finishing: false,
            _tripwire: Tripwire("link"),
            cause: None,
        };
        Ok(Self::create(|ctx| {
            ctx.spawn(listen(reader, greeted, ctx.address()).into_actor(&link).map(|outcome, link, ctx| {
                link.cause = outcome.err();
                ctx.stop();
            }));
            link
        }))
    }

    fn write(&mut self, ctx: &mut Context<Self>) {
        let Some(mut writer) = self.writer.take_if(|_| !self.outbox.is_empty()) else {
            if self.finishing && self.writer.is_some() {
                ctx.stop();
            }
            return;
        };
        let bytes = std::mem::take(&mut self.outbox);
        let write = async move {
            // The reading side finds out why.
            let _ = writer.write_all(&bytes).await;
            writer
        };
        ctx.spawn(write.into_actor(self).map(|writer, link, ctx| {
            link.writer = Some(writer);
            link.write(ctx);
        }));
    }

    fn doubt(&self, beats: u32) {
        self.relay.do_send(Silent { toward: self.toward, limit: BEAT * beats });
    }

    /// Counts beats and not time, so that being stopped ourselves is not held against the other end.
    fn beat(&mut self, ctx: &mut Context<Self>) {
        if self.beats_left == 0 {
            let beats = if self.greeted { BEATS_UNTIL_LOST } else { BEATS_UNTIL_GREETING };
            self.cause = Some(format!("it has been silent for {} s", (BEAT * beats).as_secs()));
            return ctx.stop();
        }
        if self.greeted && !self.suspended && self.beats_left == BEATS_UNTIL_LOST - BEATS_UNTIL_DOUBT {
            self.doubt(BEATS_UNTIL_LOST);
        }
        self.beats_left -= u32::from(!self.suspended);
        self.outbox.extend(frame::encode(&Traffic::Beat));
        self.write(ctx);
        ctx.run_later(BEAT, Self::beat);
    }
}

/// Ends when the stream does, with an error if the other end is at fault.
async fn listen(reader: pipe::Receiver, greeted: bool, link: Addr<Link>) -> Result<(), String> {
    let mut reader = BufReader::with_capacity(64 << 10, reader);
    if !greeted {
        // A login script may print first.
        let mut lines = (&mut reader).take(LONGEST_NOISE_BYTES).split(b'\n');
        let theirs = loop {
            let Ok(Some(line)) = lines.next_segment().await else { return Ok(()) };
            if let Some(theirs) = String::from_utf8_lossy(&line).strip_prefix(GREETING) {
                break theirs.trim_end().to_owned();
            }
        };
        if theirs != version() {
            return Err(format!(
                "it has Tutti {theirs}, and this host has {}; install the same version on both",
                version()
            ));
        }
        let _ = link.send(Arrived::Greeting).await;
    }
    let mut frames = Frames::default();
    while let Ok(bytes @ [_, ..]) = reader.fill_buf().await {
        frames.feed(bytes);
        let taken = bytes.len();
        reader.consume(taken);
        while let Some(traffic) = frames.pop().map_err(|error| error.to_string())? {
            // Waiting keeps the end of the stream behind its last message.
            let _ = link.send(Arrived::Traffic(traffic)).await;
        }
    }
    Ok(())
}

impl Actor for Link {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        self.beat(ctx);
        ctx.run_later(GREETING_DOUBT, |link, _| {
            if !link.greeted {
                link.doubt(BEATS_UNTIL_GREETING);
            }
        });
    }

    fn stopped(&mut self, _: &mut Context<Self>) {
        self.relay.do_send(Closed { toward: self.toward, cause: self.cause.take() });
    }
}

impl Handler<Arrived> for Link {
    type Result = ();

    fn handle(&mut self, arrived: Arrived, _: &mut Context<Self>) {
        self.beats_left = BEATS_UNTIL_LOST;
        match arrived {
            Arrived::Greeting => {
                self.greeted = true;
                self.relay.do_send(Greeted(self.toward));
            }
            Arrived::Traffic(traffic) => {
                if let Traffic::Down(Down::ToAll(Order::Signal(signal))) = traffic {
                    self.suspended = signal == libc::SIGTSTP;
                }
                self.relay.do_send(Heard(self.toward, traffic));
            }
        }
    }
}

impl Handler<Traffic> for Link {
    type Result = ();

    fn handle(&mut self, traffic: Traffic, ctx: &mut Context<Self>) {
        self.outbox.extend(frame::encode(&traffic));
        self.write(ctx);
    }
}

impl Handler<Finish> for Link {
    type Result = ();

    fn handle(&mut self, _: Finish, ctx: &mut Context<Self>) {
        self.finishing = true;
        self.write(ctx);
    }
}
