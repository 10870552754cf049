//! What `--profile`, `--trace` and `--info` show.

mod info;
mod profile;
mod trace;

use tutti_wire::record::{self, Report};

pub use self::info::describe_installation;
use self::profile::Profile;
use self::trace::Trace;
use crate::cli::JobFlags;

/// Whose report it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Member {
    pub world: usize,
    pub rank: u32,
}

/// Takes the ranks' reports.
#[derive(Default)]
pub struct Insight {
    profile: Option<Profile>,
    trace: Option<Trace>,
}

impl Insight {
    pub fn new(job: &JobFlags) -> Result<Self, String> {
        let trace = job.trace.as_deref().filter(|_| !job.dry_run).map(Trace::create).transpose()?;
        Ok(Self { profile: job.profile.then(Profile::default), trace })
    }

    /// The variable that makes a rank record what the flags ask for.
    pub fn variable(job: &JobFlags) -> Option<(&'static str, &'static str)> {
        let wish = job.trace.as_ref().map(|_| record::EVENTS).or(job.profile.then_some(record::TOTALS));
        wish.map(|wish| (record::VARIABLE, wish))
    }

    /// `number` tells the process from every other of the job.
    pub fn take(&mut self, member: Member, number: u32, name: &str, mut report: Report) {
        let events = std::mem::take(&mut report.events);
        if let Some(trace) = &mut self.trace {
            trace.add(member, number, name, &report.functions, &events);
        }
        if let Some(profile) = &mut self.profile {
            profile.update(member, report);
        }
    }

    /// The words to end with, and the failure to write the trace, if there was one. Only the first call has any.
    pub fn finish(&mut self) -> (Option<String>, Option<String>) {
        let table = self.profile.take().map(|profile| profile.to_string());
        (table, self.trace.take().and_then(|trace| trace.finish().err()))
    }
}
