//! What the MPICH ABI exports besides MPI's functions.
#![allow(unsafe_code)]

use std::sync::atomic::AtomicUsize;

// These hold the standard ABI's values, so that the same comparisons serve both ABIs.
#[unsafe(no_mangle)]
static MPI_UNWEIGHTED: usize = 10;
#[unsafe(no_mangle)]
static MPI_WEIGHTS_EMPTY: usize = 11;
#[unsafe(no_mangle)]
static MPI_T_PVAR_ALL_HANDLES: usize = 1;

// libmpifort stores the addresses of its sentinels here when it is loaded.
#[unsafe(no_mangle)]
static MPI_F_STATUS_IGNORE: AtomicUsize = AtomicUsize::new(0);
#[unsafe(no_mangle)]
static MPI_F_STATUSES_IGNORE: AtomicUsize = AtomicUsize::new(0);
#[unsafe(no_mangle)]
static MPI_F08_STATUS_IGNORE: AtomicUsize = AtomicUsize::new(0);
#[unsafe(no_mangle)]
static MPI_F08_STATUSES_IGNORE: AtomicUsize = AtomicUsize::new(0);

/// `MPI_COMM_DUP_FN` and its kin.
#[unsafe(export_name = "MPIR_Dup_fn")]
pub(crate) unsafe extern "C" fn duplicate_attribute(
    _object: usize,
    _keyval: i32,
    _extra_state: usize,
    value: usize,
    copy: *mut usize,
    flag: *mut i32,
) -> i32 {
    // SAFETY: a copy callback is given a place for each of its results.
    unsafe {
        copy.write(value);
        flag.write(1);
    }
    0
}
