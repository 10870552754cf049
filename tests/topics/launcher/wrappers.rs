//! The compiler wrappers' answers, and their independence of where the prefix is.

use std::fs;

use tutti_tests::{Program, Run, prefix, tempdir, tool};

fn answer(wrapper: &str, arguments: &str) -> String {
    let text = tool(wrapper).args(arguments.split(' ')).run().succeeds().stdout;
    text.trim_end().replace(fs::canonicalize(prefix()).unwrap().to_str().unwrap(), "P")
}

#[test]
fn both_families_of_queries_are_answered() {
    assert_eq!(answer("mpicc", "-show"), "cc -IP/include -LP/lib -Wl,-rpath,P/lib -lmpi");
    assert_eq!(answer("mpicxx", "--showme -c a.cpp"), "c++ -IP/include -c a.cpp");
    assert_eq!(answer("mpicc_abi", "--showme:compile"), "-IP/include/abi");
    assert_eq!(answer("mpicc_abi", "-showme:libs"), "mpi_abi");
    assert_eq!(answer("mpif90", "-show-link-info"), "-LP/lib -Wl,-rpath,P/lib -lmpifort -lmpi");
    assert_eq!(answer("mpicc", "-cc=clang -compile_info"), "clang -IP/include");
    tool("mpicc").arg("--showme:nonsense").run().fails().stderr_has("no query");
}

#[test]
fn the_compiler_is_the_users_choice() {
    tool("mpicc")
        .env("TUTTI_CC", "echo 'two words'")
        .args(["-c", "a.c"])
        .run()
        .succeeds()
        .stdout_has("two words -I");
    tool("mpifort").env("TUTTI_FC", "absent").arg("a.f").run().fails().stderr_has("cannot run absent");
    tool("mpicc").arg("-v").run().succeeds();
}

#[test]
fn a_moved_prefix_works_whatever_its_name() {
    let folder = tempdir().unwrap();
    let moved = folder.path().join("my mpi, moved");
    Run::new("cp").arg("-a").arg(prefix()).arg(&moved).run().succeeds();
    let program = Program::build_by(Run::new(moved.join("bin/mpicc")), "which_mpi.c", &[]);
    Run::new("ldd").arg(program.path()).run().stdout_has("moved/lib/libmpi.so.12");
    Run::new(moved.join("bin/mpiexec"))
        .args(["-n", "2"])
        .arg(program.path())
        .run()
        .succeeds()
        .stdout_has("2 ranks of Tutti");
    // What is shown can be pasted into a shell.
    let pasted = Run::new("sh").args(["-c", r#"eval "$("$0" -show "$@")""#]).arg(moved.join("bin/mpicc"));
    Program::build_by(pasted, "which_mpi.c", &[]).alone().run().succeeds().stdout_has("1 ranks of Tutti");
}
