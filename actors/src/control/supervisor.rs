//! The supervisor starts the other control actors, passes the program's orders to them and ends the job if one of
//! them panics. None can be rebuilt: each holds a conversation that a restart would lose.

use std::any::Any;
use std::os::fd::BorrowedFd;
use std::sync::Arc;

use actix::prelude::*;
use futures_util::future::LocalBoxFuture;
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;
use tokio::runtime::Builder;
use tokio::sync::mpsc::UnboundedReceiver;

use super::assistant::{Assist, Assistant};
use super::crash::Trap;
use super::network::{Finalizing, Introduce, Port, Switchboard};
use super::pmi_client::{Fence, PmiClient};
use super::uplink::Uplink;
use super::watchdog::{Watch, Watchdog};
use super::{ControlError, DataPlane, FenceDone, Result, Settings, abort};
use crate::inline::messages;

/// What the program's threads ask of the control actors.
pub(super) enum Order {
    Attach(Arc<dyn DataPlane>),
    Answer(Box<Port>),
    Introduce(Introduce),
    Fence(FenceDone),
    Run(Box<dyn FnOnce() -> LocalBoxFuture<'static, ()> + Send>),
    Stop,
}

/// A descriptor that an actor watches has something to read. The actor must read all of it.
pub(super) struct Readable;

messages! {
    Order => (),
    Readable => (),
}

/// What the background thread starts with. Crashes are caught from the moment that it is made.
pub(super) struct Troupe {
    uplink: Option<&'static Uplink>,
    watchdog: Watchdog,
}

impl Troupe {
    pub fn new(uplink: Option<&'static Uplink>, settings: &Settings) -> Result<Self> {
        let trap = uplink.map(|_| Trap::set()).transpose()?;
        Ok(Self { uplink, watchdog: Watchdog::new(uplink, settings, trap) })
    }

    /// The life of the background thread. Dropping the `System` drops every actor.
    pub fn run(self, mut inbox: UnboundedReceiver<Order>) {
        let Self { uplink, watchdog } = self;
        let runtime =
            Builder::new_current_thread().enable_io().enable_time().max_io_events_per_tick(32).build();
        let runtime = runtime
            .unwrap_or_else(|error| abort(1, &ControlError::system("start the control actors")(error).0));
        let system = System::with_tokio_rt(|| runtime);
        system.block_on(async {
            let supervisor = Supervisor {
                pmi_client: uplink.map(|uplink| supervise("PMI client", PmiClient::new(uplink))),
                watchdog: supervise("watchdog", watchdog),
                assistant: supervise("background progress", Assistant::default()),
                switchboard: None,
            };
            let mut context = Context::new();
            context.add_message_stream(futures_util::stream::poll_fn(move |task| inbox.poll_recv(task)));
            watch_over("supervisor", context.into_future(supervisor)).await;
        });
    }
}

struct Supervisor {
    pmi_client: Option<Addr<PmiClient>>,
    watchdog: Addr<Watchdog>,
    assistant: Addr<Assistant>,
    switchboard: Option<Addr<Switchboard>>,
}

impl Actor for Supervisor {
    type Context = Context<Self>;
}

impl Handler<Order> for Supervisor {
    type Result = ();

    fn handle(&mut self, order: Order, context: &mut Context<Self>) {
        match order {
            Order::Attach(plane) => {
                self.watchdog.do_send(Watch(plane.clone()));
                self.assistant.do_send(Assist(plane));
            }
            Order::Answer(port) => {
                self.switchboard = Some(port.answer(self.assistant.clone(), self.pmi_client.clone()))
            }
            Order::Introduce(guest) => self.switchboard.as_ref().expect("the port is open").do_send(guest),
            Order::Fence(done) => {
                self.switchboard.as_ref().inspect(|switchboard| switchboard.do_send(Finalizing));
                self.pmi_client.as_ref().expect("only a launched rank has a fence").do_send(Fence(done));
            }
            Order::Run(task) => drop(actix::spawn(watch_over("errand", task()))),
            Order::Stop => context.terminate(),
        }
    }
}

/// Starts an actor whose panic ends the job.
pub(super) fn supervise<A: Actor<Context = Context<A>>>(name: &'static str, actor: A) -> Addr<A> {
    let running = Context::new().into_future(actor);
    let address = running.address();
    actix::spawn(watch_over(name, running));
    address
}

async fn watch_over(name: &'static str, actor: impl Future<Output = ()> + 'static) {
    if let Err(Ok(panic)) = actix::spawn(actor).await.map_err(|error| error.try_into_panic()) {
        actor_panicked(name, &*panic);
    }
}

/// Ends the job in the name of an actor, control or data, that has panicked.
pub fn actor_panicked(name: &str, panic: &(dyn Any + Send)) -> ! {
    let words = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
    abort(
        1,
        &format!("Tutti's {name} actor panicked, which is a bug in Tutti: {}", words.unwrap_or("no message")),
    )
}

/// Sends `message()` to an actor each time that `descriptor` gets more to read.
pub(super) async fn announce<A, M>(descriptor: BorrowedFd<'_>, actor: Addr<A>, message: fn() -> M)
where
    A: Actor<Context = Context<A>> + Handler<M>,
    M: Message<Result = ()> + Send + 'static,
{
    #[allow(unsafe_code)]
    // SAFETY: the borrow keeps the descriptor open for as long as it is registered.
    let descriptor = unsafe { AsyncFd::register_with_interest(descriptor, Interest::READABLE) };
    let descriptor =
        descriptor.unwrap_or_else(|error| abort(1, &ControlError::system("watch a socket")(error).0));
    while let Ok(mut ready) = descriptor.readable().await {
        ready.clear_ready();
        if actor.send(message()).await.is_err() {
            return;
        }
    }
}
