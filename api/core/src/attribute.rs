//! Attributes that programs cache on communicators, datatypes and windows, and the keys that name them.
//! No lock is held while a callback runs, so a callback may call MPI, even on the same object.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::{Handle, ObjectKind, Result, bail, ensure};

/// An attribute, which remembers how it was set because each language reads the others' differently
/// (MPI 5.0, "Language Interoperability: Attributes"). Integers are boxed since C is given their address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// Set from C.
    Pointer(usize),
    /// Set by Fortran's `MPI_ATTR_PUT`.
    Integer(Arc<i32>),
    /// Set by Fortran's `MPI_*_SET_ATTR`.
    AddressInteger(Arc<isize>),
}

impl Attribute {
    /// What C reads. The address of an integer is good for as long as the attribute stays set.
    pub fn as_pointer(&self) -> usize {
        match self {
            Self::Pointer(address) => *address,
            Self::Integer(value) => Arc::as_ptr(value).expose_provenance(),
            Self::AddressInteger(value) => Arc::as_ptr(value).expose_provenance(),
        }
    }

    /// What Fortran reads.
    pub fn as_integer(&self) -> isize {
        match self {
            Self::Pointer(address) => *address as isize,
            Self::Integer(value) => **value as isize,
            Self::AddressInteger(value) => **value,
        }
    }
}

/// Given the old object, the key's id and the value, says what a duplicate of the object gets.
pub type CopyCallback = Box<dyn Fn(Handle, u32, &Attribute) -> Result<Option<Attribute>> + Send + Sync>;
/// Given the object, the key's id and the value, releases the value. A failure leaves it set.
pub type DeleteCallback = Box<dyn Fn(Handle, u32, &Attribute) -> Result<()> + Send + Sync>;

/// A key. It lives until it has been freed and no object has an attribute under it.
#[derive(Clone)]
pub struct Keyval(Arc<Key>);

struct Key {
    id: u32,
    kind: ObjectKind,
    copy: CopyCallback,
    delete: DeleteCallback,
}

struct Registered {
    key: Weak<Key>,
    /// The program's own reference.
    unfreed: Option<Keyval>,
}

static KEYS: Mutex<BTreeMap<u32, Registered>> = Mutex::new(BTreeMap::new());
static NEXT_ID: AtomicU32 = AtomicU32::new(0);

impl Drop for Key {
    fn drop(&mut self) {
        KEYS.lock().remove(&self.id);
    }
}

impl Keyval {
    pub fn new(kind: ObjectKind, copy: CopyCallback, delete: DeleteCallback) -> Self {
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let keyval = Self(Arc::new(Key { id, kind, copy, delete }));
        KEYS.lock().insert(id, Registered { key: Arc::downgrade(&keyval.0), unfreed: Some(keyval.clone()) });
        keyval
    }

    /// Counts from zero and is never used again.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// The living key with this id, which must be for objects of this kind.
    pub fn find(id: u32, kind: ObjectKind) -> Result<Self> {
        let found = KEYS.lock().get(&id).and_then(|registered| registered.key.upgrade());
        let Some(key) = found else { bail!(Keyval, "the attribute key was never created, or was freed") };
        ensure!(key.kind == kind, Keyval, "the attribute key is for a {}, not a {kind}", key.kind);
        Ok(Self(key))
    }

    /// Freeing it again while it lives does nothing: libraries do that from their delete callbacks.
    pub fn free(self) {
        // `self` outlives the lock, which dropping the last reference takes.
        KEYS.lock().get_mut(&self.id()).and_then(|registered| registered.unfreed.take());
    }

    fn release(&self, owner: Handle, value: &Attribute) -> Result<()> {
        (self.0.delete)(owner, self.id(), value)
    }
}

/// One object's attributes, oldest first. `owner` is the object's handle, for the callbacks.
#[derive(Default)]
pub struct Attributes(Mutex<Vec<(Keyval, Attribute)>>);

impl Attributes {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(&self, keyval: &Keyval) -> Option<Attribute> {
        self.0.lock().iter().find(|entry| entry.0.id() == keyval.id()).map(|entry| entry.1.clone())
    }

    pub fn set(&self, owner: Handle, keyval: &Keyval, value: Attribute) -> Result<()> {
        self.delete(owner, keyval)?;
        let mut entries = self.0.lock();
        // Another thread, or the callback, may have set it meanwhile.
        entries.retain(|entry| entry.0.id() != keyval.id());
        entries.push((keyval.clone(), value));
        Ok(())
    }

    /// Deleting an attribute that is not set does nothing.
    pub fn delete(&self, owner: Handle, keyval: &Keyval) -> Result<()> {
        if let Some(value) = self.get(keyval) {
            keyval.release(owner, &value)?;
            self.0.lock().retain(|entry| entry.0.id() != keyval.id());
        }
        Ok(())
    }

    /// Deletes every attribute, newest first as finalize requires, and stops at a callback that fails.
    pub fn clear(&self, owner: Handle) -> Result<()> {
        while let Some(keyval) = self.newest() {
            self.delete(owner, &keyval)?;
        }
        Ok(())
    }

    fn newest(&self) -> Option<Keyval> {
        self.0.lock().last().map(|entry| entry.0.clone())
    }

    /// Gives a new duplicate of `owner` what the copy callbacks say. After a failure `duplicate` holds the
    /// copies made so far, which the caller should clear.
    pub fn copy_into(&self, owner: Handle, duplicate: &Attributes) -> Result<()> {
        let entries = self.0.lock().clone();
        for (keyval, value) in entries {
            if let Some(copy) = (keyval.0.copy)(owner, keyval.id(), &value)? {
                duplicate.0.lock().push((keyval, copy));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    const OWNER: Handle = Handle(9);

    fn incrementing(delete: DeleteCallback) -> Keyval {
        let copy: CopyCallback = Box::new(|_, _, value| Ok(Some(Attribute::Pointer(value.as_pointer() + 1))));
        Keyval::new(ObjectKind::Comm, copy, delete)
    }

    #[test]
    fn callbacks_run_newest_first_and_may_use_the_store() {
        static STORE: Attributes = Attributes::new();
        static SEEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());
        for value in [10, 20] {
            let keyval = incrementing(Box::new(|_, id, _| {
                let still_set = STORE.get(&Keyval::find(id, ObjectKind::Comm)?);
                SEEN.lock().extend(still_set.map(|value| value.as_pointer()));
                Ok(())
            }));
            let original = Attributes::new();
            original.set(OWNER, &keyval, Attribute::Pointer(value)).unwrap();
            original.copy_into(OWNER, &STORE).unwrap();
        }
        STORE.clear(OWNER).unwrap();
        assert_eq!(*SEEN.lock(), [21, 11]);
    }

    #[test]
    fn a_freed_key_lives_while_it_is_in_use() {
        let (store, keyval) = (Attributes::new(), incrementing(Box::new(|_, _, _| Ok(()))));
        let id = keyval.id();
        store.set(OWNER, &keyval, Attribute::Integer(Arc::new(-4))).unwrap();
        keyval.free();
        assert_eq!(store.get(&Keyval::find(id, ObjectKind::Comm).unwrap()).unwrap().as_integer(), -4);
        assert!(Keyval::find(id, ObjectKind::Window).is_err());
        store.clear(OWNER).unwrap();
        assert!(Keyval::find(id, ObjectKind::Comm).is_err());
    }

    #[test]
    fn a_failed_delete_leaves_the_attribute() {
        let keyval = incrementing(Box::new(|_, _, _| Err(Error::from_callback("delete", 7))));
        let store = Attributes::new();
        store.set(OWNER, &keyval, Attribute::Pointer(1)).unwrap();
        assert_eq!(store.set(OWNER, &keyval, Attribute::Pointer(2)).unwrap_err().callback_code(), Some(7));
        assert_eq!(store.get(&keyval), Some(Attribute::Pointer(1)));
    }
}
