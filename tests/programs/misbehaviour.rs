//! Programs that hang, flood, crash or leave processes behind.

use std::process::Command;

use crate::common::{Sandbox, eventually, signal};
use crate::{assert_fault, solve_with, with_script};

const RIGHT: &str = "echo path 0,0 1,0 2,0";

#[test]
fn each_misbehaviour_is_stopped_and_named_in_both_protocols() {
    for (script, flags, cause) in [
        ("cat > /dev/null; sleep 600", "--timeout 0.3", "time limit of 0.3 s"),
        ("exec >&- 2>&-; sleep 600", "--timeout 0.3", "time limit of 0.3 s"),
        ("trap '' TERM INT; while :; do :; done", "--timeout 0.3", "time limit of 0.3 s"),
        ("yes \"$(printf %0999d 0)\"", "--timeout 60", "MiB to standard output"),
        ("yes \"$(printf %0999d 0)\" >&2", "--timeout 60", "MiB to standard error"),
        ("tr '\\0' a < /dev/zero", "--timeout 60", "MiB to standard output"),
        ("cat /dev/urandom", "--timeout 60", "not text"),
        ("printf '\\377\\376\\n'", "", "not text"),
        ("exit 3", "", "crashed (exit status: 3)"),
        ("kill -SEGV $$", "", "SIGSEGV"),
    ] {
        let sandbox = with_script(&format!("echo last words >&2; {script}"));
        for (protocol, outcome) in [("program", "failed"), ("mouse", "gave_up")] {
            let ran = sandbox.run(&format!("solve ring.txt --json --{protocol} 'sh p.sh' {flags}"));
            assert_fault(&ran, outcome, cause);
            assert!(ran.err.len() < 4000 && ran.out.len() < 4000);
            assert_eq!(ran.err.contains("| last words"), !cause.ends_with("error"), "{script}");
        }
    }
}

#[test]
fn an_answer_does_not_excuse_what_follows_it() {
    assert_fault(&solve_with(&format!("{RIGHT}; exit 1"), ""), "failed", "crashed");
    assert_fault(
        &solve_with(&format!("{RIGHT}; sleep 600"), "--timeout 1"),
        "failed",
        "time limit",
    );
}

#[test]
fn input_that_is_never_read_blocks_nothing_and_is_named() {
    let sandbox = with_script("sleep 600");
    // Far more than a pipe holds.
    sandbox.output("generate --size 100 --seed 1 -o large.json");
    for maze in ["ring.txt", "large.json"] {
        let ran = sandbox.run(&format!("solve {maze} --json --program 'sh p.sh' --timeout 0.3"));
        assert_fault(&ran, "failed", "never read the maze");
    }
    assert!(!solve_with("read -r maze; echo none", "").out.contains("never read"));
    assert_fault(
        &sandbox.run("solve ring.txt --json --mouse 'yes wallFront'"),
        "gave_up",
        "without reading",
    );
}

#[test]
fn its_text_stays_text() {
    let sandbox = with_script(r"printf 'path \033[2J<b>&\n'; printf '\033]0;title\007\377\n' >&2");
    for command in
        ["solve ring.txt --log", "grade ring.txt -o small.json", "solve ring.txt -o a.svg"]
    {
        let ran = sandbox.run(&format!("{command} --program 'sh p.sh'"));
        assert!(ran.out.contains("<b>&") && ran.out.contains("title"), "{ran:?}");
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\x07']));
    }
    let svg = sandbox.read("a.svg");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        picture.descendants().any(|node| node.text().is_some_and(|text| text.contains("<b>&")))
    );
}

/// Starts a child, and on Linux another that leaves the process group, and notes the ids of all.
const FAMILY: &str = "
sleep 600 & echo $! >> ids
if [ -d /proc ]; then setsid sh -c 'echo $$ >> ids; : > left; exec sleep 600' & until [ -e left ]; do :; done; fi
echo $$ >> ids; : > ready
";

fn running(sandbox: &Sandbox) -> usize {
    let is_running = |id: &&str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&letter| letter != b'Z')
    };
    sandbox.read("ids").lines().filter(is_running).count()
}

#[test]
#[ignore = "needs ps"]
fn external_children_are_stopped_when_it_ends_or_is_out_of_time() {
    for (ending, flags, status) in [(RIGHT, "", 0), ("wait", "--timeout 3", 1)] {
        let sandbox = with_script(&format!("{FAMILY}{ending}"));
        let ran = sandbox.run(&format!("solve ring.txt --program 'sh p.sh' {flags}"));
        assert_eq!(
            (ran.status, ran.out.contains("left processes behind")),
            (Some(status), status == 0)
        );
        assert!(eventually(|| running(&sandbox) == 0));
    }
}

#[test]
#[ignore = "needs ps"]
fn external_no_process_outlives_us_however_we_end() {
    for command in ["solve ring.txt", "grade ring.txt"] {
        for name in ["INT", "TERM", "KILL"] {
            let sandbox = with_script(&format!("{FAMILY}wait"));
            let mut child = sandbox
                .command(&format!("{command} --program 'sh p.sh' --timeout 600"))
                .spawn()
                .unwrap();
            assert!(eventually(|| sandbox.path("ready").exists()));
            assert!(running(&sandbox) >= 2);
            signal(child.id(), name);
            assert_eq!(child.wait().unwrap().code(), None);
            assert!(eventually(|| running(&sandbox) == 0), "{command} {name}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn external_a_queue_that_grows_for_ever_is_stopped_even_in_a_child() {
    // It ends by itself at 2 GB, should the limit fail.
    let script = "python3 -c 'import time; queue = [time.sleep(0.01) or b\"x\" * 20_000_000 for _ in range(100)]'; true";
    assert_fault(&solve_with(script, "--timeout 60"), "failed", "over 1024 MiB of memory");
}
