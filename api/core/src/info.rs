//! Info objects: string keys with string values, numbered in the order in which they were first set.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{Result, Runtime, bail, ensure};

/// The longest key, in bytes.
pub const MAX_KEY_BYTES: usize = 255;
/// The longest value, in bytes.
pub const MAX_VALUE_BYTES: usize = 1024;

/// The kinds of memory that every object can use, as a key and its value.
pub(crate) const MEMORY_KINDS: (&str, &str) = ("mpi_memory_alloc_kinds", "mpi,system");

/// A clone is another reference to the same object; [`Info::duplicate`] makes a new one.
#[derive(Clone, Debug, Default)]
pub struct Info(Arc<Mutex<Vec<(String, String)>>>);

impl Info {
    pub fn new() -> Self {
        Self::default()
    }

    /// `MPI_INFO_ENV`: how this process was started, as far as that is known.
    pub fn environment(runtime: Option<&Runtime>) -> Self {
        let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        let entries = [
            ("command", words.next()),
            ("argv", words.reduce(|line, word| line + " " + &word)),
            ("maxprocs", runtime.map(|runtime| runtime.place().size.to_string())),
            ("arch", Some(std::env::consts::ARCH.to_owned())),
            ("wdir", std::env::current_dir().ok().map(|path| path.display().to_string())),
            ("thread_level", runtime.map(|runtime| runtime.thread_level().name())),
        ];
        let fits = |value: &String| value.len() <= MAX_VALUE_BYTES;
        entries.into_iter().filter_map(|(key, value)| Some((key, value.filter(fits)?))).collect()
    }

    pub fn duplicate(&self) -> Self {
        self.entries().into_iter().collect()
    }

    pub fn set(&self, key: &str, value: &str) -> Result<()> {
        check_key(key)?;
        let bytes = value.len();
        ensure!(
            bytes <= MAX_VALUE_BYTES,
            InfoValue,
            "the value for {key:?} has {bytes} bytes, and the limit is {MAX_VALUE_BYTES}"
        );
        self.insert(key, value);
        Ok(())
    }

    /// [`Info::set`] for a key and a value that are known to fit.
    pub(crate) fn insert(&self, key: &str, value: &str) {
        let mut entries = self.0.lock();
        match entries.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => value.clone_into(&mut entry.1),
            None => entries.push((key.to_owned(), value.to_owned())),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.lock().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    /// A hint that is `true` or `false`. Any other value is ignored, as the standard allows.
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.trim().to_ascii_lowercase().parse().ok()
    }

    pub fn delete(&self, key: &str) -> Result<()> {
        check_key(key)?;
        let mut entries = self.0.lock();
        let Some(index) = entries.iter().position(|entry| entry.0 == key) else {
            bail!(InfoNokey, "key {key:?} is not set");
        };
        entries.remove(index);
        Ok(())
    }

    pub fn key_count(&self) -> usize {
        self.0.lock().len()
    }

    pub fn nth_key(&self, n: i32) -> Result<String> {
        let entries = self.0.lock();
        match usize::try_from(n).ok().and_then(|index| entries.get(index)) {
            Some(entry) => Ok(entry.0.clone()),
            None => bail!(Arg, "n is {n}, and the info object has {} keys", entries.len()),
        }
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.0.lock().clone()
    }
}

impl<K: AsRef<str>, V: AsRef<str>> FromIterator<(K, V)> for Info {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let info = Self::new();
        entries.into_iter().for_each(|(key, value)| info.insert(key.as_ref(), value.as_ref()));
        info
    }
}

/// Refuses a key that no info object can hold.
pub fn check_key(key: &str) -> Result<()> {
    let bytes = key.len();
    ensure!(
        (1..=MAX_KEY_BYTES).contains(&bytes),
        InfoKey,
        "key {key:?} has {bytes} bytes, and must have 1 to {MAX_KEY_BYTES}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Class;

    #[test]
    fn keys_keep_their_order_and_a_duplicate_is_independent() {
        let info: Info = [("a", "1"), ("b", " TRUE"), ("c", "3")].into_iter().collect();
        let copy = info.duplicate();
        info.set("c", "4").unwrap();
        info.delete("a").unwrap();
        assert_eq!(info.nth_key(1).unwrap(), "c");
        assert_eq!((info.get("c").unwrap(), copy.get("c").unwrap()), ("4".into(), "3".into()));
        assert_eq!((info.flag("b"), info.flag("c")), (Some(true), None));
    }

    #[test]
    fn each_mistake_has_its_class() {
        let info = Info::new();
        assert_eq!(info.set("", "v").unwrap_err().class(), Class::InfoKey);
        assert_eq!(info.set("k", &"v".repeat(1025)).unwrap_err().class(), Class::InfoValue);
        assert_eq!(info.delete("k").unwrap_err().class(), Class::InfoNokey);
        assert_eq!(info.nth_key(0).unwrap_err().class(), Class::Arg);
    }
}
