//! Starting a rank, and its ordered shutdown.

use std::io;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tutti_transports::shm::{Doorbell, Endpoint, Geometry, Heap, Local, Presence, Segment};
use tutti_transports::{PeerId, barrier};
use tutti_wire::settings::SettingsError;

use super::assist::Visits;
use super::baton::Baton;
use super::wait::Waiters;
use super::{Cause, Place, Process, State};
use crate::control::{self, Control, ControlError, Job, Settings};
use crate::inline::ON_FAILURE;
use crate::{Engine, Limits, recording};

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Control(#[from] ControlError),
    #[error("cannot set up shared memory: {0}")]
    Memory(#[from] io::Error),
}

/// How a rank leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// With the whole job, for good.
    Job,
    /// Alone, having waited for those it spoke with, and free to start again.
    Session,
}

impl Process {
    pub fn start() -> Result<Arc<Self>, StartError> {
        let began_ns = tutti_wire::record::now_ns();
        let settings = Settings::from_env()?;
        if barrier::is_single_threaded() {
            barrier::register();
        }
        ON_FAILURE.get_or_init(|| |actor| control::actor_panicked(actor, &"see the message above"));
        let (control, mut job) = Control::start(&settings)?;
        let place = Place::of(&job);
        let host = job.hosts[job.rank as usize];
        let neighbours: Box<[PeerId]> =
            (0..job.size).filter(|&rank| job.hosts[rank as usize] == host).map(PeerId).collect();
        let me = Local(neighbours.partition_point(|peer| peer.0 < job.rank) as u32);
        let geometry = Geometry::for_ranks(neighbours.len());
        let (segment, doorbell) = match job.memory.take() {
            Some(memory) => (Segment::shared(memory, geometry)?, Some(Doorbell::open(job.id, host, me)?)),
            None => (Segment::private(geometry)?, None),
        };
        let segment = Arc::new(segment);
        let endpoint = Endpoint::open(segment.clone(), me, doorbell);
        let presence = endpoint.presence.clone();
        let engine = Engine::new(endpoint, neighbours, job.network, Limits::for_ranks(job.size as usize));
        let process = Arc::new(Self::assemble(engine, presence, segment, place));
        process.control.lock().insert(control).attach(process.clone());
        recording::start(&process.place, began_ns);
        if recording::is_on() {
            process.baton.withhold_favour();
        }
        Ok(process)
    }

    pub(super) fn assemble(
        engine: Engine,
        presence: Arc<Presence>,
        segment: Arc<Segment>,
        place: Place,
    ) -> Self {
        Self {
            baton: Baton::new(State { engine, waiters: Waiters::new(place.is_crowded) }),
            presence,
            heap: Heap::new(segment),
            place,
            control: Mutex::new(None),
            stage: None,
            lore: Mutex::default(),
            guests: Mutex::default(),
            visits: Mutex::new(Visits::new(!barrier::is_registered())),
        }
    }

    /// Each step waits for the one before. The layer above has closed its API first.
    pub fn finalize(&self, farewell: Farewell) -> Result<(), ControlError> {
        tracing::info!(?farewell, "finalizing");
        let _call = recording::call("MPI_Finalize", 0);
        // A rank that fails meanwhile has us killed.
        recording::save();
        let mut turn =
            self.enter().wait_until(Cause::Other("its collectives to end"), |engine| engine.is_drained());
        // A session's peers may go on to receive in another.
        let world = if farewell == Farewell::Job { self.place.size } else { 0 };
        turn.leave(world);
        let have_left = |engine: &mut Engine| !engine.awaits_answers(world) && engine.is_flushed();
        drop(turn.wait_until(Cause::Other("its messages to leave"), have_left));
        let fenced = if farewell == Farewell::Job { self.fence() } else { Ok(()) };
        // Everything has been sent, so from here on nothing waits for a peer to act.
        let have_come = |engine: &mut Engine| fenced.is_err() || !engine.is_receiving(world);
        self.enter().wait_until(Cause::Other("the last messages to arrive"), have_come).stop();
        recording::stop();
        let control = self.control.lock().take();
        match (control, farewell) {
            (Some(control), Farewell::Job) if fenced.is_ok() => control.stop(),
            (Some(control), Farewell::Session) => control.suspend(),
            _ => {}
        }
        fenced
    }

    /// Waits for every rank of the job, and makes progress meanwhile.
    fn fence(&self) -> Result<(), ControlError> {
        if let Some(stage) = &self.stage {
            stage.fence(self.enter());
            return Ok(());
        }
        let passed = Arc::new(OnceLock::new());
        let (result, presence) = (passed.clone(), self.presence.clone());
        self.control.lock().as_ref().expect("a rank finalizes once").fence(Box::new(move |outcome| {
            result.get_or_init(|| outcome);
            presence.wake();
        }));
        drop(self.enter().wait_until(Cause::Outside(super::picture::FINALIZE), |_| passed.get().is_some()));
        passed.wait().clone()
    }
}

impl Place {
    #[allow(unsafe_code)]
    fn of(job: &Job) -> Self {
        // SAFETY: it has no preconditions. Unlike an affinity mask, the answer is the same for every rank.
        let cores = || unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) };
        Self {
            rank: job.rank,
            size: job.size,
            appnum: job.appnum,
            universe_size: job.universe_size,
            hosts: job.hosts.clone(),
            is_one_host: job.hosts.iter().all(|&host| host == 0),
            is_crowded: job.ranks_on_machine > 1 && i64::from(job.ranks_on_machine) > cores(),
            job: job.id,
        }
    }
}
