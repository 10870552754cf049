//! Both queues against a plain list that is searched from its start.

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::ContextId;

fn key(random: &mut SmallRng, open: f64) -> Key {
    let mut field = |values| Some(random.random_range(0..values)).filter(|_| !random.random_bool(open));
    let (source, tag) = (field(3), field(6));
    Key::new(ContextId(random.random_range(0..2)), source, tag)
}

#[test]
fn a_message_takes_the_oldest_receive_that_accepts_it() {
    for seed in 0..40 {
        let mut random = SmallRng::seed_from_u64(seed);
        let (mut posted, mut list) = (Posted::default(), Vec::<(Key, RequestId)>::new());
        for step in 0..600 {
            if random.random_bool(if step % 200 < 100 { 0.7 } else { 0.2 }) {
                list.push((key(&mut random, (seed % 3) as f64 * 0.1), RequestId::from_bits(step)));
                posted.push(list[list.len() - 1].0, RequestId::from_bits(step));
            } else if random.random_bool(0.1) && !list.is_empty() {
                let (pattern, request) = list.remove(random.random_range(0..list.len()));
                assert!(posted.remove(pattern, request) && !posted.remove(pattern, request), "seed {seed}");
            } else {
                let envelope = key(&mut random, 0.0);
                let oldest = list.iter().position(|(pattern, _)| pattern.accepts(envelope));
                assert_eq!(posted.claim(envelope), oldest.map(|at| list.remove(at).1), "seed {seed}");
            }
            assert_eq!(posted.is_empty(), list.is_empty());
        }
    }
}

#[test]
fn a_receive_takes_the_oldest_message_that_it_accepts() {
    for seed in 0..40 {
        let mut random = SmallRng::seed_from_u64(seed);
        let (mut unexpected, mut list) = (Unexpected::default(), Vec::<Envelope>::new());
        for step in 0..600 {
            if random.random_bool(if step % 200 < 100 { 0.7 } else { 0.2 }) {
                let envelope = Envelope { key: key(&mut random, 0.0), label: step, bytes: 0 };
                list.push(envelope);
                unexpected.push(Arrival { envelope, from: PeerId(0), body: Body::copy_of(&[]) });
            } else {
                let pattern = key(&mut random, 0.3);
                let oldest = list.iter().position(|envelope| pattern.accepts(envelope.key));
                let found = unexpected.find(pattern).map(|found| unexpected.remove(found).envelope);
                assert_eq!(found, oldest.map(|at| list.remove(at)), "seed {seed}");
            }
        }
        assert!(unexpected.iter().map(|(_, arrival)| arrival.envelope).eq(list));
    }
}
