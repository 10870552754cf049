//! Programs that were built for another MPI, or for none.

use tutti_tests::{Program, Run, peer, tool};

use super::job;

/// With an old-style run path, which no variable can override.
pub fn built_by(mpi: &str, source: &str, extra: &[&str]) -> Program {
    let run_path = format!("-Wl,--disable-new-dtags,-rpath,{}/lib", peer(mpi).display());
    Program::build_by(
        Run::new(peer(mpi).join("bin/mpicc")).as_peer(),
        source,
        &[&[&*run_path], extra].concat(),
    )
}

#[test]
fn an_mpich_binary_runs_on_tutti_unless_it_is_native() {
    let program = built_by("mpich", "which_mpi.c", &[]);
    program.job(2).run().succeeds().stdout_has("2 ranks of Tutti");
    job("-n 2", r#""$0"; true"#).arg(program.path()).run().succeeds().stdout_has("2 ranks of Tutti");
    tool("mpiexec")
        .args(["--native", "-n", "3"])
        .arg(program.path())
        .as_peer()
        .run()
        .succeeds()
        .stdout_has("3 ranks of MPICH");
}

#[test]
fn our_own_binary_is_not_led_astray_by_the_library_path() {
    let program = Program::build("which_mpi.c");
    program
        .job(2)
        .env("LD_LIBRARY_PATH", peer("mpich").join("lib"))
        .as_peer()
        .run()
        .succeeds()
        .stdout_has("2 ranks of Tutti");
}

#[test]
fn a_library_that_python_loads_later_is_ours_under_any_name() {
    let script = "import ctypes, sys
mpi, text = ctypes.CDLL(sys.argv[1]), ctypes.create_string_buffer(8192)
mpi.MPI_Get_library_version(text, ctypes.byref(ctypes.c_int()))
print(text.value.decode())";
    for name in [peer("intel").join("lib/libmpi.so.12"), "libmpich.so.12".into(), "libmpi_abi.so.1".into()] {
        tool("mpiexec")
            .args(["-n", "1", "python3", "-c", script])
            .arg(name)
            .run()
            .succeeds()
            .stdout_has("Tutti");
    }
}

#[test]
fn sanitizer_builds_are_unharmed() {
    for sanitizer in ["address", "thread", "leak"] {
        let compile =
            format!("echo 'int main(void) {{ return 0; }}' | cc -fsanitize={sanitizer} -x c - -o plain");
        let folder = tutti_tests::tempdir().unwrap();
        super::shell(&format!("{compile} && mpiexec -n 2 ./plain && mpiexec -n 1 env ./plain"))
            .current_dir(&folder)
            .run()
            .succeeds();
    }
    let program = built_by("mpich", "which_mpi.c", &["-fsanitize=address"]);
    program.job(2).run().succeeds().stdout_has("2 ranks of Tutti");
}

#[test]
fn valgrind_finds_nothing_in_a_redirected_program() {
    let program = built_by("mpich", "which_mpi.c", &[]);
    let valgrind = tool("mpiexec").args("-n 2 valgrind --quiet --error-exitcode=9".split(' '));
    valgrind.arg(program.path()).limit_seconds(180).run().succeeds().stdout_has("2 ranks of Tutti");
}

#[test]
fn an_open_mpi_binary_is_refused_with_advice() {
    let program = built_by("openmpi", "which_mpi.c", &[]);
    let native = tool("mpiexec").args(["--native", "-n", "2"]).arg(program.path());
    for run in [program.job(2), native, job("-n 2", r#"exec "$0""#).arg(program.path())] {
        let outcome = run.as_peer().run().fails().stderr_has("rebuild it with Tutti's mpicc");
        assert_eq!(outcome.stdout, "");
    }
}
