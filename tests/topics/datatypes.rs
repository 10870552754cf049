//! Datatypes and reduction operations from C.

use tutti_tests::passes;

#[test]
fn datatypes_move_decode_pack_and_reduce() {
    passes("datatypes.c", &[1, 3]);
}
