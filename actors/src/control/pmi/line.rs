//! The client's end of PMI-1, as our launcher, Hydra and Slurm serve it.

use std::os::fd::BorrowedFd;

use rustix::event::PollFlags;
use tutti_wire::mapping;
use tutti_wire::pmi::{Lines, Request, Response};

use super::{Facts, Pmi, await_ready};
use crate::control::uplink::Inherited;
use crate::control::{ControlError, Result};

pub(in crate::control) struct Line {
    socket: Inherited,
    lines: Lines,
    /// Whether the server takes several requests in one write. Slurm does not.
    pipelined: bool,
    /// Requests that go out with the next one. Their answers are only checked.
    unsent: String,
    /// Known while the conversation is open.
    kvsname: Option<String>,
    fence_passed: bool,
}

impl Line {
    pub fn new(socket: Inherited, pipelined: bool) -> Self {
        Self {
            socket,
            lines: Lines::default(),
            pipelined,
            unsent: String::new(),
            kvsname: None,
            fence_passed: false,
        }
    }

    fn send(&mut self, requests: &[Request]) -> Result<()> {
        let mut text = std::mem::take(&mut self.unsent);
        text.extend(requests.iter().map(|request| format!("{request}\n")));
        self.socket.send(text.as_bytes())
    }

    fn ask(&mut self, requests: &[Request]) -> Result<Vec<Response>> {
        let mut answers = Vec::new();
        for batch in requests.chunks(if self.pipelined { requests.len() } else { 1 }) {
            self.send(batch)?;
            for _ in batch {
                answers.push(self.await_answer()?);
            }
        }
        Ok(answers)
    }

    fn await_answer(&mut self) -> Result<Response> {
        loop {
            if let Some(answer) = self.pop_answer()? {
                return Ok(answer);
            }
            await_ready(&[self.news()], PollFlags::IN);
            self.socket.receive(|bytes| self.lines.feed(bytes))?;
        }
    }

    /// The next answer that someone is waiting for. The end of a fence may arrive between any two.
    fn pop_answer(&mut self) -> Result<Option<Response>> {
        loop {
            match self.lines.pop().map_err(|error| ControlError(error.to_string()))? {
                Some(Response::BarrierOut { passed: true }) => self.fence_passed = true,
                Some(Response::Put { stored: true }) if self.pipelined => {}
                answer => return Ok(answer),
            }
        }
    }

    fn kvsname(&self) -> String {
        self.kvsname.clone().unwrap_or_default()
    }
}

fn unexpected(answers: &[Response]) -> ControlError {
    let lines: Vec<String> = answers.iter().map(Response::to_string).collect();
    ControlError(format!("the launcher gave an unexpected PMI answer: {}", lines.join("; ")))
}

impl Pmi for Line {
    fn greet(&mut self, size: u32) -> Result<Facts> {
        let init = Request::Init { version: 1, subversion: 1 };
        let requests = [init, Request::GetMyKvsname, Request::GetAppnum, Request::GetUniverseSize];
        let answers = self.ask(&requests[usize::from(self.kvsname.is_some())..])?;
        let [
            greeting @ ..,
            Response::MyKvsname(kvsname),
            Response::Appnum(appnum),
            Response::UniverseSize(universe_size),
        ] = &answers[..]
        else {
            return Err(unexpected(&answers));
        };
        if !matches!(greeting, [] | [Response::Init { accepted: true }]) {
            return Err(unexpected(greeting));
        }
        self.kvsname = Some(kvsname.clone());
        let mapping = if size > 1 { self.get(None, mapping::KEY)? } else { None };
        Ok(Facts {
            appnum: u32::try_from(*appnum).ok(),
            universe_size: u32::try_from(*universe_size).ok().filter(|&size| size > 0),
            machines: mapping.and_then(|text| mapping::parse(&text, size)),
        })
    }

    fn put(&mut self, key: &str, value: &str) -> Result<()> {
        let request = Request::Put { kvsname: self.kvsname(), key: key.into(), value: value.into() };
        if self.pipelined {
            self.unsent += &format!("{request}\n");
            return Ok(());
        }
        match &self.ask(&[request])?[..] {
            [Response::Put { stored: true }] => Ok(()),
            answers => Err(unexpected(answers)),
        }
    }

    fn get(&mut self, _owner: Option<u32>, key: &str) -> Result<Option<String>> {
        match &mut self.ask(&[Request::Get { kvsname: self.kvsname(), key: key.into() }])?[..] {
            [Response::Get(value)] => Ok(value.take()),
            answers => Err(unexpected(answers)),
        }
    }

    fn converse(&mut self, requests: &[Request]) -> Result<Response> {
        self.send(requests)?;
        self.await_answer()
    }

    fn enter_fence(&mut self) -> Result<()> {
        self.send(&[Request::BarrierIn])
    }

    fn fence_passed(&mut self) -> Result<bool> {
        while self.socket.receive(|bytes| self.lines.feed(bytes))? {}
        match self.pop_answer()? {
            Some(answer) => Err(unexpected(&[answer])),
            None => Ok(std::mem::take(&mut self.fence_passed)),
        }
    }

    fn news(&self) -> BorrowedFd<'static> {
        self.socket.fd()
    }

    fn goodbye(&mut self) -> Result<()> {
        if self.kvsname.take().is_none() {
            return Ok(());
        }
        match &self.ask(&[Request::Finalize])?[..] {
            [Response::FinalizeAck] => Ok(()),
            answers => Err(unexpected(answers)),
        }
    }

    fn abort(&mut self, status: i32) {
        // Our exit status says the same, if less promptly.
        if self.kvsname.is_some() || self.greet(1).is_ok() {
            let _ = self.send(&[Request::Abort { status }]);
        }
    }
}
