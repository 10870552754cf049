//! PMI-1's request to start more processes, its only message of several lines.
//!
//! One block, from `mcmd=spawn` to `endcmd`, describes one program with a `key=value` on each line; a value is the
//! rest of its line. A line that starts with `=` continues the value before it, after a newline. That is our own
//! addition, since the protocol has no way to pass such an argument.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::pmi::PmiError;

pub(crate) const OPENING: &str = "mcmd=spawn\n";
pub(crate) const CLOSING: &str = "\nendcmd\n";
/// As much as the kernel usually accepts for a program's arguments.
pub(crate) const MAX_BLOCK_BYTES: usize = 2 << 20;

/// One of the programs of a new world. Only the last one is answered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spawn {
    /// Counts from 1.
    pub part: u32,
    pub parts: u32,
    pub ranks: u32,
    pub program: String,
    pub arguments: Vec<String>,
    /// Put in the new world's key-value space before it starts.
    pub preput: Vec<(String, String)>,
    /// Our launcher knows `wdir`, `path`, `host`, `hosts`, `hostfile` and `env` (lines of `NAME=VALUE`).
    pub info: Vec<(String, String)>,
}

impl FromStr for Spawn {
    type Err = PmiError;

    fn from_str(block: &str) -> Result<Self, PmiError> {
        let mut entries: Vec<(&str, String)> = Vec::new();
        for (key, value) in block.split('\n').filter_map(|line| line.split_once('=')) {
            match entries.last_mut() {
                Some((_, before)) if key.is_empty() => before.extend(["\n", value]),
                _ => entries.push((key, value.into())),
            }
        }
        let entries: HashMap<_, _> = entries.into_iter().collect();
        let missing = |key| PmiError::Field { line: OPENING.trim_end().into(), key };
        let text = |name: String, key| entries.get(name.as_str()).cloned().ok_or_else(|| missing(key));
        let number = |key: &'static str| text(key.into(), key)?.parse::<u32>().map_err(|_| missing(key));
        let pairs = |kind: &str, count| -> Result<Vec<_>, PmiError> {
            let pair =
                |at| Ok((text(format!("{kind}_key_{at}"), count)?, text(format!("{kind}_val_{at}"), count)?));
            (0..number(count).unwrap_or(0)).map(pair).collect()
        };
        Ok(Self {
            part: number("spawnssofar")?,
            parts: number("totspawns")?,
            ranks: number("nprocs")?,
            program: text("execname".into(), "execname")?,
            arguments: (1..=number("argcnt")?)
                .map(|at| text(format!("arg{at}"), "argcnt"))
                .collect::<Result<_, _>>()?,
            preput: pairs("preput", "preput_num")?,
            info: pairs("info", "info_num")?,
        })
    }
}

impl fmt::Display for Spawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { part, parts, ranks, program, arguments, preput, info } = self;
        let folded = |value: &str| value.replace('\n', "\n=");
        writeln!(f, "{OPENING}nprocs={ranks}\nexecname={}", folded(program))?;
        writeln!(f, "totspawns={parts}\nspawnssofar={part}\nargcnt={}", arguments.len())?;
        for (at, argument) in arguments.iter().enumerate() {
            writeln!(f, "arg{}={}", at + 1, folded(argument))?;
        }
        for (kind, pairs) in [("preput", preput), ("info", info)] {
            writeln!(f, "{kind}_num={}", pairs.len())?;
            for (at, (key, value)) in pairs.iter().enumerate() {
                writeln!(f, "{kind}_key_{at}={}\n{kind}_val_{at}={}", folded(key), folded(value))?;
            }
        }
        f.write_str(CLOSING.trim())
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::pmi::{Lines, Request, Response};

    const TEXT: &str = "([a= \r\n]|endcmd){0,6}";

    proptest! {
        #[test]
        fn any_text_arrives_as_it_was(arguments in vec(TEXT, 0..4), info in vec((TEXT, TEXT), 0..3), cut in 1..40usize) {
            let spawn = Spawn { part: 1, parts: 1, ranks: 2, arguments, preput: info.clone(), info, ..Spawn::default() };
            let sent = [Request::Spawn(spawn), Request::Publish { service: "a b".into(), port: "c=d e".into() }];
            let (mut lines, mut received) = (Lines::default(), Vec::new());
            for piece in format!("{}\n{}\n", sent[0], sent[1]).as_bytes().chunks(cut) {
                lines.feed(piece);
                received.extend(std::iter::from_fn(|| lines.pop::<Request>().unwrap()));
            }
            prop_assert_eq!(received, sent);
        }
    }

    #[test]
    fn a_refusal_keeps_its_reason() {
        let refusal = Response::Spawn(Err("cannot run ./a b: rc=0".into()));
        assert_eq!(refusal.to_string().parse(), Ok(refusal));
    }
}
