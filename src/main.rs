//! The `mazewright` program.

fn main() -> std::process::ExitCode {
    mazewright::run_program()
}
