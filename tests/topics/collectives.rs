use tutti_tests::{Program, passes};

#[test]
fn every_collective_in_every_form_moves_the_right_data() {
    passes("collectives.c", &[1, 2, 5, 18, 3]);
}

#[test]
fn collectives_keep_their_rules_and_refuse_mistakes() {
    passes("collective_rules.c", &[1, 2, 8, 18, 5]);
}

#[test]
fn neighbours_get_their_blocks() {
    passes("neighbourhood.c", &[1, 2, 3]);
}

#[test]
fn a_reduction_whose_ranks_give_different_counts_fails() {
    let program = Program::build("uneven_reduction.c");
    for job in [program.job(2), program.job(2).arg("fewer")] {
        job.run().fails().stderr_has("MPI_Reduce").stderr_has("MPI_ERR_TRUNCATE");
    }
}
