//! Starts one host's part of a world.

use std::ffi::CString;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::rc::Rc;

use rustix::fs::{Mode, OFlags};
use rustix::io::ioctl_fionbio;
use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{PidfdFlags, Rlimit, Signal, pidfd_open};
use tokio::net::unix::pipe;
use tutti_wire::variables::{CONTROL_FD, PMI_FD, PMI_RANK};

use super::binding::{Cores, cpu_set};
use super::image::{LOCAL_RANK, LOCAL_SIZE};
use super::rank::{Part, Rank};
use super::{Agent, image};
use crate::os::files;
use crate::os::keeper::Keeper;
use crate::os::spawn::{Child, Image, Setup};
use crate::protocol::{Event, Exit, Input, Launch, Seat};

/// What a host needs once it has ranks.
pub struct Stage {
    pub keeper: Keeper,
    /// Two descriptors of /dev/null. Their numbers are low and not in use by whoever started us, so every rank
    /// gets its sockets there.
    reserved: [OwnedFd; 2],
    /// The limit that we were started with, if we have raised it.
    open_files: Option<Rlimit>,
}

impl Stage {
    pub fn new() -> io::Result<Self> {
        let null = rustix::fs::open(c"/dev/null", OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty())?;
        Ok(Self { keeper: Keeper::start()?, reserved: [null.try_clone()?, null], open_files: None })
    }
}

impl Agent {
    /// Every seat gets a rank, or an exit that says why not.
    pub(super) fn launch(&mut self, launch: &Launch) {
        let mut started = 0;
        if let Err((culprit, exit)) = self.start_ranks(launch, &mut started) {
            let others = launch.seats[started..].iter().filter(|seat| seat.process != culprit.process);
            for seat in [&culprit].into_iter().chain(others) {
                self.relay.do_send(Event::Exited { process: seat.process, exit: exit.clone() });
            }
        }
    }

    fn start_ranks(&mut self, launch: &Launch, started: &mut usize) -> Result<(), (Seat, Exit)> {
        let refused = |reason: String| (launch.seats[0], Exit::NotStarted { status: 1, reason });
        let raised = files::make_room((self.by_pid.len() + launch.seats.len()) as u64)
            .map_err(|error| refused(error.to_string()))?;
        let stage = match &mut self.stage {
            Some(stage) => stage,
            none => none.insert(Stage::new().map_err(|error| refused(error.to_string()))?),
        };
        stage.open_files = stage.open_files.or(raised);

        let [pmi, control] = [(PMI_FD, &stage.reserved[0]), (CONTROL_FD, &stage.reserved[1])]
            .map(|(name, descriptor)| entry(name, descriptor.as_raw_fd()));
        let neighbours = entry(LOCAL_SIZE, launch.seats.len() as u32);
        let mut images = vec![None; launch.programs.len()];
        for seat in &launch.seats {
            if let image @ None = &mut images[seat.program as usize] {
                let program = &launch.programs[seat.program as usize];
                let built =
                    image::for_ranks(program, launch, &[&pmi, &control, &neighbours, stage.keeper.mark()]);
                *image = Some(Rc::new(built.map_err(|exit| (*seat, exit))?));
            }
        }

        for (seat, cpus) in
            launch.seats.iter().zip(Cores::allowed().share_out(launch.binding, launch.seats.len()))
        {
            let image = images[seat.program as usize].as_ref().expect("built above");
            let failed = |error| (*seat, image::not_started(image.arguments[0].as_bytes(), &error));
            self.start_rank(seat, *started as u32, image, &cpus).map_err(failed)?;
            *started += 1;
        }
        Ok(())
    }

    fn start_rank(
        &mut self,
        seat: &Seat,
        local_rank: u32,
        image: &Rc<Image>,
        cpus: &[usize],
    ) -> io::Result<()> {
        let stage = self.stage.as_ref().expect("set up before the first rank");
        let sockets = || socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None);
        let pipe = || pipe_with(PipeFlags::CLOEXEC);
        let (out, err, pmi, control) = (pipe()?, pipe()?, sockets()?, sockets()?);
        ioctl_fionbio(&out.0, true)?;
        ioctl_fionbio(&err.0, true)?;

        let mut descriptors = vec![(out.1.as_fd(), 1), (err.1.as_fd(), 2)];
        let forwarded;
        match seat.input {
            Input::Inherited => {}
            Input::Nothing => descriptors.push((stage.reserved[0].as_fd(), 0)),
            Input::Forwarded => {
                let writer;
                (forwarded, writer) = pipe()?;
                self.input = Some(pipe::Sender::from_owned_fd(writer)?);
                descriptors.push((forwarded.as_fd(), 0));
            }
        }
        // Last, because these replace the /dev/null that was copied above.
        descriptors.push((pmi.1.as_fd(), stage.reserved[0].as_raw_fd()));
        descriptors.push((control.1.as_fd(), stage.reserved[1].as_raw_fd()));
        let setup = Setup {
            environment: vec![entry(PMI_RANK, seat.rank), entry(LOCAL_RANK, local_rank)],
            cpus: Some(cpu_set(cpus)),
            group: Some(stage.keeper.group()),
            open_files: stage.open_files,
            death_signal: Signal::KILL,
        };
        let child = Child::start(image, setup, &descriptors)?;

        let pid = child.pid();
        let mut rank = Rank::new(seat.process, Some(child));
        // Where the process's signals are not ours, there is no SIGCHLD to go by.
        let life = self.signals.is_none().then(|| pidfd_open(pid, PidfdFlags::empty())).transpose()?;
        let parts = [(Part::Out, out.0), (Part::Err, err.0), (Part::Pmi, pmi.0), (Part::Control, control.0)];
        for (part, descriptor) in parts.into_iter().chain(life.map(|life| (Part::Life, life))) {
            rank.attach(part, descriptor, &self.pollers)?;
        }
        self.by_pid.insert(pid, seat.process);
        self.ranks.insert(seat.process, rank);
        Ok(())
    }
}

fn entry(name: &str, number: impl Into<i64>) -> CString {
    CString::new(format!("{name}={}", number.into())).expect("a name and a number hold no null byte")
}
