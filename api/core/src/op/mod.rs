//! Reduction operations, and which datatypes each applies to.

mod user;

use std::fmt;
use std::sync::Arc;

use tutti_actors::{Reducer, Span};
use tutti_reduce::Kernel;
pub use tutti_reduce::Operation;
pub use user::Operands;

use crate::datatype::{Datatype, Family, Named};
use crate::{Class, Error, Result, bail, ensure};

/// A shared reference to an operation.
#[derive(Clone)]
pub struct Op(Reference);

#[derive(Clone)]
enum Reference {
    Predefined(Operation),
    User(Arc<user::Function>),
}

/// An operation made ready for the packed bytes of one datatype.
#[derive(Clone)]
pub struct Reduction {
    pub reducer: Reducer,
    /// Data may be cut only at multiples of this, which is never zero.
    pub element_bytes: usize,
    pub commutative: bool,
}

/// The standard's name for an operation, such as `MPI_SUM`.
pub const fn name_of(operation: Operation) -> &'static str {
    match operation {
        Operation::Max => "MPI_MAX",
        Operation::Min => "MPI_MIN",
        Operation::Sum => "MPI_SUM",
        Operation::Product => "MPI_PROD",
        Operation::LogicalAnd => "MPI_LAND",
        Operation::LogicalOr => "MPI_LOR",
        Operation::LogicalXor => "MPI_LXOR",
        Operation::BitAnd => "MPI_BAND",
        Operation::BitOr => "MPI_BOR",
        Operation::BitXor => "MPI_BXOR",
        Operation::MaxLoc => "MPI_MAXLOC",
        Operation::MinLoc => "MPI_MINLOC",
        Operation::Replace => "MPI_REPLACE",
        Operation::NoOp => "MPI_NO_OP",
    }
}

/// What the standard forbids although a kernel exists. As in other MPIs, characters count as integers.
#[inline]
fn applies(operation: Operation, named: Named) -> bool {
    use Operation::*;
    match named.family() {
        Family::Logical => matches!(operation, LogicalAnd | LogicalOr | LogicalXor | Replace | NoOp),
        Family::Byte => matches!(operation, BitAnd | BitOr | BitXor | Replace | NoOp),
        Family::Packed | Family::Marker => matches!(operation, Replace | NoOp),
        _ => true,
    }
}

impl Op {
    #[inline]
    pub const fn predefined(operation: Operation) -> Self {
        Self(Reference::Predefined(operation))
    }

    /// An operation that sets `right[i] = left[i] op right[i]`, for elements laid out as in the program.
    pub fn user(commutative: bool, combine: impl Fn(Operands<'_>) + Send + Sync + 'static) -> Self {
        Self(Reference::User(Arc::new(user::Function { commutative, combine: Box::new(combine) })))
    }

    #[inline]
    pub fn as_predefined(&self) -> Option<Operation> {
        if let Reference::Predefined(operation) = self.0 { Some(operation) } else { None }
    }

    pub fn is_commutative(&self) -> bool {
        match &self.0 {
            Reference::Predefined(operation) => !matches!(operation, Operation::Replace | Operation::NoOp),
            Reference::User(function) => function.commutative,
        }
    }

    /// The kernel of a predefined operation, `MPI_REPLACE` and `MPI_NO_OP` included, for a datatype that is
    /// made of one predefined type.
    #[inline(always)]
    pub fn kernel(&self, datatype: &Datatype) -> Result<Kernel> {
        let found = self.as_predefined().and_then(|operation| {
            // An empty datatype is made of nothing, and any kernel serves.
            let stand_in = if matches!(operation, Operation::MaxLoc | Operation::MinLoc) {
                Named::TwoInt
            } else {
                Named::Int
            };
            let named = datatype.uniform().or_else(|| (datatype.size() == 0).then_some(stand_in))?;
            Kernel::new(operation, named.element()).filter(|_| applies(operation, named))
        });
        found.ok_or_else(|| self.mismatch(datatype))
    }

    #[cold]
    fn mismatch(&self, datatype: &Datatype) -> Error {
        Error::new(
            Class::Op,
            format_args!("op is {self:?}, which does not apply to the datatype ({datatype:?}) here"),
        )
    }

    /// The operation as a collective uses it.
    #[inline(always)]
    pub fn reducer(&self, datatype: &Datatype) -> Result<Reduction> {
        match &self.0 {
            Reference::Predefined(Operation::Replace | Operation::NoOp) => {
                bail!(Op, "op is {self:?}, which is only for one-sided calls")
            }
            Reference::Predefined(_) => {
                let kernel = self.kernel(datatype)?;
                Ok(Reduction {
                    reducer: Reducer::Kernel(kernel),
                    element_bytes: kernel.element_bytes(),
                    commutative: true,
                })
            }
            Reference::User(function) => Ok(function.on_packed(datatype)),
        }
    }

    /// What [`Self::reducer`] gives where both are predefined. With no other outcome, it stays in registers.
    #[inline(always)]
    pub fn plain_reducer(&self, datatype: &Datatype) -> Option<Reduction> {
        let (operation, named) = (self.as_predefined()?, datatype.as_named()?);
        if !self.is_commutative() || !applies(operation, named) {
            return None;
        }
        let kernel = Kernel::new(operation, named.element())?;
        Some(Reduction {
            reducer: Reducer::Kernel(kernel),
            element_bytes: kernel.element_bytes(),
            commutative: true,
        })
    }

    /// Sets `right[i] = left[i] op right[i]`, for two spans of equally many elements of `datatype`.
    pub fn reduce_local(&self, left: &Span, right: &Span, datatype: &Datatype) -> Result<()> {
        let reducer = self.reducer(datatype)?.reducer;
        if let (Some(left), Some(right)) = (left.as_dense(), right.as_dense()) {
            ensure!(
                left.is_empty() || left.addr() != right.addr(),
                Buffer,
                "inbuf and inoutbuf are both {:p}",
                left.cast::<u8>()
            );
        }
        match reducer {
            Reducer::Kernel(kernel) => right.combine(kernel, left, right),
            Reducer::Callback(function) => right.combine_by(&*function, left, right),
        }
        Ok(())
    }
}

impl fmt::Debug for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_predefined().map_or("a user operation", name_of))
    }
}
