//! Ending the job from inside a rank, without losing what the program has printed.
#![allow(unsafe_code)]

use std::io::Write;
use std::sync::mpsc;
use std::time::Duration;

use super::uplink::Uplink;

/// How long an abort waits for streams that another thread may have locked for good, as a blocked `fgets` does.
const FLUSH_LIMIT: Duration = Duration::from_millis(500);

unsafe extern "C" {
    static stdout: *mut libc::FILE;
    fn ftrylockfile(file: *mut libc::FILE) -> libc::c_int;
    fn funlockfile(file: *mut libc::FILE);
}

/// Ends the whole job with `status`, and has `words` printed after this rank's name. It works on any thread,
/// before MPI starts and after it has finished. A status that a shell would see as 0 becomes 1.
pub fn abort(status: i32, words: &str) -> ! {
    let status = (status & 0xff).max(1);
    flush_streams();
    crate::recording::save();
    match Uplink::get() {
        Ok(Some(uplink)) => uplink.abort(status, words),
        _ => say(0, words),
    }
    exit(status)
}

/// Ends this process without the program's exit handlers, which may call MPI.
pub(super) fn exit(status: i32) -> ! {
    // SAFETY: `_exit` has no precondition.
    unsafe { libc::_exit(status) }
}

/// Tells the user something that does not end the job.
pub fn notice(words: &str) {
    say(Uplink::get().ok().flatten().map_or(0, |uplink| uplink.rank), words);
}

/// Prints in one write, so that the words of several ranks do not mix.
pub(super) fn say(rank: u32, words: &str) {
    let host = rustix::system::uname();
    let line = format!("tutti: rank {rank} on {}: {words}\n", host.nodename().to_string_lossy());
    // There is nowhere else to complain to.
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Writes out C's standard output, unless another thread is using it.
pub(super) fn flush_stdout() {
    // SAFETY: `stdout` lives as long as the process, and is unlocked only if we locked it.
    unsafe {
        if ftrylockfile(stdout) == 0 {
            libc::fflush(stdout);
            funlockfile(stdout);
        }
    }
}

pub(super) fn flush_streams() {
    flush_stdout();
    let (flushing, flushed) = mpsc::channel::<()>();
    // Without a thread, `flushing` is dropped at once and only the other streams are lost.
    let _ = super::thread::spawn(move || {
        let _ = std::io::stdout().flush();
        // SAFETY: a null stream means every stream.
        unsafe { libc::fflush(std::ptr::null_mut()) };
        drop(flushing);
    });
    let _ = flushed.recv_timeout(FLUSH_LIMIT);
}
