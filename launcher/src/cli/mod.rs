//! mpiexec's command line: `mpiexec [FLAGS] PROGRAM [ARGS] [: [PROGRAM FLAGS] PROGRAM [ARGS]]...`
//!
//! Long flags may have one dash, as MPICH and the standard write them, so they are respelt before clap sees them.
//! Nothing after a program's name is touched.

mod flags;
mod question;
mod values;

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory, FromArgMatches, Parser};
use tutti_wire::settings::nearest;

pub use flags::{JobFlags, ProgramFlags};
pub use question::Question;
pub use values::{Starter, seconds};

pub struct CommandLine {
    pub job: JobFlags,
    pub programs: Vec<ProgramFlags>,
    pub question: Question,
}

impl CommandLine {
    /// What to print in place of running a job, if that was asked for.
    pub fn answer(&self) -> Result<Option<Vec<u8>>, Box<dyn std::error::Error>> {
        self.question.answer(First::command)
    }
}

/// Starts an MPI job.
#[derive(Parser)]
#[command(
    name = "mpiexec",
    version = concat!("(Tutti) ", env!("CARGO_PKG_VERSION")),
    args_override_self = true,
    override_usage = "mpiexec [OPTIONS] PROGRAM [ARGS]... [: [PROGRAM OPTIONS] PROGRAM [ARGS]...]...",
    after_help = "Long options may be written with one dash or two. -configfile FILE takes the place of the programs, one to a line."
)]
struct First {
    #[command(flatten, next_help_heading = "Program options")]
    program: ProgramFlags,
    #[command(flatten, next_help_heading = "Job options, before the first program")]
    job: JobFlags,
    #[command(flatten, next_help_heading = "In place of a job")]
    question: Question,
}

pub fn parse(arguments: Vec<OsString>) -> Result<CommandLine, clap::Error> {
    let mut command = First::command().no_binary_name(true);
    command.build();
    let arguments =
        with_config_file(&command, arguments).map_err(|message| command.error(ErrorKind::Io, message))?;
    let mut segments = arguments.split(|argument| argument == ":");
    let First { job, program, question } = parse_segment(&mut command, segments.next().unwrap_or_default())?;
    let mut programs = vec![program];
    for segment in segments {
        let later = parse_segment(&mut command, segment)?;
        if later.job != JobFlags::default() || later.question != Question::default() {
            let message = "options for the whole job go before the first program, not after a ':'";
            return Err(command.error(ErrorKind::ArgumentConflict, message));
        }
        programs.push(later.program);
    }
    Ok(CommandLine { job, programs, question })
}

/// The standard's `-configfile FILE` stands for the file's lines, with a `:` between them.
fn with_config_file(command: &Command, arguments: Vec<OsString>) -> Result<Vec<OsString>, String> {
    let [before @ .., flag, file] = &arguments[..] else { return Ok(arguments) };
    let is_ours = || respell(command, before).is_ok_and(|words| !words.contains(&"--".into()));
    if !(["-configfile", "--configfile", "-app", "--app"].iter().any(|name| flag == name) && is_ours()) {
        return Ok(arguments);
    }
    let mut programs = Vec::new();
    for (index, line) in read_text(file.as_ref())?.lines().enumerate() {
        let words = shlex::split(line)
            .ok_or_else(|| format!("{}: line {}: a quote is not closed", file.display(), index + 1))?;
        programs.extend(Some(words).filter(|words| !words.is_empty()));
    }
    Ok(before.iter().cloned().chain(programs.join(&":".to_owned()).into_iter().map(Into::into)).collect())
}

/// Reads a file that a person wrote.
pub fn read_text(path: &Path) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if text.contains('\0') { Err(format!("{} is not text", path.display())) } else { Ok(text.into()) }
}

fn parse_segment(command: &mut Command, words: &[OsString]) -> Result<First, clap::Error> {
    let words =
        respell(command, words).map_err(|message| command.error(ErrorKind::UnknownArgument, message))?;
    First::from_arg_matches_mut(&mut command.try_get_matches_from_mut(words)?)
}

/// Gives each flag its long name, and puts `--` before the program.
fn respell(command: &Command, mut words: &[OsString]) -> Result<Vec<OsString>, String> {
    let mut respelt = Vec::new();
    while let [word, rest @ ..] = words
        && let Some(word) = word.to_str().filter(|word| word.starts_with('-'))
    {
        words = rest;
        if word == "--" {
            break;
        }
        let spelt = word.trim_start_matches('-');
        let (name, attached) = match spelt.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None if spelt.strip_prefix('n').is_some_and(|count| count.parse::<u32>().is_ok()) => {
                ("n", Some(&spelt[1..]))
            }
            None => (spelt, None),
        };
        let flag = find_flag(command, name).ok_or_else(|| unknown(command, word, name))?;
        let long = flag.get_long().unwrap_or(name);
        let mut values: Vec<OsString> = attached.iter().map(Into::into).collect();
        let wanted = flag.get_num_args().map_or(0, |range| range.min_values());
        while let [value, rest @ ..] = words
            && values.len() < wanted
        {
            values.push(value.clone());
            words = rest;
        }
        // `-env NAME=VALUE` means `-env NAME VALUE`.
        if let [first, _] = &values[..]
            && let Some((name, value)) = first.to_str().and_then(|first| first.split_once('='))
        {
            values = vec![name.into(), value.into()];
            words = &rest[1 - usize::from(attached.is_some())..];
        }
        respelt.push(format!("--{long}").into());
        respelt.extend(values);
    }
    if !words.is_empty() {
        respelt.push("--".into());
        respelt.extend_from_slice(words);
    }
    Ok(respelt)
}

fn long_names(flag: &Arg) -> impl Iterator<Item = &str> {
    flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default())
}

fn find_flag<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|flag| {
        flag.get_short().is_some_and(|short| name.chars().eq([short]))
            || long_names(flag).any(|long| long == name)
    })
}

fn unknown(command: &Command, word: &str, name: &str) -> String {
    match nearest(name, command.get_arguments().flat_map(long_names)) {
        Some(known) => format!("unknown option '{word}'; did you mean '--{known}'?"),
        None => format!("unknown option '{word}'"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<CommandLine, String> {
        parse(line.split(' ').map(Into::into).collect()).map_err(|error| error.to_string())
    }

    #[test]
    fn one_dash_is_as_good_as_two() {
        for flags in ["-np 3 -ppn 2", "--np=3 --npernode 2", "-n3 -N 2", "--n 3 -perhost 2"] {
            let line = parsed(&format!("{flags} a")).unwrap();
            assert_eq!((line.programs[0].ranks, line.job.ppn), (Some(3), Some(2)), "{flags}");
        }
    }

    #[test]
    fn a_programs_arguments_are_its_own() {
        let line = parsed("-n 1 a -np 9 -- --help : -env A -b -env C=d=e -n 2 b").unwrap();
        assert_eq!(line.programs[0].command, ["a", "-np", "9", "--", "--help"]);
        assert_eq!(line.programs[1].env, ["A", "-b", "C", "d=e"]);
        assert_eq!(line.programs[1].ranks, Some(2));
    }

    #[test]
    fn mistakes_are_explained() {
        for (line, advice) in [
            ("-hostfiel f a", "did you mean '--hostfile'"),
            ("-n 0 a", "'0'"),
            ("-n 2", "PROGRAM"),
            ("a : -ppn 2 b", "before the first program"),
            ("--map-by nod a", "nod"),
        ] {
            let error = parsed(line).err().unwrap();
            assert!(error.contains(advice), "{line}: {error}");
        }
    }
}
