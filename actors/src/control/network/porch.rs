//! A porch is what MPI calls a port: a socket of its own, with a secret of its own, at which the leaders of two
//! groups meet to swap rosters. Its name holds the secret, and callers prove it as ranks do.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tutti_transports::tcp::{Card, Name, Reach};

use super::acceptor::{Acceptor, Close};
use super::dialler::Call;
use super::handshake::{Handshake, Verdict};
use crate::control::Secret;
use crate::control::supervisor::supervise;

/// The longest name that every ABI has room for.
const MOST_NAME_BYTES: usize = 255;
/// Far more than the roster of the largest job.
const MOST_SWAPPED_BYTES: u64 = 1 << 30;

/// Everything here runs on the control thread. Dropping a porch closes it, and turns away those who wait.
pub struct Porch {
    name: String,
    callers: Mutex<UnboundedReceiver<Handshake>>,
}

impl Porch {
    pub fn open(owner: Name) -> io::Result<Self> {
        let ((card, listener), secret) = (Card::listen(owner, Reach::Anywhere)?, Secret::fresh()?);
        let (arrivals, callers) = unbounded_channel();
        let door = arrivals.clone();
        let admit = Rc::new(move |_, handshake| {
            let _ = door.send(handshake);
            Box::pin(async { Ok(()) }) as _
        });
        let acceptor =
            supervise("acceptor", Acceptor::new(TcpListener::from_std(listener)?, owner, secret, admit));
        actix::spawn(async move {
            arrivals.closed().await;
            acceptor.do_send(Close);
        });
        // A card ends with its addresses, likeliest first, so a long one can lose its tail.
        let mut name = format!("{},{card}", secret.reveal());
        while let Some(comma) = name.rfind(',').filter(|_| name.len() > MOST_NAME_BYTES) {
            name.truncate(comma);
        }
        Ok(Self { name, callers: callers.into() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next caller that has not given up.
    pub async fn accept(&self) -> io::Result<Conversation> {
        loop {
            let caller = self.callers.lock().await.recv().await.ok_or(io::ErrorKind::NotConnected)?;
            let greeted = async {
                let mut stream = caller.pronounce(Verdict::Accepted).await?;
                stream.read_u8().await.map(|_| stream)
            };
            if let Ok(stream) = greeted.await {
                return Ok(Conversation(stream));
            }
        }
    }

    /// Returns once the porch's owner accepts.
    pub async fn call(name: &str, ours: Card) -> io::Result<Conversation> {
        let parse = |(secret, card): (&str, &str)| Some((Secret::parse(secret)?, card.parse().ok()?));
        let (secret, theirs) =
            name.split_once(',').and_then(parse).ok_or(io::Error::other("it is not the name of a port"))?;
        let (_, mut stream) = Call { ours, theirs, secret }.make().await.map_err(io::Error::other)?;
        stream.write_u8(0).await.map(|()| Conversation(stream))
    }
}

/// Gives up on `task` after `patience`.
pub async fn within<T>(patience: Duration, task: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    tokio::time::timeout(patience, task).await?
}

/// A connection between two leaders.
pub struct Conversation(TcpStream);

impl Conversation {
    /// Over a socket that the program has connected, and has made non-blocking for now.
    pub fn over(socket: std::net::TcpStream) -> io::Result<Self> {
        TcpStream::from_std(socket).map(Self)
    }

    /// Both sides give, and each gets the other's. No byte past those is read.
    pub async fn swap(&mut self, ours: &[u8]) -> io::Result<Vec<u8>> {
        let (mut reader, mut writer) = self.0.split();
        let message = [&(ours.len() as u64).to_be_bytes(), ours].concat();
        let hear = async {
            let length = reader.read_u64().await?;
            if length > MOST_SWAPPED_BYTES {
                return Err(io::Error::other("the other end does not speak Tutti's protocol"));
            }
            let mut theirs = vec![0; length as usize];
            reader.read_exact(&mut theirs).await.map(|_| theirs)
        };
        tokio::try_join!(writer.write_all(&message), hear).map(|((), theirs)| theirs)
    }
}
