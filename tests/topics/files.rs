//! MPI-IO from C.

use tutti_tests::{Program, Run, tempdir};

fn leaves_nothing(job: Run) {
    let folder = tempdir().unwrap();
    job.current_dir(folder.path()).run().succeeds();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn files_are_right_on_every_path() {
    let program = Program::build("files.c");
    leaves_nothing(program.alone());
    leaves_nothing(program.job(4));
    leaves_nothing(program.job(3).env("TUTTI_TRANSPORTS", "tcp"));
    leaves_nothing(Program::build_with("mpicc_abi", "files.c", &[]).job(2));
}
