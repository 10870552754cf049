//! Jobs of one rank in one process, introduced to each other as spawned or connected jobs are.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use tutti_transports::{Event, Network};

use super::*;
use crate::control::{Control, Job, Settings};

const OTHER: PeerId = PeerId(1);
const LIMIT: Duration = Duration::from_secs(30);

struct End {
    control: Control,
    job: Job,
    card: Card,
    network: Box<dyn Network>,
}

impl End {
    fn new() -> Self {
        let (mut control, job) = Control::start(&Settings::default()).unwrap();
        let (card, network) = control.listen(Reach::Machine).unwrap();
        Self { control, job, card, network: network.unwrap() }
    }

    fn meet(&self, other: &Self) {
        self.control.introduce(OTHER, other.card.clone(), other.job.secret);
    }

    fn call(&self) -> TcpStream {
        let stream = TcpStream::connect(self.card.routes_from(&self.card)[0]).unwrap();
        stream.set_read_timeout(Some(LIMIT)).unwrap();
        stream
    }
}

/// Both send at once, and both hear.
fn converse(mut ends: [&mut End; 2]) {
    let (mut sent, mut heard, deadline) = ([false; 2], [false; 2], Instant::now() + LIMIT);
    while heard != [true; 2] {
        assert!(Instant::now() < deadline, "sent {sent:?}, heard {heard:?}");
        for (side, end) in ends.iter_mut().enumerate() {
            sent[side] = sent[side] || end.network.send(OTHER, [side as u64; 3], &&b"hello"[..]).is_some();
            if let Some(Event::Frame { from, head, payload }) = end.network.poll() {
                assert_eq!((from, head, &payload[..]), (OTHER, [1 - side as u64; 3], &b"hello"[..]));
                heard[side] = true;
            }
        }
        std::thread::yield_now();
    }
}

#[test]
fn simultaneous_dials_leave_one_connection() {
    for _ in 0..50 {
        let (mut a, mut b) = (End::new(), End::new());
        a.meet(&b);
        b.meet(&a);
        converse([&mut a, &mut b]);
        converse([&mut a, &mut b]);
        assert_eq!(a.network.traffic()[0].sent, b.network.traffic()[0].received);
    }
}

#[test]
fn a_dial_that_comes_before_its_introduction_is_made_again() {
    let (mut a, mut b) = (End::new(), End::new());
    a.meet(&b);
    assert_eq!(a.network.send(OTHER, [0; 3], &&[][..]), None);
    std::thread::sleep(Duration::from_millis(30));
    b.meet(&a);
    converse([&mut a, &mut b]);
}

#[test]
fn a_dial_waits_for_an_introduction_that_is_on_its_way() {
    let (mut a, mut b) = (End::new(), End::new());
    assert_eq!(a.network.send(OTHER, [0; 3], &&[][..]), None);
    std::thread::sleep(Duration::from_millis(30));
    a.meet(&b);
    b.meet(&a);
    converse([&mut a, &mut b]);
}

#[test]
fn strangers_are_dropped_unanswered_and_do_not_keep_a_peer_out() {
    let (mut a, mut b) = (End::new(), End::new());
    let mut silent: Vec<TcpStream> = (0..MOST_SILENT_CALLERS + 20).map(|_| a.call()).collect();
    let mut talkative = a.call();
    talkative.write_all(&[b'x'; 48]).unwrap();
    for dropped in [&mut talkative, &mut silent[0]] {
        assert_eq!(dropped.read(&mut [0]).unwrap(), 0);
    }
    a.meet(&b);
    b.meet(&a);
    converse([&mut a, &mut b]);
}

#[test]
fn a_knock_needs_the_right_secret_and_the_right_name() {
    let end = End::new();
    let (name, secret) = (end.card.name, end.job.secret);
    let cases = [
        (name, secret, true),
        (name, Secret::fresh().unwrap(), false),
        (Name { rank: 1, ..name }, secret, false),
    ];
    System::new().block_on(async {
        for (name, secret, is_answered) in cases {
            let stream = tokio::net::TcpStream::connect(end.card.routes_from(&end.card)[0]).await.unwrap();
            let mut handshake = handshake::Handshake::new(stream, name, secret);
            assert_eq!(tokio::time::timeout(LIMIT, handshake.knock()).await.unwrap().is_ok(), is_answered);
        }
    });
}
