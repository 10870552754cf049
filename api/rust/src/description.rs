//! What is known of a type at compile time: where its bytes are, which values they may have, and a label that
//! tells it from other types. Packed bytes are the type's own in address order, without padding.
#![allow(unsafe_code)]

use std::sync::Arc;

use parking_lot::RwLock;
use rustc_hash::{FxBuildHasher, FxHashMap};
use tutti_core::{Class, Error, Result, Span, ensure};
use tutti_layout::{Layout, Shape};
use xxhash_rust::const_xxh32::xxh32;

use crate::data::PRIMITIVES;

#[doc(hidden)]
pub struct Description {
    pub(crate) name: &'static str,
    pub(crate) size: usize,
    pub(crate) packed_bytes: usize,
    /// Travels with a message. Never zero, which is what a C or Fortran rank sends.
    pub(crate) label: u32,
    /// Whether any bytes are a valid value.
    pub(crate) is_plain: bool,
    form: Form,
}

enum Form {
    Number,
    Char,
    /// One of these integers.
    Choice(&'static [i128]),
    Array(&'static Description, usize),
    Record(&'static [Field]),
}

#[doc(hidden)]
pub struct Field {
    pub name: &'static str,
    pub offset: usize,
    pub description: &'static Description,
}

/// A derived type, listed so that an error can name what a peer sent.
pub struct Known(pub &'static Description);

inventory::collect!(Known);

const fn mix(label: u32, number: i128) -> u32 {
    xxh32(&number.to_le_bytes(), label) | 1
}

#[doc(hidden)]
impl Description {
    pub(crate) const fn number<T>(name: &'static str) -> Self {
        let size = size_of::<T>();
        assert!(size > 0, "a type without bytes cannot be sent");
        let label = mix(xxh32(name.as_bytes(), 0), size as i128);
        Self { name, size, packed_bytes: size, label, is_plain: true, form: Form::Number }
    }

    pub(crate) const CHAR: Self = Self { is_plain: false, form: Form::Char, ..Self::number::<char>("char") };

    pub const fn choice<T>(name: &'static str, values: &'static [i128]) -> Self {
        let mut choice = Self { is_plain: false, form: Form::Choice(values), ..Self::number::<T>(name) };
        let mut index = 0;
        while index < values.len() {
            choice.label = mix(choice.label, values[index]);
            index += 1;
        }
        choice
    }

    /// An array has its elements' label, so either can be received as the other.
    pub(crate) const fn array(element: &'static Self, len: usize) -> Self {
        let (size, packed_bytes) = (element.size * len, element.packed_bytes * len);
        Self { size, packed_bytes, form: Form::Array(element, len), ..*element }
    }

    pub const fn record<T>(name: &'static str, fields: &'static [Field]) -> Self {
        let mut record = Self { packed_bytes: 0, form: Form::Record(fields), ..Self::number::<T>(name) };
        let mut index = 0;
        while index < fields.len() {
            let Field { name, offset, description } = fields[index];
            record.packed_bytes += description.packed_bytes;
            record.is_plain &= description.is_plain;
            record.label =
                mix(mix(xxh32(name.as_bytes(), record.label), offset as i128), description.label as i128);
            index += 1;
        }
        record
    }

    /// The bytes of one value.
    pub(crate) fn shape(&self) -> Shape {
        match self.form {
            _ if self.size == self.packed_bytes => Shape::bytes(self.size),
            Form::Array(element, len) => element.shape().repeated(len, element.size as isize),
            Form::Record(fields) => {
                let mut fields: Vec<_> = fields.iter().collect();
                fields.sort_by_key(|field| field.offset);
                Shape::concat(
                    fields.iter().map(|field| field.description.shape().shifted(field.offset as isize)),
                )
            }
            _ => unreachable!("only arrays and records have padding"),
        }
    }

    fn layout(&'static self) -> Arc<Layout> {
        static LAYOUTS: RwLock<FxHashMap<usize, Arc<Layout>>> =
            RwLock::new(FxHashMap::with_hasher(FxBuildHasher));
        let key = std::ptr::from_ref(self).addr();
        let known = LAYOUTS.read().get(&key).cloned();
        let compile = || Arc::new(Layout::new(self.shape(), self.size as isize));
        known.unwrap_or_else(|| LAYOUTS.write().entry(key).or_insert_with(compile).clone())
    }

    /// # Safety
    /// `count` values of this type lie at `first`, on the terms of [`Span::dense`].
    #[inline(always)]
    pub(crate) unsafe fn span(&'static self, first: *const u8, count: usize) -> Span {
        // SAFETY: the caller's promise; the layout selects all of each value but its padding.
        unsafe {
            if self.size == self.packed_bytes {
                Span::dense(first, count * self.size)
            } else {
                Span::strided(first, count * self.packed_bytes, self.layout())
            }
        }
    }

    /// How many whole values `bytes` are.
    #[inline(always)]
    pub(crate) fn count_in(&self, bytes: usize) -> usize {
        bytes / self.packed_bytes.max(1)
    }

    /// Ends every transfer into `span`, whatever its result: makes each value valid again, and fails if one was
    /// not.
    #[inline(always)]
    pub(crate) fn validate(&self, span: &Span) -> Result<()> {
        if self.is_plain { Ok(()) } else { self.validate_values(span) }
    }

    fn validate_values(&self, span: &Span) -> Result<()> {
        let mut packed = span.to_vec();
        if packed.is_empty() || self.repair(&mut packed, self.packed_bytes) {
            return Ok(());
        }
        span.write(0, &packed);
        Err(Error::new(
            Class::Conversion,
            format_args!("the bytes that arrived are not a valid {}", self.name),
        ))
    }

    /// Replaces the invalid values among those that start every `stride` bytes, and says whether there was none.
    fn repair(&self, packed: &mut [u8], stride: usize) -> bool {
        let mut each = |is_valid: &dyn Fn(&[u8]) -> bool, replacement: i128| {
            let values = packed.chunks_mut(stride).map(|rest| &mut rest[..self.size]);
            let invalid = values.filter(|value| !is_valid(value));
            invalid.map(|value| value.copy_from_slice(&replacement.to_le_bytes()[..self.size])).count() == 0
        };
        let mut all_valid = true;
        match self.form {
            Form::Number => {}
            _ if self.is_plain => {}
            Form::Char => {
                let is_char =
                    |bytes: &[u8]| char::from_u32(u32::from_le_bytes(bytes.try_into().unwrap())).is_some();
                all_valid = each(&is_char, 0);
            }
            Form::Choice(values) => {
                all_valid = each(
                    &|bytes| values.iter().any(|value| value.to_le_bytes().starts_with(bytes)),
                    values[0],
                );
            }
            Form::Array(element, len) => {
                (0..len).for_each(|index| {
                    all_valid &= element.repair(&mut packed[index * element.packed_bytes..], stride)
                });
            }
            Form::Record(fields) => {
                for field in fields {
                    let before = fields.iter().filter(|other| other.offset < field.offset);
                    let start: usize = before.map(|other| other.description.packed_bytes).sum();
                    all_valid &= field.description.repair(&mut packed[start..], stride);
                }
            }
        }
        all_valid
    }

    /// Checks that a message is whole values of this type.
    #[inline(always)]
    pub(crate) fn check_message(&self, status: &tutti_core::Status) -> Result<()> {
        if status.label == self.label && status.bytes.is_multiple_of(self.packed_bytes) {
            return Ok(());
        }
        self.check_other_message(status.label, status.bytes)
    }

    fn check_other_message(&self, label: u32, bytes: usize) -> Result<()> {
        let name = self.name;
        if label != 0 && label != self.label {
            let sent = name_of(label).filter(|&sent| sent != name).unwrap_or("another type");
            return Err(Error::new(
                Class::Type,
                format_args!("the sender sent {sent}, but the receiver expects {name}"),
            ));
        }
        let each = self.packed_bytes;
        ensure!(
            bytes.is_multiple_of(each),
            Type,
            "the message has {bytes} bytes, but each element ({name}) has {each}"
        );
        Ok(())
    }
}

fn name_of(label: u32) -> Option<&'static str> {
    let derived = inventory::iter::<Known>().map(|known| known.0);
    let mut known = PRIMITIVES.iter().copied().chain(derived).chain([&crate::value::SERIALISED]);
    known.find(|description| description.label == label).map(|description| description.name)
}
