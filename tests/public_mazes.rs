//! Real files, from many hands, against lengths that were found by other programs.
#![cfg(feature = "cli")]

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

#[test]
#[ignore = "needs ../shared/mazes"]
fn public_files_give_the_expected_size_and_length() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/mazes");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [file, read_as, width, height, flags, moves] = fields[..] else { panic!("{row}") };
        let output = Command::new(env!("CARGO_BIN_EXE_mazewright"))
            .args(["solve", "--json"])
            .arg(folder.join(file))
            .args(flags.split_whitespace())
            .output()
            .unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let found = json!([
            answer["read_as"],
            answer["width"],
            answer["height"],
            answer["moves"],
            output.status.code()
        ]);
        let number = |text: &str| text.parse::<u32>().ok();
        let status = i32::from(moves == "none");
        let wanted = json!([read_as, number(width), number(height), number(moves), status]);
        if found != wanted {
            let said = String::from_utf8_lossy(&output.stderr);
            wrong.push(format!("{file}: {found}, not {wanted}. {said}"));
        }
    }
    assert!(table.lines().count() > 1);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
