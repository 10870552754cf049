//! The error classes, codes and strings that a program adds. They are numbered after an ABI's own.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use crate::{Result, bail, ensure};

/// The longest error string, in bytes.
const MAX_STRING_BYTES: usize = 511;

pub struct UserErrors {
    last_predefined: i32,
    added: Mutex<BTreeMap<i32, Added>>,
}

/// A class is a code that is its own class.
struct Added {
    class: i32,
    string: Option<String>,
}

impl UserErrors {
    /// `last_predefined` is the ABI's `MPI_ERR_LASTCODE`.
    pub const fn new(last_predefined: i32) -> Self {
        Self { last_predefined, added: Mutex::new(BTreeMap::new()) }
    }

    pub fn add_class(&self) -> i32 {
        self.add(None)
    }

    /// `class` is a predefined class's number or an added class.
    pub fn add_code(&self, class: i32) -> Result<i32> {
        let known = (0..=self.last_predefined).contains(&class) || self.class_of(class) == Some(class);
        ensure!(known, Arg, "errorclass {class} is not an error class");
        Ok(self.add(Some(class)))
    }

    fn add(&self, class: Option<i32>) -> i32 {
        let mut added = self.added.lock();
        let code = added.last_key_value().map_or(self.last_predefined, |(&last, _)| last) + 1;
        added.insert(code, Added { class: class.unwrap_or(code), string: None });
        code
    }

    pub fn add_string(&self, code: i32, string: &str) -> Result<()> {
        let bytes = string.len();
        ensure!(
            bytes <= MAX_STRING_BYTES,
            Arg,
            "string has {bytes} bytes, and the limit is {MAX_STRING_BYTES}"
        );
        entry(&mut self.added.lock(), code)?.string = Some(string.to_owned());
        Ok(())
    }

    pub fn remove_string(&self, code: i32) -> Result<()> {
        let removed = entry(&mut self.added.lock(), code)?.string.take();
        ensure!(removed.is_some(), Arg, "errorcode {code} has no string");
        Ok(())
    }

    pub fn remove_code(&self, code: i32) -> Result<()> {
        self.remove(code, false)
    }

    pub fn remove_class(&self, class: i32) -> Result<()> {
        self.remove(class, true)
    }

    fn remove(&self, code: i32, is_class: bool) -> Result<()> {
        let mut added = self.added.lock();
        let found = entry(&mut added, code)?;
        let expected = if is_class { "class" } else { "code" };
        ensure!((found.class == code) == is_class, Arg, "{code} was not added as an error {expected}");
        ensure!(found.string.is_none(), Arg, "error {expected} {code} still has a string");
        let in_use = added.iter().any(|(&other, added)| other != code && added.class == code);
        ensure!(!in_use, Arg, "error class {code} still has codes");
        added.remove(&code);
        Ok(())
    }

    /// `None` if the program did not add this code.
    pub fn class_of(&self, code: i32) -> Option<i32> {
        self.added.lock().get(&code).map(|added| added.class)
    }

    /// `None` if the program did not add this code; empty if it gave it no string.
    pub fn string_of(&self, code: i32) -> Option<String> {
        self.added.lock().get(&code).map(|added| added.string.clone().unwrap_or_default())
    }

    /// The value of `MPI_LASTUSEDCODE`: the largest class.
    pub fn last_class(&self) -> i32 {
        let added = self.added.lock();
        added
            .iter()
            .rfind(|&(&code, added)| added.class == code)
            .map_or(self.last_predefined, |(&code, _)| code)
    }
}

fn entry(added: &mut BTreeMap<i32, Added>, code: i32) -> Result<&mut Added> {
    match added.get_mut(&code) {
        Some(entry) => Ok(entry),
        None => bail!(Arg, "{code} is not an error code or class that the program added"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn removal_goes_string_then_code_then_class() {
        let errors = UserErrors::new(100);
        let class = errors.add_class();
        let code = errors.add_code(class).unwrap();
        assert!(errors.add_code(code).is_err());
        errors.add_string(code, "out of tune").unwrap();
        assert_eq!((errors.class_of(code), errors.last_class()), (Some(class), class));
        assert_eq!(errors.string_of(code).unwrap(), "out of tune");
        assert!(errors.remove_class(class).is_err() && errors.remove_code(code).is_err());
        errors.remove_string(code).unwrap();
        errors.remove_code(code).unwrap();
        errors.remove_class(class).unwrap();
        assert_eq!((errors.class_of(class), errors.last_class()), (None, 100));
    }
}
