//! Reads what `mpiexec --trace` wrote, and holds it to the rules of the trace event format.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

pub struct Trace {
    pub events: Vec<Value>,
    /// The slices at the start and the end of each arrow.
    pub arrows: Vec<[Value; 2]>,
}

fn nanoseconds(event: &Value, field: &str) -> u64 {
    let time = event[field].as_f64().filter(|&time| time >= 0.0);
    (time.unwrap_or_else(|| panic!("no {field} in {event}")) * 1000.0).round() as u64
}

impl Trace {
    /// Asserts that each thread's slices nest, and that each arrow leads forward from one slice to another.
    pub fn read(path: &Path) -> Self {
        let events: Vec<Value> = serde_json::from_slice(&fs::read(path).expect("a trace")).expect("JSON");
        let mut threads = BTreeMap::<_, Vec<_>>::new();
        for event in &events {
            assert!(event["name"].is_string() && event["pid"].is_u64(), "{event}");
            let length = match event["ph"].as_str() {
                Some("M") => continue,
                Some("X") => nanoseconds(event, "dur"),
                Some("s" | "f") => 0,
                _ => panic!("an unknown phase in {event}"),
            };
            let (thread, start) = (event["tid"].as_u64().expect("a thread"), nanoseconds(event, "ts"));
            threads.entry((event["pid"].as_u64(), thread)).or_default().push((start, start + length, event));
        }
        let mut ends = BTreeMap::<_, Vec<_>>::new();
        for mut timeline in threads.into_values() {
            timeline.sort_by_key(|&(start, end, _)| (start, std::cmp::Reverse(end)));
            let mut open: Vec<(u64, &Value)> = Vec::new();
            for (start, end, event) in timeline {
                open.retain(|&(until, _)| until > start);
                assert!(open.last().is_none_or(|&(until, _)| end <= until), "{event} overlaps {open:?}");
                if event["ph"] == "X" {
                    open.push((end, event));
                } else {
                    let (_, slice) = open.last().unwrap_or_else(|| panic!("{event} is in no slice"));
                    ends.entry(event["id"].as_u64().expect("an id"))
                        .or_default()
                        .push((start, event, *slice));
                }
            }
        }
        let arrow = |mut ends: Vec<(u64, &Value, &Value)>| {
            ends.sort_by_key(|&(time, ..)| time);
            let [(_, start, from), (_, finish, to)] = ends[..] else { panic!("not two ends: {ends:?}") };
            assert!(start["ph"] == "s" && finish["ph"] == "f" && finish["bp"] == "e", "{ends:?}");
            [from.clone(), to.clone()]
        };
        Self { arrows: ends.into_values().map(arrow).collect(), events }
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| event["name"] == name)
    }

    /// Asserts that there are so many messages, and that an arrow joins the two ends of each.
    #[track_caller]
    pub fn has_messages(&self, count: usize) {
        assert_eq!(
            [self.named("send").count(), self.named("receive").count(), self.arrows.len()],
            [count; 3]
        );
        for [send, receive] in &self.arrows {
            assert!(send["name"] == "send" && receive["name"] == "receive", "{send} {receive}");
            assert_eq!(send["args"], receive["args"]);
        }
    }
}
