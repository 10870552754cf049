//! The standard's portable representation: big-endian, IEEE, and of fixed sizes.

use tutti_reduce::{Element, long_double_to_quad, quad_to_long_double};

use super::map::Map;
use super::{Datatype, Family, Named, Recipe};
use crate::Result;

/// The size of a type that is not a pair.
pub(super) fn size_of(named: Named) -> usize {
    match named {
        Named::Long | Named::UnsignedLong => 4,
        Named::Wchar => 2,
        _ => named.size(),
    }
}

fn encode(named: Named, native: &[u8], external: &mut [u8]) {
    let mut bits = [0; 16];
    bits[..native.len()].copy_from_slice(native);
    let mut value = u128::from_le_bytes(bits);
    if is_long_double(named) {
        value = long_double_to_quad(value);
    }
    // The standard keeps the low-order bytes of an integer that is too wide.
    external.copy_from_slice(&value.to_be_bytes()[16 - external.len()..]);
}

fn decode(named: Named, external: &[u8], native: &mut [u8]) {
    let mut bits = [if named == Named::Long && external[0] >= 0x80 { 0xff } else { 0 }; 16];
    bits[16 - external.len()..].copy_from_slice(external);
    let mut value = u128::from_be_bytes(bits);
    if is_long_double(named) {
        value = quad_to_long_double(value);
    }
    native.copy_from_slice(&value.to_le_bytes()[..native.len()]);
}

fn is_long_double(named: Named) -> bool {
    matches!(named.element(), Element::LongDouble | Element::ComplexLongDouble)
}

impl Datatype {
    /// The bytes of one element in external32.
    pub fn external_size(&self) -> usize {
        self.description().signature.external_size
    }

    /// Converts whole elements from packed native bytes. `external` has room for as many.
    pub fn to_external(&self, native: &[u8], external: &mut [u8]) {
        self.convert(native, external, [Named::size, size_of], encode);
    }

    /// Converts whole elements to packed native bytes. `native` has room for as many.
    pub fn from_external(&self, external: &[u8], native: &mut [u8]) {
        self.convert(external, native, [size_of, Named::size], decode);
    }

    /// Converts the numbers that `input` holds whole.
    fn convert(
        &self,
        mut input: &[u8],
        mut output: &mut [u8],
        sizes: [fn(Named) -> usize; 2],
        convert: impl Fn(Named, &[u8], &mut [u8]),
    ) {
        let signature = &self.description().signature;
        let count = input.len().div_ceil(signature.external_size.max(1));
        signature.for_each_basic(count, &mut |named, count| {
            let parts = if named.family() == Family::Complex { 2 } else { 1 };
            let [from, to] = sizes.map(|size| size(named) / parts);
            let numbers = (count * parts).min(input.len() / from).min(output.len() / to);
            let (read, rest) = input.split_at(numbers * from);
            let (written, room) = std::mem::take(&mut output).split_at_mut(numbers * to);
            read.chunks_exact(from).zip(written.chunks_exact_mut(to)).for_each(|(a, b)| convert(named, a, b));
            (input, output) = (if numbers == count * parts { rest } else { &[] }, room);
        });
    }

    /// The datatype as it lies in a file whose predefined types have the extents that `extent_of` gives.
    /// Displacements in extents scale, and those in bytes stay.
    pub fn in_file(&self, extent_of: &dyn Fn(Named) -> Result<usize>) -> Result<super::Geometry> {
        Ok(super::Geometry::new(&self.map_in_file(extent_of)?))
    }

    fn map_in_file(&self, extent_of: &dyn Fn(Named) -> Result<usize>) -> Result<Map> {
        match self.recipe() {
            Recipe::Named(named) if named.family() == Family::Marker => Ok(self.description().map.clone()),
            Recipe::Named(named) => Ok(Map::basic(extent_of(*named)?, 1)),
            recipe => recipe.map(&|old| old.map_in_file(extent_of)),
        }
    }
}
