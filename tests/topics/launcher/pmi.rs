//! The PMI-1 server, spoken to by hand and by MPICH.

use tutti_tests::{Run, tool};

use super::binaries::built_by;
use super::sorted_lines;

/// `ask LINES` sends a request and prints its answer.
const CLIENT: &str = r#"ask() { printf '%s\n' "$1" >&"$PMI_FD"; read -r answer <&"$PMI_FD"; echo "$answer"; }
    spawn() {
        ask "$(printf '%s\n' mcmd=spawn nprocs=2 "execname=$1" totspawns=1 spawnssofar=1 argcnt=2 arg1=-c \
            "arg2=${2//$'\n'/$'\n='}" preput_num=1 preput_key_0=parent preput_val_0=me \
            info_num=1 "info_key_0=$3" "info_val_0=$4" endcmd)"
    }
"#;

fn client(flags: &str, script: &str) -> Run {
    tool("mpiexec").args(flags.split(' ')).args(["bash", "-c", &format!("{CLIENT}{script}")])
}

#[test]
fn values_cross_hosts_at_a_barrier() {
    let script = r#"ask "cmd=put kvsname=x key=k$PMI_RANK value=v$PMI_RANK" >/dev/null; ask cmd=barrier_in >/dev/null
        ask "cmd=get kvsname=x key=k$(((PMI_RANK + 1) % 4))"
        [ $PMI_RANK != 0 ] || ask "cmd=get kvsname=x key=PMI_process_mapping""#;
    let outcome = client("--launcher fork --fan-out 1 -H a:2,b:2", script).run().succeeds();
    let values = ["(vector,(0,2,2))", "v0", "v1", "v2", "v3"]
        .map(|value| format!("cmd=get_result rc=0 value={value}"));
    assert_eq!(sorted_lines(&outcome), values);
}

#[test]
fn nonsense_on_the_socket_ends_the_job_and_says_so() {
    client("-n 1", "ask cmd=dance").run().exits_with(1).stderr_has("`dance` is not supported");
}

#[test]
fn a_name_is_published_once_and_until_it_is_withdrawn() {
    let script = r#"for command in lookup publish publish lookup unpublish unpublish; do
        ask "cmd=${command}_name service=a b$([ $command != publish ] || echo ' port=p')"; done | cut -d ' ' -f 2-"#;
    assert_eq!(
        client("-n 1", script).run().succeeds().stdout,
        "rc=-1\nrc=0\nrc=-1\nrc=0 port=p\nrc=0\nrc=-1\n"
    );
}

const CHILD: &str = r#"ask "cmd=init pmi_version=1 pmi_subversion=1" >/dev/null
    echo "$PMI_SPAWNED $PMI_RANK/$PMI_SIZE $PWD $(ask "cmd=get kvsname=x key=parent")"
    ask cmd=finalize >/dev/null"#;

#[test]
fn a_spawned_world_gets_what_its_parent_left_for_it() {
    for (key, value, folder) in [("wdir", "/usr", "/usr"), ("host", "far", "/")] {
        let job = client("--launcher fork -n 1", &format!(r#"spawn bash "$CHILD" {key} {value}"#));
        let outcome = job.env("CHILD", [CLIENT, CHILD].concat()).current_dir("/").run().succeeds();
        let child = |rank| format!("1 {rank}/2 {folder} cmd=get_result rc=0 value=me");
        assert_eq!(sorted_lines(&outcome), [&child(0), &child(1), "cmd=spawn_result rc=0"]);
    }
}

#[test]
fn a_spawn_that_fails_is_an_answer_and_not_the_end() {
    client("-n 1", "spawn absent x wdir /")
        .run()
        .succeeds()
        .stdout_has("rc=-1")
        .stdout_has("cannot run absent");
    let half = "[ $PMI_RANK = 0 ] || exit 5; sleep 600";
    client("-n 1", &format!("spawn bash '{half}' wdir /")).run().succeeds().stdout_has("status 5");
}

#[test]
fn mpich_can_spawn_through_us() {
    let program = built_by("mpich", "spawn_self.c", &[]);
    let job = tool("mpiexec").args(["--native", "-n", "1"]).arg(program.path()).as_peer();
    job.run().succeeds().stdout_has("2 children got 'a b=c'");
}
