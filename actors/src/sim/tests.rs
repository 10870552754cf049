#![allow(unsafe_code)]

use super::*;
use crate::{Ending, Outbound, Pattern, Span};

fn span(bytes: &mut [u8]) -> Span {
    // SAFETY: every test keeps its buffers until their requests have completed.
    unsafe { Span::dense(bytes.as_mut_ptr(), bytes.len()) }
}

fn send(
    sim: &mut Sim,
    channel: &Channel,
    to: u32,
    tag: u32,
    bytes: &mut [u8],
    synchronous: bool,
) -> RequestId {
    sim.engines[channel.rank as usize].send(Outbound {
        channel,
        to,
        tag,
        label: 0,
        span: &span(bytes),
        synchronous,
    })
}

#[test]
fn messages_of_every_size_arrive_in_order_however_late_their_receives() {
    for seed in 0..300 {
        let mut sim = Sim::new(seed, 2);
        let channels = sim.channels(1);
        let to = usize::from(seed % 4 != 0);
        let mut sent: Vec<Vec<u8>> = (0..24u8)
            .map(|n| (0..sim.random.random_range(0..24usize).pow(3)).map(|i| (i % 251) as u8 ^ n).collect())
            .collect();
        let sends: Vec<_> = sent
            .iter_mut()
            .map(|bytes| send(&mut sim, &channels[0], to as u32, 7, bytes, seed % 5 == 1))
            .collect();
        for bytes in &sent {
            for _ in 0..sim.random.random_range(0..20) {
                sim.step(0);
                sim.step(1);
            }
            let mut buffer = vec![0; sim.random.random_range(bytes.len() / 2..=bytes.len() * 4)];
            let pattern = Pattern { channel: &channels[to], from: Some(0), tag: None };
            let outcome = sim.engines[to].receive_now(pattern, &span(&mut buffer), 0).unwrap_or_else(|| {
                let request = sim.engines[to].receive(pattern, span(&mut buffer));
                sim.wait(to, request)
            });
            let fits = bytes.len().min(buffer.len());
            assert_eq!((outcome.envelope.bytes, outcome.bytes), (bytes.len(), fits), "seed {seed}");
            assert_eq!(buffer[..fits], bytes[..fits], "seed {seed}");
        }
        sends.into_iter().for_each(|request| _ = sim.wait(0, request));
        assert!(sim.run_until(|sim| sim.engines.iter().all(Engine::is_flushed)), "seed {seed}");
        assert!(
            sim.engines.iter_mut().all(|engine| engine.requests().alive() == 0) && sim.fabric.exposed() == 0
        );
    }
}

#[test]
fn an_unmatched_offer_can_be_cancelled() {
    for seed in 0..50 {
        let mut sim = Sim::new(seed, 2);
        let channels = sim.channels(1);
        let mut bytes = vec![0; 5000];
        let request = send(&mut sim, &channels[0], 1, 0, &mut bytes, true);
        sim.engines[0].cancel(request);
        assert_eq!(sim.wait(0, request).ending, Ending::Cancelled, "seed {seed}");
        assert_eq!(sim.engines[1].probe(Pattern { channel: &channels[1], from: None, tag: None }), None);
    }
}

#[test]
fn a_sender_past_its_share_waits_until_the_budget_is_raised() {
    let mut sim = Sim::new(1, 2);
    let channels = sim.channels(1);
    let mut byte = [0];
    let stalled = (0..100_000).find_map(|_| {
        let request = send(&mut sim, &channels[0], 1, 0, &mut byte, false);
        (!sim.run_until(|sim| !sim.engines[0].requests().is_pending(request))).then_some(request)
    });
    assert!(sim.engines[1].raise_budget());
    assert_eq!(sim.wait(0, stalled.expect("the budget has an end")).ending, Ending::Completed);
}
