//! Handles. Each is 32 bits in both ABIs, which makes it its own Fortran integer too. Where C has a pointer,
//! we read its low half and write zeros above.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use tutti_core::{Class, Error, Result, ensure};

use crate::argument::{Array, FromC, Length, not_null};
use crate::constants::{Constant, is_standard_abi};
pub use crate::table::Table;
use crate::table::is_predefined;

const _: () = assert!(cfg!(target_endian = "little") && size_of::<usize>() == 8);

/// In the order of the table's `HANDLES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Comm,
    Group,
    Datatype,
    File,
    Errhandler,
    Op,
    Info,
    Win,
    Message,
    Session,
    Request,
}

impl Kind {
    fn class_and_noun(self) -> (Class, &'static str) {
        match self {
            Self::Comm => (Class::Comm, "communicator"),
            Self::Group => (Class::Group, "group"),
            Self::Datatype => (Class::Type, "datatype"),
            Self::File => (Class::File, "file"),
            Self::Errhandler => (Class::Errhandler, "error handler"),
            Self::Op => (Class::Op, "operation"),
            Self::Info => (Class::Info, "info object"),
            Self::Win => (Class::Win, "window"),
            Self::Message => (Class::Request, "message"),
            Self::Session => (Class::Session, "session"),
            Self::Request => (Class::Request, "request"),
        }
    }

    #[inline(always)]
    pub fn null(self) -> RawHandle {
        Constant::null(self).get().into()
    }

    /// How many `RawHandle`s one handle takes in the program's memory.
    #[inline(always)]
    pub(crate) fn words(self) -> usize {
        1 + usize::from(self == Self::File || is_standard_abi())
    }

    /// # Safety
    /// `place` points to a handle of this kind.
    #[inline(always)]
    pub(crate) unsafe fn store(self, place: *mut RawHandle, handle: RawHandle) {
        // SAFETY: the caller's promise.
        unsafe {
            place.write(handle);
            if self.words() == 2 {
                place.add(1).write(RawHandle(0));
            }
        }
    }

    #[cold]
    pub(crate) fn invalid(self, name: &str, handle: RawHandle) -> Error {
        let (class, noun) = self.class_and_noun();
        if handle == self.null() {
            return Error::new(class, format_args!("{name} is {}", Constant::null(self).name()));
        }
        if let (Self::Comm, Err(stopped)) = (self, crate::process::runtime()) {
            return Error::new(class, format_args!("{name} cannot be used: {}", stopped.message()));
        }
        Error::new(class, format_args!("{name} is {:#x}, which is no {noun} or has been freed", handle.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct RawHandle(pub u32);

impl From<i32> for RawHandle {
    #[inline(always)]
    fn from(integer: i32) -> Self {
        Self(integer.cast_unsigned())
    }
}

/// What a handle can stand for.
pub trait Object: Sized + Send + Sync + 'static {
    const KIND: Kind;
    /// Whether the program may free a predefined handle, which then has no effect.
    const FREES_PREDEFINED: bool = false;

    fn table() -> &'static Table<Self>;

    /// The object that C calls `name`, such as `MPI_INT`. It is asked for on first use.
    fn predefined(_name: &str) -> Result<Option<Self>> {
        Ok(None)
    }

    /// The inverse of `predefined`.
    fn predefined_name(&self) -> Option<&str> {
        None
    }

    /// An address that clones of one object share, so that they get one handle.
    fn identity(&self) -> Option<usize> {
        None
    }
}

/// A handle that is checked only when it is used, for an argument that not every rank needs.
pub struct Handle<T> {
    raw: RawHandle,
    name: &'static str,
    object: PhantomData<fn() -> T>,
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T: Object> Handle<T> {
    /// `name` is what errors call it.
    #[inline(always)]
    pub fn from_raw(raw: RawHandle, name: &'static str) -> Self {
        Self { raw, name, object: PhantomData }
    }

    /// Gives the object a handle, or counts one more reference to the handle that it has.
    pub fn new(object: T) -> Result<Self> {
        let handle = match Self::of_predefined(&object) {
            Some(handle) => Some(handle),
            None => T::table().insert(T::KIND, object.identity(), object).map(RawHandle),
        };
        let full = || Error::new(Class::NoMem, format_args!("too many {}s", T::KIND.class_and_noun().1));
        Ok(Self::from_raw(handle.ok_or_else(full)?, "the handle"))
    }

    /// The handle that the object has, if the program has not freed it.
    pub fn of(object: &T) -> Option<Self> {
        let handle =
            Self::of_predefined(object).or_else(|| T::table().handle_of(object.identity()?).map(RawHandle));
        Some(Self::from_raw(handle?, "the handle"))
    }

    fn of_predefined(object: &T) -> Option<RawHandle> {
        let name = object.predefined_name()?;
        Constant::predefined(T::KIND).find(|constant| constant.name() == name).map(|found| found.get().into())
    }

    #[inline(always)]
    pub fn raw(self) -> RawHandle {
        self.raw
    }

    /// What a callback takes, by value or behind a pointer, in either ABI.
    pub fn bits(self) -> usize {
        self.raw.0 as usize
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.raw == T::KIND.null()
    }

    #[inline(always)]
    pub fn is(self, constant: Constant) -> bool {
        self.raw == constant.get().into()
    }

    #[inline(always)]
    pub fn get<'a>(self) -> Result<&'a T> {
        match T::table().get(self.raw.0) {
            Some(object) => Ok(object),
            None => Self::first_use(self.raw, self.name),
        }
    }

    #[inline(always)]
    pub fn get_unless_null<'a>(self) -> Result<Option<&'a T>> {
        if self.is_null() { Ok(None) } else { self.get().map(Some) }
    }

    #[cold]
    #[inline(never)]
    fn first_use(raw: RawHandle, name: &str) -> Result<&'static T> {
        for constant in Constant::predefined(T::KIND).filter(|constant| raw == constant.get().into()) {
            if let Some(object) = T::predefined(constant.name())? {
                T::table().define(raw.0, object);
            }
        }
        T::table().get(raw.0).ok_or_else(|| T::KIND.invalid(name, raw))
    }

    /// Gives up one reference, and returns the object if that was the last.
    pub fn release(self) -> Option<T> {
        T::table().remove(self.raw.0)
    }
}

impl<T: Object> FromC<RawHandle> for Handle<T> {
    #[inline(always)]
    unsafe fn from_c(raw: RawHandle, name: &'static str) -> Result<Self> {
        Ok(Self::from_raw(raw, name))
    }
}

impl<T: Object> FromC<RawHandle> for &T {
    #[inline(always)]
    unsafe fn from_c(raw: RawHandle, name: &'static str) -> Result<Self> {
        Handle::from_raw(raw, name).get()
    }
}

impl<T: Object> FromC<RawHandle> for Option<&T> {
    #[inline]
    unsafe fn from_c(raw: RawHandle, name: &'static str) -> Result<Self> {
        Handle::from_raw(raw, name).get_unless_null()
    }
}

/// A handle in the program's memory, which the call sets, and perhaps reads first.
pub struct HandleOut<T> {
    place: *mut RawHandle,
    name: &'static str,
    object: PhantomData<fn() -> T>,
}

impl<T: Object> HandleOut<T> {
    pub fn handle(&self) -> Handle<T> {
        // SAFETY: `place` is not null, and the program promises a handle there.
        Handle::from_raw(unsafe { self.place.read() }, self.name)
    }

    pub fn get<'a>(&self) -> Result<&'a T> {
        self.handle().get()
    }

    pub fn set_raw(&self, handle: RawHandle) {
        // SAFETY: as in `handle`.
        unsafe { T::KIND.store(self.place, handle) }
    }

    pub fn set(&self, object: T) -> Result<()> {
        Handle::new(object).map(|handle| self.set_raw(handle.raw))
    }

    pub fn set_null(&self) {
        self.set_raw(T::KIND.null());
    }

    pub fn set_or_null(&self, object: Option<T>) -> Result<()> {
        self.set_null();
        object.map_or(Ok(()), |object| self.set(object))
    }

    /// The object, if the program may free it.
    pub fn freeable<'a>(&self) -> Result<&'a T> {
        let (object, raw) = (self.get()?, self.handle().raw);
        let refused = Constant::predefined(T::KIND).find(|constant| raw == constant.get().into());
        match refused.filter(|_| is_predefined(raw.0) && !T::FREES_PREDEFINED) {
            None => Ok(object),
            Some(constant) => Err(Error::new(
                T::KIND.class_and_noun().0,
                format_args!("{} is {}, which cannot be freed", self.name, constant.name()),
            )),
        }
    }

    /// Releases the handle and sets it to null. Returns the object if the program has no other handle to it.
    pub fn free(&self) -> Result<Option<T>> {
        self.freeable()?;
        let object = self.handle().release();
        self.set_null();
        Ok(object)
    }
}

impl<T> FromC<*mut RawHandle> for HandleOut<T> {
    unsafe fn from_c(place: *mut RawHandle, name: &'static str) -> Result<Self> {
        Ok(Self { place: not_null(place, name)?, name, object: PhantomData })
    }
}

/// An array of handles. As with [`Array`], the body gives the length that the standard prescribes.
pub struct Handles<T> {
    words: Array<RawHandle>,
    object: PhantomData<fn() -> T>,
}

impl<T: Object> Handles<T> {
    pub fn iter(&self, length: impl Length) -> Result<impl ExactSizeIterator<Item = Handle<T>>> {
        let name = self.words.name();
        let words = self.words.get(length.checked(name)? * T::KIND.words())?;
        Ok(words.iter().step_by(T::KIND.words()).map(move |&raw| Handle::from_raw(raw, name)))
    }

    pub fn get<'a>(&self, length: impl Length) -> Result<Vec<&'a T>> {
        self.iter(length)?.map(Handle::get).collect()
    }

    /// Sets the first elements.
    pub fn set(&self, objects: impl IntoIterator<Item = T>) -> Result<()> {
        for (index, object) in objects.into_iter().enumerate() {
            ensure!(!self.words.is_null(), Arg, "{} is a null pointer", self.words.name());
            let place = self.words.pointer().wrapping_add(index * T::KIND.words());
            HandleOut { place, name: self.words.name(), object: PhantomData }.set(object)?;
        }
        Ok(())
    }
}

impl<T> FromC<*mut RawHandle> for Handles<T> {
    unsafe fn from_c(raw: *mut RawHandle, name: &'static str) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self { words: unsafe { Array::from_c(raw, name) }?, object: PhantomData })
    }
}
