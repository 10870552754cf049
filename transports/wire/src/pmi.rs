//! The PMI-1 line protocol, for both ends: `cmd=NAME key=value ...` and a newline.
//!
//! Parsing never panics and ignores keys that it does not know, since servers add their own. `Display` gives a
//! line without its newline. Keys and values hold no white space; a service or a port may hold spaces.

use std::fmt;
use std::str::FromStr;

use crate::spawn::{self, Spawn};

/// The longest line that either end accepts.
pub const MAX_LINE_BYTES: usize = 4096;
/// The limits that our launcher announces, which are also Slurm's and Hydra's.
pub const MAX_KVSNAME_BYTES: u32 = 256;
pub const MAX_KEY_BYTES: u32 = 64;
pub const MAX_VALUE_BYTES: u32 = 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PmiError {
    #[error("a PMI line is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("a PMI line is not text")]
    NotText,
    #[error("the PMI line {line:?} has no usable `{key}`")]
    Field { line: String, key: &'static str },
    #[error("the PMI command `{0}` is not supported")]
    Unsupported(String),
}

/// What a rank asks of its launcher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Init {
        version: u32,
        subversion: u32,
    },
    GetMaxes,
    GetAppnum,
    GetUniverseSize,
    GetMyKvsname,
    Put {
        kvsname: String,
        key: String,
        value: String,
    },
    Get {
        kvsname: String,
        key: String,
    },
    BarrierIn,
    Finalize,
    /// Has no response.
    Abort {
        status: i32,
    },
    Spawn(Spawn),
    Publish {
        service: String,
        port: String,
    },
    Unpublish {
        service: String,
    },
    Lookup {
        service: String,
    },
}

/// The launcher's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Init {
        accepted: bool,
    },
    Maxes {
        kvsname: u32,
        key: u32,
        value: u32,
    },
    /// Negative when the launcher has none.
    Appnum(i32),
    /// Negative when the launcher has none.
    UniverseSize(i32),
    MyKvsname(String),
    Put {
        stored: bool,
    },
    /// `None` for a key that nobody has put.
    Get(Option<String>),
    BarrierOut {
        passed: bool,
    },
    FinalizeAck,
    /// From our launcher, once all the new ranks have entered MPI or one has failed to.
    Spawn(Result<(), String>),
    Publish {
        stored: bool,
    },
    Unpublish {
        removed: bool,
    },
    /// `None` for a service that nobody has published.
    Lookup(Option<String>),
}

struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn find(&self, key: &str) -> Option<&'a str> {
        self.0.split_ascii_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    fn get<T: FromStr>(&self, key: &'static str) -> Result<T, PmiError> {
        let value = self.find(key).and_then(|text| text.parse().ok());
        value.ok_or_else(|| PmiError::Field { line: self.0.to_owned(), key })
    }

    /// The value of `key`, spaces and all, up to the key `until` or the end.
    fn phrase(&self, key: &'static str, until: Option<&str>) -> Result<String, PmiError> {
        let Some((_, rest)) = self.0.split_once(&format!(" {key}=")) else { return self.get(key) };
        Ok(until
            .and_then(|next| rest.rsplit_once(&format!(" {next}=")))
            .map_or(rest, |(value, _)| value)
            .into())
    }

    /// Servers leave `rc` out of some answers that cannot fail.
    fn succeeded(&self) -> bool {
        self.find("rc").is_none_or(|code| code == "0")
    }

    fn or_negative(&self, key: &'static str) -> Result<i32, PmiError> {
        if self.succeeded() { self.get(key) } else { Ok(-1) }
    }
}

impl FromStr for Request {
    type Err = PmiError;

    fn from_str(line: &str) -> Result<Self, PmiError> {
        if line.starts_with(spawn::OPENING) {
            return line.parse().map(Self::Spawn);
        }
        let fields = Fields(line);
        let command: String = fields.get("cmd")?;
        Ok(match command.as_str() {
            "init" => {
                Self::Init { version: fields.get("pmi_version")?, subversion: fields.get("pmi_subversion")? }
            }
            "get_maxes" => Self::GetMaxes,
            "get_appnum" => Self::GetAppnum,
            "get_universe_size" => Self::GetUniverseSize,
            "get_my_kvsname" => Self::GetMyKvsname,
            "put" => Self::Put {
                kvsname: fields.get("kvsname")?,
                key: fields.get("key")?,
                value: fields.get("value")?,
            },
            "get" => Self::Get { kvsname: fields.get("kvsname")?, key: fields.get("key")? },
            "barrier_in" => Self::BarrierIn,
            "finalize" => Self::Finalize,
            "abort" => Self::Abort { status: fields.get("exitcode").unwrap_or(1) },
            "publish_name" => Self::Publish {
                service: fields.phrase("service", Some("port"))?,
                port: fields.phrase("port", None)?,
            },
            "unpublish_name" => Self::Unpublish { service: fields.phrase("service", None)? },
            "lookup_name" => Self::Lookup { service: fields.phrase("service", None)? },
            _ => return Err(PmiError::Unsupported(command)),
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Init { version, subversion } => {
                write!(f, "cmd=init pmi_version={version} pmi_subversion={subversion}")
            }
            Self::GetMaxes => f.write_str("cmd=get_maxes"),
            Self::GetAppnum => f.write_str("cmd=get_appnum"),
            Self::GetUniverseSize => f.write_str("cmd=get_universe_size"),
            Self::GetMyKvsname => f.write_str("cmd=get_my_kvsname"),
            Self::Put { kvsname, key, value } => {
                write!(f, "cmd=put kvsname={kvsname} key={key} value={value}")
            }
            Self::Get { kvsname, key } => write!(f, "cmd=get kvsname={kvsname} key={key}"),
            Self::BarrierIn => f.write_str("cmd=barrier_in"),
            Self::Finalize => f.write_str("cmd=finalize"),
            Self::Abort { status } => write!(f, "cmd=abort exitcode={status}"),
            Self::Spawn(spawn) => spawn.fmt(f),
            Self::Publish { service, port } => write!(f, "cmd=publish_name service={service} port={port}"),
            Self::Unpublish { service } => write!(f, "cmd=unpublish_name service={service}"),
            Self::Lookup { service } => write!(f, "cmd=lookup_name service={service}"),
        }
    }
}

impl FromStr for Response {
    type Err = PmiError;

    fn from_str(line: &str) -> Result<Self, PmiError> {
        let fields = Fields(line);
        let command: String = fields.get("cmd")?;
        Ok(match command.as_str() {
            "response_to_init" => Self::Init { accepted: fields.succeeded() },
            "maxes" => Self::Maxes {
                kvsname: fields.get("kvsname_max")?,
                key: fields.get("keylen_max")?,
                value: fields.get("vallen_max")?,
            },
            "appnum" => Self::Appnum(fields.or_negative("appnum")?),
            "universe_size" => Self::UniverseSize(fields.or_negative("size")?),
            "my_kvsname" => Self::MyKvsname(fields.get("kvsname")?),
            "put_result" => Self::Put { stored: fields.succeeded() },
            "get_result" => Self::Get(fields.succeeded().then(|| fields.get("value")).transpose()?),
            "barrier_out" => Self::BarrierOut { passed: fields.succeeded() },
            "finalize_ack" => Self::FinalizeAck,
            "spawn_result" if fields.succeeded() => Self::Spawn(Ok(())),
            "spawn_result" => Self::Spawn(Err(fields.phrase("msg", None).unwrap_or_else(|_| line.into()))),
            "publish_result" => Self::Publish { stored: fields.succeeded() },
            "unpublish_result" => Self::Unpublish { removed: fields.succeeded() },
            "lookup_result" => {
                Self::Lookup(fields.succeeded().then(|| fields.phrase("port", None)).transpose()?)
            }
            _ => return Err(PmiError::Unsupported(command)),
        })
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = |succeeded: &bool| if *succeeded { 0 } else { -1 };
        match self {
            Self::Init { accepted } => {
                write!(f, "cmd=response_to_init rc={} pmi_version=1 pmi_subversion=1", code(accepted))
            }
            Self::Maxes { kvsname, key, value } => {
                write!(f, "cmd=maxes rc=0 kvsname_max={kvsname} keylen_max={key} vallen_max={value}")
            }
            Self::Appnum(appnum) => write!(f, "cmd=appnum rc=0 appnum={appnum}"),
            Self::UniverseSize(size) => write!(f, "cmd=universe_size rc=0 size={size}"),
            Self::MyKvsname(name) => write!(f, "cmd=my_kvsname rc=0 kvsname={name}"),
            Self::Put { stored } => write!(f, "cmd=put_result rc={}", code(stored)),
            Self::Get(Some(value)) => write!(f, "cmd=get_result rc=0 value={value}"),
            Self::Get(None) => f.write_str("cmd=get_result rc=-1 msg=key_not_found"),
            Self::BarrierOut { passed } => write!(f, "cmd=barrier_out rc={}", code(passed)),
            Self::FinalizeAck => f.write_str("cmd=finalize_ack rc=0"),
            Self::Spawn(Ok(())) => f.write_str("cmd=spawn_result rc=0"),
            Self::Spawn(Err(reason)) => {
                let reason = &reason[..reason.floor_char_boundary(MAX_VALUE_BYTES as usize / 2)];
                write!(f, "cmd=spawn_result rc=-1 msg={}", reason.replace('\n', " "))
            }
            Self::Publish { stored } => write!(f, "cmd=publish_result rc={}", code(stored)),
            Self::Unpublish { removed } => write!(f, "cmd=unpublish_result rc={}", code(removed)),
            Self::Lookup(Some(port)) => write!(f, "cmd=lookup_result rc=0 port={port}"),
            Self::Lookup(None) => f.write_str("cmd=lookup_result rc=-1"),
        }
    }
}

/// Cuts a stream of bytes into lines and parses them.
#[derive(Debug, Default)]
pub struct Lines {
    buffered: Vec<u8>,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.buffered.extend_from_slice(bytes);
    }

    /// The next [`Request`] or [`Response`], or `None` until its line is whole.
    pub fn pop<T: FromStr<Err = PmiError>>(&mut self) -> Result<Option<T>, PmiError> {
        let (ending, limit) = match self.buffered.starts_with(spawn::OPENING.as_bytes()) {
            true => (spawn::CLOSING.as_bytes(), spawn::MAX_BLOCK_BYTES),
            false => (&b"\n"[..], MAX_LINE_BYTES),
        };
        let Some(at) = self.buffered.windows(ending.len()).take(limit).position(|bytes| bytes == ending)
        else {
            return if self.buffered.len() < limit { Ok(None) } else { Err(PmiError::TooLong) };
        };
        let line = self.buffered.drain(..at + ending.len());
        str::from_utf8(line.as_slice()).map_err(|_| PmiError::NotText)?.trim_end().parse().map(Some)
    }
}
