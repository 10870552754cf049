//! Finds the bodies of the C binding: every `pub fn` at the top level of a file under `calls/`.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::function::Function;

pub struct Body {
    /// Such as `calls::p2p::send`.
    pub path: String,
    /// It has no parameters, whatever its functions have.
    pub takes_nothing: bool,
    pub takes_large: bool,
    pub takes_form: bool,
}

pub struct Bodies(BTreeMap<String, Body>);

impl Bodies {
    pub fn find(calls: &Path) -> io::Result<Self> {
        let mut bodies = Self(BTreeMap::new());
        bodies.scan(calls, "calls")?;
        Ok(bodies)
    }

    fn scan(&mut self, folder: &Path, parent: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let module = if stem == "mod" { parent.to_owned() } else { format!("{parent}::{stem}") };
            if path.is_dir() {
                self.scan(&path, &module)?;
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.read(&fs::read_to_string(&path)?, &module);
            }
        }
        Ok(())
    }

    fn read(&mut self, source: &str, module: &str) {
        for item in source.split("\npub fn ").skip(1) {
            let signature = item.split_once('{').map_or(item, |(signature, _)| signature);
            let name = signature.split(['(', '<']).next().unwrap_or_default();
            let body = Body {
                path: format!("{module}::{name}"),
                takes_nothing: signature[name.len()..].starts_with("()"),
                takes_large: signature.contains("large: bool"),
                takes_form: signature.contains("form: Form"),
            };
            if let Some(twin) = self.0.insert(name.to_owned(), body) {
                panic!("{module}::{name} and {} are bodies for one function", twin.path);
            }
        }
    }

    pub fn of(&self, function: &Function) -> Option<&Body> {
        let blocking = function.bodies.last().filter(|_| function.form.is_some());
        let is_blocking = function.form == Some(crate::function::Form::Blocking);
        function.bodies.iter().find_map(|name| {
            self.0.get(name).filter(|body| Some(name) != blocking || is_blocking || body.takes_form)
        })
    }

    /// The paths of the bodies that serve no function.
    pub fn strays(&self, functions: &[Function]) -> Vec<&str> {
        let serves = |name| functions.iter().any(|function| function.bodies.contains(name));
        self.0.iter().filter(|(name, _)| !serves(name)).map(|(_, body)| body.path.as_str()).collect()
    }
}
