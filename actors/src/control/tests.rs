use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use super::hosts::Hosts;
use super::*;

/// Counts its visits, and panics at the one that it is told to.
struct Plane {
    visits: AtomicU32,
    fatal_visit: u32,
}

impl DataPlane for Plane {
    fn assist(&self) -> Duration {
        assert!(self.visits.fetch_add(1, Ordering::Relaxed) != self.fatal_visit, "a broken invariant");
        Duration::ZERO
    }

    fn wake(&self) -> bool {
        false
    }

    fn doorbell(&self) -> Option<BorrowedFd<'_>> {
        None
    }

    fn standstill(&self) -> Option<u64> {
        None
    }

    fn picture(&self) -> Option<Picture> {
        None
    }

    fn raise_budget(&self) -> bool {
        false
    }
}

/// Runs the actors until they have visited a hundred times.
fn run_with(fatal_visit: u32) -> Arc<Plane> {
    let plane = Arc::new(Plane { visits: AtomicU32::new(0), fatal_visit });
    let (control, _) = Control::start(&Settings::default()).unwrap();
    control.attach(plane.clone());
    let deadline = Instant::now() + Duration::from_secs(30);
    while plane.visits.load(Ordering::Relaxed) < 100 {
        assert!(Instant::now() < deadline, "the visits have stopped");
        std::thread::yield_now();
    }
    control.stop();
    plane
}

#[test]
fn an_actor_that_always_has_work_can_be_stopped_and_lets_go() {
    assert_eq!(Arc::strong_count(&run_with(u32::MAX)), 1);
}

#[test]
fn a_panic_ends_the_process_in_the_name_of_the_actor_and_the_rank() {
    const CHILD: &str = "PANIC_IN_AN_ACTOR";
    if std::env::var_os(CHILD).is_some() {
        run_with(3);
        return;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    let output =
        child.args(["--exact", std::thread::current().name().unwrap()]).env(CHILD, "1").output().unwrap();
    let words = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{words}");
    for expected in ["rank 0 on", "background progress actor panicked", "a broken invariant"] {
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn hosts_are_numbered_by_first_appearance() {
    assert_eq!(*Hosts::from_labels(&[7, 7, 2, 7, 9, 2]).numbered(), [0, 0, 1, 0, 2, 1]);
}
