//! The compiler wrappers: they run the real compiler with Tutti's headers and libraries, or say how they would.
//!
//! The prefix is found from where the wrapper itself is, so an installation can be moved.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tutti_wire::settings::Settings;

/// With one of these the compiler does not link.
const NO_LINKING: [&str; 6] = ["-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"];

#[derive(Clone, Copy, PartialEq)]
enum Language {
    C,
    Cxx,
    Fortran,
}

struct Wrapper {
    compiler: Vec<OsString>,
    include: PathBuf,
    lib: PathBuf,
    libraries: &'static [&'static str],
}

/// Is the wrapper that the first of `arguments` names. Returns only if the compiler is not run.
pub fn compile(arguments: Vec<OsString>) -> i32 {
    let Some((path, arguments)) = arguments.split_first() else { return 2 };
    let name = Path::new(path).file_name().unwrap_or(path).to_string_lossy();
    match run(&name, arguments) {
        Ok(answer) => i32::from(io::stdout().write_all(&[&answer[..], b"\n"].concat()).is_err()),
        Err(error) => {
            let _ = writeln!(io::stderr(), "{name}: {error}");
            1
        }
    }
}

/// Returns the answer to a query, or becomes the compiler.
fn run(name: &str, arguments: &[OsString]) -> Result<Vec<u8>, String> {
    let mut wrapper = Wrapper::new(name)?;
    let mut query = None;
    let mut passed = Vec::new();
    for argument in arguments {
        let flag = argument
            .to_str()
            .and_then(|text| text.strip_prefix("--").or(text.strip_prefix('-')))
            .unwrap_or("");
        match flag.split_once('=') {
            Some(("cc" | "cxx" | "fc" | "f77" | "f90", compiler)) => wrapper.compiler = split(compiler)?,
            _ if is_query(flag) => query = Some(flag),
            _ => passed.push(argument.clone()),
        }
    }
    let Some(query) = query else {
        let command = wrapper.command(&passed, is_linking(&passed));
        let error = Command::new(&command[0]).args(&command[1..]).exec();
        return Err(format!(
            "cannot run {}: {error}; TUTTI_CC, TUTTI_CXX and TUTTI_FC name the compilers",
            command[0].display()
        ));
    };
    let words = match query.replace('_', "-").as_str() {
        "show" | "showme" => wrapper.command(&passed, passed.is_empty() || is_linking(&passed)),
        "compile-info" => wrapper.command(&passed, false),
        "link-info" => wrapper.command(&passed, true),
        "showme:compile" | "show-compile-info" => wrapper.compile_flags(),
        "showme:link" | "show-link-info" => wrapper.link_flags(),
        "showme:command" => wrapper.compiler,
        "showme:incdirs" => vec![wrapper.include.into()],
        "showme:libdirs" => vec![wrapper.lib.into()],
        "showme:libs" => wrapper.libraries.iter().map(Into::into).collect(),
        "showme:version" => return Ok(format!("{name}: Tutti {}", tutti_wire::VERSION).into()),
        _ => {
            return Err(format!(
                "-{query} is no query; try -show or --showme:compile, link, command, incdirs, libdirs, libs or version"
            ));
        }
    };
    Ok(words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(&b' '))
}

fn is_query(flag: &str) -> bool {
    let queries = [
        "show",
        "show-compile-info",
        "show-link-info",
        "compile-info",
        "link-info",
        "compile_info",
        "link_info",
    ];
    flag.starts_with("showme") || queries.contains(&flag)
}

/// Libraries would make `mpicc -v` and the like try to link.
fn is_linking(arguments: &[OsString]) -> bool {
    let is_input = |word: &OsString| {
        !word.as_bytes().starts_with(b"-") || word == "-" || word.as_bytes().starts_with(b"-l")
    };
    arguments.iter().any(is_input) && !arguments.iter().any(|word| NO_LINKING.iter().any(|flag| word == flag))
}

/// Build systems read these answers with patterns that expect `-I"a b"`, not `'-Ia b'`, and no quotes around commas.
fn quote(word: &OsStr) -> Vec<u8> {
    let word = word.as_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_+=,.:/@%".contains(byte);
    if !word.is_empty() && word.iter().all(is_plain) {
        return word.to_vec();
    }
    let (flag, value) = word.split_at(if word.starts_with(b"-I") || word.starts_with(b"-L") { 2 } else { 0 });
    let needs_escape = value.iter().any(|byte| b"\"$`\\!".contains(byte));
    match shlex::bytes::try_quote(value) {
        Ok(quoted) if needs_escape => [flag, &quoted].concat(),
        _ => [flag, b"\"", value, b"\""].concat(),
    }
}

fn split(command: &str) -> Result<Vec<OsString>, String> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    Ok(words
        .ok_or_else(|| format!("'{command}' is not a compiler's command"))?
        .into_iter()
        .map(Into::into)
        .collect())
}

impl Wrapper {
    fn new(name: &str) -> Result<Self, String> {
        let (name, standard_abi) = name.strip_suffix("_abi").map_or((name, false), |name| (name, true));
        // Distributions add a suffix, as in mpicc.tutti.
        let language = match name.split('.').next().unwrap_or(name) {
            "mpicxx" | "mpic++" | "mpiCC" => Language::Cxx,
            "mpifort" | "mpif90" | "mpif77" => Language::Fortran,
            _ => Language::C,
        };
        let settings = Settings::from_env().map_err(|error| error.to_string())?;
        let (chosen, usual) = match language {
            Language::C => (settings.cc, "cc"),
            Language::Cxx => (settings.cxx, "c++"),
            Language::Fortran => (settings.fc, "gfortran"),
        };
        let prefix =
            crate::os::prefix().map_err(|error| format!("cannot tell where Tutti is installed: {error}"))?;
        let mut compiler = split(chosen.as_deref().unwrap_or(usual))?;
        if compiler.iter().any(|word| word.to_string_lossy().contains("gfortran")) {
            // Without it, a file that includes mpif.h may pass MPI_SEND only one type of buffer.
            compiler.push("-fallow-argument-mismatch".into());
        }
        Ok(Self {
            compiler,
            include: prefix.join(if standard_abi { "include/abi" } else { "include" }),
            lib: prefix.join("lib"),
            libraries: match language {
                Language::Fortran => &["mpifort", "mpi"],
                _ if standard_abi => &["mpi_abi"],
                _ => &["mpi"],
            },
        })
    }

    fn compile_flags(&self) -> Vec<OsString> {
        vec![joined("-I", &self.include)]
    }

    fn link_flags(&self) -> Vec<OsString> {
        let mut flags = vec![joined("-L", &self.lib)];
        // -Wl would cut the folder's name at a comma, and build systems cut it at a space.
        if self.lib.as_os_str().as_bytes().iter().any(|byte| b", ".contains(byte)) {
            flags.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), self.lib.clone().into()]);
        } else {
            flags.push(joined("-Wl,-rpath,", &self.lib));
        }
        flags.extend(self.libraries.iter().map(|library| joined("-l", library)));
        flags
    }

    fn command(&self, arguments: &[OsString], linking: bool) -> Vec<OsString> {
        let mut command = [&self.compiler, &self.compile_flags(), arguments].concat();
        if linking {
            // Ahead of the user's folders, one of which may hold another libmpi.
            let flags = self.link_flags();
            let (folders, libraries) = flags.split_at(flags.len() - self.libraries.len());
            command.splice(self.compiler.len() + 1..self.compiler.len() + 1, folders.iter().cloned());
            command.extend_from_slice(libraries);
        }
        command
    }
}

fn joined(flag: &str, value: impl AsRef<OsStr>) -> OsString {
    [OsStr::new(flag), value.as_ref()].into_iter().collect()
}
