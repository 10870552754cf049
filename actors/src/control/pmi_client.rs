//! The PMI client holds the conversation with the launcher while the rank runs, and ends the rank if the launcher
//! goes.

use actix::prelude::*;

use super::supervisor::{Readable, announce};
use super::uplink::Uplink;
use super::{FenceDone, Result, abort};
use crate::inline::messages;

pub(super) struct PmiClient {
    uplink: &'static Uplink,
    fence: Option<FenceDone>,
}

/// Enters the job's barrier. One at a time.
pub(super) struct Fence(pub FenceDone);

/// Reads a value that `owner` has put.
pub(super) struct Lookup {
    pub owner: u32,
    pub key: String,
}

messages! {
    Fence => (),
    Lookup => Result<String>,
}

impl PmiClient {
    pub fn new(uplink: &'static Uplink) -> Self {
        Self { uplink, fence: None }
    }

    fn hear_launcher(&mut self) {
        let passed = self.uplink.pmi().fence_passed();
        match passed {
            Ok(true) => self.fence.take().into_iter().for_each(|done| done(Ok(()))),
            Ok(false) => {}
            Err(error) => abort(1, &error.0),
        }
    }
}

impl Actor for PmiClient {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        let news = self.uplink.pmi().news();
        context.spawn(announce(news, context.address(), || Readable).into_actor(self));
    }
}

impl Handler<Readable> for PmiClient {
    type Result = ();

    fn handle(&mut self, _: Readable, _: &mut Context<Self>) {
        self.hear_launcher();
    }
}

impl Handler<Lookup> for PmiClient {
    type Result = Result<String>;

    fn handle(&mut self, Lookup { owner, key }: Lookup, _: &mut Context<Self>) -> Result<String> {
        let value = self.uplink.pmi().require(owner, &key);
        // The end of a fence may have been read along with the value.
        self.hear_launcher();
        value
    }
}

impl Handler<Fence> for PmiClient {
    type Result = ();

    fn handle(&mut self, Fence(done): Fence, _: &mut Context<Self>) {
        assert!(self.fence.is_none(), "a fence was entered twice");
        tracing::debug!("entering the job's fence");
        let entered = self.uplink.pmi().enter_fence();
        match entered {
            Ok(()) => self.fence = Some(done),
            Err(error) => done(Err(error)),
        }
    }
}
