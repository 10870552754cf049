//! Writes `mpi.h` for an ABI.

use crate::constant::{self, Constant, Value};
use crate::function::{self, Direction, Function, Parameter};
use crate::kind::{HANDLES, Kind};
use crate::{Abi, comma_separated, emit};

/// The constants of these enumerated types are members, which C++ needs.
const ENUMERATIONS: [(&str, &[&str]); 2] = [
    ("MPI_T_cb_safety", &["MPI_T_CB_REQUIRE_"]),
    ("MPI_T_source_order", &["MPI_T_SOURCE_ORDERED", "MPI_T_SOURCE_UNORDERED"]),
];

pub fn mpi_h(abi: Abi) -> String {
    include_str!("../mpi.h.in")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@TYPES@\n", &types(abi))
        .replace("@CONSTANTS@\n", &constants(abi))
        .replace("@FUNCTIONS@\n", &functions(abi))
}

fn types(abi: Abi) -> String {
    let mut text = String::from(match abi {
        Abi::Mpich => include_str!("../types-mpich.h"),
        Abi::Standard => include_str!("../types-standard.h"),
    });
    for handle in HANDLES {
        match (abi, handle) {
            (Abi::Mpich, "File") => emit!(text, "typedef struct ADIOI_FileD *MPI_File;"),
            (Abi::Mpich, _) => emit!(text, "typedef int MPI_{handle};"),
            (Abi::Standard, _) => emit!(text, "typedef struct MPI_ABI_{handle} *MPI_{handle};"),
        }
    }
    for (name, prefixes) in ENUMERATIONS {
        let members = constant::all().into_iter().filter(|constant| is_member(constant, prefixes));
        let members = members.filter_map(|member| Some(format!("{} = {}", member.name, member.number(abi)?)));
        emit!(text, "typedef enum {name} {{ {} }} {name};", comma_separated(members));
    }
    text
}

fn is_member(constant: &Constant, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| constant.name.starts_with(prefix))
}

fn constants(abi: Abi) -> String {
    let mut text = String::new();
    for constant in constant::all() {
        let Constant { name, c_type, .. } = constant;
        let is_handle = HANDLES.iter().any(|handle| c_type.strip_prefix("MPI_") == Some(handle));
        match constant.value(abi) {
            _ if ENUMERATIONS.iter().any(|(_, prefixes)| is_member(&constant, prefixes)) => {}
            Value::Absent => {}
            // Build systems read MPI_VERSION as text, so it has no parentheses.
            Value::Number(number @ 0..) if c_type == "int" => emit!(text, "#define {name} {number}"),
            Value::Number(number) if c_type == "int" => emit!(text, "#define {name} ({number})"),
            Value::Number(number) if is_handle => emit!(text, "#define {name} (({c_type}){number:#x})"),
            Value::Number(number) => emit!(text, "#define {name} (({c_type}){number})"),
            Value::Variable => emit!(text, "extern {c_type} const {name};"),
            Value::Function(function) => emit!(text, "#define {name} (({c_type}){function})"),
        }
    }
    text
}

/// A parameter as C declares it.
pub fn declaration(parameter: &Parameter) -> String {
    let Parameter { name, kind, direction, .. } = *parameter;
    let constant = if direction == Direction::In { "const " } else { "" };
    match kind {
        Kind::Range => format!("int {name}[][3]"),
        Kind::State | Kind::SmallState => format!("void *{name}"),
        // Not `[]`, for which compilers warn about sentinels such as MPI_STATUSES_IGNORE.
        _ if parameter.is_pointer() => format!("{constant}{} *{name}", kind.in_c()),
        _ => format!("{} {name}", kind.in_c()).replace("* ", "*"),
    }
}

fn prototype(function: &Function, prefix: &str) -> String {
    let dots = function.variadic.then(|| "...".to_owned());
    let parameters = comma_separated(function.parameters.iter().map(declaration).chain(dots));
    // The removed functions are older than the standard's use of `const`, and profilers redefine them so.
    let parameters = if function.removed { parameters.replace("const ", "") } else { parameters };
    let parameters = if parameters.is_empty() { "void" } else { &parameters };
    format!("{} {prefix}{}({parameters});", function.result.unwrap_or(Kind::Int).in_c(), function.name)
}

fn functions(abi: Abi) -> String {
    let mut text = String::new();
    for prefix in ["", "P"] {
        for function in function::all().iter().filter(|function| function.is_in(abi)) {
            // Programs test for the extensions by their types, which we do not have.
            if function.name.starts_with("MPI_") {
                emit!(text, "{}", prototype(function, prefix));
            }
        }
    }
    text
}
