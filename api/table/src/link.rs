//! Writes what turns the one archive of the C binding into an ABI's library.

use std::collections::BTreeMap;

use crate::constant::{self, Value};
use crate::{Abi, emit, function};

/// What MPICH's library exports beyond the table.
const MPICH_VARIABLES: [&str; 4] =
    ["MPI_F_STATUS_IGNORE", "MPI_F_STATUSES_IGNORE", "MPI_F08_STATUS_IGNORE", "MPI_F08_STATUSES_IGNORE"];

/// A linker script that exports some names and hides all others.
#[derive(Default)]
pub(crate) struct Script {
    /// What each name stands for.
    exports: BTreeMap<String, String>,
}

impl Script {
    pub fn export(&mut self, name: &str, symbol: &str) {
        self.exports.insert(name.to_owned(), symbol.to_owned());
    }

    /// `patterns` are exported too, if anything defines them.
    pub fn finish(self, patterns: &[&str]) -> String {
        let mut text = String::new();
        for (name, symbol) in &self.exports {
            if name == symbol {
                emit!(text, "EXTERN({symbol})");
            } else {
                emit!(text, "EXTERN({symbol}) {name} = {symbol};");
            }
        }
        let names: Vec<&str> =
            self.exports.keys().map(String::as_str).chain(patterns.iter().copied()).collect();
        text + &format!("VERSION {{ {{ global: {}; local: *; }}; }}\n", names.join(";\n"))
    }
}

/// It chooses the ABI's constants, and gives each function its `MPI_` name.
pub fn script(abi: Abi) -> String {
    let mut script = Script::default();
    for function in function::all().into_iter().filter(|function| function.is_in(abi)) {
        let twin = format!("P{}", function.name);
        script.export(&function.name, &twin);
        script.export(&twin, &twin);
    }
    for constant in constant::all() {
        match constant.value(abi) {
            Value::Variable => script.export(constant.name, constant.name),
            Value::Function(function) => script.export(function, function),
            Value::Absent | Value::Number(_) => {}
        }
    }
    if abi == Abi::Mpich {
        MPICH_VARIABLES.iter().for_each(|name| script.export(name, name));
    }
    format!(
        "EXTERN(tutti_constants_{0}) tutti_constants = tutti_constants_{0};\n{1}",
        abi.name(),
        script.finish(&[])
    )
}
