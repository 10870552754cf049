//! What two processes say before any frame. Both prove that they know the secret of the acceptor's job, and nothing
//! that a side says is interpreted until it has.
//!
//! 1. The dialler knocks with a fresh number and a proof that names the acceptor, so a stranger, or a rank that has
//!    reached the wrong process, is dropped at its first bytes.
//! 2. The acceptor answers with a fresh number of its own and a proof over both.
//! 3. The dialler says who it is, with a proof over both numbers, so a recorded knock is of no use.
//! 4. The acceptor gives its [`Verdict`].

use std::io;

use bytemuck::{Pod, Zeroable};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tutti_transports::secret::{PROOF_BYTES, Proof, Secret, random};
use tutti_transports::tcp::{Card, Name};

/// Whether a connection that has proven itself becomes the one between its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted = 1,
    /// The acceptor's own dial takes its place.
    Crossed = 2,
    /// The acceptor has not been told of the dialler's job yet.
    Unexpected = 3,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Introduction {
    job: u128,
    rank: u32,
    /// Padded with zeros.
    host: [u8; 64],
}

/// One end of a handshake. Each proof covers everything that has been said so far.
pub(super) struct Handshake {
    stream: TcpStream,
    secret: Secret,
    transcript: Vec<u8>,
}

impl Handshake {
    pub fn new(stream: TcpStream, acceptor: Name, secret: Secret) -> Self {
        let (job, rank) = (acceptor.job.to_le_bytes(), acceptor.rank.to_le_bytes());
        Self { stream, secret, transcript: [tutti_wire::VERSION.as_bytes(), &job, &rank].concat() }
    }

    async fn say(&mut self, words: &[u8]) -> io::Result<()> {
        self.transcript.extend(words);
        let proof = self.secret.prove(&[&self.transcript]);
        self.stream.write_all(&[words, proof.as_bytes()].concat()).await
    }

    async fn hear<T: Pod>(&mut self) -> io::Result<T> {
        let mut heard = vec![0; size_of::<T>() + PROOF_BYTES];
        self.stream.read_exact(&mut heard).await?;
        let (words, proof) = heard.split_at(size_of::<T>());
        self.transcript.extend(words);
        if Proof::from_slice(proof).ok() != Some(self.secret.prove(&[&self.transcript])) {
            return Err(io::Error::other("another program answers there"));
        }
        Ok(bytemuck::pod_read_unaligned(words))
    }

    /// The dialler's first half, after which it knows that it has reached the right process.
    pub async fn knock(&mut self) -> io::Result<()> {
        self.say(&random()?.to_le_bytes()).await?;
        self.hear::<u128>().await.map(drop)
    }

    /// The dialler's second half.
    pub async fn introduce(mut self, ours: &Card) -> io::Result<(Verdict, TcpStream)> {
        let mut introduction = Introduction { job: ours.name.job, rank: ours.name.rank, host: [0; 64] };
        introduction.host.iter_mut().zip(ours.host.bytes()).for_each(|(place, byte)| *place = byte);
        self.say(bytemuck::bytes_of(&introduction)).await?;
        let verdict = match self.hear::<u8>().await? {
            1 => Verdict::Accepted,
            2 => Verdict::Crossed,
            _ => Verdict::Unexpected,
        };
        Ok((verdict, self.stream))
    }

    pub async fn hear_knock(&mut self) -> io::Result<()> {
        self.hear::<u128>().await.map(drop)
    }

    /// Returns the dialler's name and host.
    pub async fn challenge(&mut self) -> io::Result<(Name, String)> {
        self.say(&random()?.to_le_bytes()).await?;
        let Introduction { job, rank, host } = self.hear().await?;
        Ok((Name { job, rank }, String::from_utf8_lossy(&host).trim_end_matches('\0').into()))
    }

    pub async fn pronounce(mut self, verdict: Verdict) -> io::Result<TcpStream> {
        self.say(&[verdict as u8]).await?;
        Ok(self.stream)
    }
}
