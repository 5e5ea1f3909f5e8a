//! The command line: one command a file, over shared groups of flags.

mod bench;
mod book;
mod convert;
mod generate;
mod grade;
mod solve;
mod stats;
mod template;
mod view;
mod worksheet;

mod console;
mod flags;
#[cfg(not(all(feature = "app", feature = "terminal")))]
mod left_out;
mod lesson;
mod link;
mod output;
mod program;
mod recipe_flags;
mod target;
mod values;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use console::Console;
use view::ViewKind;

use crate::error::{Error, Result};
use crate::message::{Control, report};
use crate::platform::{self, signals};

/// The exit status after a wrong call, bad input or a failed write.
const FAILURE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  mazewright                                   Watch a maze grow, then drag its ends
  mazewright --solver bfs --solver astar       Race two solvers
  mazewright generate --seed 7 --solution      Print a maze with its solution
  mazewright generate --shape hex -o hex.svg   Draw a maze of hexagons
  mazewright solve maze.png                    Solve a picture or a text file
  mazewright book --count 20 -o puzzles.pdf    Make a book with answers

`mazewright window --help` lists every flag of the window, and each command has its own --help.
With no command it opens the window. Where there is no display it runs the terminal view, and
where there is no terminal either it prints a solved maze.

Exit status: 0 on success, 1 when solve finds no path or your program fails, 2 for any error.";

/// The flags that `mazewright --help` shows.
const FIRST_FLAGS: [&str; 12] = [
    "algorithm",
    "size",
    "seed",
    "shape",
    "mask",
    "difficulty",
    "loops",
    "rooms",
    "solver",
    "speed",
    "practice",
    "program",
];

/// A maze workbench: watch mazes grow, race solvers, make levels and print puzzle books
#[derive(Debug, Parser)]
#[command(name = "mazewright", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    view: view::ViewCommand,
}

#[derive(Debug, Subcommand)]
enum CliCommand {
    /// Open the window, or fail if there is no display
    Window(view::ViewCommand),
    /// Run the terminal view, or fail if there is no terminal
    Tui(view::ViewCommand),
    /// Make mazes, as text, pictures or game levels
    Generate(generate::Generate),
    /// Find a way through a maze in a file
    Solve(solve::Solve),
    /// Test your own solver or micromouse on many mazes
    Grade(grade::GradeArgs),
    /// Run a Moving AI scenario file: check each length, and time the solvers
    Bench(bench::BenchArgs),
    /// Count a maze's dead ends and loops, and rate its difficulty
    Stats(stats::StatsArgs),
    /// Write a maze in another format
    Convert(convert::Convert),
    /// Make a PDF book of puzzles, with the answers at the back
    Book(book::BookArgs),
    /// Make a PDF of searches to trace by hand, one for each student, with answer keys
    Worksheet(worksheet::WorksheetArgs),
    /// Write a tile strip to paint over
    Template(template::Template),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  source <(mazewright completions bash)")]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// Runs the `mazewright` program. It is public only so that the binary can call it.
pub fn run() -> ExitCode {
    if platform::IS_BROWSER {
        link::open_page(platform::address());
        return ExitCode::SUCCESS;
    }
    signals::survive_the_file_size_limit();
    let parsed = with_short_help(Cli::command()).try_get_matches();
    let ending = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.run(),
        Err(wrong_call) if wrong_call.use_stderr() => check_first_word().map(|()| {
            // It quotes the arguments, which may be the names of strangers' files.
            wrong_call.render().to_string().lines().for_each(report);
            ExitCode::from(FAILURE)
        }),
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Error::from),
    };
    signals::die_if_signalled();
    ending.unwrap_or_else(|error| match error {
        Error::Io { source, .. } if source.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        error => {
            report(&format!("error: {}", error.message().worded(Control::flag)));
            ExitCode::from(FAILURE)
        }
    })
}

fn with_short_help(program: clap::Command) -> clap::Command {
    program.mut_args(|flag| {
        let place = flag.get_long().map(|name| FIRST_FLAGS.iter().position(|&it| it == name));
        let order = place.flatten().unwrap_or_default();
        flag.hide(place == Some(None)).help_heading(None).display_order(order)
    })
}

/// A mistyped command is taken for a file, and clap then blames whatever follows it.
fn check_first_word() -> Result<()> {
    let is_known = |word: &OsString| {
        word.as_encoded_bytes().starts_with(b"-")
            || word == "help"
            || Cli::command().find_subcommand(word).is_some()
    };
    let unknown = std::env::args_os().nth(1).filter(|word| !is_known(word));
    unknown.map_or(Ok(()), |word| view::check_is_a_file(word.as_ref()))
}

impl Cli {
    fn run(self) -> Result<ExitCode> {
        let console = Console::new();
        match self.command {
            None => self.view.run(None, console),
            Some(CliCommand::Window(args)) => args.run(Some(ViewKind::Window), console),
            Some(CliCommand::Tui(args)) => args.run(Some(ViewKind::Terminal), console),
            Some(CliCommand::Generate(args)) => args.run(&console),
            Some(CliCommand::Solve(args)) => return args.run(&console),
            Some(CliCommand::Grade(args)) => return args.run(&console),
            Some(CliCommand::Bench(args)) => args.run(&console),
            Some(CliCommand::Stats(args)) => args.run(&console),
            Some(CliCommand::Convert(args)) => args.run(&console),
            Some(CliCommand::Book(args)) => args.run(&console),
            Some(CliCommand::Worksheet(args)) => args.run(&console),
            Some(CliCommand::Template(args)) => args.run(&console),
            Some(CliCommand::Completions { shell }) => print_completions(shell, &console),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn print_completions(shell: clap_complete::Shell, console: &Console) -> Result<()> {
    // Into memory first, because `generate` panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazewright", &mut script);
    console.print(|out| Ok(out.write_all(&script)?))
}

#[cfg(test)]
mod tests;
