//! The types that Fortran's `selected_int_kind` and `selected_real_kind` choose, as gfortran does.

use parking_lot::Mutex;

use super::{Datatype, Named, Recipe};
use crate::{Result, bail, ensure};

/// A least decimal precision and exponent range. `None` is `MPI_UNDEFINED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer { range: i32 },
    Real { precision: Option<i32>, range: Option<i32> },
    Complex { precision: Option<i32>, range: Option<i32> },
}

const INTEGERS: &[(i32, Named)] = &[
    (2, Named::Integer1),
    (4, Named::Integer2),
    (9, Named::Integer4),
    (18, Named::Integer8),
    (38, Named::Integer16),
];

/// Precision, range, and the real and complex types that have them.
const REALS: &[(i32, i32, Named, Named)] = &[
    (6, 37, Named::Real4, Named::Complex8),
    (15, 307, Named::Real8, Named::Complex16),
    #[cfg(target_arch = "x86_64")]
    (18, 4931, Named::LongDouble, Named::CLongDoubleComplex),
    (33, 4931, Named::Real16, Named::Complex32),
];

impl Kind {
    pub(super) fn named(self) -> Result<Named> {
        let found = match self {
            Self::Integer { range } => INTEGERS.iter().find(|row| range <= row.0).map(|row| row.1),
            Self::Real { precision, range } | Self::Complex { precision, range } => {
                ensure!(precision.or(range).is_some(), Arg, "p and r are both MPI_UNDEFINED");
                let row = REALS.iter().find(|row| precision <= Some(row.0) && range <= Some(row.1));
                row.map(|row| if matches!(self, Self::Real { .. }) { row.2 } else { row.3 })
            }
        };
        let Some(named) = found else { bail!(Arg, "no Fortran type is as large as {self:?}") };
        Ok(named)
    }

    /// The datatype, which is predefined: the same one on every call, committed, and never freed.
    pub fn datatype(self) -> Result<Datatype> {
        static MADE: Mutex<Vec<(Kind, Datatype)>> = Mutex::new(Vec::new());
        let mut made = MADE.lock();
        if let Some((_, datatype)) = made.iter().find(|entry| entry.0 == self) {
            return Ok(datatype.clone());
        }
        let datatype = Datatype::new(Recipe::Kind(self))?.committed();
        made.push((self, datatype.clone()));
        Ok(datatype)
    }
}
