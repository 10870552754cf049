//! The limit on open descriptors, of which the launcher needs several for each rank.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Standard output, standard error, PMI and control.
const PER_RANK: u64 = 4;
/// Our own, those of the rank that is being started, and a few inherited ones.
const SPARE: u64 = 22;

#[derive(Debug, thiserror::Error)]
#[error(
    "{ranks} ranks on one host need {needed} open files, but the hard limit (ulimit -Hn, RLIMIT_NOFILE) is {hard}"
)]
pub struct TooFewFiles {
    ranks: u64,
    needed: u64,
    hard: u64,
}

/// Raises our soft limit if `ranks` come near it, and then returns the old one, which is the ranks' to keep.
pub fn make_room(ranks: u64) -> Result<Option<Rlimit>, TooFewFiles> {
    let limit = getrlimit(Resource::Nofile);
    let needed = SPARE + PER_RANK * ranks;
    match (limit.current, limit.maximum) {
        (_, Some(hard)) if hard < needed => Err(TooFewFiles { ranks, needed, hard }),
        (Some(soft), maximum) if soft < 2 * needed => {
            Ok(setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok().map(|()| limit))
        }
        _ => Ok(None),
    }
}
