//! A dialler finds the way to one peer. It tries the peer's addresses side by side, each a little after the one
//! before, and takes the first at which the right process answers. Having no state to lose, it starts over with
//! back-off when all have failed.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use actix::prelude::*;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tutti_transports::PeerId;
use tutti_transports::tcp::{self, Card};

use super::handshake::{Handshake, Verdict};
use super::{Connected, Switchboard, Unreachable};
use crate::control::{ControlError, Secret};

const STAGGER: Duration = Duration::from_millis(50);
/// For the peer's kernel to answer. The peer itself has no limit, since it may be stopped in a debugger.
const CONNECT_LIMIT: Duration = Duration::from_secs(4);
const FIRST_BACK_OFF: Duration = Duration::from_millis(5);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(1);
/// The dialler gives up once failed attempts have taken this long.
const PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Dialler {
    peer: PeerId,
    call: Rc<Call>,
    switchboard: Addr<Switchboard>,
    back_off: Duration,
    spent: Duration,
}

pub(super) struct Call {
    pub ours: Card,
    pub theirs: Card,
    /// Of the peer's job.
    pub secret: Secret,
}

impl Dialler {
    pub fn new(peer: PeerId, call: Call, switchboard: Addr<Switchboard>) -> Self {
        Self { peer, call: Rc::new(call), switchboard, back_off: FIRST_BACK_OFF, spent: Duration::ZERO }
    }

    fn attempt(&mut self, context: &mut Context<Self>) {
        let (call, began) = (self.call.clone(), Instant::now());
        let attempt = async move { call.make().await }.into_actor(self).map(move |outcome, this, context| {
            match outcome {
                Ok((Verdict::Accepted, stream)) => this.switchboard.do_send(Connected(this.peer, Ok(stream))),
                Ok((Verdict::Crossed, _)) => {}
                Ok((Verdict::Unexpected, _)) => {
                    return this.retry("it does not expect us".into(), began, context);
                }
                Err(why) => return this.retry(why, began, context),
            }
            context.stop();
        });
        context.spawn(attempt);
    }

    fn retry(&mut self, why: String, began: Instant, context: &mut Context<Self>) {
        tracing::debug!(peer = self.peer.0, why, "a dial failed");
        // Time for which this process was stopped is not the peer's fault.
        self.spent += began.elapsed().min(CONNECT_LIMIT) + self.back_off;
        if self.spent >= PATIENCE {
            self.switchboard.do_send(Unreachable(self.peer, why));
            return context.stop();
        }
        context.run_later(self.back_off, Self::attempt);
        self.back_off = LONGEST_BACK_OFF.min(self.back_off * 2);
    }
}

impl Actor for Dialler {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        self.attempt(context);
    }
}

impl Call {
    /// Fails with what happened at each address.
    pub async fn make(&self) -> Result<(Verdict, TcpStream), String> {
        let routes = self.theirs.routes_from(&self.ours).into_iter().zip(0..);
        let mut knocks: FuturesUnordered<_> = routes.map(|(route, turn)| self.knock(route, turn)).collect();
        let mut failures = Vec::new();
        while let Some(knock) = knocks.next().await {
            match knock {
                Ok(handshake) => {
                    drop(knocks);
                    return handshake.introduce(&self.ours).await.map_err(|error| error.to_string());
                }
                Err(failure) => failures.push(failure.0),
            }
        }
        Err(failures.join("; "))
    }

    async fn knock(&self, route: SocketAddr, turn: u32) -> Result<Handshake, ControlError> {
        if turn > 0 {
            sleep(STAGGER * turn).await;
        }
        let knock = async {
            let socket = TcpSocket::from_std_stream(tcp::socket_for(route)?.into());
            let stream = timeout(CONNECT_LIMIT, socket.connect(route)).await??;
            tcp::tune(&stream)?;
            let mut handshake = Handshake::new(stream, self.theirs.name, self.secret);
            handshake.knock().await.map(|()| handshake)
        };
        knock.await.map_err(|error: io::Error| ControlError::system(&format!("connect to {route}"))(error))
    }
}
