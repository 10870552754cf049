//! Programs, libraries and launchers of other MPIs, mixed with ours.

use std::path::Path;

use tutti_tests::{Program, Run, peer, prefix, tool};

const ABIS: [(&str, &str); 2] = [("mpicc", "libmpi.so.12"), ("mpicc_abi", "libmpi_abi.so.1")];

fn of_mpich(command: &str) -> Run {
    Run::new(peer("mpich").join("bin").join(command)).as_peer()
}

fn built_by_mpich(wrapper: &str) -> Program {
    let run_path = format!("-Wl,-rpath,{}", peer("mpich").join("lib").display());
    Program::build_by(of_mpich(wrapper), "abi_sampler.c", &[&run_path])
}

#[track_caller]
fn runs_on(launcher: Run, program: &Program, library: &str) {
    let job = launcher.args(["-n", "3"]).arg(program.path());
    job.run().succeeds().stdout_has(&format!("3 ranks on {library}"));
}

#[test]
fn mpichs_programs_run_on_our_libraries_under_either_launcher() {
    for (wrapper, library) in ABIS {
        let program = built_by_mpich(wrapper);
        for launcher in [tool("mpiexec"), of_mpich("mpiexec")] {
            runs_on(launcher.env("LD_PRELOAD", prefix().join("lib").join(library)), &program, "Tutti");
        }
    }
}

#[test]
fn our_programs_run_on_mpichs_libraries() {
    for (wrapper, library) in ABIS {
        let launcher =
            of_mpich("mpiexec").args(["-genv", "LD_PRELOAD"]).arg(peer("mpich").join("lib").join(library));
        runs_on(launcher, &Program::build_with(wrapper, "abi_sampler.c", &[]), "MPICH");
    }
}

#[test]
fn each_launcher_starts_the_others_programs() {
    runs_on(tool("mpiexec").as_peer().arg("--native"), &built_by_mpich("mpicc"), "MPICH");
    runs_on(of_mpich("mpiexec"), &Program::build("abi_sampler.c"), "Tutti");
}

/// Few sizes and repetitions, since it is only to see every benchmark end.
fn intel_benchmark(name: &str, arguments: &str) {
    let program = peer("intel").join(Path::new("bin").join(name));
    for ranks in ["2", "5"] {
        let job = tool("mpiexec").env("LD_PRELOAD", prefix().join("lib/libmpi.so.12")).args(["-n", ranks]);
        let outcome = job.arg(&program).args(arguments.split(' ')).limit_seconds(240).run().succeeds();
        assert!(outcome.stdout.contains("#repetitions") && !outcome.stdout.contains("CHECK"), "{outcome}");
    }
}

#[test]
fn intel_benchmarks_of_mpi_1() {
    intel_benchmark("IMB-MPI1", "-iter 3 -msglog 15:17");
}

#[test]
fn intel_benchmarks_of_nonblocking_collectives() {
    intel_benchmark("IMB-NBC", "-iter 3 -msglog 16:17");
}

#[test]
fn intel_benchmarks_of_point_to_point() {
    intel_benchmark("IMB-P2P", "-iter 3 -msglog 15:17 -pause 0");
}

#[test]
fn intel_benchmarks_of_one_sided_access() {
    intel_benchmark("IMB-RMA", "-iter 3 -msglog 15:17");
}

#[test]
fn intel_benchmarks_with_threads_check_their_data() {
    intel_benchmark("IMB-MT", "-thread_level multiple -check on -count 1,5000,40000 -repeat 3");
}
