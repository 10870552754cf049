//! Hang diagnosis: deciding that a job can never go on, and saying why.
//!
//! Once every rank has said that it is stalled, or has left MPI, all are asked for a picture. Two successive rounds
//! with the same activity, every rank blocked and no byte on its way are proof: whatever was sent before the first
//! round ended would have shown in the second. A rank that does not answer proves nothing, so its round stays open.
//!
//! This is a state machine. It is given the time, and its caller carries out its effects.

mod clues;
mod ranks;
mod report;
mod symbols;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use tutti_wire::control::{ToLauncher, ToRank};
use tutti_wire::picture::{FRESHNESS, Operation, Picture};
use tutti_wire::settings::{BUDGET_NOTICE, Deadlock};

pub use self::symbols::backtrace;

/// Between the two rounds of a proof, so that every thread in the second has looked again since the first.
const ROUND_GAP: Duration = FRESHNESS;
/// Between rounds, while a standstill lasts that does not end the job.
const VIGIL_GAP: Duration = Duration::from_secs(1);
/// A picture that someone has asked for goes without the ranks that take longer than this.
const SNAPSHOT_LIMIT: Duration = Duration::from_secs(1);
/// A standstill that outlasts this many raises of the budget has another cause.
const MOST_RAISES: u32 = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    /// To every rank that is inside MPI.
    Broadcast(ToRank),
    /// For standard error, after the launcher's name.
    Print(String),
    /// The job must end, with these words.
    Deadlocked(String),
    /// The picture that [`Diagnosis::snapshot`] asked for.
    Snapshot(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    NotStarted,
    Running,
    Stalled,
    Finalized,
    Exited,
}

/// Every rank's standing and, if it has answered, its picture.
struct Scene<'a> {
    standings: &'a [Standing],
    pictures: &'a [Option<Picture>],
}

struct Round {
    pictures: Vec<Option<Picture>>,
    unanswered: usize,
    /// Set for a snapshot.
    limit: Option<Instant>,
}

/// What the last round showed, if it showed every rank blocked.
struct Standstill {
    activity: Vec<Option<u64>>,
    since: Instant,
    next_round: Instant,
    raises: u32,
}

pub struct Diagnosis {
    policy: Deadlock,
    patience: Duration,
    standings: Vec<Standing>,
    /// Ranks that are not started or running, either of which rules a deadlock out.
    free: usize,
    rounds: u64,
    round: Option<Round>,
    standstill: Option<Standstill>,
    /// What has been said once and is not said again.
    said: Said,
    effects: Vec<Effect>,
}

#[derive(Default)]
struct Said {
    budget: bool,
    suspicion: bool,
    proof: bool,
}

impl Standing {
    fn is_free(self) -> bool {
        matches!(self, Self::NotStarted | Self::Running)
    }

    fn is_inside(self) -> bool {
        matches!(self, Self::Running | Self::Stalled)
    }
}

impl Diagnosis {
    /// `patience` is how long a standstill that is not proven lasts before it is reported.
    pub fn new(size: u32, policy: Deadlock, patience: Duration) -> Self {
        Self {
            policy,
            patience,
            standings: vec![Standing::NotStarted; size as usize],
            free: size as usize,
            rounds: 0,
            round: None,
            standstill: None,
            said: Said::default(),
            effects: Vec::new(),
        }
    }

    /// What the calls so far have asked for.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// When [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.round {
            Some(round) => round.limit,
            None => self.standstill.as_ref().map(|standstill| standstill.next_round),
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            match self.round.take() {
                Some(round) => self.close(round, now),
                None => self.open(None),
            }
        }
        self.advance(now);
    }

    pub fn heard(&mut self, rank: u32, message: ToLauncher, now: Instant) {
        let rank = rank as usize;
        match message {
            ToLauncher::Hello { .. } => self.stand(rank, Standing::Running),
            ToLauncher::Finalized => self.stand(rank, Standing::Finalized),
            _ if !self.standings[rank].is_inside() => {}
            ToLauncher::Recorded(_) => {}
            ToLauncher::Stalled => self.stand(rank, Standing::Stalled),
            ToLauncher::Described { round, picture } => {
                self.stand(
                    rank,
                    if picture.waits.is_empty() { Standing::Running } else { Standing::Stalled },
                );
                if let Some(open) = self.round.as_mut().filter(|_| round == self.rounds) {
                    open.unanswered -= usize::from(open.pictures[rank].replace(picture).is_none());
                }
            }
            ToLauncher::Abort { .. } | ToLauncher::Crashed { .. } => self.stand(rank, Standing::Running),
        }
        self.advance(now);
    }

    pub fn exited(&mut self, rank: u32, now: Instant) {
        self.stand(rank as usize, Standing::Exited);
        self.advance(now);
    }

    /// Asks what every rank is doing. An [`Effect::Snapshot`] follows within a second.
    pub fn snapshot(&mut self, now: Instant) {
        if self.round.as_ref().is_none_or(|round| round.limit.is_none()) {
            self.open(Some(now + SNAPSHOT_LIMIT));
            self.advance(now);
        }
    }

    fn stand(&mut self, rank: usize, new: Standing) {
        let old = std::mem::replace(&mut self.standings[rank], new);
        self.free = self.free + usize::from(new.is_free()) - usize::from(old.is_free());
        if old != new {
            self.standstill = None;
        }
        if let Some(round) = &mut self.round {
            if round.pictures[rank].is_none() {
                round.unanswered =
                    round.unanswered + usize::from(new.is_inside()) - usize::from(old.is_inside());
            }
            // A rank that has come or gone may never answer, and the round could prove nothing anyway.
            if round.limit.is_none() && old.is_inside() != new.is_inside() {
                self.round = None;
            }
        }
    }

    fn advance(&mut self, now: Instant) {
        if let Some(round) = self.round.take_if(|round| round.unanswered == 0) {
            self.close(round, now);
        }
        let is_idle = self.round.is_none() && self.standstill.is_none();
        if is_idle && self.free == 0 && self.standings.contains(&Standing::Stalled) {
            self.open(None);
        }
    }

    fn open(&mut self, limit: Option<Instant>) {
        self.rounds += 1;
        let unanswered = self.standings.iter().filter(|standing| standing.is_inside()).count();
        self.round = Some(Round { pictures: vec![None; self.standings.len()], unanswered, limit });
        self.effects.push(Effect::Broadcast(ToRank::Describe { round: self.rounds }));
    }

    fn close(&mut self, Round { pictures, limit, .. }: Round, now: Instant) {
        let scene = Scene { standings: &self.standings, pictures: &pictures };
        if limit.is_some() {
            return self.effects.push(Effect::Snapshot(report::picture(&scene)));
        }
        if self.free > 0 {
            return;
        }
        let activity: Vec<_> = pictures.iter().map(|picture| Some(picture.as_ref()?.activity)).collect();
        self.standstill = Some(match self.standstill.take().filter(|before| before.activity == activity) {
            Some(mut before) if scene.is_still() => {
                self.judge(&pictures, now - before.since, &mut before.raises);
                Standstill { next_round: now + VIGIL_GAP, ..before }
            }
            _ => Standstill { activity, since: now, next_round: now + ROUND_GAP, raises: 0 },
        });
    }

    /// Nothing has moved for `lasted`, and nothing is on its way.
    fn judge(&mut self, pictures: &[Option<Picture>], lasted: Duration, raises: &mut u32) {
        let scene = Scene { standings: &self.standings, pictures };
        let is_proof = scene.pictures().all(|(_, picture)| picture.doubts.is_empty());
        let first_time = |said: &mut bool| !std::mem::replace(said, true);
        if is_proof && *raises < MOST_RAISES && scene.pictures().any(|(_, picture)| picture.over_budget) {
            *raises += 1;
            self.effects
                .extend(first_time(&mut self.said.budget).then(|| Effect::Print(BUDGET_NOTICE.into())));
            self.effects.push(Effect::Broadcast(ToRank::RaiseBudget));
        } else if self.policy == Deadlock::Off {
        } else if is_proof && first_time(&mut self.said.proof) {
            let words = format!("deadlock: no rank can go on\n{}", report::picture(&scene));
            self.effects.push(match self.policy {
                Deadlock::Abort => Effect::Deadlocked(words),
                _ => Effect::Print(words),
            });
        } else if !is_proof && lasted >= self.patience && first_time(&mut self.said.suspicion) {
            let (seconds, picture, doubts) =
                (lasted.as_secs(), report::picture(&scene), report::doubts(&scene));
            self.effects.push(Effect::Print(format!(
                "possible deadlock: no rank has moved for {seconds} s\n{picture}\nThe job runs on, because:\n{doubts}"
            )));
        }
    }
}

impl Scene<'_> {
    fn pictures(&self) -> impl Iterator<Item = (u32, &Picture)> {
        (0..).zip(self.pictures).filter_map(|(rank, picture)| Some((rank, picture.as_ref()?)))
    }

    fn operations(&self) -> impl Iterator<Item = (u32, &Operation)> {
        self.pictures().flat_map(|(rank, picture)| {
            picture.waits.iter().flat_map(|wait| &wait.operations).map(move |operation| (rank, operation))
        })
    }

    /// Whether nothing is on its way to any rank: no byte on a connection, and no end of the last fence.
    fn is_still(&self) -> bool {
        let links =
            || self.pictures().flat_map(|(rank, picture)| picture.links.iter().map(move |link| (rank, link)));
        let received: FxHashMap<_, _> =
            links().map(|(rank, link)| ((link.peer, rank), link.received)).collect();
        let finalizing =
            self.operations().filter(|(_, operation)| **operation == Operation::Finalize).count();
        // Peers in other jobs give no picture, and make their ranks doubtful instead.
        let mut ours = links().filter(|(_, link)| (link.peer as usize) < self.standings.len());
        ours.all(|(rank, link)| received.get(&(rank, link.peer)) == Some(&link.sent))
            && finalizing < self.pictures().count()
    }
}
