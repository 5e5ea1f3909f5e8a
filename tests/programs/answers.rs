//! The protocol of `--program`, and the check of an answer.

use serde_json::{Value, json};

use crate::{assert_fault, bfs, solve_with, with_script};

#[test]
fn a_program_gets_the_level_as_one_line_without_distances() {
    let sandbox = with_script("cat > input");
    sandbox.output("generate --size 5x4 --seed 1 --terrain 30 -o maze.json");
    sandbox.run("solve maze.json --program 'sh p.sh'");
    let mut level = sandbox.run("convert maze.json - --format level").json();
    for cell in level["cells"].as_array_mut().unwrap() {
        cell.as_object_mut().unwrap().remove("distance").unwrap();
    }
    // Only a file needs one, to be known as untouched.
    level.as_object_mut().unwrap().remove("checksum").unwrap();
    let input = sandbox.read("input");
    assert_eq!(input.lines().count(), 1);
    assert_eq!(serde_json::from_str::<Value>(&input).unwrap(), level);
}

#[test]
fn each_wrong_answer_is_named() {
    for (answer, fault) in [
        ("path 0,0 1,0 1,1 2,1 2,0", "through a wall, from 1,0 to 1,1"),
        ("path 1,0 2,0", "not from the start 0,0, but from 1,0"),
        ("path 2,0 1,0 0,0", "the wrong way round"),
        ("path 0,0 1,0", "not to the goal 2,0, but to 1,0"),
        ("path 0,0 2,0", "skips cells, from 0,0 to 2,0"),
        ("path 0,0 0,0 1,0 2,0", "repeats a cell"),
        ("path 0,0 0,-1 2,0", "outside the maze, at 0,-1"),
        ("path 99999999999,0", "outside the maze"),
        ("path 0,0 0,1 0,2 1,2 2,2 2,1 2,0", "4 moves too long: 6, where 2 will do"),
        ("none", "\"none\", but there is a way of 2 moves"),
        ("path 0,0 1,0 2,0\nnone", "two answers"),
        ("visit 0,0", "no answer"),
        ("Path: [(0, 0), (1, 0)]", "and not \"Path: [(0, 0), (1, 0)]\""),
    ] {
        let sandbox = with_script(&format!("cat > /dev/null; echo '{answer}'"));
        let run = |flags| sandbox.run(&format!("solve ring.txt --program 'sh p.sh' {flags}"));
        assert_fault(&run("--json"), "failed", fault);
        for output in ["-o a.png", "-o a.gif", "-o a.txt"] {
            assert_eq!(run(output).status, Some(1), "{answer} {output}");
        }
    }
}

#[test]
fn a_right_answer_passes_however_it_is_spaced_and_whatever_is_printed_around_it() {
    let lines = r"\357\273\277visit 0,0\r\npath found!\n\nvisit 7,7\n  path  0,0\t1,0 2,0 ";
    let ran = solve_with(&format!("printf '{lines}'"), "");
    let report = ran.json();
    assert_eq!(
        json!([report["outcome"], report["moves"], report["steps"]]),
        json!(["solved", 2, 1])
    );
    assert_eq!(ran.status, Some(0));
    let longer = solve_with("echo path 0,0 0,1 0,2 1,2 2,2 2,1 2,0", "--expect path");
    assert_eq!((longer.json()["moves"].as_u64(), longer.status), (Some(6), Some(0)));
    let walled_in = solve_with("echo none", "--to 1,1").json();
    assert_eq!(json!([walled_in["outcome"], walled_in["fault"]]), json!(["no_path", null]));
}

#[test]
fn the_log_has_the_steps_and_what_was_printed_between_them() {
    let sandbox = with_script(
        "printf 'hello\nvisit 0,0\nqueue 1,0\nthinking\nvisit 1,0 from 0,0\npath 0,0 1,0 2,0'",
    );
    let log = sandbox.output("solve ring.txt --log --program 'sh p.sh'");
    let expected = [
        "p.sh starts at 0,0, looking for 2,0",
        "    |  hello",
        "    1  visits 0,0 (g=0), queues 1,0 (g=1)",
        "    |  thinking",
        "    2  visits 1,0 (g=1)",
    ];
    assert_eq!(log.lines().take(5).collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs python3"]
fn external_a_students_bfs_takes_the_textbooks_steps_on_every_shape() {
    let sandbox = with_script("");
    sandbox.write("bfs.py", &bfs());
    for shape in ["square", "hex", "triangle", "circle"] {
        sandbox
            .output(&format!("generate --shape {shape} --size 7 --loops 50 --seed 3 -o maze.json"));
        let [own, textbook] = ["--program 'python3 bfs.py'", "--solver bfs"].map(|solver| {
            let report = sandbox.run(&format!("solve maze.json --json {solver}")).json();
            ["outcome", "path", "steps", "visited"].map(|field| report[field].clone())
        });
        assert_eq!(own, textbook, "{shape}");
    }
}

#[test]
fn a_race_is_drawn_and_no_file_holds_the_command() {
    let sandbox = with_script("echo ran >> runs; echo visit 0,0; echo path 0,0 1,0 2,0");
    for name in ["race.svg", "race.json"] {
        sandbox.output(&format!(
            "solve ring.txt --program 'sh ./p.sh secret' --solver astar --step 1 -o {name}"
        ));
        assert!(!sandbox.read(name).contains("secret"));
    }
    assert!(sandbox.read("race.svg").contains("p.sh: 2 moves (optimal)"));
    sandbox.output("convert race.json again.svg");
    assert_eq!(sandbox.read("runs"), "ran\nran\n", "once for each file, and never by a file");
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_call() {
    let sandbox = with_script("");
    for command in ["solve ring.txt", "grade"] {
        for (flags, cause) in [
            ("--program no-such-program", "cannot start no-such-program"),
            ("--mouse p.sh", "write ./p.sh"),
            ("--program ' '", "is empty"),
            ("--program \"sh 'p.sh\"", "not closed"),
            ("--program true --timeout 0", "a time limit is"),
            ("--timeout 3", "--program"),
        ] {
            sandbox.run(&format!("{command} {flags}")).assert_refused(cause);
        }
    }
    sandbox.run("solve ring.txt --program 'echo $HOME; touch made'");
    assert_eq!(sandbox.files(), ["p.sh", "ring.txt"], "no shell runs the command");
}
