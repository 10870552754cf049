//! What a rank has begun completes, whatever it does next.

use tutti_tests::{Program, TRANSPORTS};

fn completes(scene: &str, ranks: u32, transports: &[&str]) {
    let program = Program::build("progress.c");
    for transport in transports {
        // Without its per-thread cache glibc overwrites all that is freed, so that a later use shows.
        let job = program.job(ranks).arg(scene).env("MALLOC_PERTURB_", "165");
        let job = job.env("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
        job.env("TUTTI_TRANSPORTS", transport).run().succeeds();
    }
}

#[test]
fn a_nonblocking_collective_completes_while_a_rank_computes() {
    completes("collective", 4, &TRANSPORTS);
}

#[test]
fn a_communicator_may_be_freed_while_another_thread_is_in_sendrecv() {
    completes("freed_communicator", 2, &TRANSPORTS);
}

#[test]
fn the_budget_is_raised_although_the_receiver_has_other_traffic() {
    completes("over_budget", 3, &["shm"]);
}

#[test]
fn finalize_completes_a_freed_send_and_a_freed_receive() {
    completes("freed_requests", 2, &TRANSPORTS);
}

#[test]
fn a_backlog_is_sent_beside_a_sleeping_listener() {
    completes("listener", 2, &["shm"]);
}
