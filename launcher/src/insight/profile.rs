//! The tables that `--profile` ends with, made from each rank's latest totals.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::time::Duration;

use tutti_wire::record::Report;

use super::Member;

const MOST_LAGGARDS: usize = 5;

#[derive(Default)]
pub(super) struct Profile(BTreeMap<Member, Report>);

/// One function, over all ranks.
#[derive(Default)]
struct Row {
    calls: u64,
    time_ns: u64,
    bytes: u64,
    slowest: Option<(u64, Member)>,
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { world: 0, rank } => f.pad(&rank.to_string()),
            Self { world, rank } => f.pad(&format!("{world},{rank}")),
        }
    }
}

fn time(nanoseconds: u64) -> String {
    format!("{:.1?}", Duration::from_nanos(nanoseconds))
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

impl Profile {
    pub fn update(&mut self, member: Member, report: Report) {
        self.0.insert(member, report);
    }

    fn rows(&self) -> Vec<(&str, Row)> {
        let mut rows = BTreeMap::<&str, Row>::new();
        for (&member, report) in &self.0 {
            for tally in &report.functions {
                let row = rows.entry(&tally.name).or_default();
                row.calls += tally.calls;
                row.time_ns += tally.time_ns;
                row.bytes = row.bytes.saturating_add(tally.bytes);
                row.slowest = row.slowest.max(Some((tally.time_ns, member)));
            }
        }
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_key(|(_, row)| Reverse(row.time_ns));
        rows
    }

    /// For each rank that was waited for: how long in all, and how much of that was its own doing. A rank that
    /// merely passes a delay on, as in a tree or a chain, is excused by its own waiting for third ranks.
    fn laggards(&self) -> Vec<(Member, (u64, u64))> {
        let mut waits = HashMap::new();
        let mut totals = HashMap::<Member, u64>::new();
        for (&waiter, report) in &self.0 {
            for &(rank, time) in &report.waits_ns {
                waits.insert((waiter, Member { rank, ..waiter }), time);
                *totals.entry(waiter).or_default() += time;
            }
        }
        let mut laggards = BTreeMap::<Member, (u64, u64)>::new();
        for (&(waiter, awaited), &time) in &waits {
            let excuse = totals.get(&awaited).unwrap_or(&0) - waits.get(&(awaited, waiter)).unwrap_or(&0);
            let (in_all, own) = laggards.entry(awaited).or_default();
            (*in_all, *own) = (*in_all + time, *own + time.saturating_sub(excuse));
        }
        let mut laggards = Vec::from_iter(laggards);
        laggards.sort_by_key(|&(_, (in_all, own))| Reverse((own, in_all)));
        laggards
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(longest) = self.0.values().map(|report| report.elapsed_ns).max() else {
            return writeln!(f, "no profile: no rank reported a call of Tutti");
        };
        let (rows, ranks) = (self.rows(), self.0.len());
        let elapsed = self.0.values().map(|report| report.elapsed_ns).sum();
        let inside = percent(rows.iter().map(|(_, row)| row.time_ns).sum(), elapsed);
        let plural = if ranks == 1 { "" } else { "s" };
        writeln!(f, "profile of {ranks} rank{plural} over {}, {inside} of it in MPI", time(longest))?;

        let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let mut line = |[name, calls, time, share, bytes, slowest]: [&str; 6]| {
            writeln!(f, "  {name:width$} {calls:>10} {time:>9} {share:>6} {bytes:>14}  {slowest}")
        };
        line(["function", "calls", "time", "share", "bytes", "most on one rank"])?;
        for (name, Row { calls, time_ns, bytes, slowest }) in &rows {
            let slowest =
                slowest.map(|(most, rank)| format!("{} on rank {rank}", time(most))).unwrap_or_default();
            line([
                name,
                &calls.to_string(),
                &time(*time_ns),
                &percent(*time_ns, elapsed),
                &bytes.to_string(),
                &slowest,
            ])?;
        }

        let laggards = self.laggards();
        if !laggards.is_empty() {
            writeln!(f, "ranks that others waited for\n  rank    waited for  its own doing")?;
        }
        for (rank, (in_all, own)) in laggards.into_iter().take(MOST_LAGGARDS) {
            writeln!(f, "  {rank:<7} {:>10} {:>14}", time(in_all), time(own))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_that_passes_a_delay_on_is_excused() {
        let mut profile = Profile::default();
        for (rank, awaited) in [(0, 3), (1, 0), (2, 0)] {
            profile.update(
                Member { world: 0, rank },
                Report { waits_ns: vec![(awaited, 100)], ..Report::default() },
            );
        }
        let laggards: Vec<_> =
            profile.laggards().into_iter().map(|(member, times)| (member.rank, times)).collect();
        assert_eq!(laggards, [(3, (100, 100)), (0, (200, 0))]);
    }
}
