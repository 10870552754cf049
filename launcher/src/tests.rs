//! The launcher as a library, inside a process that has other threads and children.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use tutti_wire::pmi::{Request, Response};
use tutti_wire::spawn::Spawn;

use crate::{Adoption, job};

const LIMIT: Duration = Duration::from_secs(60);

fn spawn(adoption: &Adoption, script: &str) -> Response {
    let script =
        format!("echo cmd=init pmi_version=1 pmi_subversion=1 >&$PMI_FD; read -r _ <&$PMI_FD; {script}");
    let arguments = vec!["-c".into(), script];
    let spawn = Spawn { part: 1, parts: 1, ranks: 2, program: "bash".into(), arguments, ..Spawn::default() };
    let (mut socket, mut answer) = (adoption.socket(), String::new());
    socket.set_read_timeout(Some(LIMIT)).unwrap();
    writeln!(socket, "{}", Request::Spawn(spawn)).unwrap();
    BufReader::new(socket).read_line(&mut answer).unwrap();
    answer.parse().unwrap()
}

#[test]
fn a_job_gives_its_output_and_status_to_the_caller() {
    let (mut output, sink) = io::pipe().unwrap();
    let arguments = ["--timeout", "60", "--stdin", "none", "-n", "1", "sh", "-c", "echo hello; exit 3"];
    let status = job(arguments.map(Into::into).into(), sink.try_clone().unwrap().into(), sink.into());
    let mut text = String::new();
    output.read_to_string(&mut text).unwrap();
    assert_eq!(status.unwrap(), 3);
    assert!(text.starts_with("hello\nmpiexec: rank 0"), "{text}");
}

#[test]
fn an_adopted_process_can_spawn() {
    let adoption = Adoption::start(|_| ()).unwrap();
    assert_eq!(spawn(&adoption, "echo cmd=finalize >&$PMI_FD"), Response::Spawn(Ok(())));
    assert_eq!(adoption.finish().unwrap(), 0);
}

#[test]
fn an_adopted_process_hears_of_its_childrens_failure() {
    let (failed, status) = mpsc::channel();
    let adoption = Adoption::start(move |status| failed.send(status).unwrap()).unwrap();
    let script = "echo cmd=barrier_in >&$PMI_FD; read -r _ <&$PMI_FD; [ $PMI_RANK = 0 ] || exit 9; sleep 600";
    assert_eq!(spawn(&adoption, script), Response::Spawn(Ok(())));
    assert_eq!(status.recv_timeout(LIMIT), Ok(9));
    assert_eq!(adoption.finish().unwrap(), 9);
}
