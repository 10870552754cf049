//! Calls whose callbacks differ between the languages. C is given ours, which call the program's.
//! Reductions and error handlers need none of this, since C already passes their arguments by address.

use crate::convert::{TextIn, finish, long};
use crate::{Place, c};

fn code_from(callback: impl FnOnce(&mut i32)) -> i32 {
    let mut code = c::MPI_SUCCESS;
    callback(&mut code);
    code
}

struct Generalized {
    query: unsafe extern "C" fn(Place, Place, &mut i32),
    free: unsafe extern "C" fn(Place, &mut i32),
    cancel: unsafe extern "C" fn(Place, &i32, &mut i32),
    /// The program's variable itself: programs written for MPICH expect their callbacks to change it.
    state: Place,
}

unsafe extern "C" fn query(request: &Generalized, status: Place) -> i32 {
    code_from(|code| (request.query)(request.state, status, code))
}

unsafe extern "C" fn free(request: Box<Generalized>) -> i32 {
    code_from(|code| (request.free)(request.state, code))
}

unsafe extern "C" fn cancel(request: &Generalized, is_complete: i32) -> i32 {
    code_from(|code| (request.cancel)(request.state, &is_complete, code))
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn pmpi_grequest_start_(
    query_fn: unsafe extern "C" fn(Place, Place, &mut i32),
    free_fn: unsafe extern "C" fn(Place, &mut i32),
    cancel_fn: unsafe extern "C" fn(Place, &i32, &mut i32),
    state: Place,
    request: Place,
    ierror: Place,
) {
    let ours =
        Box::into_raw(Box::new(Generalized { query: query_fn, free: free_fn, cancel: cancel_fn, state }));
    finish(
        ierror,
        c::MPI_Grequest_start(query as Place, free as Place, cancel as Place, ours.cast(), request),
    );
}

/// A count of either width is passed as 64 bits, whose low half is the default integer.
type Convert = unsafe extern "C" fn(Place, &i32, &i64, Place, &i64, &i64, &mut i32);
type Measure = unsafe extern "C" fn(&i32, Place, &i64, &mut i32);

struct Representation {
    conversions: [Convert; 2],
    extent: Measure,
    state: i64,
}

unsafe extern "C" fn convert<const WHICH: usize>(
    user: Place,
    datatype: i32,
    count: i32,
    file: Place,
    position: i64,
    ours: &Representation,
) -> i32 {
    code_from(|code| {
        ours.conversions[WHICH](user, &datatype, &count.into(), file, &position, &ours.state, code)
    })
}

unsafe extern "C" fn measure(datatype: i32, extent: Place, ours: &Representation) -> i32 {
    code_from(|code| (ours.extent)(&datatype, extent, &ours.state, code))
}

/// `MPI_CONVERSION_FN_NULL`, which is known by its address and never called.
#[unsafe(no_mangle)]
unsafe extern "C" fn tutti_no_conversion(
    _: Place,
    _: &i32,
    _: &i64,
    _: Place,
    _: &i64,
    _: &i64,
    code: &mut i32,
) {
    *code = c::MPI_ERR_CONVERSION;
}

unsafe extern "C" {
    // A program that is not position-independent has an address of its own for each of these names.
    fn mpi_conversion_fn_null_();
    fn mpi_conversion_fn_null_c_();
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn pmpi_register_datarep_(
    name: Place,
    read: Convert,
    write: Convert,
    extent: Measure,
    state: Place,
    ierror: Place,
    length: usize,
) {
    let nulls = [mpi_conversion_fn_null_ as Place, mpi_conversion_fn_null_c_ as Place];
    let unless_null =
        |theirs: Convert, ours| if nulls.contains(&(theirs as Place)) { std::ptr::null_mut() } else { ours };
    let (reading, writing) =
        (unless_null(read, convert::<0> as Place), unless_null(write, convert::<1> as Place));
    // A representation can never be removed.
    let ours =
        Box::into_raw(Box::new(Representation { conversions: [read, write], extent, state: long(state) }));
    let mut name = TextIn::new(name, length, false);
    finish(ierror, c::MPI_Register_datarep(name.place(), reading, writing, measure as Place, ours.cast()));
}
