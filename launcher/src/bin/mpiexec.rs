//! `mpiexec` and `mpirun`.

fn main() {
    std::process::exit(tutti_launcher::mpiexec(std::env::args_os().skip(1).collect()));
}
