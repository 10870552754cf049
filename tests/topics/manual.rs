//! The manual's links, `make` targets and commands. Its Rust code is run by the doctests of `tutti-mpi`.

use std::fs;
use std::path::{Path, PathBuf};

use tutti_tests::{Program, Run, prefix, root, tempdir};

fn pages() -> Vec<(PathBuf, String)> {
    let files =
        [root(), &root().join("docs")].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten();
    let pages =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The lines of a page's shell blocks.
fn commands(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines)
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        for target in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                target.contains("://") || path.parent().unwrap().join(target).exists(),
                "{path:?}: {target}"
            );
        }
    }
}

#[test]
fn make_has_the_targets() {
    let makefile = fs::read_to_string(root().join("Makefile")).unwrap();
    for (path, page) in pages() {
        let inline = page.split('`').skip(1).step_by(2);
        for words in commands(&page).chain(inline).filter_map(|command| command.strip_prefix("make ")) {
            let target = words.split_whitespace().next().filter(|word| !word.contains(['=', '#']));
            assert!(
                target.is_none_or(|target| makefile.contains(&format!("\n{target}:"))),
                "{path:?}: make {words}"
            );
        }
    }
}

/// Stands in for a program or a source that a command names.
fn provide(word: &str, folder: &Path, program: &Program) {
    let source = match Path::new(word).extension().and_then(|extension| extension.to_str()) {
        Some("c") => root().join("tests/programs/which_mpi.c"),
        Some("f90") => root().join("tests/programs/module.f90"),
        Some("f") => root().join("tests/programs/legacy.f"),
        None if word.starts_with("./") || word.starts_with("target/") => program.path().into(),
        _ => return,
    };
    let place = folder.join(word);
    if !place.exists() {
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        fs::copy(source, place).unwrap();
    }
}

#[test]
fn the_commands_that_compile_and_launch_work() {
    let (program, mut ran) = (Program::build("which_mpi.c"), 0);
    for (_, page) in pages() {
        let folder = tempdir().unwrap();
        // Python's are run with the wheel.
        for command in commands(&page).filter(|line| line.starts_with("mpi") && !line.contains("python")) {
            command.split_whitespace().for_each(|word| provide(word, folder.path(), &program));
            // Every host that the manual names is this one.
            let command = command.replace("mpiexec -H", "mpiexec --launcher fork -H");
            let shell = Run::new("sh").arg("-ec").arg(format!("PATH=$0/bin:$PATH; {command}")).arg(prefix());
            shell.env("CPATH", root().join("tests/programs")).current_dir(folder.path()).run().succeeds();
            ran += 1;
        }
    }
    assert!(ran >= 5, "only {ran} commands were found");
}
