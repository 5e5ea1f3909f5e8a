//! Real files, from many hands, against lengths that were found by other programs.
#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/mazes")
}

/// `row` has the file, its reading, width and height, the flags and the moves. The error has the
/// exit status and what was said.
fn check(row: &[&str], more_flags: &[String]) -> Result<(), (Option<i32>, String)> {
    let [file, read_as, width, height, flags, moves, ..] = *row else { panic!("{row:?}") };
    let output = Command::new(env!("CARGO_BIN_EXE_mazewright"))
        .args(["solve", "--json"])
        .arg(folder().join(file))
        .args(flags.split_whitespace())
        .args(more_flags)
        // The tables count four moves, also on Moving AI's maps.
        .args(["--moves", "4"])
        .output()
        .unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let status = output.status.code();
    let found =
        json!([answer["read_as"], answer["width"], answer["height"], answer["moves"], status]);
    let number = |text: &str, name: &str| match text {
        "*" => answer[name].clone(),
        _ => json!(text.parse::<u32>().ok()),
    };
    let [width, height] = [number(width, "width"), number(height, "height")];
    let wanted =
        json!([read_as, width, height, number(moves, "moves"), i32::from(moves == "none")]);
    let said = String::from_utf8_lossy(&output.stderr);
    if found == wanted {
        Ok(())
    } else {
        Err((status, format!("{file}: {found}, not {wanted}. {said}")))
    }
}

fn assert_all(table: &str, least_rows: usize, fault: impl Fn(&[&str]) -> Option<String>) {
    let table = std::fs::read_to_string(folder().join(table)).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let wrong: Vec<_> = rows.iter().filter_map(|row| fault(row)).collect();
    assert!(rows.len() >= least_rows);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_files_give_the_expected_size_and_length() {
    assert_all("expected.tsv", 188, |row| check(row, &[]).err().map(|(_, said)| said));
}

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_notations_are_read_or_refused_with_advice_that_works() {
    assert_all("wanted.tsv", 33, read_or_refused);
}

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_files_that_are_easily_misread_are_read_or_refused() {
    assert_all("../cases/read/expected.tsv", 11, |row| {
        let file = format!("../cases/read/{}", row[0]);
        // A file with no ends is given some, so that its size can be checked.
        let flags = if row[5] == "*" { "--from 1,1 --to 3,1" } else { row[4] };
        read_or_refused(&[&[&*file], &row[1..4], &[flags], &row[5..]].concat())
    });
}

/// A row that is not marked `read` may be refused, and then a flag that is advised has to work.
fn read_or_refused(row: &[&str]) -> Option<String> {
    let (status, said) = check(row, &[]).err()?;
    if row[6] == "read" || status != Some(2) {
        return Some(said);
    }
    let words = shlex::split(&said[said.find("; --")? + 2..]).unwrap();
    let flag = &words[..if words[0] == "--invert" { 1 } else { 2 }];
    check(row, flag).err().map(|(_, then)| format!("{said}{then}"))
}

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_scenarios_get_every_published_length() {
    let files = std::fs::read_dir(folder().join("movingai")).unwrap().map(|it| it.unwrap().path());
    let scenarios: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "scen")).collect();
    assert!(scenarios.len() >= 5);
    std::thread::scope(|scope| {
        for scenario in scenarios {
            scope.spawn(move || {
                let mut bench = Command::new(env!("CARGO_BIN_EXE_mazewright"));
                let output = bench
                    .args(["bench", "--json", "--solver", "astar,dijkstra,jps"])
                    .arg(&scenario);
                let report: Value =
                    serde_json::from_slice(&output.output().unwrap().stdout).unwrap();
                let queries = std::fs::read_to_string(&scenario).unwrap().lines().count() - 1;
                let optimal = [0, 1, 2].map(|index| &report["solvers"][index]["optimal"]);
                assert_eq!(optimal, [queries; 3], "{}", scenario.display());
            });
        }
    });
}
