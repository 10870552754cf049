//! Every parser gives back what was written, however the stream is cut, and survives any bytes.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::control::ToLauncher;
use crate::frame::{self, FrameError, Frames};
use crate::mapping;
use crate::picture::{CodeAddress, Communicator, Operation, Picture, Wait};
use crate::pmi::{Lines, MAX_LINE_BYTES, PmiError, Request, Response};
use crate::settings::{Deadlock, Settings};

fn request() -> impl Strategy<Value = Request> {
    (0..10usize, "[!-~]{1,9}", "[!-~]{0,20}", any::<i32>()).prop_map(|(kind, key, value, status)| {
        let requests = [
            Request::Init { version: 1, subversion: 1 },
            Request::GetMaxes,
            Request::GetAppnum,
            Request::GetUniverseSize,
            Request::GetMyKvsname,
            Request::Put { kvsname: key.clone(), key: key.clone(), value },
            Request::Get { kvsname: key.clone(), key },
            Request::BarrierIn,
            Request::Finalize,
            Request::Abort { status },
        ];
        requests[kind].clone()
    })
}

fn response() -> impl Strategy<Value = Response> {
    (0..9usize, "[!-~]{0,20}", any::<bool>(), any::<i32>()).prop_map(|(kind, word, flag, number)| {
        let responses = [
            Response::Init { accepted: flag },
            Response::Maxes { kvsname: 1, key: 2, value: number as u32 },
            Response::Appnum(number),
            Response::UniverseSize(number),
            Response::MyKvsname(word.clone()),
            Response::Put { stored: flag },
            Response::Get(flag.then_some(word)),
            Response::BarrierOut { passed: flag },
            Response::FinalizeAck,
        ];
        responses[kind].clone()
    })
}

fn message() -> impl Strategy<Value = ToLauncher> {
    (0..3usize, ".{0,30}", any::<u64>()).prop_map(|(kind, words, number)| {
        let stack = vec![CodeAddress { object: words.clone(), offset: number }];
        let comm = Communicator { context: number, name: words.clone() };
        let operations = vec![Operation::Receive { from: Some(1), tag: None, comm }, Operation::Finalize];
        let waits = vec![Wait { operations, unlisted: 0, stack: stack.clone() }];
        let messages = [
            ToLauncher::Abort { status: number as i32, words },
            ToLauncher::Crashed { signal: 11, backtrace: stack },
            ToLauncher::Described { round: number, picture: Picture { waits, ..Picture::default() } },
        ];
        messages[kind].clone()
    })
}

fn through_lines<T: ToString + std::str::FromStr<Err = PmiError>>(sent: &[T], cut: usize) -> Vec<T> {
    let stream: String = sent.iter().map(|item| item.to_string() + "\n").collect();
    let (mut lines, mut received) = (Lines::default(), Vec::new());
    for piece in stream.as_bytes().chunks(cut) {
        lines.feed(piece);
        received.extend(std::iter::from_fn(|| lines.pop().unwrap()));
    }
    received
}

fn damage(bytes: &mut [u8], blows: &[(usize, u8)]) {
    blows.iter().for_each(|&(at, byte)| bytes[at % bytes.len()] = byte);
}

fn settings(name: &str, value: &str) -> Result<Settings, String> {
    Settings::from_variables([(name.into(), value.into())]).map_err(|error| error.to_string())
}

proptest! {
    #[test]
    fn pmi_lines_round_trip(requests in vec(request(), 0..8), responses in vec(response(), 0..8), cut in 1..99usize) {
        prop_assert_eq!(through_lines(&requests, cut), requests);
        prop_assert_eq!(through_lines(&responses, cut), responses);
    }

    #[test]
    fn a_damaged_pmi_line_spoils_no_other(request in request(), response in response(), blows in vec(any::<(usize, u8)>(), 1..6)) {
        let mut bytes = format!("{request}\n{response}").into_bytes();
        damage(&mut bytes, &blows);
        bytes.extend(b"\ncmd=finalize_ack\n");
        let mut lines = Lines::default();
        lines.feed(&bytes);
        let _ = lines.pop::<Request>();
        let last = std::iter::from_fn(|| lines.pop::<Response>().transpose()).last();
        prop_assert_eq!(last, Some(Ok(Response::FinalizeAck)));
    }

    #[test]
    fn frames_round_trip(sent in vec(message(), 0..5), cut in 1..200usize) {
        let stream: Vec<u8> = sent.iter().flat_map(frame::encode).collect();
        let (mut frames, mut received) = (Frames::default(), Vec::<ToLauncher>::new());
        for piece in stream.chunks(cut) {
            frames.feed(piece);
            received.extend(std::iter::from_fn(|| frames.pop().unwrap()));
        }
        prop_assert_eq!(received, sent);
    }

    #[test]
    fn a_damaged_frame_is_refused_or_is_a_sound_message(sent in message(), blows in vec(any::<(usize, u8)>(), 1..6)) {
        let mut bytes = frame::encode(&sent);
        damage(&mut bytes, &blows);
        let mut frames = Frames::default();
        frames.feed(&bytes);
        if let Ok(Some(message)) = frames.pop::<ToLauncher>() {
            let mut again = Frames::default();
            again.feed(&frame::encode(&message));
            prop_assert_eq!(again.pop(), Ok(Some(message)));
        }
    }

    #[test]
    fn mappings_round_trip(hosts in vec(0..4u32, 1..40)) {
        prop_assert_eq!(mapping::parse(&mapping::format(&hosts).unwrap(), hosts.len() as u32), Some(hosts));
    }

    #[test]
    fn any_mapping_places_every_rank_or_none(text in r"\(vector(,\((0|1|7|4294967295|x)(,(0|1|7|4294967295)){1,3}\)){0,3}\)") {
        prop_assert!(mapping::parse(&text, 9).is_none_or(|hosts| hosts.len() == 9));
    }
}

#[test]
fn regular_placements_of_large_jobs_have_short_mappings() {
    let (blocks, round): (Vec<u32>, Vec<u32>) = (0..100_000).map(|rank| (rank / 100, rank % 1000)).unzip();
    assert_eq!(mapping::format(&blocks).unwrap(), "(vector,(0,1000,100))");
    assert_eq!(mapping::format(&round).unwrap(), "(vector,(0,1000,1))");
}

#[test]
fn lengths_and_formats_are_checked_before_the_body_arrives() {
    let mut lines = Lines::default();
    lines.feed(&[b'x'; MAX_LINE_BYTES]);
    assert_eq!(lines.pop::<Request>(), Err(PmiError::TooLong));
    for (at, error) in [(0, FrameError::OtherVersion), (4, FrameError::TooLong(u32::MAX as usize))] {
        let (mut header, mut frames) = (frame::encode(&ToLauncher::Stalled), Frames::default());
        header[at..at + 4].fill(0xff);
        frames.feed(&header[..8]);
        assert_eq!(frames.pop::<ToLauncher>(), Err(error));
    }
}

#[test]
fn a_misspelt_setting_suggests_the_right_one() {
    assert!(settings("TUTTI_TRANSPORT", "tcp").unwrap_err().ends_with("did you mean TUTTI_TRANSPORTS?"));
    assert!(settings("TUTTI_TRANSPORTS", "shm,tpc").unwrap_err().ends_with("did you mean `tcp`?"));
    assert!(settings("TUTTI_ZZZ", "").unwrap_err().contains("the settings are TUTTI_TRANSPORTS"));
    assert!(settings("TUTTI_PATIENCE", "0").unwrap_err().contains("seconds"));
    assert_eq!(settings("TUTTI_DEADLOCK", " Report\r").unwrap().deadlock, Deadlock::Report);
    assert_eq!(settings(crate::variables::CONTROL_FD, "4"), Ok(Settings::default()));
}

#[test]
fn the_manual_lists_every_setting() {
    let manual = include_str!("../../../docs/settings.md");
    assert_eq!(Settings::names().find(|name| !manual.contains(&format!("| `{name}` |"))), None);
}
