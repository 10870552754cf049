//! One-sided communication from C.

use tutti_tests::{Program, passes};

#[test]
fn every_access_works_on_every_kind_of_window() {
    passes("windows.c", &[1, 2, 3]);
}

#[test]
fn windows_work_over_tcp() {
    for ranks in [2, 3] {
        Program::build("windows.c").job(ranks).env("TUTTI_TRANSPORTS", "tcp").run().succeeds();
    }
}

#[test]
fn a_deadlock_on_window_locks_is_reported() {
    for (kind, words) in [("created", "the lock of rank 1's window"), ("allocated", "unlock a window")] {
        Program::build("windows.c").job(2).arg(kind).run().fails().stderr_has(words);
    }
}
