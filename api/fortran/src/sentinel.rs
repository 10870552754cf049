//! Fortran's sentinels, which are the addresses of variables in MPICH's common blocks. A program that has the
//! blocks too provides them, so these definitions must stay open to the dynamic linker's choice.

use crate::{Place, c};

// The linker warns unless size and alignment are the program's, and no Rust type is smaller than its alignment.
std::arch::global_asm!(
    ".comm mpipriv1_, 28, 16",
    ".comm mpipriv2_, 24, 16",
    ".comm mpiprivc_, 2, 16",
    ".comm mpifcmb5_, 4, 16",
    ".comm mpifcmb9_, 4, 16",
    ".comm mpifcmba_, 4, 16",
);

unsafe extern "C" {
    #[link_name = "mpipriv1_"]
    static mut BOTTOM_IN_PLACE_STATUS: u8;
    #[link_name = "mpipriv2_"]
    static mut STATUSES_ERRCODES: u8;
    #[link_name = "mpiprivc_"]
    static mut ARGVS_ARGV: u8;
    #[link_name = "mpifcmb5_"]
    static mut UNWEIGHTED: u8;
    #[link_name = "mpifcmb9_"]
    static mut WEIGHTS_EMPTY: u8;
    #[link_name = "mpifcmba_"]
    static mut BUFFER_AUTOMATIC: u8;
}

/// The address so many bytes into a block.
macro_rules! inside {
    ($block:ident + $bytes:literal) => {
        (&raw mut $block).cast::<std::ffi::c_void>().wrapping_byte_add($bytes)
    };
}

#[inline(always)]
fn translate<const N: usize>(place: Place, sentinels: [(Place, i32); N]) -> Place {
    sentinels
        .iter()
        .fold(place, |kept, &(sentinel, in_c)| if place == sentinel { in_c as isize as Place } else { kept })
}

#[inline(always)]
pub fn buffer(place: Place) -> Place {
    let bottom = (inside!(BOTTOM_IN_PLACE_STATUS + 0), c::MPI_BOTTOM);
    let in_place = (inside!(BOTTOM_IN_PLACE_STATUS + 4), c::MPI_IN_PLACE);
    translate(place, [bottom, in_place, (inside!(BUFFER_AUTOMATIC + 0), c::MPI_BUFFER_AUTOMATIC)])
}

pub fn detached(place: Place) -> Place {
    if place as isize == c::MPI_BUFFER_AUTOMATIC as isize { inside!(BUFFER_AUTOMATIC + 0) } else { place }
}

#[inline(always)]
fn ignored_statuses() -> [Place; 2] {
    [inside!(BOTTOM_IN_PLACE_STATUS + 8), inside!(STATUSES_ERRCODES + 0)]
}

#[inline(always)]
pub fn status(place: Place) -> Place {
    translate(place, ignored_statuses().map(|ignored| (ignored, c::MPI_STATUS_IGNORE)))
}

pub fn weights(place: Place) -> Place {
    translate(
        place,
        [(inside!(UNWEIGHTED + 0), c::MPI_UNWEIGHTED), (inside!(WEIGHTS_EMPTY + 0), c::MPI_WEIGHTS_EMPTY)],
    )
}

pub fn errcodes(place: Place) -> Place {
    translate(place, [(inside!(STATUSES_ERRCODES + 20), c::MPI_ERRCODES_IGNORE)])
}

pub fn is_no_arguments(place: Place) -> bool {
    place == inside!(ARGVS_ARGV + 0) || place == inside!(ARGVS_ARGV + 1)
}

unsafe extern "C" {
    static mut MPI_F_STATUS_IGNORE: Place;
    static mut MPI_F_STATUSES_IGNORE: Place;
    static mut MPI_F08_STATUS_IGNORE: Place;
    static mut MPI_F08_STATUSES_IGNORE: Place;
}

/// Tells C programs where Fortran's ignored statuses are, as the library loads.
#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: unsafe extern "C" fn() = {
    unsafe extern "C" fn publish() {
        [MPI_F_STATUS_IGNORE, MPI_F_STATUSES_IGNORE] = ignored_statuses();
        [MPI_F08_STATUS_IGNORE, MPI_F08_STATUSES_IGNORE] = ignored_statuses();
    }
    publish
};
