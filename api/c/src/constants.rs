//! The constants of the ABI that this library was linked for, by their names in C.
#![allow(unsafe_code)]

use std::ops::Range;

use tutti_core::{Class, Error, Result};

use crate::handle::Kind;

include!(concat!(env!("OUT_DIR"), "/constants.rs"));

/// The value of a constant that the ABI does not have.
const ABSENT: i32 = i32::MIN;

unsafe extern "C" {
    /// The linker script makes this one of the generated arrays.
    #[link_name = "tutti_constants"]
    safe static VALUES: [i32; COUNT];
}

/// Compares with an `i32`: `source == MPI_ANY_SOURCE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constant(u16);

impl Constant {
    #[inline(always)]
    pub fn get(self) -> i32 {
        VALUES[self.0 as usize]
    }

    /// The value of a sentinel pointer, such as `MPI_IN_PLACE`.
    #[inline(always)]
    pub fn address(self) -> usize {
        self.get() as usize
    }

    pub fn name(self) -> &'static str {
        let index = usize::from(self.0);
        &NAMES[NAME_STARTS[index].into()..NAME_STARTS[index + 1].into()]
    }

    /// `None` if this ABI has no such constant.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|constant| constant.name() == name)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..COUNT as u16).map(Self).filter(|constant| constant.get() != ABSENT)
    }

    #[inline(always)]
    pub(crate) const fn null(kind: Kind) -> Self {
        Self(HANDLES[kind as usize].start)
    }

    /// The predefined handles of a kind, without its null.
    pub(crate) fn predefined(kind: Kind) -> impl Iterator<Item = Self> {
        HANDLES[kind as usize].clone().skip(1).map(Self).filter(|constant| constant.get() != ABSENT)
    }

    pub fn of_class(class: Class) -> Self {
        Self::named(class.name()).expect("both ABIs have every error class")
    }
}

impl PartialEq<Constant> for i32 {
    #[inline(always)]
    fn eq(&self, constant: &Constant) -> bool {
        *self == constant.get()
    }
}

impl From<Constant> for i32 {
    #[inline(always)]
    fn from(constant: Constant) -> Self {
        constant.get()
    }
}

#[inline(always)]
pub fn is_standard_abi() -> bool {
    MPI_ABI_VERSION.get() != ABSENT
}

/// What the argument `name` means, given that it must be one of `choices`.
pub fn choose<T: Copy>(name: &str, value: i32, class: Class, choices: &[(Constant, T)]) -> Result<T> {
    match choices.iter().find(|(constant, _)| value == *constant) {
        Some(&(_, meaning)) => Ok(meaning),
        None => Err(not_a_choice(name, value, class, choices.iter().map(|choice| choice.0.name()).collect())),
    }
}

fn not_a_choice(name: &str, value: i32, class: Class, choices: Vec<&str>) -> Error {
    Error::new(class, format_args!("{name} is {value}, which is not one of {}", choices.join(", ")))
}
