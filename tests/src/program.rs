//! A program from `tests/programs`, built into a folder that goes when the value does.

use std::path::{Path, PathBuf};

use crate::{Run, TempDir, root, tempdir, tool};

pub struct Program {
    path: PathBuf,
    _folder: TempDir,
}

impl Program {
    /// Builds a C, C++ or Fortran source, by its extension, for the MPICH ABI.
    #[track_caller]
    pub fn build(source: &str) -> Self {
        let wrapper = match source.rsplit('.').next() {
            Some("c") => "mpicc",
            Some("cpp") => "mpicxx",
            _ => "mpifort",
        };
        Self::build_with(wrapper, source, &[])
    }

    /// Builds with one of our wrappers, and more arguments for it.
    #[track_caller]
    pub fn build_with(wrapper: &str, source: &str, extra: &[&str]) -> Self {
        Self::build_by(tool(wrapper), source, extra)
    }

    /// Builds with any compiler.
    #[track_caller]
    pub fn build_by(compiler: Run, source: &str, extra: &[&str]) -> Self {
        let (programs, folder) = (root().join("tests/programs"), tempdir().expect("a temporary folder"));
        let path = folder.path().join(Path::new(source).file_stem().expect("a source has a name"));
        let compiler = compiler.args(["-Wall", "-Werror", "-pthread", "-I"]).arg(&programs);
        let compiler = compiler.arg(programs.join(source)).arg("-o").arg(&path).args(extra);
        compiler.current_dir(folder.path()).run().succeeds();
        Self { path, _folder: folder }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `mpiexec -n RANKS PROGRAM`; further arguments go to the program.
    pub fn job(&self, ranks: u32) -> Run {
        tool("mpiexec").arg("-n").arg(ranks.to_string()).arg(&self.path)
    }

    /// The program without a launcher.
    pub fn alone(&self) -> Run {
        Run::new(&self.path)
    }
}
