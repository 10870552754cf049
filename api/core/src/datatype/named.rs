//! The predefined datatypes of both ABIs, as LP64 Linux with gfortran's default kinds lays them out.

use tutti_reduce::Element;

use crate::{Result, bail};

/// The groups into which the standard sorts types to say which operations apply to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Integer,
    Real,
    Complex,
    Logical,
    Byte,
    /// A value and an index, laid out as a C struct of the two.
    Pair(Named, Named),
    Packed,
    /// `MPI_LB` and `MPI_UB`, which have no bytes.
    Marker,
}

macro_rules! named {
    ($($variant:ident $name:literal $element:ident $family:expr,)*) => {
        /// A predefined datatype that has a name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Named { $($variant,)* }

        impl Named {
            /// Every type, indexed by `named as usize`.
            pub const ALL: &[Named] = &[$(Named::$variant,)*];

            /// The standard's name, such as `MPI_INT`.
            pub const fn name(self) -> &'static str {
                match self { $(Named::$variant => $name,)* }
            }

            /// How the kernels see one element.
            #[inline]
            pub const fn element(self) -> Element {
                match self { $(Named::$variant => Element::$element,)* }
            }

            #[inline]
            pub const fn family(self) -> Family {
                const FAMILIES: &[Family] = {
                    use Family::*;
                    &[$($family,)*]
                };
                FAMILIES[self as usize]
            }
        }
    };
}

named! {
    Char "MPI_CHAR" I8 Integer,
    SignedChar "MPI_SIGNED_CHAR" I8 Integer,
    UnsignedChar "MPI_UNSIGNED_CHAR" U8 Integer,
    Wchar "MPI_WCHAR" U32 Integer,
    Short "MPI_SHORT" I16 Integer,
    UnsignedShort "MPI_UNSIGNED_SHORT" U16 Integer,
    Int "MPI_INT" I32 Integer,
    Unsigned "MPI_UNSIGNED" U32 Integer,
    Long "MPI_LONG" I64 Integer,
    UnsignedLong "MPI_UNSIGNED_LONG" U64 Integer,
    LongLong "MPI_LONG_LONG_INT" I64 Integer,
    UnsignedLongLong "MPI_UNSIGNED_LONG_LONG" U64 Integer,
    Int8 "MPI_INT8_T" I8 Integer,
    Int16 "MPI_INT16_T" I16 Integer,
    Int32 "MPI_INT32_T" I32 Integer,
    Int64 "MPI_INT64_T" I64 Integer,
    Uint8 "MPI_UINT8_T" U8 Integer,
    Uint16 "MPI_UINT16_T" U16 Integer,
    Uint32 "MPI_UINT32_T" U32 Integer,
    Uint64 "MPI_UINT64_T" U64 Integer,
    Aint "MPI_AINT" I64 Integer,
    Offset "MPI_OFFSET" I64 Integer,
    Count "MPI_COUNT" I64 Integer,
    Float "MPI_FLOAT" F32 Real,
    Double "MPI_DOUBLE" F64 Real,
    LongDouble "MPI_LONG_DOUBLE" LongDouble Real,
    Float16 "MPIX_C_FLOAT16" F16 Real,
    Bfloat16 "MPIX_BFLOAT16" Bf16 Real,
    CBool "MPI_C_BOOL" U8 Logical,
    CFloatComplex "MPI_C_COMPLEX" ComplexF32 Complex,
    CDoubleComplex "MPI_C_DOUBLE_COMPLEX" ComplexF64 Complex,
    CLongDoubleComplex "MPI_C_LONG_DOUBLE_COMPLEX" ComplexLongDouble Complex,
    CxxBool "MPI_CXX_BOOL" U8 Logical,
    CxxFloatComplex "MPI_CXX_FLOAT_COMPLEX" ComplexF32 Complex,
    CxxDoubleComplex "MPI_CXX_DOUBLE_COMPLEX" ComplexF64 Complex,
    CxxLongDoubleComplex "MPI_CXX_LONG_DOUBLE_COMPLEX" ComplexLongDouble Complex,
    Character "MPI_CHARACTER" I8 Integer,
    Integer "MPI_INTEGER" I32 Integer,
    Integer1 "MPI_INTEGER1" I8 Integer,
    Integer2 "MPI_INTEGER2" I16 Integer,
    Integer4 "MPI_INTEGER4" I32 Integer,
    Integer8 "MPI_INTEGER8" I64 Integer,
    Integer16 "MPI_INTEGER16" I128 Integer,
    Real "MPI_REAL" F32 Real,
    DoublePrecision "MPI_DOUBLE_PRECISION" F64 Real,
    Real2 "MPI_REAL2" F16 Real,
    Real4 "MPI_REAL4" F32 Real,
    Real8 "MPI_REAL8" F64 Real,
    Real16 "MPI_REAL16" F128 Real,
    Complex "MPI_COMPLEX" ComplexF32 Complex,
    DoubleComplex "MPI_DOUBLE_COMPLEX" ComplexF64 Complex,
    Complex4 "MPI_COMPLEX4" ComplexF16 Complex,
    Complex8 "MPI_COMPLEX8" ComplexF32 Complex,
    Complex16 "MPI_COMPLEX16" ComplexF64 Complex,
    Complex32 "MPI_COMPLEX32" ComplexF128 Complex,
    Logical "MPI_LOGICAL" U32 Logical,
    Logical1 "MPI_LOGICAL1" U8 Logical,
    Logical2 "MPI_LOGICAL2" U16 Logical,
    Logical4 "MPI_LOGICAL4" U32 Logical,
    Logical8 "MPI_LOGICAL8" U64 Logical,
    Logical16 "MPI_LOGICAL16" U128 Logical,
    Byte "MPI_BYTE" U8 Byte,
    Packed "MPI_PACKED" U8 Packed,
    FloatInt "MPI_FLOAT_INT" PairF32I32 Pair(Named::Float, Named::Int),
    DoubleInt "MPI_DOUBLE_INT" PairF64I32 Pair(Named::Double, Named::Int),
    LongInt "MPI_LONG_INT" PairI64I32 Pair(Named::Long, Named::Int),
    TwoInt "MPI_2INT" PairI32I32 Pair(Named::Int, Named::Int),
    ShortInt "MPI_SHORT_INT" PairI16I32 Pair(Named::Short, Named::Int),
    LongDoubleInt "MPI_LONG_DOUBLE_INT" PairLongDoubleI32 Pair(Named::LongDouble, Named::Int),
    TwoReal "MPI_2REAL" PairF32F32 Pair(Named::Real, Named::Real),
    TwoDoublePrecision "MPI_2DOUBLE_PRECISION" PairF64F64 Pair(Named::DoublePrecision, Named::DoublePrecision),
    TwoInteger "MPI_2INTEGER" PairI32I32 Pair(Named::Integer, Named::Integer),
    Lb "MPI_LB" U8 Marker,
    Ub "MPI_UB" U8 Marker,
}

/// Each type's size if its elements are plain bytes with no padding, otherwise zero.
const DENSE_BYTES: [u8; Named::ALL.len()] = {
    let mut table = [0; _];
    let mut index = 0;
    while index < table.len() {
        let size = Named::ALL[index].size();
        table[index] = if size.is_power_of_two() { size as u8 } else { 0 };
        index += 1;
    }
    table
};

impl Named {
    /// The type with this name, or one of the standard's synonyms.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "MPI_LONG_LONG" => Some(Self::LongLong),
            "MPI_C_FLOAT_COMPLEX" => Some(Self::CFloatComplex),
            _ => Self::ALL.iter().copied().find(|named| named.name() == name),
        }
    }

    pub const fn size(self) -> usize {
        if matches!(self.family(), Family::Marker) { 0 } else { self.element().bytes() }
    }

    #[inline]
    pub(crate) const fn dense_bytes(self) -> usize {
        DENSE_BYTES[self as usize] as usize
    }

    /// The Fortran type of this family and size, for `MPI_Type_match_size`.
    pub fn matching(family: Family, size: i64) -> Result<Self> {
        use Named::*;
        let sized = [Integer1, Integer2, Integer4, Integer8, Integer16, Real2, Real4, Real8, Real16];
        let mut sized = sized.into_iter().chain([Complex4, Complex8, Complex16, Complex32]);
        let found = sized.find(|named| named.family() == family && named.size() as i64 == size);
        found.map_or_else(|| bail!(Arg, "size is {size}, but no {family:?} type has that many bytes"), Ok)
    }

    /// The type that `MPI_MINLOC` and `MPI_MAXLOC` take for this value and index.
    pub fn pair(value: Self, index: Self) -> Option<Self> {
        Self::ALL.iter().copied().find(|named| named.family() == Family::Pair(value, index))
    }
}
