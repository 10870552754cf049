//! The options that ask mpiexec about itself, in place of a job.

use std::error::Error;
use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;

#[derive(Args, Default, PartialEq)]
pub struct Question {
    /// Shows the version, ABIs, transports, devices, limits and settings
    #[arg(long, exclusive = true)]
    info: bool,
    /// Prints the completion script for a shell
    #[arg(long, exclusive = true, value_name = "SHELL")]
    completions: Option<Shell>,
    /// Prints the manual page
    #[arg(long, exclusive = true)]
    man_page: bool,
}

impl Question {
    /// `None` if nothing was asked.
    pub(super) fn answer(&self, command: fn() -> Command) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
        let mut text = Vec::new();
        match *self {
            Self { info: true, .. } => text.write_all(crate::insight::describe_installation()?.as_bytes())?,
            Self { completions: Some(shell), .. } => {
                clap_complete::generate(shell, &mut command(), "mpiexec", &mut text)
            }
            Self { man_page: true, .. } => clap_mangen::Man::new(command()).render(&mut text)?,
            _ => return Ok(None),
        }
        Ok(Some(text))
    }
}
