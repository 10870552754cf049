//! Point-to-point communication and requests, from C.

use tutti_tests::{Program, TRANSPORTS, passes};

#[test]
fn modes_order_probes_and_completion() {
    passes("p2p.c", &[1, 2, 5]);
}

#[test]
fn buffered_sends() {
    passes("buffered.c", &[1, 3]);
}

#[test]
fn partitioned_communication() {
    passes("partitioned.c", &[1, 3]);
}

#[test]
fn generalized_requests() {
    passes("generalized.c", &[1]);
}

#[test]
fn tools_and_profilers() {
    passes("tool.c", &[1]);
}

#[test]
fn bad_arguments_raise_their_classes() {
    passes("bad_arguments.c", &[2]);
}

#[test]
fn a_fatal_error_names_the_call_the_rank_the_argument_and_its_value() {
    let program = Program::build("bad_arguments.c");
    let mistake = |name| program.job(2).arg(name).run().fails();
    mistake("rank").stderr_has("rank 1").stderr_has("MPI_Send: dest is 17").stderr_has("MPI_ERR_RANK");
    mistake("null").stderr_has("MPI_Sendrecv: recvtype is MPI_DATATYPE_NULL");
    mistake("early").stderr_has("MPI has not been initialized");
    mistake("late").stderr_has("MPI has been finalized");
}

#[test]
fn a_message_may_exceed_2_gib_and_an_int_count() {
    let program = Program::build("huge.c");
    for transport in TRANSPORTS {
        program.job(2).env("TUTTI_TRANSPORTS", transport).limit_seconds(180).run().succeeds();
    }
}
