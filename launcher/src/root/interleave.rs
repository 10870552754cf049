//! Merges the ranks' output into one file without mixing two lines.
//!
//! While one rank's line is unfinished the others' output waits. If it stays unfinished, as a prompt does, a newline
//! is put in before theirs.

use std::collections::VecDeque;

use crate::protocol::{Bytes, ProcessId, Stream};

/// Beyond this, waiting output is let through.
const MOST_HELD_BYTES: usize = 4 << 20;

pub struct Chunk {
    /// `None` is the launcher.
    pub process: Option<ProcessId>,
    pub stream: Stream,
    /// Goes before each line.
    pub tag: String,
    pub bytes: Bytes,
    /// Nothing more will come from this source.
    pub ended: bool,
}

struct OpenLine {
    process: Option<ProcessId>,
    stream: Stream,
    worth_waiting_for: bool,
}

#[derive(Default)]
pub struct Interleaver {
    open: Option<OpenLine>,
    held: VecDeque<Chunk>,
    held_bytes: usize,
}

impl Interleaver {
    /// Returns what may be written now.
    pub fn push(&mut self, chunk: Chunk) -> Bytes {
        let mut ready = Vec::new();
        if self.must_wait(&chunk) {
            self.held_bytes += chunk.bytes.len();
            self.held.push_back(chunk);
            return if self.held_bytes > MOST_HELD_BYTES { self.stop_waiting() } else { ready };
        }
        self.emit(chunk, &mut ready);
        while let Some(next) =
            self.held.iter().position(|chunk| !self.must_wait(chunk)).and_then(|at| self.held.remove(at))
        {
            self.held_bytes -= next.bytes.len();
            self.emit(next, &mut ready);
        }
        ready
    }

    pub fn is_waiting(&self) -> bool {
        !self.held.is_empty()
    }

    /// Returns all that waits.
    pub fn stop_waiting(&mut self) -> Bytes {
        let mut ready = Vec::new();
        self.held_bytes = 0;
        std::mem::take(&mut self.held).into_iter().for_each(|chunk| self.emit(chunk, &mut ready));
        ready
    }

    fn must_wait(&self, chunk: &Chunk) -> bool {
        self.open.as_ref().is_some_and(|open| open.worth_waiting_for && open.process != chunk.process)
    }

    fn emit(&mut self, Chunk { process, stream, tag, bytes, ended }: Chunk, ready: &mut Bytes) {
        let own_line = self.open.as_mut().filter(|open| open.process == process);
        if bytes.is_empty() {
            own_line.into_iter().for_each(|open| open.worth_waiting_for &= !(ended && open.stream == stream));
            return;
        }
        let mut continues = own_line.is_some();
        if self.open.is_some() && !continues {
            ready.push(b'\n');
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !std::mem::take(&mut continues) {
                ready.extend(tag.as_bytes());
            }
            ready.extend(line);
        }
        self.open =
            (!bytes.ends_with(b"\n")).then_some(OpenLine { process, stream, worth_waiting_for: !ended });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn chunk(rank: u32, text: &str) -> Chunk {
        Chunk {
            process: Some(ProcessId(rank)),
            stream: Stream::Out,
            tag: format!("{rank}:"),
            bytes: text.into(),
            ended: false,
        }
    }

    #[test]
    fn a_prompt_is_waited_for_and_then_broken_off() {
        let mut output = Interleaver::default();
        assert_eq!(output.push(chunk(0, "name? ")), b"0:name? ");
        assert_eq!(output.push(chunk(1, "a\nb\n")), b"");
        assert_eq!(output.stop_waiting(), b"\n1:a\n1:b\n");
    }

    proptest! {
        #[test]
        fn lines_stay_whole_however_they_are_cut(cuts in prop::collection::vec((0..3u32, "[ab\n]{1,5}"), 0..30)) {
            let cuts: Vec<_> = cuts.into_iter().chain((0..3).map(|rank| (rank, "\n".to_owned()))).collect();
            let mut output = Interleaver::default();
            let merged = String::from_utf8(cuts.iter().flat_map(|(rank, text)| output.push(chunk(*rank, text))).collect()).unwrap();
            prop_assert!(!output.is_waiting());
            for rank in 0..3 {
                let printed: String = cuts.iter().filter(|cut| cut.0 == rank).map(|cut| cut.1.as_str()).collect();
                let seen: String = merged.split_inclusive('\n').filter_map(|line| line.strip_prefix(&format!("{rank}:"))).collect();
                prop_assert_eq!(seen, printed);
            }
        }
    }
}
