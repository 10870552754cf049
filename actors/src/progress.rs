//! The actor that takes frames from the transports and hands them to the router.

use actix::{Actor, Handler};
use tutti_transports::Event;
use tutti_transports::shm::{Inlets, Local, Rest};

use crate::connection::ReadEnded;
use crate::inline::{Inline, messages, tell};
use crate::links::Route;
use crate::router::Router;
use crate::window::WINDOW_TOKEN;

/// From one link in one poll, so that a busy peer starves no other.
const FRAMES_PER_POLL: usize = 64;

/// Taking a collective's message before its step is reached costs a copy, and the step is usually a few polls
/// away (`crowd/allreduce:262144`). What lies behind it in the ring waits no longer than this.
pub(crate) const PATIENCE_POLLS: u32 = 16;

pub(crate) struct Progress {
    pub inlets: Inlets,
    /// Polls that may still leave an early message of a collective in its ring. A poll that has something else to
    /// do renews them.
    patience: u32,
}

impl Actor for Progress {
    type Context = Inline;
}

/// A bounded amount of work. Says whether there was any.
pub(crate) struct Poll<'a>(pub &'a mut Router);
/// Arranges for the next frame or the next room to be announced. A last poll follows.
pub(crate) struct ComeToRest<'a>(pub Rest, pub &'a mut Router);

messages! {
    Poll<'_> => bool,
    ComeToRest<'_> => (),
}

impl Handler<Poll<'_>> for Progress {
    type Result = bool;

    #[inline(always)]
    fn handle(&mut self, Poll(router): Poll<'_>, cx: &mut Inline) -> bool {
        let mut moved = false;
        for position in 0..self.inlets.survey() {
            let local = self.inlets.listed(position);
            if self.inlets.has_frame(local) {
                moved |= self.drain_ring(local, router, cx);
            }
        }
        if cx.links.network.is_some() {
            moved |= drain_network(router, cx);
        }
        if !cx.congested.is_empty() {
            moved |= router.flush(cx);
        }
        self.patience = if moved { PATIENCE_POLLS } else { self.patience.saturating_sub(1) };
        moved
    }
}

impl Progress {
    pub fn new(inlets: Inlets) -> Self {
        Self { inlets, patience: 0 }
    }

    /// Says whether it took a frame.
    #[inline(never)]
    fn drain_ring(&mut self, local: Local, router: &mut Router, cx: &mut Inline) -> bool {
        let (is_patient, received) = (self.patience > 0, router.frames_received);
        let (from, completions) = (cx.links.neighbour(local), cx.requests.completions());
        let (mut reader, mut cost) = (self.inlets.reader(local), 0);
        if router.matcher.has_receives() {
            cost = router.deliver_run(&mut reader, cx);
        }
        for _ in 0..FRAMES_PER_POLL {
            if should_pause(completions, router, cx) {
                break;
            }
            let taken = reader.next_if(
                #[inline(always)]
                |frame| {
                    if is_patient && frame.payload.len() >= BULK_BYTES && router.is_early(frame.head) {
                        return None;
                    }
                    cost += router.arrived(from, frame.head, frame.payload, cx);
                    Some(frame.payload.len())
                },
            );
            match taken {
                None => break,
                Some(BULK_BYTES..) if !cx.congested.is_empty() => break,
                Some(BULK_BYTES..) => reader.hand_back(),
                Some(_) => {}
            }
        }
        if router.frames_received == received {
            return false;
        }
        cx.links.outlets.expect_reply(local);
        reader.hand_back();
        router.consumed(from, cost, cx);
        true
    }
}

/// After a frame this large, our own sends get a turn, so that the peer has something to copy meanwhile.
const BULK_BYTES: usize = 4096;

/// Whether to leave further frames where they are: their receives are probably about to be posted, and taking
/// them now would cost a copy.
#[inline(always)]
fn should_pause(completions_before: u64, router: &Router, cx: &Inline) -> bool {
    !router.matcher.has_receives() && cx.requests.completions() != completions_before
}

#[inline(never)]
fn drain_network(router: &mut Router, cx: &mut Inline) -> bool {
    let completions = cx.requests.completions();
    for taken in 0..FRAMES_PER_POLL {
        match cx.links.network().poll() {
            Some(Event::Frame { from, head, payload }) => {
                let cost = router.arrived(from, &head, &payload, cx);
                router.consumed(from, cost, cx);
            }
            Some(Event::ReadEnded { from, token: token @ WINDOW_TOKEN.., succeeded }) => {
                router.move_ended(from, token, succeeded, cx);
            }
            Some(Event::ReadEnded { from, token, succeeded }) => {
                tell(router.connection(from, cx), ReadEnded { transfer: token, succeeded }, cx);
            }
            Some(Event::Moved) => break,
            None => return taken > 0,
        }
        if should_pause(completions, router, cx) {
            break;
        }
    }
    true
}

impl Handler<ComeToRest<'_>> for Progress {
    type Result = ();

    fn handle(&mut self, ComeToRest(rest, router): ComeToRest<'_>, cx: &mut Inline) {
        self.patience = 0;
        for position in 0..cx.congested.len() {
            if let Route::Shared(local) = router.connection(cx.congested[position], cx).route() {
                cx.links.outlets.starve(local);
            }
        }
        self.inlets.rest(rest, !cx.congested.is_empty());
        if let Some(network) = &mut cx.links.network {
            network.come_to_rest();
        }
    }
}

/// Spins until a frame from `local` is there, while nothing else needs attention and `spins` last.
#[inline(always)]
pub(crate) fn linger(inlets: &Inlets, local: Local, spins: u32, cx: &Inline) {
    for _ in 0..spins {
        if inlets.has_frame(local) || !cx.congested.is_empty() || !inlets.is_quiet_but_for(local) {
            return;
        }
        std::hint::spin_loop();
        inlets.anticipate(local);
    }
}
