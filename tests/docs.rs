//! Runs the commands that the README and the manual show, each page in an empty folder.

#![cfg(all(unix, feature = "cli"))]

mod common;

use std::path::{Path, PathBuf};

use common::{PROGRAM, Ran, Sandbox};

/// A call with any other first word opens a view.
const COMMANDS: [&str; 15] = [
    "bench",
    "grade",
    "worksheet",
    "generate",
    "solve",
    "stats",
    "convert",
    "book",
    "template",
    "completions",
    "help",
    "--help",
    "-h",
    "--version",
    "-V",
];

#[test]
fn every_command_in_the_docs_works() {
    let mut count = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        for line in command_lines(&std::fs::read_to_string(&page).unwrap()) {
            let words = shlex::split(&line).unwrap_or_else(|| panic!("bad quoting: {line}"));
            let outcome = match words.split(|word| word == "|").find_map(view_arguments) {
                Some(arguments) => parses(&sandbox, arguments),
                None => runs(&sandbox, &line),
            };
            assert!(outcome.is_ok(), "{}: {line}\n{}", page.display(), outcome.unwrap_err());
            count += 1;
        }
    }
    assert!(count > 0, "the docs show no commands");
}

#[test]
fn a_wrong_command_would_be_noticed() {
    let page =
        "```sh\ncargo run\nmazewright generate \\\n --sise 3 | cat\n```\n```text\nmazewright\n```";
    let (lines, sandbox) = (command_lines(page), Sandbox::new());
    assert_eq!(lines, ["mazewright generate  --sise 3 | cat"]);
    assert!(runs(&sandbox, &lines[0]).is_err());
    for (word, is_right) in [("--paused", true), ("--pased", false), ("genrate", false)] {
        assert_eq!(parses(&sandbox, &[word.to_owned()]).is_ok(), is_right, "{word}");
    }
}

#[test]
fn every_link_between_pages_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (name, wanted) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            assert!(file.exists(), "{}: {link}", page.display());
            if !wanted.is_empty() {
                let target = std::fs::read_to_string(file).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == wanted), "{}: {link}", page.display());
            }
        }
    }
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [root, &root.join("docs")].map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The lines of `sh` blocks that call the program, with continued lines joined.
fn command_lines(page: &str) -> Vec<String> {
    let mut in_shell_block = false;
    let mut lines = Vec::new();
    for line in page.replace("\\\n", "").lines().map(str::trim) {
        if line.starts_with("```") {
            in_shell_block = line == "```sh";
        } else if in_shell_block && line.split(' ').next() == Some("mazewright") {
            lines.push(line.to_owned());
        }
    }
    lines
}

fn view_arguments(call: &[String]) -> Option<&[String]> {
    match call {
        [program, ..] if program != "mazewright" => None,
        [_, first, ..] if COMMANDS.contains(&first.as_str()) => None,
        [_, first, rest @ ..] if first == "window" || first == "tui" => Some(rest),
        _ => call.get(1..),
    }
}

/// The views take the same flags, and `tui` with no terminal is sure to open nothing.
fn parses(sandbox: &Sandbox, arguments: &[String]) -> Result<(), String> {
    let ran = Ran::of(sandbox.command("tui").args(arguments));
    // Only a wrong call points to the help.
    if ran.status == Some(2) && !ran.err.contains("--help") { Ok(()) } else { Err(ran.err) }
}

fn runs(sandbox: &Sandbox, line: &str) -> Result<(), String> {
    let script = format!("set -o pipefail; mazewright() {{ \"$0\" \"$@\"; }}; {line}");
    let ran = Ran::of(sandbox.program("bash").args(["-c", &script, PROGRAM]));
    if ran.status == Some(0) { Ok(()) } else { Err(ran.err) }
}
