//! Writes `mpif.h` and the source of the modules. They hold no procedure, only interfaces to `libmpifort`'s.

use std::collections::BTreeMap;

use super::entries::outlives_call;
use super::{Binding, Procedure, has_cptr_twin};
use crate::constant::{self, Constant};
use crate::function::{Direction, Parameter};
use crate::kind::{HANDLES, Kind};
use crate::{Abi, emit};

const PREDEFINED_KEYS: &str = "TAG_UB HOST IO WTIME_IS_GLOBAL UNIVERSE_SIZE LASTUSEDCODE APPNUM \
                               WIN_BASE WIN_SIZE WIN_DISP_UNIT WIN_CREATE_FLAVOR WIN_MODEL";
const OWN_INTEGERS: [(&str, i32); 8] = [
    ("MPI_INTEGER_KIND", 4),
    ("MPI_ADDRESS_KIND", 8),
    ("MPI_COUNT_KIND", 8),
    ("MPI_OFFSET_KIND", 8),
    ("MPI_STATUS_SIZE", 5),
    ("MPI_SOURCE", 3),
    ("MPI_TAG", 4),
    ("MPI_ERROR", 5),
];
const SENTINELS: &str = include_str!("../../fortran/sentinels.f");
const LEGACY: &str = include_str!("../../fortran/legacy.f");

pub fn mpif_h() -> String {
    let head = "! Tutti's Fortran interface to MPI 5.0, for fixed and for free form.\n";
    [head, &constants(Binding::Legacy), SENTINELS, LEGACY, include_str!("../../fortran/functions.f")].concat()
}

pub fn source() -> String {
    let typed_statuses = SENTINELS
        .replace("INTEGER MPI_STATUS_IGNORE(5)", "TYPE(MPI_Status) MPI_STATUS_IGNORE")
        .replace("INTEGER MPI_STATUSES_IGNORE(5,1)", "TYPE(MPI_Status) MPI_STATUSES_IGNORE(1)");
    include_str!("../../fortran/modules.f90.in")
        .replace("@HANDLES@\n", &handles())
        .replace(
            "@MPI@\n",
            &[&constants(Binding::Legacy), SENTINELS, LEGACY, &interfaces(Binding::Legacy)].concat(),
        )
        .replace("@MPI_F08@\n", &[constants(Binding::F08), typed_statuses, interfaces(Binding::F08)].concat())
}

/// A constant's value in MPICH's Fortran, where strings have no terminator.
fn value(constant: &Constant) -> Option<i32> {
    let (name, number) = (constant.name, constant.number(Abi::Mpich)?);
    let is_c_only =
        constant.c_type.ends_with('*') || name.starts_with("MPI_T_") || name.starts_with("MPI_F_");
    let is_key = PREDEFINED_KEYS.split(' ').any(|key| name == format!("MPI_{key}"));
    (!is_c_only).then(|| number + i32::from(is_key) - i32::from(name.starts_with("MPI_MAX_")))
}

fn constants(binding: Binding) -> String {
    let mut text = String::new();
    let mut declare = |kind: &str, name: &str, value: &str| {
        emit!(text, "      {kind} {name}\n      PARAMETER ({name}={value})");
    };
    for constant in constant::all() {
        let Some(value) = value(&constant) else { continue };
        match constant.c_type {
            "MPI_Offset" => declare("INTEGER(KIND=8)", constant.name, &value.to_string()),
            handle if handle != "int" && binding == Binding::F08 => {
                declare(&format!("TYPE({handle})"), constant.name, &format!("{handle}({value})"));
            }
            _ => declare("INTEGER", constant.name, &value.to_string()),
        }
    }
    OWN_INTEGERS.iter().for_each(|(name, value)| declare("INTEGER", name, &value.to_string()));
    for name in ["MPI_SUBARRAYS_SUPPORTED", "MPI_ASYNC_PROTECTS_NONBLOCKING"] {
        declare("LOGICAL", name, if binding == Binding::F08 { ".TRUE." } else { ".FALSE." });
    }
    text
}

fn handles() -> String {
    let mut text = String::new();
    for handle in HANDLES {
        emit!(text, "type, bind(c) :: MPI_{handle}\n  integer(c_int) :: MPI_VAL\nend type");
        for (operator, relation) in [("==", "eq"), ("/=", "neq")] {
            emit!(
                text,
                "interface operator({operator})\n  elemental logical function MPI_{handle}_{relation}(a, b)"
            );
            emit!(
                text,
                "    import\n    type(MPI_{handle}), intent(in) :: a, b\n  end function\nend interface"
            );
        }
    }
    text
}

/// A parameter's type and its shape.
fn type_and_shape(procedure: &Procedure, parameter: &Parameter) -> (String, &'static str) {
    let is_f08 = procedure.binding == Binding::F08;
    let shape = if parameter.array { "(*)" } else { "" };
    let (name, shape) = match parameter.kind {
        Kind::Handle(handle) if is_f08 => return (format!("type(MPI_{handle})"), shape),
        Kind::Callback(callback) if is_f08 => return (format!("procedure(MPI_{callback})"), ""),
        Kind::Callback(_) => ("external", ""),
        Kind::Status if is_f08 => ("type(MPI_Status)", shape),
        Kind::Status => ("integer", if parameter.array { "(5,*)" } else { "(*)" }),
        Kind::Buffer if is_f08 && outlives_call(&procedure.function) => ("type(*), asynchronous", "(..)"),
        Kind::Buffer if is_f08 => ("type(*)", "(..)"),
        Kind::Address if is_f08 => ("type(c_ptr)", ""),
        Kind::Buffer => ("type(*)", "(*)"),
        Kind::Address if parameter.name == "buffer_addr" => ("type(*)", "(*)"),
        Kind::Aint if procedure.function.removed => ("integer", shape),
        Kind::Aint | Kind::Bytes | Kind::Large | Kind::Offset | Kind::Address | Kind::State => {
            ("integer(8)", shape)
        }
        Kind::Flag => ("logical", shape),
        Kind::Range => ("integer", "(3,*)"),
        Kind::String => ("character(len=*)", ""),
        Kind::Strings => ("character(len=*)", "(*)"),
        Kind::Argvs => ("character(len=*)", "(count,*)"),
        _ => ("integer", shape),
    };
    (name.to_owned(), shape)
}

fn declarations(procedure: &Procedure) -> String {
    let mut text = String::new();
    for parameter in procedure.parameters() {
        let (kind, shape) = type_and_shape(procedure, parameter);
        let is_read = parameter.direction == Direction::In && !matches!(parameter.kind, Kind::Callback(_));
        let intent = if is_read && procedure.binding == Binding::F08 { ", intent(in)" } else { "" };
        if kind == "type(*)" && shape == "(*)" {
            emit!(text, "    !GCC$ ATTRIBUTES NO_ARG_CHECK :: {}", parameter.name);
        }
        emit!(text, "    {kind}{intent} :: {}{shape}", parameter.name);
    }
    if procedure.has_ierror() {
        emit!(
            text,
            "    integer{} :: ierror",
            if procedure.binding == Binding::F08 { ", optional" } else { "" }
        );
    }
    text
}

fn interface_body(procedure: &Procedure, name: &str, declarations: &str) -> String {
    let names = procedure
        .parameters()
        .map(|parameter| parameter.name)
        .chain(procedure.has_ierror().then_some("ierror"));
    let (result, unit) = match procedure.function.result {
        None => ("", "subroutine"),
        Some(Kind::Double) => ("real(8) ", "function"),
        Some(_) => ("integer(8) ", "function"),
    };
    format!(
        "  {result}{unit} {name}({})\n    import\n{declarations}  end {unit}\n",
        names.collect::<Vec<_>>().join(", ")
    )
}

fn interfaces(binding: Binding) -> String {
    // By generic name. The plain interfaces of `use mpi` have none.
    let mut generics = BTreeMap::<String, String>::new();
    let mut previous = String::new();
    for procedure in Procedure::all(binding) {
        let (function, declarations) = (&procedure.function, declarations(&procedure));
        // A large-count form follows its twin. It is left out if only its kinds' names differ.
        if std::mem::replace(&mut previous, declarations.clone()) == declarations && function.large {
            continue;
        }
        // Overloading cannot tell callbacks apart.
        let has_callback =
            procedure.parameters().any(|parameter| matches!(parameter.kind, Kind::Callback(_)));
        let generic = function.name.strip_suffix("_c").filter(|_| !has_callback).unwrap_or(&function.name);
        for prefix in ["", "P"] {
            let is_generic = binding == Binding::F08 || has_cptr_twin(&procedure);
            let block = generics
                .entry(if is_generic { format!("{prefix}{generic}") } else { String::new() })
                .or_default();
            let name = format!("{prefix}{}", procedure.name());
            *block += &interface_body(&procedure, &name, &declarations);
            if has_cptr_twin(&procedure) {
                let with_pointer = declarations.replace("integer(8) :: baseptr", "type(c_ptr) :: baseptr");
                *block += &interface_body(&procedure, &format!("{name}_cptr"), &with_pointer);
            }
        }
    }
    generics.iter().map(|(generic, block)| format!("interface {generic}\n{block}end interface\n")).collect()
}
