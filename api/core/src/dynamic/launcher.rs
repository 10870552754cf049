//! What only a launcher can do for a rank: start processes and keep published names. A process that has no
//! launcher starts one on a thread.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;

use tutti_launcher::Adoption;
use tutti_wire::pmi::{Lines, Request, Response};

use crate::{Class, Error, Result, Runtime, bail, ensure};

fn converse(mut socket: &UnixStream, requests: &[Request]) -> io::Result<Response> {
    requests.iter().try_for_each(|request| socket.write_all(format!("{request}\n").as_bytes()))?;
    let (mut lines, mut buffer) = (Lines::default(), [0; 1024]);
    loop {
        if let Some(response) = lines.pop().map_err(io::Error::other)? {
            return Ok(response);
        }
        match socket.read(&mut buffer) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(count) => lines.feed(&buffer[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

impl Runtime {
    /// Sends the requests and returns the one answer to them. A failure to do so has the given class.
    pub(super) fn ask_launcher(&self, requests: &[Request], class: Class) -> Result<Response> {
        if let Some(answer) = tutti_actors::control::ask_launcher(requests) {
            return answer.map_err(|cause| Error::new(class, cause));
        }
        let adopt = || Adoption::start(|status| Self::abort(status, "a process that it spawned has failed"));
        let mut slot = self.outside.adoption.lock();
        let adoption = slot.take().map_or_else(adopt, Ok).map(|adoption| slot.insert(adoption));
        let answer = adoption.and_then(|adoption| converse(adoption.socket(), requests));
        answer.map_err(|cause| Error::new(class, format_args!("cannot run a launcher: {cause}")))
    }

    /// Names are seen by every process under the same launcher.
    pub fn publish(&self, service: &str, port: &str) -> Result<()> {
        let answer = self.ask_launcher(
            &[Request::Publish { service: service.into(), port: port.into() }],
            Class::Service,
        )?;
        ensure!(
            answer == Response::Publish { stored: true },
            Service,
            "service_name {service:?} is already published"
        );
        Ok(())
    }

    pub fn unpublish(&self, service: &str) -> Result<()> {
        let answer = self.ask_launcher(&[Request::Unpublish { service: service.into() }], Class::Service)?;
        ensure!(
            answer == Response::Unpublish { removed: true },
            Service,
            "service_name {service:?} is not published"
        );
        Ok(())
    }

    pub fn look_up(&self, service: &str) -> Result<String> {
        match self.ask_launcher(&[Request::Lookup { service: service.into() }], Class::Name)? {
            Response::Lookup(Some(port)) => Ok(port),
            _ => bail!(Name, "service_name {service:?} is not published"),
        }
    }
}
