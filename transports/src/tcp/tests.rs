use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use proptest::prelude::*;

use super::pacer::Pacer;
use super::*;

const PEER: PeerId = PeerId(1);
const LIMIT: Duration = Duration::from_secs(30);

fn sockets() -> (TcpStream, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let dialled = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    (dialled, listener.accept().unwrap().0)
}

fn transport(socket: TcpStream) -> (Tcp, Receiver<Need>) {
    let (ask, needs) = channel();
    let exchange = Arc::new(Exchange::new(move |need| _ = ask.send(need)).unwrap());
    tune(&socket).unwrap();
    exchange.hand_over(PEER, socket).unwrap();
    let mut tcp = Tcp::new(exchange);
    tcp.adopt_arrivals();
    tcp.flush(PEER);
    (tcp, needs)
}

fn pair() -> [(Tcp, Receiver<Need>); 2] {
    <[_; 2]>::from(sockets()).map(transport)
}

fn pattern(len: usize, seed: usize) -> Vec<u8> {
    let mut bytes: Vec<u8> =
        (0..251).map(|at: usize| (at * 7 + seed) as u8).collect::<Vec<_>>().repeat(len / 251 + 1);
    bytes.truncate(len);
    bytes
}

fn until<T>(mut step: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + LIMIT;
    loop {
        assert!(Instant::now() < deadline, "no progress");
        if let Some(result) = step() {
            return result;
        }
    }
}

fn read_ended(reader: &mut Tcp, owner: &mut Tcp) -> bool {
    until(|| match (owner.poll(), reader.poll()) {
        (_, Some(Event::ReadEnded { succeeded, .. })) => Some(succeeded),
        _ => None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn frames_arrive_whole_and_in_order(
        sizes in prop::collection::vec(prop_oneof![0..100usize, 0..70_000usize, 200_000..900_000usize], 1..40),
    ) {
        let [(mut sender, _), (mut receiver, _)] = pair();
        let sent: Vec<Vec<u8>> = sizes.iter().enumerate().map(|(seed, &len)| pattern(len, seed)).collect();
        let (mut received, mut next, mut at, mut frames) = (vec![Vec::new(); sent.len()], 0, 0, 0);
        let mut last = 0;
        until(|| {
            while let Some(taken) = sent.get(next).and_then(|bytes| sender.send(PEER, [next as u64; 3], &&bytes[at..])) {
                (next, at) = if at + taken == sent[next].len() { (next + 1, 0) } else { (next, at + taken) };
                frames += 1;
            }
            sender.poll();
            if let Some(Event::Frame { head: [number, ..], payload, .. }) = receiver.poll() {
                assert!(std::mem::replace(&mut last, number) <= number);
                received[number as usize].extend(payload);
                frames -= 1;
            }
            (next == sent.len() && frames == 0).then_some(())
        });
        prop_assert!(received == sent && sender.is_flushed());
        prop_assert_eq!(sender.traffic()[0].sent, receiver.traffic()[0].received);
    }

    /// Half of these headers have a known kind and half a plausible length, so that parsing gets past the first.
    #[test]
    fn any_bytes_end_in_a_loss_or_a_goodbye(
        headers in prop::collection::vec((any::<Head>(), prop_oneof![0..7u32, any::<u32>()], prop_oneof![0..2u32, any::<u32>()]), 0..8),
    ) {
        let (ours, mut theirs) = sockets();
        let (mut tcp, needs) = transport(ours);
        let headers: Vec<Header> = headers.into_iter().map(|(head, kind, len)| Header { head, kind, len }).collect();
        theirs.write_all(bytemuck::cast_slice(&headers)).unwrap();
        drop(theirs);
        until(|| (tcp.poll().is_none() && tcp.traffic().is_empty()).then_some(()));
        prop_assert!(needs.try_iter().count() == 1 || headers.iter().any(|header| header.kind == GOODBYE));
    }

    #[test]
    fn any_text_that_is_a_card_round_trips(text in "[0-9a-f]{0,33},[0-9]{0,11},[a-z]*,[0-9]{0,5}(,(::1|1\\.2\\.3\\.4|x|)){0,3}") {
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(card.to_string().parse(), Ok(card));
        }
    }
}

#[test]
fn an_overlong_frame_is_refused_before_its_bytes_come() {
    let (ours, mut theirs) = sockets();
    let (mut tcp, needs) = transport(ours);
    theirs.write_all(bytemuck::bytes_of(&Header { head: [0; 3], kind: FRAME, len: u32::MAX })).unwrap();
    let need = until(|| tcp.poll().and(None).or(needs.try_recv().ok()));
    assert!(matches!(need, Need::Lost(PEER, Loss::Garbled(_))));
}

#[test]
fn a_read_gets_exposed_memory_and_nothing_else() {
    let [(mut owner, _), (mut reader, _)] = pair();
    let (bytes, mut into) = (pattern(20 << 20, 1), vec![0; (20 << 20) + 1]);
    let key = owner.expose(PEER, &raw const bytes[..]).unwrap();
    let for_another = owner.expose(PeerId(2), &raw const bytes[..]).unwrap();
    for (key, len, granted) in
        [(key, 1, true), (key, into.len(), false), (for_another, 1, false), (key, bytes.len(), true)]
    {
        // SAFETY: `into` is left alone until the read has ended.
        assert!(unsafe { reader.read(PEER, key, &raw mut into[..len], 7) });
        assert_eq!(read_ended(&mut reader, &mut owner), granted);
    }
    assert!(into[..bytes.len()] == bytes);
}

#[test]
fn memory_that_is_concealed_midway_is_not_touched_again() {
    let [(mut owner, _), (mut reader, _)] = pair();
    let (mut bytes, mut into) = (pattern(20 << 20, 1), vec![0; 20 << 20]);
    let key = owner.expose(PEER, &raw const bytes[..]).unwrap();
    // SAFETY: `into` is left alone until the read has ended.
    assert!(unsafe { reader.read(PEER, key, &raw mut into[..], 7) });
    until(|| owner.poll());
    assert!(!owner.is_flushed());
    owner.conceal(key);
    bytes.fill(0);
    assert!(read_ended(&mut reader, &mut owner) && into == pattern(20 << 20, 1));
}

#[test]
fn leaving_on_purpose_is_no_loss_and_a_peer_is_asked_for_once() {
    let [(mut stayer, needs), (leaver, _)] = pair();
    drop(leaver);
    until(|| (stayer.poll().is_none() && stayer.traffic().is_empty()).then_some(()));
    assert_eq!([(); 2].map(|()| stayer.send(PeerId(5), [0; 3], &&[][..])), [None; 2]);
    assert_eq!(needs.try_iter().collect::<Vec<_>>(), [Need::Connection(PeerId(5))]);
}

#[test]
fn the_alarm_rings_only_after_coming_to_rest() {
    let [(mut sender, _), (mut sleeper, _)] = pair();
    sender.send(PEER, [0; 3], &&[][..]);
    assert!(!sleeper.exchange.take_alarm());
    sleeper.come_to_rest();
    until(|| sleeper.exchange.take_alarm().then_some(()));
    assert!(!sleeper.exchange.take_alarm());
}

#[test]
fn a_long_monologue_does_not_silence_the_alarm() {
    let [(mut sender, _), (mut sleeper, _)] = pair();
    for _ in 0..100 {
        sender.send(PEER, [0; 3], &&[][..]);
        sender.poll();
        until(|| sleeper.poll());
    }
    sleeper.come_to_rest();
    sender.send(PEER, [0; 3], &&[][..]);
    until(|| sleeper.exchange.take_alarm().then_some(()));
}

#[test]
fn the_pacer_learns_bursts_and_unlearns_after_stranding_a_frame() {
    let (now, mut polls) = (Instant::now(), 0);
    let mut pacer = Pacer::new(now);
    let mut burst = |pacer: &mut Pacer, frames| -> String {
        polls += 1;
        (0..frames).map(|_| if pacer.should_hold(now, polls) { '.' } else { 'w' }).collect()
    };
    assert_eq!(
        [1, 1, 1, 4, 4, 4, 2, 2, 2].map(|frames| burst(&mut pacer, frames)),
        ["w", "w", "w", "ww..", "ww.w", "...w", "..", "ww", ".w"]
    );
    pacer.overtaken(now + Duration::from_millis(1));
    assert_eq!(burst(&mut pacer, 4), "wwww");
}

#[test]
fn routes_leave_out_addresses_that_both_hosts_have() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    let routes = |theirs| -> Vec<String> {
        card(theirs)
            .routes_from(&card("1,0,a,9,172.17.0.1,192.0.2.1"))
            .iter()
            .map(ToString::to_string)
            .collect()
    };
    assert_eq!(routes("1,1,b,7,172.17.0.1,10.0.0.2,192.0.2.2"), ["192.0.2.2:7", "10.0.0.2:7"]);
    assert_eq!(routes("1,1,a,7,172.17.0.1,192.0.2.1"), ["127.0.0.1:7", "[::1]:7"]);
}
