//! Each way to install runs a job of four ranks outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use tutti_tests::{Program, Run, prefix, root, tempdir};

const MINUTES: u64 = 60;

fn runs_a_c_job(installed: &Path) {
    let program = Program::build_by(Run::new(installed.join("bin/mpicc")), "which_mpi.c", &[]);
    let job = Run::new(installed.join("bin/mpiexec")).args(["-n", "4"]).arg(program.path());
    job.run().succeeds().stdout_has("4 ranks of Tutti");
}

#[test]
fn make_install_gives_a_prefix_that_can_be_moved() {
    let folder = tempdir().unwrap();
    let [first, moved] = ["first", "moved here"].map(|name| folder.path().join(name));
    // What is under test is already built.
    let make =
        Run::new("make").args(["--assume-old=all", "--assume-old=verbs", "install"]).current_dir(root());
    make.arg(format!("STAGE={}", prefix().display()))
        .arg(format!("PREFIX={}", first.display()))
        .run()
        .succeeds();
    fs::rename(first, &moved).unwrap();
    runs_a_c_job(&moved);

    let page = fs::read_to_string(moved.join("share/man/man1/mpiexec.1")).unwrap();
    assert!(page.contains(".TH mpiexec 1") && page.contains(r"\-\-profile"), "{page}");
    let complete = r#". "$0"; COMP_WORDS=(mpiexec --prof) COMP_CWORD=1; _mpiexec mpiexec --prof mpiexec; echo "$COMPREPLY""#;
    let bash =
        Run::new("bash").args(["-c", complete]).arg(moved.join("share/bash-completion/completions/mpiexec"));
    assert_eq!(bash.run().succeeds().stdout, "--profile\n");
}

#[test]
fn the_wheel_serves_mpi4py_and_c() {
    let folder = tempdir().unwrap();
    let (wheels, environment) = (folder.path().join("wheels"), folder.path().join("environment"));
    let pack = Run::new(root().join("packaging/wheel")).arg(prefix()).arg(&wheels);
    pack.limit_seconds(5 * MINUTES).run().succeeds();
    let wheel = fs::read_dir(wheels).unwrap().next().unwrap().unwrap().path();
    Run::new("python3").args(["-m", "venv"]).arg(&environment).limit_seconds(3 * MINUTES).run().succeeds();
    let installed = |name| Run::new(environment.join("bin").join(name)).current_dir(folder.path());
    installed("pip").arg("install").arg(wheel).arg("mpi4py").limit_seconds(5 * MINUTES).run().succeeds();

    let script = "from mpi4py import MPI; print(MPI.COMM_WORLD.allreduce(1), MPI.Get_library_version())";
    let job = installed("mpiexec").args(["-n", "4"]).arg(environment.join("bin/python")).args(["-c", script]);
    job.run().succeeds().stdout_has("4 Tutti");
    installed("python").args(["-c", script]).run().succeeds().stdout_has("1 Tutti");
    runs_a_c_job(&environment);
}

/// The working tree as a repository of one commit, which is the same while the files are.
fn repository() -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("repository");
    let script = r#"rm -rf "$0" && git init --quiet "$0" && export GIT_DIR="$0/.git" && git --work-tree=. add --all &&
        GIT_COMMITTER_DATE='@0 +0000' git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
        commit --quiet --date='@0 +0000' --message=Snapshot"#;
    Run::new("sh").args(["-c", script]).arg(&copy).current_dir(root()).run().succeeds();
    copy
}

#[test]
fn cargo_installs_the_launcher_and_builds_a_project_from_a_git_url() {
    let (url, folder) = (format!("file://{}", repository().display()), tempdir().unwrap());
    let project = folder.path().join("hello");
    // The dependencies that the workspace has built are used again.
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let cargo = |folder: &Path, words: &str| {
        let cargo = tutti_tests::builder(env!("CARGO")).args(words.split(' ')).current_dir(folder);
        let cargo = cargo.env("CARGO_BUILD_BUILD_DIR", built).env("CARGO_TARGET_DIR", project.join("target"));
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0")
    };
    cargo(folder.path(), "new hello").run().succeeds();
    fs::copy(root().join("examples/hello.rs"), project.join("src/main.rs")).unwrap();
    fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    cargo(&project, "add tutti-mpi --git").arg(&url).run().succeeds();
    cargo(&project, "run").run().succeeds().stdout_has("rank 3 of 4");

    let install =
        cargo(folder.path(), "install --debug --locked --root . tutti-launcher --bin mpiexec --git");
    install.arg(&url).run().succeeds();
    let job = Run::new(folder.path().join("bin/mpiexec")).args(["--profile", "-n", "4"]);
    job.arg(project.join("target/debug/hello")).run().succeeds().stderr_has("profile of 4 ranks");
}
