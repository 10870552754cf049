//! Writes the linker script of `libmpifort`, which gives each entry all the names that compilers ask for.

use super::{Binding, Procedure, has_cptr_twin};
use crate::kind::HANDLES;
use crate::link::Script;

/// Procedures that C does not have, with the entries behind them.
const OWN: [(&str, &str); 20] = [
    ("mpi_sizeof", "sizeof"),
    ("mpi_f_sync_reg", "nothing"),
    ("mpi_f_sync_reg_f08ts", "nothing"),
    ("mpi_status_f2f08", "copy_status"),
    ("mpi_status_f082f", "copy_status"),
    ("mpi_conversion_fn_null", "no_conversion"),
    ("mpi_conversion_fn_null_c", "no_conversion"),
    ("mpi_dup_fn", "small_duplicate"),
    ("mpi_comm_dup_fn", "duplicate"),
    ("mpi_type_dup_fn", "duplicate"),
    ("mpi_win_dup_fn", "duplicate"),
    ("mpi_null_copy_fn", "no_copy"),
    ("mpi_comm_null_copy_fn", "no_copy"),
    ("mpi_type_null_copy_fn", "no_copy"),
    ("mpi_win_null_copy_fn", "no_copy"),
    ("mpi_null_delete_fn", "no_delete"),
    ("mpi_comm_null_delete_fn", "no_delete"),
    ("mpi_type_null_delete_fn", "no_delete"),
    ("mpi_win_null_delete_fn", "no_delete"),
    ("mpirinitf", "nothing"),
];

const COMMON_BLOCKS: [&str; 6] =
    ["mpipriv1_", "mpipriv2_", "mpiprivc_", "mpifcmb5_", "mpifcmb9_", "mpifcmba_"];

/// The specific procedures of `MPI_SIZEOF` in MPICH's `mpi` module, by the size that each reports.
const MPICH_SIZES: [(u8, &[&str]); 5] =
    [(1, &["ch1", "i1"]), (2, &["i2"]), (4, &["i4", "l4", "r4"]), (8, &["i8", "r8", "cx8"]), (16, &["cx16"])];

fn spellings(script: &mut Script, name: &str, entry: &str, binding: Binding) {
    for name in [name.to_lowercase(), format!("p{name}").to_lowercase()] {
        script.export(&format!("{name}_"), entry);
        if binding == Binding::Legacy {
            [format!("{name}__"), name.to_uppercase(), name]
                .iter()
                .for_each(|name| script.export(name, entry));
        }
    }
}

pub fn script() -> String {
    let mut script = Script::default();
    for procedure in Procedure::all(Binding::Legacy).chain(Procedure::all(Binding::F08)) {
        spellings(&mut script, &procedure.name(), &procedure.entry(), procedure.binding);
        if has_cptr_twin(&procedure) {
            spellings(
                &mut script,
                &format!("{}_cptr", procedure.name()),
                &procedure.entry(),
                Binding::Legacy,
            );
        }
    }
    for (name, entry) in OWN {
        spellings(&mut script, name, &format!("tutti_{entry}"), Binding::Legacy);
    }
    for handle in HANDLES.map(str::to_lowercase) {
        for (relation, entry) in [("eq", "tutti_equal"), ("neq", "tutti_unequal")] {
            script.export(&format!("mpi_{handle}_{relation}_"), entry);
            script.export(&format!("__mpi_constants_MOD_{handle}{relation}"), entry);
        }
    }
    for (bytes, kinds) in MPICH_SIZES {
        for name in kinds.iter().flat_map(|kind| [format!("{kind}v"), (*kind).to_owned()]) {
            script.export(&format!("__mpi_sizeofs_MOD_mpi_sizeof_{name}"), &format!("tutti_size_{bytes}"));
        }
    }
    COMMON_BLOCKS.iter().for_each(|block| script.export(block, block));
    script.finish(&["__mpi_*"])
}
