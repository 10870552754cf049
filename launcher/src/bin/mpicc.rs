//! Every compiler wrapper; the name that it is called by says which.

fn main() {
    std::process::exit(tutti_launcher::compile(std::env::args_os().collect()));
}
