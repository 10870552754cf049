//! A rank's totals, and the events that it has not yet reported.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tutti_wire::record::{Event, Report, Tally, What, now_ns};

/// About 200 KiB.
const EVENTS_PER_REPORT: usize = 4096;
/// A rank that is killed loses what it did since its last report.
const REPORT_INTERVAL_NS: u64 = 1_000_000_000;
/// Tests that follow each other this closely are a polling loop, which would otherwise swamp the trace.
const POLLING_GAP_NS: u64 = 10_000;

pub(super) struct Journal {
    began_ns: u64,
    reported_ns: u64,
    positions: FxHashMap<&'static str, u32>,
    functions: Vec<Tally>,
    waits_ns: FxHashMap<u32, u64>,
    /// `None` if only totals are wanted.
    events: Option<Vec<Event>>,
}

impl Journal {
    pub fn new(began_ns: u64, keeps_events: bool) -> Self {
        Self {
            began_ns,
            reported_ns: began_ns,
            positions: FxHashMap::default(),
            functions: Vec::new(),
            waits_ns: FxHashMap::default(),
            events: keeps_events.then(Vec::new),
        }
    }

    pub fn called(&mut self, name: &'static str, thread: u32, Range { start, end }: Range<u64>, bytes: u64) {
        let function = *self.positions.entry(name).or_insert_with(|| {
            self.functions.push(Tally { name: name.into(), ..Tally::default() });
            self.functions.len() as u32 - 1
        });
        let tally = &mut self.functions[function as usize];
        tally.calls += 1;
        tally.time_ns += end.saturating_sub(start);
        tally.bytes = tally.bytes.saturating_add(bytes);

        let Some(events) = &mut self.events else { return };
        if let Some(last) = events.last_mut()
            && let What::Call { function: earlier, calls, until_ns } = &mut last.what
            && (*earlier, last.thread) == (function, thread)
            && start < *until_ns + POLLING_GAP_NS
            && ["MPI_Test", "MPI_Iprobe", "MPI_Improbe"].iter().any(|polls| name.starts_with(polls))
        {
            (*calls, *until_ns) = (*calls + 1, end);
        } else {
            events.push(Event {
                at_ns: start,
                thread,
                bytes,
                what: What::Call { function, calls: 1, until_ns: end },
            });
        }
    }

    pub fn message(&mut self, what: What, thread: u32, bytes: u64) {
        if let Some(events) = &mut self.events {
            events.push(Event { at_ns: now_ns(), thread, bytes, what });
        }
    }

    pub fn waited(&mut self, rank: u32, time_ns: u64) {
        *self.waits_ns.entry(rank).or_default() += time_ns;
    }

    pub fn is_due(&self, now_ns: u64) -> bool {
        now_ns.abs_diff(self.reported_ns) >= REPORT_INTERVAL_NS
            || self.events.as_ref().is_some_and(|events| events.len() >= EVENTS_PER_REPORT)
    }

    /// At least one. A single call can match more messages than a report may hold.
    pub fn take_reports(&mut self, now_ns: u64) -> impl Iterator<Item = Report> {
        self.reported_ns = now_ns;
        let events = self.events.as_mut().map(std::mem::take).unwrap_or_default();
        let most = 2 * EVENTS_PER_REPORT;
        (0..events.len().max(1)).step_by(most).map(move |first| Report {
            elapsed_ns: now_ns.saturating_sub(self.began_ns),
            functions: self.functions.clone(),
            waits_ns: self.waits_ns.iter().map(|(&rank, &time)| (rank, time)).collect(),
            events: events[first..].iter().take(most).copied().collect(),
        })
    }
}
