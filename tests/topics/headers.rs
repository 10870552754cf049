//! Our headers and libraries against MPICH's, for both ABIs.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tutti_tests::{Run, peer, prefix, root, tempdir};

/// The include folder and flags of each side, and the library's name.
struct Abi {
    ours: PathBuf,
    their_flag: &'static str,
    library: &'static str,
    column: usize,
}

fn abis() -> [Abi; 2] {
    let include = prefix().join("include");
    [
        Abi { ours: include.join("abi"), their_flag: "-DMPI_ABI", library: "libmpi_abi.so.1", column: 2 },
        Abi { ours: include, their_flag: "-UMPI_ABI", library: "libmpi.so.12", column: 1 },
    ]
}

fn compiler(include: &Path, flag: &str) -> Run {
    Run::new("cc").args(["-Wall", "-Werror", flag, "-I"]).arg(include)
}

/// What a program prints for each expression.
fn evaluate(compiler: Run, expressions: &[String]) -> String {
    let folder = tempdir().unwrap();
    let lines: String = expressions.iter().map(|expression| format!("SHOW({expression});\n")).collect();
    let show = r#"#define SHOW(x) printf("%s %lld of %zu bytes\n", #x, (long long)(x), sizeof(x))"#;
    let source =
        format!("#include <mpi.h>\n#include <stddef.h>\n#include <stdio.h>\n{show}\nint main() {{{lines}}}");
    let program = folder.path().join("show");
    compiler.args(["-x", "c", "-", "-o"]).arg(&program).input(source).run().succeeds();
    Run::new(program).run().succeeds().stdout
}

#[test]
fn constants_and_layouts_are_mpichs() {
    let table = fs::read_to_string(root().join("api/table/constants.txt")).unwrap();
    for abi in abis() {
        let rows = table.lines().filter(|row| row.starts_with("MPI_"));
        let rows = rows.map(|row| row.split_whitespace().collect::<Vec<_>>());
        let numbers = rows.filter(|row| row[abi.column].ends_with(|last: char| last.is_ascii_digit()));
        let mut expressions: Vec<String> = numbers.map(|row| row[0].to_owned()).collect();
        assert!(expressions.len() > 300);
        expressions.extend(["Status", "Aint", "Count", "Offset"].map(|name| format!("sizeof(MPI_{name})")));
        expressions
            .extend(["SOURCE", "TAG", "ERROR"].map(|name| format!("offsetof(MPI_Status, MPI_{name})")));
        let ours = evaluate(compiler(&abi.ours, "-pedantic"), &expressions);
        let theirs = evaluate(compiler(&peer("mpich").join("include"), abi.their_flag), &expressions);
        ours.lines().zip(theirs.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    }
}

/// C refuses a second declaration of a function that differs from the first.
#[test]
fn prototypes_are_mpichs() {
    for abi in abis() {
        let header = fs::read_to_string(abi.ours.join("mpi.h")).unwrap();
        let prototypes: Vec<&str> = header.lines().filter(|line| line.contains(" PMPI_")).collect();
        assert!(prototypes.len() > 650);
        // Parentheses keep MPICH's macros for c2f and f2c out of the way.
        let shielded =
            prototypes.iter().map(|line| line.replacen('(', ")(", 1).replacen(" PMPI_", " (PMPI_", 1));
        let source = format!("#include <mpi.h>\n{}", shielded.collect::<Vec<_>>().join("\n"));
        let compiler = compiler(&peer("mpich").join("include"), abi.their_flag);
        compiler
            .args(["-Wno-array-parameter", "-fsyntax-only", "-x", "c", "-"])
            .input(source)
            .run()
            .succeeds();
    }
}

#[test]
fn headers_suit_old_c_and_new_cxx() {
    for abi in abis() {
        for (language, standard) in [("c", "-std=c99"), ("c++", "-std=c++11"), ("c++", "-std=c++20")] {
            let compiler = compiler(&abi.ours, standard).args(["-Wextra", "-pedantic", "-fsyntax-only"]);
            compiler.args(["-x", language, "-"]).input("#include <mpi.h>\n").run().succeeds();
        }
    }
}

#[test]
fn libraries_export_only_mpi_and_each_function_twice() {
    for abi in abis() {
        let nm = Run::new("nm").args(["-D", "--defined-only"]).arg(prefix().join("lib").join(abi.library));
        let listing = nm.run().succeeds().stdout;
        let functions: BTreeSet<&str> =
            listing.lines().filter_map(|line| Some(line.split_once(" T ")?.1)).collect();
        assert!(functions.contains("MPI_Send"));
        for name in &functions {
            assert!(name.trim_start_matches('P').starts_with("MPI"), "{name}");
            assert!(!name.starts_with("MPI_") || functions.contains(&*format!("P{name}")), "{name}");
        }
    }
}

fn exports(libraries: &[PathBuf]) -> BTreeSet<String> {
    let nm = Run::new("nm").args(["-D", "--defined-only", "--just-symbols"]).args(libraries);
    nm.run().succeeds().stdout.lines().map(str::to_owned).collect()
}

#[test]
fn every_function_of_the_standard_abi_is_exported() {
    let ours = exports(&[prefix().join("lib/libmpi_abi.so.1")]);
    let header = fs::read_to_string(peer("mpich").join("include/mpi_abi.h")).unwrap();
    let declared = header.lines().filter_map(|line| Some(line.split_once(" PMPI_")?.1.split_once('(')?.0));
    let names: Vec<String> = declared.map(|name| format!("MPI_{name}")).collect();
    let absent: Vec<_> = names.iter().filter(|&name| !ours.contains(name)).collect();
    assert!(names.len() > 650);
    assert!(absent.is_empty(), "{absent:?}");
}

#[test]
fn what_real_programs_import_is_exported() {
    let ours = exports(&["libmpi.so.12", "libmpifort.so.12"].map(|name| prefix().join("lib").join(name)));
    let imports = fs::read_to_string(root().join("tests/conformance/inputs/imports.txt")).unwrap();
    let absent: Vec<_> = imports.lines().filter(|&name| !ours.contains(name)).collect();
    assert!(absent.is_empty(), "{absent:?}");
}
