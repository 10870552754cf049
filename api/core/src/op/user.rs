//! A program's own operations. Collectives hold packed bytes, while the program's function expects aligned
//! elements laid out as its datatype says, so they are unpacked for it unless the two are the same.

#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_actors::Reducer;

use super::Reduction;
use crate::datatype::Datatype;

/// Two buffers of `count` elements of `datatype`. The result replaces `right`.
pub struct Operands<'a> {
    pub left: *const u8,
    pub right: *mut u8,
    pub count: usize,
    pub datatype: &'a Datatype,
}

pub(super) struct Function {
    pub commutative: bool,
    pub combine: Box<dyn Fn(Operands<'_>) + Send + Sync>,
}

/// Memory for elements, aligned for any basic type.
struct Unpacked {
    _memory: Vec<u128>,
    base: *mut u8,
}

impl Unpacked {
    fn new(datatype: &Datatype, count: usize, packed: &[u8]) -> Self {
        let geometry = datatype.geometry();
        let (lowest, bytes) = geometry.footprint(count).expect("a span of this many elements was made");
        // A function may copy whole structs, so their padding is there too.
        let margin = datatype.extent().unsigned_abs().next_multiple_of(16);
        let mut memory = vec![0u128; (bytes + 2 * margin) / 16 + 2];
        let base = memory.as_mut_ptr().cast::<u8>().wrapping_add(margin).wrapping_offset(-(lowest & !15));
        // SAFETY: the footprint of `count` elements at `base` lies within `memory`.
        unsafe { geometry.layout.unpack(base, 0, packed.as_ptr(), packed.len()) };
        Self { _memory: memory, base }
    }
}

impl Function {
    pub fn on_packed(self: &Arc<Self>, datatype: &Datatype) -> Reduction {
        let (function, datatype) = (self.clone(), datatype.clone());
        let element_bytes = datatype.size().max(1);
        let reducer = Reducer::Callback(Arc::new(move |left, right| function.call(&datatype, left, right)));
        Reduction { reducer, element_bytes, commutative: self.commutative }
    }

    fn call(&self, datatype: &Datatype, left: &[u8], right: &mut [u8]) {
        assert_eq!(left.len(), right.len());
        let Some(count @ 1..) = right.len().checked_div(datatype.size()) else { return };
        let aligned = (left.as_ptr().addr() | right.as_ptr().addr()).is_multiple_of(datatype.alignment());
        if aligned && datatype.layout().dense_offset(2) == Some(0) {
            return (self.combine)(Operands {
                left: left.as_ptr(),
                right: right.as_mut_ptr(),
                count,
                datatype,
            });
        }
        let [operand, result] = [left, right].map(|packed| Unpacked::new(datatype, count, packed));
        (self.combine)(Operands { left: operand.base, right: result.base, count, datatype });
        // SAFETY: `result` holds the elements that were unpacked from `right`.
        unsafe { datatype.layout().pack(result.base, 0, right.as_mut_ptr(), right.len()) };
    }
}
