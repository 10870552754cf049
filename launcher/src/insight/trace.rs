//! Writes the ranks' events, as they come, in the JSON trace event format.
//!
//! The file is an array with an event on each line, which readers accept even without its closing bracket. Only
//! the messages of which one end is still unknown are kept in memory.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tutti_wire::record::{Event, Route, Tally, What, now_ns};

use super::Member;

/// An arrow needs a slice at each end, and starts in the middle of it.
const MARK_NS: u64 = 2;

pub(super) struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    failure: Option<io::Error>,
    began_ns: u64,
    named: HashSet<u32>,
    /// By world and route. Each queue holds only sends or only receives.
    unpaired: HashMap<(usize, Route), VecDeque<End>>,
    arrows: u64,
}

/// One end of a message.
#[derive(Clone, Copy)]
struct End {
    process: u32,
    event: Event,
}

impl End {
    fn is_send(&self) -> bool {
        matches!(self.event.what, What::Sent(_))
    }
}

fn microseconds(nanoseconds: u64) -> f64 {
    nanoseconds as f64 / 1000.0
}

/// Viewers keep process 0 for the kernel.
fn pid(process: u32) -> u32 {
    process + 1
}

fn complaint(path: &Path, error: &io::Error) -> String {
    format!("cannot write the trace {}: {error}", path.display())
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self, String> {
        // `mpiexec --trace ./app input` would otherwise wipe out the program.
        if path.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok() && !is_trace(path)
        {
            return Err(format!("--trace takes the file to write, but {} is a program", path.display()));
        }
        let mut file = BufWriter::new(File::create(path).map_err(|error| complaint(path, &error))?);
        let first = json!({"ph": "M", "pid": 1, "name": "process_labels", "args": {"labels": "Tutti"}});
        Ok(Self {
            path: path.into(),
            failure: write!(file, "[{first}").err(),
            file,
            began_ns: now_ns(),
            named: HashSet::new(),
            unpaired: HashMap::new(),
            arrows: 0,
        })
    }

    fn write(&mut self, event: std::fmt::Arguments<'_>) {
        if self.failure.is_none() {
            self.failure = write!(self.file, ",\n{event}").err();
        }
    }

    /// `rest` is the fields that depend on the phase.
    fn write_at(&mut self, process: u32, thread: u32, at_ns: u64, rest: std::fmt::Arguments<'_>) {
        let (pid, ts) = (pid(process), microseconds(at_ns.saturating_sub(self.began_ns)));
        self.write(format_args!(r#"{{"pid":{pid},"tid":{thread},"ts":{ts},{rest}}}"#));
    }

    pub fn add(&mut self, member: Member, process: u32, name: &str, functions: &[Tally], events: &[Event]) {
        if self.named.insert(process) {
            let about = [
                ("process_name", json!({"name": name})),
                ("process_sort_index", json!({"sort_index": process})),
            ];
            for (key, args) in about {
                self.write(format_args!(
                    "{}",
                    json!({"ph": "M", "pid": pid(process), "name": key, "args": args})
                ));
            }
        }
        let names: Vec<String> =
            functions.iter().map(|tally| Value::from(&*tally.name).to_string()).collect();
        for &event @ Event { at_ns, thread, bytes, what } in events {
            match what {
                What::Call { function, calls, until_ns } => {
                    let Some(name) = names.get(function as usize) else { continue };
                    let dur = microseconds(until_ns.saturating_sub(at_ns));
                    let args = format_args!(r#""args":{{"bytes":{bytes},"calls":{calls}}}"#);
                    let rest = format_args!(r#""ph":"X","dur":{dur},"cat":"call","name":{name},{args}"#);
                    self.write_at(process, thread, at_ns, rest);
                }
                What::Sent(route) | What::Matched(route) => {
                    self.pair(member.world, route, End { process, event })
                }
            }
        }
    }

    fn pair(&mut self, world: usize, route: Route, end: End) {
        let mut waiting = match self.unpaired.entry((world, route)) {
            Entry::Occupied(waiting) if waiting.get()[0].is_send() != end.is_send() => waiting,
            entry => return entry.or_default().push_back(end),
        };
        let other = waiting.get_mut().pop_front().expect("no queue is empty");
        if waiting.get().is_empty() {
            waiting.remove();
        }
        let (send, mut receive) = if end.is_send() { (end, other) } else { (other, end) };
        // The clocks of two hosts differ, and viewers drop an arrow that points back in time.
        receive.event.at_ns = receive.event.at_ns.max(send.event.at_ns.max(self.began_ns) + 2 * MARK_NS);
        self.arrows += 1;
        for (end, phase) in [(send, r#""s""#), (receive, r#""f","bp":"e""#)] {
            self.mark(route, end);
            let id = self.arrows;
            let rest = format_args!(r#""ph":{phase},"id":{id},"cat":"message","name":"message""#);
            self.write_at(end.process, end.event.thread, end.event.at_ns + MARK_NS / 2, rest);
        }
    }

    fn mark(&mut self, Route { from, to, tag, .. }: Route, end: End) {
        let (name, dur) = (if end.is_send() { "send" } else { "receive" }, microseconds(MARK_NS));
        let Event { at_ns, thread, bytes, .. } = end.event;
        let args = format_args!(r#""args":{{"from":{from},"to":{to},"tag":{tag},"bytes":{bytes}}}"#);
        let rest = format_args!(r#""ph":"X","dur":{dur},"cat":"message","name":"{name}",{args}"#);
        self.write_at(end.process, thread, at_ns, rest);
    }

    pub fn finish(mut self) -> Result<(), String> {
        for ((_, route), ends) in std::mem::take(&mut self.unpaired) {
            ends.into_iter().for_each(|end| self.mark(route, end));
        }
        let closed = self.file.write_all(b"\n]\n").and_then(|()| self.file.flush());
        self.failure.map_or(closed, Err).map_err(|error| complaint(&self.path, &error))
    }
}

/// Some file systems call every file executable.
fn is_trace(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}
