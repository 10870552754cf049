//! Communicators, topologies, attributes, error handlers and sessions from C.

use tutti_tests::{Program, passes};

#[test]
fn every_constructor_gives_the_right_members() {
    passes("communicators.c", &[1, 2, 5]);
}

#[test]
fn a_hundred_thousand_communicators_take_flat_memory() {
    Program::build("communicators.c").job(2).arg("100000").run().succeeds();
}

#[test]
fn topologies_place_their_ranks() {
    passes("topologies.c", &[1, 6]);
}

#[test]
fn attributes_hints_and_handlers_follow_their_objects() {
    passes("caching.c", &[2]);
}

#[test]
fn sessions_come_and_go() {
    passes("sessions.c", &[1, 3]);
}
