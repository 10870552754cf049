//! The actor that joins a host to the tree: orders go down it to their agent, and events up to the root.
//!
//! A relay says [`Event::Ended`] once its own agent and every branch below it have ended. One that loses its parent
//! ends its part of the job by itself.

mod branch;
mod link;

use std::collections::HashMap;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use actix::prelude::*;
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use tokio::sync::oneshot;

use self::branch::Branch;
use self::link::{Closed, Finish, Greeted, Heard, Link, Silent, Toward, Traffic};
use crate::agent::{Agent, Setting};
use crate::os::signals::Signals;
use crate::protocol::{Down, Event, HostId, Order, Remote};
use crate::tripwire::Tripwire;

/// Makes mpiexec the agent of the host whose number follows.
pub const AGENT_FLAG: &str = "--agent-of-host";
/// How long ssh gets to say why it failed.
const COMPLAINT_WAIT: Duration = Duration::from_millis(300);

enum Parent {
    Root(Recipient<Event>),
    /// `link` is `None` once it has closed.
    Relay {
        link: Option<Addr<Link>>,
        finished: Option<oneshot::Sender<i32>>,
    },
}

pub struct Relay {
    host: HostId,
    parent: Parent,
    /// `None` once it has ended.
    agent: Option<Addr<Agent>>,
    /// Each is `None` once it has closed.
    branches: Vec<Option<Branch>>,
    routes: HashMap<HostId, usize>,
    ending: bool,
    _tripwire: Tripwire,
}

impl Relay {
    pub fn under_root(root: Recipient<Event>, setting: Setting) -> io::Result<Addr<Self>> {
        Self::run(Context::new(), HostId::HOME, Parent::Root(root), setting)
    }

    /// The parent is at the other end of standard input and output.
    pub fn under_link(host: HostId, signals: Signals, finished: oneshot::Sender<i32>) -> io::Result<()> {
        let (input, output) =
            (io::stdin().as_fd().try_clone_to_owned()?, io::stdout().as_fd().try_clone_to_owned()?);
        // srun gives an unbuffered task a terminal, which must not translate our bytes.
        if let Ok(mut terminal) = tcgetattr(&output) {
            terminal.make_raw();
            tcsetattr(&output, OptionalActions::Now, &terminal)?;
        }
        let ctx = Context::new();
        let link = Link::open(Toward::Parent, ctx.address(), input, output)?;
        Self::run(
            ctx,
            host,
            Parent::Relay { link: Some(link), finished: Some(finished) },
            Setting::OwnProcess(signals),
        )
        .map(drop)
    }

    fn run(ctx: Context<Self>, host: HostId, parent: Parent, setting: Setting) -> io::Result<Addr<Self>> {
        let agent = Some(Agent::new(host, ctx.address().recipient(), setting)?.start());
        Ok(ctx.run(Self {
            host,
            parent,
            agent,
            branches: Vec::new(),
            routes: HashMap::new(),
            _tripwire: Tripwire("relay"),
            ending: false,
        }))
    }

    fn tell_parent(&self, event: Event) {
        match &self.parent {
            Parent::Root(root) => root.do_send(event),
            Parent::Relay { link, .. } => {
                link.iter().zip([event]).for_each(|(link, event)| link.do_send(Traffic::Up(event)))
            }
        }
    }

    fn pass_down(&mut self, down: Down, ctx: &mut Context<Self>) {
        match down {
            Down::To(host, order) if host == self.host => {
                if let Some(agent) = &self.agent {
                    agent.do_send(order);
                }
            }
            Down::To(host, order) => {
                if let Some(branch) = self.routes.get(&host).and_then(|&index| self.branches[index].as_ref())
                {
                    branch.link.do_send(Traffic::Down(Down::To(host, order)));
                }
            }
            Down::ToAll(Order::End { .. }) if self.ending => {}
            Down::ToAll(order) => {
                self.ending |= matches!(order, Order::End { .. });
                let is_last = self.ending || matches!(order, Order::Signal(libc::SIGKILL));
                for branch in self.branches.iter().flatten() {
                    branch.link.do_send(Traffic::Down(Down::ToAll(order.clone())));
                    // A login that is still under way is not waited for.
                    if is_last && !branch.greeted {
                        branch.hang_up();
                    }
                }
                self.pass_down(Down::To(self.host, order), ctx);
            }
            Down::Reach { remotes, fan_out } => {
                let _ = crate::os::files::make_room(remotes.len().min(fan_out as usize) as u64);
                for subtree in remotes.chunks(remotes.len().div_ceil(fan_out as usize).max(1)) {
                    self.grow(subtree, fan_out, ctx);
                }
            }
        }
    }

    fn grow(&mut self, remotes: &[Remote], fan_out: u32, ctx: &mut Context<Self>) {
        let hosts = remotes.iter().map(|remote| remote.host);
        match Branch::start(self.branches.len(), remotes, ctx.address()) {
            Ok(branch) => {
                branch.link.do_send(Traffic::Down(Down::Reach { remotes: remotes[1..].to_vec(), fan_out }));
                self.routes.extend(hosts.map(|host| (host, self.branches.len())));
                self.branches.push(Some(branch));
            }
            Err(error) => {
                let Remote { name, command, .. } = &remotes[0];
                let reason =
                    format!("cannot start on {name}: {}: {error}", String::from_utf8_lossy(&command[0]));
                self.tell_parent(Event::Lost { hosts: hosts.collect(), reason });
            }
        }
    }

    fn mourn(&mut self, branch: Branch, cause: Option<String>, ctx: &mut Context<Self>) {
        if cause.is_some() {
            branch.hang_up();
        }
        let what = if branch.greeted { "lost the host" } else { "cannot start on" };
        let explain = async move {
            let mut branch = branch;
            let complaints = tokio::time::timeout(COMPLAINT_WAIT, &mut branch.complaints).await;
            branch.hang_up();
            let complaints = complaints.ok().and_then(Result::ok).filter(|words| !words.is_empty());
            let cause =
                cause.or(complaints).unwrap_or_else(|| "its agent, or the connection to it, has died".into());
            Event::Lost { hosts: branch.hosts, reason: format!("{what} {}: {cause}", branch.name) }
        };
        ctx.wait(explain.into_actor(self).map(|lost, relay, _| {
            relay.tell_parent(lost);
            relay.end_if_last();
        }));
    }

    fn end_if_last(&mut self) {
        if self.agent.is_some() || self.branches.iter().any(Option::is_some) {
            return;
        }
        self.tell_parent(Event::Ended);
        match &mut self.parent {
            Parent::Root(_) => {}
            Parent::Relay { link: Some(link), .. } => link.do_send(Finish),
            Parent::Relay { link: None, finished } => drop(finished.take().map(|finished| finished.send(0))),
        }
    }
}

impl Actor for Relay {
    type Context = Context<Self>;
}

impl Handler<Down> for Relay {
    type Result = ();

    fn handle(&mut self, down: Down, ctx: &mut Context<Self>) {
        self.pass_down(down, ctx);
    }
}

/// From our own agent.
impl Handler<Event> for Relay {
    type Result = ();

    fn handle(&mut self, event: Event, _: &mut Context<Self>) {
        if let Event::Ended = event {
            self.agent = None;
            self.end_if_last();
        } else {
            self.tell_parent(event);
        }
    }
}

impl Handler<Heard> for Relay {
    type Result = ();

    fn handle(&mut self, Heard(toward, traffic): Heard, ctx: &mut Context<Self>) {
        match (toward, traffic) {
            (Toward::Parent, Traffic::Down(down)) => self.pass_down(down, ctx),
            (Toward::Branch(index), Traffic::Up(Event::Ended)) => {
                self.branches[index].iter_mut().for_each(|branch| branch.ended = true)
            }
            (Toward::Branch(_), Traffic::Up(event)) => self.tell_parent(event),
            _ => {}
        }
    }
}

impl Handler<Greeted> for Relay {
    type Result = ();

    fn handle(&mut self, Greeted(toward): Greeted, _: &mut Context<Self>) {
        if let Toward::Branch(index) = toward {
            self.branches[index].iter_mut().for_each(|branch| branch.greeted = true);
        }
    }
}

impl Handler<Silent> for Relay {
    type Result = ();

    fn handle(&mut self, Silent { toward, limit }: Silent, _: &mut Context<Self>) {
        if let Toward::Branch(index) = toward
            && let Some(Branch { name, greeted, .. }) = &self.branches[index]
        {
            let what = if *greeted { "the host has stopped answering" } else { "the login has not finished" };
            let limit = limit.as_secs();
            self.tell_parent(Event::Notice(format!(
                "waiting for {name}: {what}; the job ends if that lasts {limit} s"
            )));
        }
    }
}

impl Handler<Closed> for Relay {
    type Result = ();

    fn handle(&mut self, Closed { toward, cause }: Closed, ctx: &mut Context<Self>) {
        match toward {
            Toward::Parent => {
                if let Parent::Relay { link, .. } = &mut self.parent {
                    *link = None;
                }
                self.pass_down(Down::ToAll(Order::End { linger: false }), ctx);
            }
            Toward::Branch(index) => match self.branches[index].take() {
                Some(branch) if !branch.ended => return self.mourn(branch, cause, ctx),
                _ => {}
            },
        }
        self.end_if_last();
    }
}
