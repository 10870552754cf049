//! Fortran: the entries of `libmpifort`, their linker names, `mpif.h` and the modules.

pub mod entries;
pub mod link;
pub mod modules;

use crate::function::{self, Function, Parameter};
use crate::kind::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Binding {
    /// `mpif.h` and `use mpi`.
    Legacy,
    F08,
}

/// A function in one binding.
struct Procedure {
    function: Function,
    binding: Binding,
}

impl Procedure {
    fn all(binding: Binding) -> impl Iterator<Item = Self> {
        let exists = move |function: &Function| match binding {
            Binding::Legacy => !function.large,
            Binding::F08 => {
                let of_mpi_1 =
                    ["MPI_Attr_", "MPI_Keyval_"].iter().any(|name| function.name.starts_with(name));
                !function.removed && !of_mpi_1
            }
        };
        let functions =
            function::all().into_iter().filter(move |function| function.fortran && exists(function));
        functions.map(move |function| Self { function, binding })
    }

    /// The command line is not passed in Fortran.
    fn omits(&self, parameter: &Parameter) -> bool {
        self.function.parameters.first().is_some_and(|first| first.name == "argc")
            && parameter.name.starts_with("arg")
    }

    fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.function.parameters.iter().filter(|parameter| !self.omits(parameter))
    }

    fn has_ierror(&self) -> bool {
        self.function.result.is_none() && !self.function.variadic
    }

    fn has(&self, kind: Kind) -> bool {
        self.parameters().any(|parameter| parameter.kind == kind)
    }

    /// The standard's specific name, such as `MPI_Send_c_f08ts`.
    fn name(&self) -> String {
        let suffix = match self.binding {
            Binding::Legacy => "",
            Binding::F08 if self.has(Kind::Buffer) => "_f08ts",
            Binding::F08 => "_f08",
        };
        format!("{}{suffix}", self.function.name)
    }

    /// Most procedures of `mpi_f08` are passed what the legacy ones are, and share their code.
    fn has_own_entry(&self) -> bool {
        let detaches = self.parameters().any(|parameter| parameter.name == "buffer_addr");
        let differs = self.function.large || self.has(Kind::Buffer) || detaches;
        self.binding == Binding::Legacy || differs && !self.is_written_by_hand()
    }

    /// The symbol of the Rust function behind it.
    fn entry(&self) -> String {
        let name = if self.has_own_entry() {
            self.name()
        } else {
            self.function.name.trim_end_matches("_c").to_owned()
        };
        format!("p{}_", name.to_lowercase())
    }

    /// Callbacks, attributes and lists of strings need more than a conversion of each argument.
    fn is_written_by_hand(&self) -> bool {
        self.parameters()
            .any(|parameter| matches!(parameter.kind, Kind::State | Kind::SmallState | Kind::Strings))
    }
}

/// The procedures that `use mpi` overloads for a `TYPE(C_PTR)`.
fn has_cptr_twin(procedure: &Procedure) -> bool {
    procedure.binding == Binding::Legacy
        && procedure.parameters().any(|parameter| parameter.name == "baseptr")
}
