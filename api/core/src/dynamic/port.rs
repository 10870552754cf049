//! Ports, and the three ways in which two leaders come to talk: accept, connect and join.

use std::io;
use std::net::TcpStream;
use std::os::fd::BorrowedFd;
use std::sync::Arc;
use std::time::Duration;

use tutti_actors::control::{Conversation, Porch, Settings, within};

use crate::{Class, Comm, Errhandler, Error, Info, Result, Runtime, bail, ensure};

/// The standard has a call to a port that nobody accepts fail in the end. Other MPIs wait this long.
const CALL_PATIENCE: Duration = Duration::from_secs(180);

/// How long to wait for the other side: the `timeout` key in seconds, or else `usual`.
fn patience(info: Option<&Info>, usual: Duration) -> Result<Duration> {
    let Some(text) = info.and_then(|info| info.get("timeout")) else { return Ok(usual) };
    let seconds = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| {
        Error::new(Class::InfoValue, format_args!("timeout is {text:?}, and should be in seconds"))
    })
}

fn cannot(what: &str) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::new(Class::Port, format_args!("cannot {what}: {cause}"))
}

impl Runtime {
    pub(super) fn open_porch(&self) -> Result<Arc<Porch>> {
        let allowed = Settings::from_env().is_ok_and(|settings| settings.transports.tcp);
        ensure!(allowed, Port, "other jobs are reached over TCP, which TUTTI_TRANSPORTS leaves out");
        let owner = self.process().name_of(self.me());
        self.process()
            .errand("a port to open", async move || Porch::open(owner))
            .map(Arc::new)
            .map_err(cannot("open a port"))
    }

    /// Returns the port's name. Whoever knows that can connect.
    pub fn open_port(&self) -> Result<String> {
        let porch = self.open_porch()?;
        self.outside.ports.lock().insert(porch.name().into(), porch.clone());
        Ok(porch.name().into())
    }

    fn port(&self, name: &str) -> Result<Arc<Porch>> {
        let Some(porch) = self.outside.ports.lock().get(name).cloned() else {
            bail!(Port, "port_name is {name:?}, which this process has not opened or has closed");
        };
        Ok(porch)
    }

    pub fn close_port(&self, name: &str) -> Result<()> {
        self.port(name).map(|_| _ = self.outside.ports.lock().remove(name))
    }

    pub(super) fn await_caller(&self, porch: Arc<Porch>, patience: Duration) -> Result<Conversation> {
        let caller = async move || within(patience, porch.accept()).await;
        self.process().errand("another job to connect", caller).map_err(cannot("accept a connection"))
    }

    pub(super) fn call(&self, port: String, patience: Duration) -> Result<Conversation> {
        let (ours, _) = self.process().card().map_err(|cause| Error::new(Class::Port, cause))?;
        let call = async move || within(patience, Porch::call(&port, ours)).await;
        self.process().errand("another job to accept", call).map_err(cannot("connect to port_name"))
    }
}

impl Comm {
    /// Connects this group to the one whose leader the root reaches by `begin`.
    pub(super) fn meet(&self, root: i32, begin: impl FnOnce() -> Result<Conversation>) -> Result<Self> {
        let (mut begin, mut open) = (Some(begin), None);
        let joined = self.face(root, |ours| {
            let mut conversation =
                begin.take().map_or_else(|| Ok(open.take().expect("it has begun")), |begin| begin())?;
            let swap = async move || conversation.swap(&ours).await.map(|theirs| (conversation, theirs));
            let swapped = self.runtime().process().errand("another job's roster", swap);
            let (conversation, theirs) = swapped.map_err(cannot("talk to the other side"))?;
            open = Some(conversation);
            Ok(theirs)
        })?;
        Ok(joined.tied())
    }

    /// Only the root asks for the port's name and the hints.
    pub fn accept<'a>(
        &self,
        root: i32,
        port: impl FnOnce() -> Result<(&'a str, Option<&'a Info>)>,
    ) -> Result<Self> {
        let runtime = self.runtime();
        self.meet(root, || {
            port().and_then(|(name, info)| {
                runtime.await_caller(runtime.port(name)?, patience(info, Duration::MAX)?)
            })
        })
    }

    /// Only the root asks for the port's name and the hints.
    pub fn connect<'a>(
        &self,
        root: i32,
        port: impl FnOnce() -> Result<(&'a str, Option<&'a Info>)>,
    ) -> Result<Self> {
        self.meet(root, || {
            port().and_then(|(name, info)| self.runtime().call(name.into(), patience(info, CALL_PATIENCE)?))
        })
    }

    /// Connects to the process at the other end of a stream socket, and leaves the socket as it was.
    pub fn join(runtime: &Arc<Runtime>, socket: BorrowedFd<'_>) -> Result<Self> {
        let alone = Self::meeting(runtime, &runtime.own_group(), "join", Errhandler::Fatal)
            .expect("we are in our own group");
        let unusable = |cause| Error::new(Class::Arg, format_args!("fd is not a connected socket: {cause}"));
        let flags = rustix::fs::fcntl_getfl(socket).map_err(|cause| unusable(cause.into()))?;
        let joined = alone.meet(0, || {
            let stream = TcpStream::from(socket.try_clone_to_owned().map_err(unusable)?);
            let begin = async move || stream.set_nonblocking(true).and_then(|()| Conversation::over(stream));
            runtime.process().errand("a socket", begin).map_err(unusable)
        });
        rustix::fs::fcntl_setfl(socket, flags).map_err(|cause| unusable(cause.into())).and(joined)
    }
}
