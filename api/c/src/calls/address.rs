//! Addresses as integers.

use crate::prelude::*;

pub fn get_address(location: *mut u8, address: Out<i64>) -> Result<()> {
    address.give(location.expose_provenance() as i64)
}

pub fn aint_add(base: i64, disp: i64) -> i64 {
    base.wrapping_add(disp)
}

pub fn aint_diff(addr1: i64, addr2: i64) -> i64 {
    addr1.wrapping_sub(addr2)
}
