//! Runs every example. Each checks its own answer.

use tutti_tests::{Program, Run, tool};

const RIGHT: &str = "the answer is right";

#[test]
fn the_rust_examples_launch_themselves() {
    Run::new(env!("CARGO_BIN_EXE_hello")).run().succeeds().stdout_has("rank 0 of 4 heard: hello from rank 3");
    for program in [
        env!("CARGO_BIN_EXE_heat"),
        env!("CARGO_BIN_EXE_conjugate_gradients"),
        env!("CARGO_BIN_EXE_sample_sort"),
        env!("CARGO_BIN_EXE_task_farm"),
    ] {
        Run::new(program).run().succeeds().stdout_has(RIGHT);
    }
}

#[test]
fn a_checkpoint_restarts_on_another_grid() {
    let (folder, program) = (tutti_tests::tempdir().unwrap(), env!("CARGO_BIN_EXE_checkpoint"));
    Run::new(program).arg(folder.path().join("field")).run().succeeds().stdout_has(RIGHT);
}

#[test]
fn a_launcher_chooses_the_number_of_ranks() {
    tool("mpiexec").args(["-n", "3", env!("CARGO_BIN_EXE_hello")]).run().succeeds().stdout_has("rank 2 of 3");
}

#[test]
fn the_deadlock_is_reported() {
    Run::new(env!("CARGO_BIN_EXE_deadlock")).run().fails().stderr_has("tag 7").stderr_has("tag 8");
}

#[test]
fn the_heat_equation_is_solved_in_other_languages() {
    let source = |name| format!("{}/heat/{name}", env!("CARGO_MANIFEST_DIR"));
    Program::build_with("mpicc", &source("heat.c"), &["-lm"]).job(3).run().succeeds().stdout_has(RIGHT);
    Program::build(&source("heat.f90")).job(3).run().succeeds().stdout_has(RIGHT);
}

#[test]
fn the_heat_example_is_profiled_and_traced() {
    let folder = tutti_tests::tempdir().unwrap();
    let file = folder.path().join("heat.json");
    let job =
        tool("mpiexec").args(["-n", "3", "--profile", "--trace"]).arg(&file).arg(env!("CARGO_BIN_EXE_heat"));
    job.run().succeeds().stdout_has(RIGHT).stderr_has("MPI_Isend").stderr_has("MPI_Allreduce");
    // Each of 100 steps has a halo in both directions across two borders.
    tutti_tests::Trace::read(&file).has_messages(400);
}
