//! A job's secret, and proofs of knowing it that give nothing away.

use std::{fmt, io};

use rustix::rand::{GetRandomFlags, getrandom};

/// A keyed hash. Two are compared in constant time.
pub type Proof = blake3::Hash;
pub const PROOF_BYTES: usize = blake3::OUT_LEN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(blake3::Hash);

impl Secret {
    pub fn fresh() -> io::Result<Self> {
        random_bytes().map(|bytes| Self(blake3::Hash::from_bytes(bytes)))
    }

    /// The secret itself, in hexadecimal, for those who are meant to have it.
    pub fn reveal(&self) -> String {
        self.0.to_string()
    }

    pub fn parse(revealed: &str) -> Option<Self> {
        revealed.parse().ok().map(Self)
    }

    /// What only a holder of the secret can say about these bytes.
    pub fn prove(&self, parts: &[&[u8]]) -> Proof {
        blake3::keyed_hash(self.0.as_bytes(), &parts.concat())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A number that nobody can guess or draw again.
pub fn random() -> io::Result<u128> {
    random_bytes().map(u128::from_ne_bytes)
}

fn random_bytes<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    // The kernel never cuts short a request of up to 256 bytes.
    rustix::io::retry_on_intr(|| getrandom(&mut bytes[..], GetRandomFlags::empty()))?;
    Ok(bytes)
}
