//! A large contiguous put or get, as one remote write or read where the network's device can do that.
//!
//! The origin asks the target to expose the bytes, moves them, and says that it has finished. Its later orders wait
//! meanwhile, so the access keeps its place among them. If any step is refused, the access goes in packets.
#![allow(unsafe_code)]

use actix::Handler;
use tutti_transports::RemoteKey;

use super::access::{Access, Update};
use super::origin::Partner;
use super::packet::Packet;
use super::target::Exposure;
use super::{Post, Window, post};
use crate::inline::{Inline, messages, tell};
use crate::router::Router;
use crate::span::View;
use crate::{ContextId, PeerId, Span};

/// As for messages, up to this a copy costs less than a round trip and two registrations.
pub(super) const MOST_COPIED_BYTES: usize = 64 << 10;
/// Tells a window's token from a connection's. The other bits are its place among the moving windows.
pub(crate) const WINDOW_TOKEN: u32 = 1 << 31;

/// How far the first of a partner's orders has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direct {
    Untried,
    Asked,
    Moving,
    Moved,
    Copying,
}

impl Access {
    /// The origin's bytes, if both sides are contiguous and only a copy is wanted, and whether they are the source.
    fn as_copy(&self) -> Option<(*mut [u8], bool)> {
        match self.update {
            _ if self.is_atomic || self.reach.layout.is_some() => None,
            Update::None => Some((self.result.as_dense()?, false)),
            Update::Replace => Some((self.operand.as_dense()?, true)),
            Update::Combine(_) | Update::ReplaceIf(_) => None,
        }
    }
}

impl Partner {
    /// Says whether the access is done, or `None` if it goes in packets.
    #[inline(never)]
    pub(super) fn go_direct(&mut self, access: &Access, post: &mut Post<'_>) -> Option<bool> {
        match self.direct {
            Direct::Untried if self.done == 0 => {
                post.cx.links.network.as_ref().filter(|network| network.is_direct(self.line.peer))?;
                let question =
                    Packet::Expose { address: access.reach.address, writable: access.as_copy()?.1 };
                post.send(self.line, question, &View::of(&access.reach.bytes.to_ne_bytes()).to_span());
                self.direct = Direct::Asked;
                Some(false)
            }
            Direct::Asked | Direct::Moving => Some(false),
            Direct::Moved => {
                self.direct = Direct::Untried;
                Some(true)
            }
            Direct::Untried | Direct::Copying => None,
        }
    }

    /// The target's part. The answer is empty if the bytes are not the window's, or the network will not have them.
    pub(super) fn expose(
        &mut self,
        (address, writable): (usize, bool),
        payload: &[u8],
        exposure: &Exposure,
        post: &mut Post<'_>,
    ) {
        let (peer, network) = (self.line.peer, post.cx.links.network());
        let start = std::ptr::with_exposed_provenance_mut(address);
        let bytes = std::ptr::slice_from_raw_parts_mut(start, bytemuck::pod_read_unaligned(payload));
        self.exposed = match writable {
            _ if !exposure.covers(address, bytes.len()) => None,
            true => network.expose_to_writes(peer, bytes),
            false => network.expose(peer, bytes),
        };
        let key = self.exposed.as_ref().map_or(&[][..], |key| bytemuck::bytes_of(&key.0));
        post.send(self.line, Packet::Exposed, &View::of(key).to_span());
    }

    pub(super) fn conceal(&mut self, post: &mut Post<'_>) {
        self.exposed.take().inspect(|&key| post.cx.links.network().conceal(key));
    }

    pub(super) fn start_moving(&mut self, key: &[u8], window: ContextId, post: &mut Post<'_>) {
        let (ours, is_source) = self.first_access().and_then(Access::as_copy).expect("an access has asked");
        let place = post.router.windows.moving.vacant_key() as u32;
        let (peer, token, network) = (self.line.peer, WINDOW_TOKEN | place, post.cx.links.network());
        // SAFETY: the buffer is lent until a milestone, and none is reached while this access is in the queue.
        let has_started = bytemuck::try_pod_read_unaligned(key).map(RemoteKey).is_ok_and(|key| unsafe {
            if is_source {
                network.write(peer, key, ours, token)
            } else {
                network.read(peer, key, ours, token)
            }
        });
        if has_started {
            post.router.windows.moving.insert(window);
            self.direct = Direct::Moving;
        } else {
            self.end_moving(false, post);
        }
    }

    fn end_moving(&mut self, succeeded: bool, post: &mut Post<'_>) {
        self.direct = if succeeded { Direct::Moved } else { Direct::Copying };
        post.send(self.line, Packet::Conceal, &Span::empty());
        // So that the target has concealed the bytes by the next remote milestone.
        self.count_packet(0);
        self.resume(post);
    }
}

struct MoveEnded<'a>(PeerId, bool, &'a mut Router);

messages! {
    MoveEnded<'_> => (),
}

impl Handler<MoveEnded<'_>> for Window {
    type Result = ();

    fn handle(&mut self, MoveEnded(peer, succeeded, router): MoveEnded<'_>, cx: &mut Inline) {
        self.partners[self.ranks[&peer] as usize]
            .end_moving(succeeded, &mut post(router, cx, &mut self.draft));
    }
}

impl Router {
    pub(crate) fn move_ended(&mut self, peer: PeerId, token: u32, succeeded: bool, cx: &mut Inline) {
        let window = self.windows.moving.remove((token & !WINDOW_TOKEN) as usize);
        self.with_window(window, |window, router| tell(window, MoveEnded(peer, succeeded, router), cx));
    }
}
