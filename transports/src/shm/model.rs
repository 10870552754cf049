//! The real rings, bells and sleep under the model checker: no frame is torn, lost or slept through.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::Payload;
use crate::sync::{check, reads, spawn, writes};

/// A payload that tells the model where it is written.
struct Watched(u8, usize);

impl Payload for Watched {
    fn size(&self) -> usize {
        self.1
    }

    fn copy_to(&self, out: &mut [u8]) {
        writes(out);
        out.fill(self.0);
    }

    fn as_slice(&self) -> Option<&[u8]> {
        None
    }
}

fn pair(cells: usize) -> [Endpoint; 2] {
    let geometry = Geometry {
        ranks: 2,
        cells,
        own_bytes: 128,
        blocks: 0,
        block_bytes: 0,
        chunk_bytes: 64,
        adapts: false,
    };
    let segment = Arc::new(Segment::private(geometry).unwrap());
    [0, 1].map(|rank| Endpoint::open(segment.clone(), Local(rank), None))
}

/// Waits as a rank does that has given up spinning.
fn sleep_until(end: &mut Endpoint, starving_for: Option<Local>, mut done: impl FnMut(&mut Endpoint) -> bool) {
    while !done(end) {
        starving_for.inspect(|&peer| end.outlets.starve(peer));
        end.inlets.rest(Rest::Asleep, starving_for.is_some());
        if done(end) {
            return;
        }
        if !end.inlets.is_watching() {
            end.presence.sleep(Duration::from_secs(1));
        }
    }
}

fn send(end: &mut Endpoint, to: u32, number: u8, bytes: usize) {
    sleep_until(end, Some(Local(to)), |end| {
        end.inlets.survey();
        end.outlets.send(Local(to), [number.into(); 3], &Watched(number, bytes)).is_some()
    });
}

fn receive(end: &mut Endpoint, number: u8) {
    sleep_until(end, None, |Endpoint { inlets, .. }| {
        let Some(from) = (inlets.survey() > 0).then(|| inlets.listed(0)) else { return false };
        let mut reader = inlets.reader(from);
        let taken = reader.next_if(|frame| {
            reads(frame.payload);
            assert!(*frame.head == [number.into(); 3] && frame.payload.iter().all(|&byte| byte == number));
            Some(())
        });
        taken.inspect(|()| reader.hand_back()).is_some()
    });
}

fn stream(cells: usize, frames: u8, bytes: usize) {
    let [mut sender, mut receiver] = pair(cells);
    let join = spawn(move || (0..frames).for_each(|number| send(&mut sender, 1, number, bytes)));
    (0..frames).for_each(|number| receive(&mut receiver, number));
    join();
}

#[test]
fn a_cell_is_reused_only_after_it_is_read() {
    check(3, || stream(1, 2, 8));
}

#[test]
fn an_area_is_reused_only_after_it_is_read() {
    check(2, || stream(4, 3, 64));
}

#[test]
fn ping_pong_never_sleeps_through_a_frame() {
    check(2, || {
        let [mut first, mut second] = pair(2);
        let join = spawn(move || {
            for number in 0..2 {
                receive(&mut second, number);
                send(&mut second, 0, number, 8);
            }
        });
        for number in 0..2 {
            send(&mut first, 1, number, 8);
            receive(&mut first, number);
        }
        join();
    });
}
