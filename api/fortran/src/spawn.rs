//! Spawning. A blank string ends a list of arguments, and only the root's lists may be read.

use std::ptr;

use crate::convert::{TextIn, finish, int, place_of};
use crate::{Place, c, sentinel};

/// Strings and the C array that points to them, which a null pointer ends.
struct List {
    _strings: Vec<TextIn>,
    pointers: Vec<Place>,
}

impl List {
    fn new(strings: impl Iterator<Item = TextIn>) -> Self {
        let mut strings: Vec<TextIn> = strings.collect();
        let pointers = strings.iter_mut().map(TextIn::place).chain([ptr::null_mut()]).collect();
        Self { _strings: strings, pointers }
    }

    fn place(&mut self) -> Place {
        self.pointers.as_mut_ptr().cast()
    }
}

/// Every `step`th string of an array, from the one at `start`.
unsafe fn strings(array: Place, length: usize, start: usize, step: usize) -> impl Iterator<Item = TextIn> {
    let string =
        move |index: usize| TextIn::new(array.byte_add(index * length as u32 as usize), length, false);
    (start..).step_by(step).map(string)
}

/// The arguments of one command among `commands`, each of which has a row of the array.
unsafe fn arguments(array: Place, length: usize, command: usize, commands: usize) -> List {
    let most = if sentinel::is_no_arguments(array) { 0 } else { usize::MAX };
    List::new(
        strings(array, length, command, commands).take(most).take_while(|argument| !argument.is_blank()),
    )
}

unsafe fn is_root(root: Place, comm: Place) -> bool {
    let mut rank = c::MPI_UNDEFINED;
    c::MPI_Comm_rank(int(comm), place_of(&mut rank));
    rank == int(root)
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn pmpi_comm_spawn_(
    command: Place,
    argv: Place,
    maxprocs: Place,
    info: Place,
    root: Place,
    comm: Place,
    intercomm: Place,
    errcodes: Place,
    ierror: Place,
    command_length: usize,
    argv_length: usize,
) {
    let mut command = TextIn::new(command, command_length, false);
    let mut argv = is_root(root, comm).then(|| arguments(argv, argv_length, 0, 1));
    let (argv, errcodes) = (argv.as_mut().map_or(ptr::null_mut(), List::place), sentinel::errcodes(errcodes));
    finish(
        ierror,
        c::MPI_Comm_spawn(
            command.place(),
            argv,
            int(maxprocs),
            int(info),
            int(root),
            int(comm),
            intercomm,
            errcodes,
        ),
    );
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn pmpi_comm_spawn_multiple_(
    count: Place,
    commands: Place,
    argvs: Place,
    maxprocs: Place,
    infos: Place,
    root: Place,
    comm: Place,
    intercomm: Place,
    errcodes: Place,
    ierror: Place,
    command_length: usize,
    argv_length: usize,
) {
    let readable = if is_root(root, comm) { int(count).max(0) as usize } else { 0 };
    let mut commands = List::new(strings(commands, command_length, 0, 1).take(readable));
    let mut lists: Vec<List> =
        (0..readable).map(|command| arguments(argvs, argv_length, command, readable)).collect();
    let mut argvs: Vec<Place> = lists.iter_mut().map(List::place).collect();
    let (argvs, errcodes) = (argvs.as_mut_ptr().cast(), sentinel::errcodes(errcodes));
    finish(
        ierror,
        c::MPI_Comm_spawn_multiple(
            int(count),
            commands.place(),
            argvs,
            maxprocs,
            infos,
            int(root),
            int(comm),
            intercomm,
            errcodes,
        ),
    );
}
