//! Writes what turns the one archive of the C binding into an ABI's library.

use crate::bodies::Bodies;
use crate::constant::{self, Value};
use crate::{Abi, emit, function};

/// What MPICH's library exports beyond the table.
const MPICH_EXTRAS: [&str; 4] =
    ["MPI_F_STATUS_IGNORE", "MPI_F_STATUSES_IGNORE", "MPI_F08_STATUS_IGNORE", "MPI_F08_STATUSES_IGNORE"];

/// A linker script: it chooses the ABI's constants, gives each export its `MPI_` name, and hides the rest.
pub fn script(abi: Abi, bodies: &Bodies) -> String {
    let mut text =
        format!("EXTERN(tutti_constants_{0})\ntutti_constants = tutti_constants_{0};\n", abi.name());
    let (mut defined, mut aliases) = (Vec::new(), Vec::new());
    for function in function::all().into_iter().filter(|f| f.is_in(abi) && bodies.exports(f)) {
        emit!(text, "{0} = P{0};", function.name);
        defined.push(format!("P{}", function.name));
        aliases.push(function.name);
    }
    defined.extend(constant::all().iter().filter_map(|constant| match constant.value(abi) {
        Value::Variable => Some(constant.name.to_owned()),
        Value::Function(function) => Some(function.to_owned()),
        Value::Absent | Value::Number(_) => None,
    }));
    if abi == Abi::Mpich {
        defined.extend(MPICH_EXTRAS.map(str::to_owned));
    }
    defined.dedup();
    emit!(text, "EXTERN({})", defined.join("\n"));
    emit!(text, "VERSION {{ {{ global: {}; local: *; }}; }}", [defined, aliases].concat().join(";\n"));
    text
}
