//! Closed pipes, full disks and signals.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;

use crate::common::{PROGRAM, Ran, Sandbox, eventually, signal};

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 300 --ends longest -o maze.json");
    for call in
        ["generate --size 300 --seed 1", "generate --count 9999 --seed 1", "solve maze.json --log"]
    {
        let mut child = sandbox.command(call).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{call}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_status_2() {
    let sandbox = Sandbox::new();
    sandbox.output("generate -o maze.json");
    sandbox.run("generate -o /dev/full").assert_refused("/dev/full");
    for call in ["generate", "solve maze.json --json", "stats maze.json", "completions zsh", "-h"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        Ran::of(sandbox.command(call).stdout(full)).assert_refused("cannot write");
    }
}

#[test]
fn a_write_past_the_size_limit_leaves_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.txt", "old");
    let script = "ulimit -f 8; exec \"$0\" generate --size 200 -o maze.txt --force";
    Ran::of(sandbox.program("sh").args(["-c", script, PROGRAM])).assert_refused("maze.txt");
    assert_eq!((sandbox.files().len(), &*sandbox.read("maze.txt")), (1, "old"));
}

/// `signals` is a flag of GNU `env`, which sets the signals that the program starts with ignored.
#[cfg(target_os = "linux")]
fn long_export(sandbox: &Sandbox, signals: &str) -> std::process::Child {
    let plan = sandbox.settings.path().join("plan.toml");
    let puzzles = "{ size = '300x300', seed = 1, algorithm = 'binary-tree' },".repeat(100);
    std::fs::write(&plan, format!("version = 1\n[[section]]\npuzzles = [{puzzles}]")).unwrap();
    let mut command = sandbox.program("env");
    command.args([signals, PROGRAM, "book", "--force", "-o", "book.pdf"]).arg(plan).spawn().unwrap()
}

/// Whether it has its temporary file open, which need have no name.
#[cfg(target_os = "linux")]
fn is_writing(child: &std::process::Child, sandbox: &Sandbox) -> bool {
    let open = std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten();
    let mut files = open.filter_map(|entry| entry.path().read_link().ok());
    files.any(|file| file.starts_with(sandbox.folder()) && !file.ends_with("book.pdf"))
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_hangup_is_still_ignored() {
    let sandbox = Sandbox::new();
    let mut child = long_export(&sandbox, "--ignore-signal=HUP");
    assert!(eventually(|| is_writing(&child, &sandbox)));
    signal(child.id(), "HUP");
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    signal(child.id(), "TERM");
    assert_eq!(u64::from_str_radix(ignored.trim(), 16).unwrap() & 1, 1);
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_during_an_export_leaves_the_old_file_and_nothing_else() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let sandbox = Sandbox::new();
        sandbox.write("book.pdf", "old");
        let mut child = long_export(&sandbox, "--default-signal=HUP");
        assert!(eventually(|| is_writing(&child, &sandbox)), "no temporary file came");
        signal(child.id(), name);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!((sandbox.files().len(), &*sandbox.read("book.pdf")), (1, "old"));
    }
}
