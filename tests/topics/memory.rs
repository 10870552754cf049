//! How much memory ranks take, and what memory checkers say of them. `--nocapture` shows the figures.

use tutti_tests::{Program, TRANSPORTS, tool};

fn stays_in_bounds(scene: &str, ranks: u32) {
    let program = Program::build("footprint.c");
    print!("{}", program.job(ranks).arg(scene).limit_seconds(180).run().succeeds().stdout);
}

#[test]
fn each_of_72_ranks_holds_at_most_4_mib_after_an_all_to_all() {
    stays_in_bounds("all_to_all", 72);
}

#[test]
fn a_flood_peaks_under_100_mib() {
    stays_in_bounds("flood", 4);
}

#[test]
fn a_million_communicators_come_and_go_in_flat_memory() {
    stays_in_bounds("communicators", 2);
}

#[test]
fn valgrind_finds_no_error_and_no_leak() {
    let program = Program::build_with("mpicc", "watched.c", &["-g"]);
    let valgrind =
        tool("mpiexec").args("-n 2 valgrind --quiet --leak-check=full --error-exitcode=9".split(' '));
    valgrind.arg(program.path()).limit_seconds(180).run().succeeds();
}

#[test]
fn address_sanitizer_finds_no_error_and_no_leak() {
    let program = Program::build_with("mpicc", "watched.c", &["-g", "-fsanitize=address"]);
    for transport in TRANSPORTS {
        program.job(3).env("TUTTI_TRANSPORTS", transport).run().succeeds();
    }
}
