//! Functions, files and lines for the addresses that ranks send. An object that cannot be read here, or that has no
//! symbols, leaves its addresses as they are, in the form that `addr2line` takes.

use std::borrow::Cow;
use std::path::Path;

use addr2line::Loader;
use rustc_hash::FxHashMap;
use tutti_wire::picture::CodeAddress;

/// Crates whose functions stand between a Rust program and its wait.
const NOT_THE_PROGRAM: [&str; 6] =
    ["tutti::", "tutti_core::", "tutti_actors::", "core::", "std::", "alloc::"];

#[derive(Default)]
pub(super) struct Symbols {
    objects: FxHashMap<String, Option<Loader>>,
    known: FxHashMap<CodeAddress, Vec<Frame>>,
}

#[derive(Clone)]
struct Frame {
    function: Option<String>,
    /// The file and line, or else the object and offset.
    source: String,
    in_mpi_library: bool,
}

/// Where a program entered MPI.
#[derive(Default)]
pub(super) struct CallSite {
    pub call: Option<String>,
    pub place: Option<String>,
}

/// A line for each call of a crashed thread, up to its `main`. Each starts with its line break.
pub fn backtrace(stack: &[CodeAddress]) -> String {
    let frames = Symbols::default().frames(stack);
    let is_main = |frame: &Frame| matches!(frame.function.as_deref(), Some("main" | "MAIN__"));
    let shown = frames.iter().position(is_main).map_or(frames.len(), |main| main + 1);
    let lines =
        frames[..shown].iter().enumerate().map(|(depth, frame)| format!("\n  #{depth} {}", frame.describe()));
    lines.collect()
}

impl Frame {
    fn describe(&self) -> String {
        match &self.function {
            Some(function) => format!("{function} at {}", self.source),
            None => self.source.clone(),
        }
    }

    /// The standard's name for the function, if it is one of MPI's, or a method of the Rust API.
    fn mpi_call(&self) -> Option<String> {
        let function = self.function.as_deref()?;
        let unprofiled = function.strip_prefix('P').unwrap_or(function);
        if unprofiled.starts_with("MPI_") {
            return Some(unprofiled.into());
        }
        // As in `tutti::module::<impl tutti::module::Type>::method`.
        let (owner, method) = function.strip_prefix("tutti::")?.rsplit_once("::")?;
        Some(format!("{}::{method}", owner.rsplit("::").next()?.trim_end_matches('>')))
    }

    fn is_the_programs(&self) -> bool {
        let function = self.function.as_deref().unwrap_or_default().trim_start_matches('<');
        !self.in_mpi_library
            && self.mpi_call().is_none()
            && !NOT_THE_PROGRAM.iter().any(|prefix| function.starts_with(prefix))
    }
}

impl Symbols {
    pub fn call_site(&mut self, stack: &[CodeAddress]) -> CallSite {
        let mut site = CallSite::default();
        // Looking up an address may mean reading its library, so go no further than is needed.
        for frame in stack.iter().flat_map(|address| self.look_up(address)) {
            if frame.is_the_programs() {
                site.place = Some(frame.describe());
                break;
            }
            site.call = frame.mpi_call().or(site.call);
        }
        site
    }

    fn frames(&mut self, stack: &[CodeAddress]) -> Vec<Frame> {
        stack.iter().flat_map(|address| self.look_up(address)).collect()
    }

    /// More than one where functions were inlined, innermost first.
    fn look_up(&mut self, address: &CodeAddress) -> Vec<Frame> {
        let Self { objects, known } = self;
        let read = || {
            let object =
                objects.entry(address.object.clone()).or_insert_with(|| Loader::new(&address.object).ok());
            resolve(object.as_ref(), address)
        };
        known.entry(address.clone()).or_insert_with(read).clone()
    }
}

fn resolve(object: Option<&Loader>, address: &CodeAddress) -> Vec<Frame> {
    let file = Path::new(&address.object).file_name().unwrap_or_default().to_string_lossy();
    let in_mpi_library = ["libmpi.", "libmpi_abi.", "libmpifort."].iter().any(|name| file.starts_with(name));
    let symbol = object.and_then(|object| object.find_symbol(address.offset));
    let symbol = symbol.map(|symbol| addr2line::demangle_auto(Cow::from(symbol), None).into_owned());
    let bare = Frame { function: symbol, source: address.to_string(), in_mpi_library };

    let mut frames = Vec::new();
    if let Some(mut inlined) = object.and_then(|object| object.find_frames(address.offset).ok()) {
        while let Ok(Some(frame)) = inlined.next() {
            let function = frame.function.and_then(|name| Some(name.demangle().ok()?.into_owned()));
            let source = frame.location.and_then(|at| Some(format!("{}:{}", at.file?, at.line?)));
            frames.push(Frame {
                function: function.or_else(|| bare.function.clone()),
                source: source.unwrap_or_else(|| bare.source.clone()),
                in_mpi_library,
            });
        }
    }
    if frames.is_empty() { vec![bare] } else { frames }
}

#[test]
fn calls_are_named_as_programs_write_them() {
    let call = |name: &str| {
        Frame { function: Some(name.into()), source: String::new(), in_mpi_library: false }.mpi_call()
    };
    assert_eq!(call("PMPI_Recv").unwrap(), "MPI_Recv");
    assert_eq!(call("tutti::p2p::<impl tutti::comm::Communicator>::recv").unwrap(), "Communicator::recv");
    assert_eq!(call("main"), None);
}
