//! Spawning, ports, joins and published names.

use tutti_tests::{Program, passes};

#[test]
fn jobs_meet_in_every_way() {
    passes("spawn.c", &[1, 3]);
}

#[test]
fn a_program_without_a_launcher_spawns_and_publishes() {
    Program::build("spawn.c").alone().run().succeeds();
}
