//! The command line.

/// Runs the `mazewright` program. It is public only so that the binary can call it.
pub fn run() -> std::process::ExitCode {
    todo!()
}
