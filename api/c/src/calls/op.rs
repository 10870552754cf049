//! Reduction operations.
#![allow(unsafe_code)]

use tutti_core::op::Operands;
use tutti_core::{Datatype, Op};

use crate::prelude::*;

/// Both forms: the low half of a length or a handle is what a narrower type reads.
type UserFunction = unsafe extern "C" fn(*const u8, *mut u8, *mut i64, *mut usize);

/// Runs `task` with a handle to the datatype, which the program may have freed while an operation still uses it.
pub(crate) fn with_handle<T>(datatype: &Datatype, task: impl FnOnce(usize) -> T) -> Result<T> {
    if let Some(handle) = Handle::of(datatype) {
        return Ok(task(handle.bits()));
    }
    let handle = Handle::new(datatype.clone())?;
    let result = task(handle.bits());
    handle.release();
    Ok(result)
}

pub fn op_create(user_fn: Callback, commute: bool, op: HandleOut<Op>, large: bool) -> Result<()> {
    // SAFETY: this is `MPI_User_function` or its large-count form.
    let Some(function) = (unsafe { user_fn.cast::<UserFunction>() }) else {
        bail!(Arg, "user_fn is a null pointer")
    };
    let most = if large { usize::MAX } else { i32::MAX as usize };
    op.set(Op::user(commute, move |Operands { left, right, count, datatype }| {
        let call = |mut handle| {
            for first in (0..count).step_by(most) {
                let (offset, mut length) =
                    (first as isize * datatype.extent(), most.min(count - first) as i64);
                // SAFETY: both operands hold these elements, as the function expects.
                unsafe {
                    function(
                        left.wrapping_offset(offset),
                        right.wrapping_offset(offset),
                        &mut length,
                        &mut handle,
                    )
                };
            }
        };
        with_handle(datatype, call).expect("room for one more datatype handle");
    }))
}

pub fn op_free(op: HandleOut<Op>) -> Result<()> {
    op.free().map(drop)
}

pub fn op_commutative(op: &Op, commute: Out<i32>) -> Result<()> {
    commute.give(op.is_commutative())
}

pub fn reduce_local(inbuf: Buffer, inoutbuf: Buffer, count: i64, datatype: &Datatype, op: &Op) -> Result<()> {
    op.reduce_local(&inbuf.span(count, datatype)?, &inoutbuf.span(count, datatype)?, datatype)
}
