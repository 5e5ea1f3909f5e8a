//! The flags that name a user's own program. A link has no part in them.

use std::time::Duration;

use clap::{Args, ValueHint};

use super::values::by_name;
use crate::error::{Result, bail, invalid};
use crate::platform::python;
use crate::program::{Input, Program, Protocol};
use crate::solve::Expectation;

#[derive(Debug, Args)]
#[command(next_help_heading = "Your own solver")]
pub(super) struct ProgramFlags {
    #[arg(help = concat!("Run your own solver, as in \"", python!(), " bfs.py\". No shell is used"))]
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    program: Vec<String>,
    /// Run a micromouse that was written for the mms simulator
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    mouse: Vec<String>,
    /// What a program is given: JSON, or numbers that scanf can read [default: json]
    #[arg(long = "input", value_name = "FORM", value_parser = by_name::<Input>())]
    #[arg(requires = "program")]
    input_form: Option<Input>,
    /// What its answer has to be: any path, the one with the fewest moves, or the cheapest
    #[arg(long, value_name = "WHAT", value_parser = by_name::<Expectation>())]
    expect: Option<Expectation>,
    /// The time limit for one run
    #[arg(long, value_name = "SECONDS", value_parser = timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

impl ProgramFlags {
    pub(super) fn programs(&self) -> Result<Vec<Program>> {
        let solvers = self.program.iter().map(|command| (Protocol::Solver, command.clone()));
        let mice = self.mouse.iter().map(|command| (Protocol::Mouse, command.clone()));
        let (expectation, timeout, mut programs) = (self.expect, self.timeout, Vec::new());
        for (protocol, command) in solvers.chain(mice) {
            let input = self.input_form.unwrap_or_default();
            let program = Program { command, protocol, input, expectation, timeout };
            program.words()?;
            programs.push(program);
        }
        if programs.is_empty() && (self.expect.is_some() || self.timeout.is_some()) {
            bail!("--expect and --timeout need --program or --mouse");
        }
        Ok(programs)
    }
}

fn timeout(text: &str) -> Result<Duration> {
    const A_DAY: f64 = 86_400.0;
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.001..=A_DAY).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| invalid!("a time limit is from 0.001 to {A_DAY} seconds"))
}
