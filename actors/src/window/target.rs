//! A window's own memory and its lock, as other ranks' packets meet them. No packet touches a byte that is not
//! exposed, and since packets are served one at a time, each is atomic.
#![allow(unsafe_code)]

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::access::{Reach, Update};
use super::packet::{Packet, Place, Stripe};
use super::{Line, Post};
use crate::Span;
use crate::span::{Storage, View};

#[derive(Default)]
pub(super) struct Exposure {
    /// Ends by start. They do not overlap.
    regions: BTreeMap<usize, usize>,
    fetched: Storage,
}

impl Exposure {
    /// Says whether the region is clear of all the others, and so was added.
    pub fn attach(&mut self, Range { start, end }: Range<usize>) -> bool {
        let before = self.regions.range(..end).next_back();
        let is_clear = start == end || before.is_none_or(|(_, &other_end)| other_end <= start);
        if is_clear && self.end_of_region_at(start).is_none() {
            self.regions.insert(start, end);
        }
        is_clear
    }

    pub fn detach(&mut self, start: usize) -> bool {
        self.regions.remove(&start).is_some()
    }

    fn end_of_region_at(&self, address: usize) -> Option<usize> {
        self.regions.range(..=address).next_back().map(|(_, &end)| end).filter(|&end| address < end)
    }

    /// Regions that touch count as one.
    pub fn covers(&self, start: usize, bytes: usize) -> bool {
        let mut covered = 0;
        while covered < bytes {
            let Some(end) = self.end_of_region_at(start + covered) else { return false };
            covered = end - start;
        }
        true
    }

    fn covers_stripe(&self, stripe: Stripe) -> bool {
        let (first, last, bytes) = (stripe.address, stripe.run(stripe.count - 1), stripe.bytes as usize);
        self.covers(first.min(last), first.abs_diff(last).saturating_add(bytes))
            || (0..stripe.count).all(|index| self.covers(stripe.run(index), bytes))
    }

    /// The bytes that an access reaches and the rest of its payload, or else an address that is not exposed.
    #[inline]
    fn locate<'a>(&self, place: Place, payload: &'a [u8]) -> Result<(Reach, &'a [u8]), usize> {
        match place {
            Place::Run(address) if !self.covers(address, payload.len()) => Err(address),
            Place::Run(address) => Ok((Reach { address, bytes: payload.len(), layout: None }, payload)),
            Place::Stripes(count) => {
                let (stripes, rest) = payload.split_at(count * size_of::<Stripe>());
                match Stripe::read(stripes).find(|&stripe| !self.covers_stripe(stripe)) {
                    Some(outside) => Err(outside.address),
                    None => Ok((Stripe::reach(Stripe::read(stripes)), rest)),
                }
            }
        }
    }

    /// Carries out an access. Gives what it fetched, which is good until the next.
    #[inline]
    pub fn serve(
        &mut self,
        place: Place,
        mut update: Update,
        fetch: bool,
        payload: &[u8],
    ) -> Result<Span, usize> {
        let (reach, mut operand) = self.locate(place, payload)?;
        // SAFETY: the bytes are exposed, and the program keeps them valid until it detaches them.
        let target = unsafe { reach.into_span() };
        match &mut update {
            Update::None => return Ok(target),
            Update::ReplaceIf(expected) => {
                expected[..target.len()].copy_from_slice(&operand[target.len()..]);
                operand = &operand[..target.len()];
            }
            _ => {}
        }
        let result = if fetch { self.fetched.span(target.len()) } else { Span::empty() };
        update.apply_to(target.view(), View::of(operand), result.view());
        Ok(result)
    }
}

/// Granted in the order asked for, so that neither kind of holder starves the other.
#[derive(Default)]
pub(super) struct Lock {
    holders: usize,
    exclusive: bool,
    waiting: VecDeque<(Line, bool)>,
}

impl Lock {
    pub fn request(&mut self, origin: Line, exclusive: bool, post: &mut Post<'_>) {
        self.waiting.push_back((origin, exclusive));
        self.grant(post);
    }

    pub fn release(&mut self, post: &mut Post<'_>) {
        self.holders -= 1;
        self.grant(post);
    }

    fn grant(&mut self, post: &mut Post<'_>) {
        while let Some((origin, exclusive)) =
            self.waiting.pop_front_if(|(_, exclusive)| self.holders == 0 || !(self.exclusive || *exclusive))
        {
            (self.holders, self.exclusive) = (self.holders + 1, exclusive);
            post.send(origin, Packet::Answer, &Span::empty());
        }
    }
}
