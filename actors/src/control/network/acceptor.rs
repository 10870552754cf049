//! The acceptor answers the rank's port. A caller costs one descriptor until its first bytes, and callers that say
//! nothing make room for newer ones, so strangers can neither hold the port nor use up the rank's descriptors.

use std::collections::VecDeque;
use std::io;
use std::rc::Rc;

use actix::prelude::*;
use futures_util::future::LocalBoxFuture;
use tokio::net::{TcpListener, TcpStream};
use tutti_transports::tcp::{self, Name};

use super::handshake::{Handshake, Verdict};
use super::{Caller, Connected, Switchboard};
use crate::control::{ControlError, Secret, abort};

/// A rank that is dropped before it could knock dials again.
pub(super) const MOST_SILENT_CALLERS: usize = 128;

/// What becomes of a caller that has proven itself.
pub(super) type Admit = Rc<dyn Fn(Caller, Handshake) -> LocalBoxFuture<'static, io::Result<()>>>;

/// Closes the port.
pub(super) struct Close;

crate::inline::messages! {
    Close => (),
}

pub(super) struct Acceptor {
    listener: Rc<TcpListener>,
    name: Name,
    secret: Secret,
    admit: Admit,
    /// Callers that have yet to knock, oldest first, by number.
    silent: VecDeque<(u64, SpawnHandle)>,
    calls: u64,
}

impl Acceptor {
    pub fn new(listener: TcpListener, name: Name, secret: Secret, admit: Admit) -> Self {
        Self { listener: Rc::new(listener), name, secret, admit, silent: VecDeque::new(), calls: 0 }
    }

    fn await_call(&mut self, context: &mut Context<Self>) {
        let listener = self.listener.clone();
        let call = async move {
            // Earlier callers get their turn before the next one can push them out.
            tokio::task::yield_now().await;
            listener.accept().await
        };
        context.spawn(call.into_actor(self).map(|call, this, context| {
            match call {
                Ok((stream, _)) => this.await_knock(stream, context),
                Err(error) if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) => {
                    abort(1, &ControlError::system("accept a connection")(error).0)
                }
                // The caller has gone, or its network has.
                Err(error) => tracing::debug!(%error, "a call came to nothing"),
            }
            this.await_call(context);
        }));
    }

    fn await_knock(&mut self, stream: TcpStream, context: &mut Context<Self>) {
        if self.silent.len() == MOST_SILENT_CALLERS {
            self.silent.pop_front().map(|(_, oldest)| context.cancel_future(oldest));
        }
        self.calls += 1;
        let (number, name, secret) = (self.calls, self.name, self.secret);
        let knock = async move {
            tcp::tune(&stream)?;
            let mut handshake = Handshake::new(stream, name, secret);
            handshake.hear_knock().await.map(|()| handshake)
        };
        let knock = knock.into_actor(self).map(move |knock, this, context| {
            this.silent.retain(|(other, _)| *other != number);
            let admit = this.admit.clone();
            let rest = async move {
                let admitted = async {
                    let mut handshake = knock?;
                    let (name, host) = handshake.challenge().await?;
                    admit(Caller { name, host }, handshake).await
                };
                if let Err(error) = admitted.await {
                    tracing::debug!(%error, "dropped a caller");
                }
            };
            context.spawn(rest.into_actor(this));
        });
        self.silent.push_back((number, context.spawn(knock)));
    }
}

/// Admits callers to a rank's own port.
pub(super) fn as_peers(switchboard: Addr<Switchboard>) -> Admit {
    Rc::new(move |caller, handshake| Box::pin(put_through(caller, handshake, switchboard.clone())))
}

async fn put_through(caller: Caller, handshake: Handshake, switchboard: Addr<Switchboard>) -> io::Result<()> {
    match switchboard.send(caller).await.map_err(io::Error::other)? {
        Ok(peer) => switchboard.do_send(Connected(peer, handshake.pronounce(Verdict::Accepted).await)),
        Err(verdict) => drop(handshake.pronounce(verdict).await?),
    }
    Ok(())
}

impl Actor for Acceptor {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        self.await_call(context);
    }
}

impl Handler<Close> for Acceptor {
    type Result = ();

    fn handle(&mut self, _: Close, context: &mut Context<Self>) {
        context.terminate();
    }
}
