//! One ssh or srun process, and the hosts that are reached through it.

use std::io;
use std::os::fd::AsFd;
use std::rc::Rc;

use actix::prelude::*;
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::unix::pipe;
use tokio::task::JoinHandle;

use super::Relay;
use super::link::{Link, Toward, nonblocking_reader};
use crate::agent::image;
use crate::os::spawn::{Child, Setup};
use crate::protocol::{HostId, Remote};

/// How much of the end of ssh's standard error is kept, to say why it failed.
const KEPT_COMPLAINT_BYTES: usize = 600;

pub struct Branch {
    pub link: Addr<Link>,
    /// The one at the other end comes first.
    pub hosts: Vec<HostId>,
    pub name: String,
    pub greeted: bool,
    /// It has said that all its hosts have ended.
    pub ended: bool,
    pub complaints: JoinHandle<String>,
    child: Child,
}

impl Branch {
    /// Starts the agent of the first of `remotes`.
    pub fn start(index: usize, remotes: &[Remote], relay: Addr<Relay>) -> io::Result<Self> {
        let image = Rc::new(image::for_helper(remotes[0].command.clone())?);
        let pipe = || pipe_with(PipeFlags::CLOEXEC);
        let (input, output, errors) = (pipe()?, pipe()?, pipe()?);
        // In a group of its own, so that Ctrl-C reaches only us, and the ranks hear of it through the link.
        let setup = Setup {
            environment: Vec::new(),
            cpus: None,
            group: None,
            open_files: None,
            death_signal: Signal::TERM,
        };
        let child = Child::start(
            &image,
            setup,
            &[(input.0.as_fd(), 0), (output.1.as_fd(), 1), (errors.1.as_fd(), 2)],
        )?;
        Ok(Self {
            complaints: actix::spawn(last_words(nonblocking_reader(errors.0)?)),
            link: Link::open(Toward::Branch(index), relay, output.0, input.1)?,
            hosts: remotes.iter().map(|remote| remote.host).collect(),
            name: remotes[0].name.clone(),
            greeted: false,
            ended: false,
            child,
        })
    }

    pub fn hang_up(&self) {
        // The agent reaps all children, after which the pid may be anyone's.
        let alive = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if let Ok(None) = waitid(WaitId::Pid(self.child.pid()), alive) {
            let _ = kill_process(self.child.pid(), Signal::TERM);
            let _ = kill_process(self.child.pid(), Signal::CONT);
        }
    }
}

async fn last_words(errors: pipe::Receiver) -> String {
    let mut errors = BufReader::new(errors);
    let mut kept = Vec::new();
    while let Ok(bytes @ [_, ..]) = errors.fill_buf().await {
        kept.extend(bytes);
        let taken = bytes.len();
        errors.consume(taken);
        kept.drain(..kept.len().saturating_sub(KEPT_COMPLAINT_BYTES));
    }
    let text = String::from_utf8_lossy(&kept);
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
}
