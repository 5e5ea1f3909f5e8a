//! The rules of `docs/architecture.md`, checked against the source. Unit tests are exempt.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up. A module may use only those in rows below its own.
const LAYERS: &[&[&str]] = &[
    &["message"],
    &["error"],
    &["platform"],
    &["job", "limits", "names"],
    &["file", "parallel"],
    &["maze"],
    &["algorithm"],
    &["generate", "solve"],
    &["playback", "edit", "difficulty", "tiles"],
    &["draw", "format", "json"],
    &["appearance", "seal"],
    &["import"],
    &["export"],
    &["book", "lesson", "program", "library"],
    &["workbench"],
    &["settings"],
    &["app", "terminal"],
    &["cli", "internals"],
];

/// Each crate of a view, and the modules that may name it.
const VIEW_CRATES: [(&str, &[&str]); 4] =
    [("bevy", &["app"]), ("egui", &["app"]), ("ratatui", &["terminal", "cli"]), ("clap", &["cli"])];

type ModulePath = Vec<String>;

/// Each module's code, without its comments and its tests.
fn modules() -> BTreeMap<ModulePath, String> {
    fn add(folder: &Path, parent: &[String], found: &mut BTreeMap<ModulePath, String>) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mut module = parent.to_vec();
            module.extend((name != "mod").then(|| name.to_owned()));
            if matches!(name, "tests" | "pinned" | "snapshots" | "lib" | "main") {
                continue;
            }
            if path.is_dir() {
                add(&path, &module, found);
                continue;
            }
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            found.insert(
                module,
                lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
    let mut found = BTreeMap::new();
    add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found
}

/// The words and punctuation of some code, with `::` as one token.
fn tokens(code: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut rest, mut found) = (code.trim_start(), Vec::new());
    while !rest.is_empty() {
        let length = match rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()) {
            0 if rest.starts_with("::") => 2,
            0 => rest.ceil_char_boundary(1),
            length => length,
        };
        found.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    found
}

/// Every path in `code` that begins with `crate` or `super`, made absolute, with braces expanded.
fn paths(module: &[String], code: &str) -> Vec<ModulePath> {
    fn read<'a>(
        mut path: ModulePath,
        tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
        found: &mut Vec<ModulePath>,
    ) {
        loop {
            match tokens.next().unwrap_or_default() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "{" => {
                    while tokens.next_if_eq(&"}").is_none() {
                        read(path.clone(), tokens, found);
                        while tokens
                            .next_if(|&token| token != "}")
                            .is_some_and(|token| token != ",")
                        {}
                    }
                    return;
                }
                name => path.push(name.to_owned()),
            }
            if tokens.next_if_eq(&"::").is_none() {
                return found.push(path);
            }
        }
    }
    let (tokens, mut found) = (tokens(code), Vec::new());
    for (index, pair) in tokens.windows(2).enumerate() {
        let is_first = index == 0 || !matches!(tokens[index - 1], "::" | "in");
        if matches!(pair, ["crate" | "super", "::"]) && is_first {
            read(module.to_vec(), &mut tokens[index..].iter().copied().peekable(), &mut found);
        }
    }
    found
}

/// A name that `lib.rs` exports has no layer, and so is refused too: it would hide its module.
fn forbidden_imports(module: &[String], code: &str) -> Vec<String> {
    let layer = |name: &str| LAYERS.iter().position(|row| row.contains(&name));
    let own = layer(&module[0]).unwrap_or_else(|| panic!("{} has no layer", module[0]));
    let is_allowed = |path: &ModulePath| {
        path[0] == module[0] || layer(&path[0]).is_some_and(|other| other < own)
    };
    let forbidden = paths(module, code).into_iter().filter(|path| !is_allowed(path));
    forbidden.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))).collect()
}

#[test]
fn every_import_points_down_the_layers() {
    let faults: Vec<_> =
        modules().iter().flat_map(|(module, code)| forbidden_imports(module, code)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_that_points_up_is_noticed_however_it_is_written() {
    let module = ["maze", "stats"].map(String::from);
    for (code, faults) in [
        ("use crate::error::{Error, Result}; use super::grid::Cell;", 0),
        ("use crate::generate::CheckedRecipe;", 1),
        ("use crate::{limits, solve::{self, Solver}, error::Error as Fault};", 2),
        ("use super::super::playback::Lane;", 1),
        ("fn f() { crate::Solver::Bfs.about(); }", 1),
    ] {
        assert_eq!(forbidden_imports(&module, code).len(), faults, "{code}");
    }
}

#[test]
fn only_a_view_names_its_own_crates() {
    for (module, code) in modules() {
        for (name, users) in VIEW_CRATES {
            let is_named =
                tokens(&code).windows(2).any(|pair| pair[0].starts_with(name) && pair[1] == "::");
            assert!(
                !is_named || users.contains(&&*module[0]),
                "{} names {name}",
                module.join("::")
            );
        }
    }
}

#[test]
fn the_files_of_these_folders_form_no_ring() {
    const FOLDERS: [&str; 6] =
        ["app::model", "app::panel", "cli", "import", "terminal", "workbench"];
    let modules = modules();
    let file_of = |mut path: ModulePath| {
        while !path.is_empty() && !modules.contains_key(&path) {
            path.pop();
        }
        path
    };
    let mut imports: BTreeMap<_, BTreeSet<_>> = modules
        .iter()
        .filter(|(module, _)| {
            // The fuzzer's entry point calls its parent, as a test does.
            let name = module.join("::");
            FOLDERS.iter().any(|folder| name.starts_with(folder)) && name != "import::fuzzing"
        })
        .map(|(module, code)| {
            let children = modules.keys().filter(|other| other.starts_with(module)).cloned();
            let used = paths(module, code).into_iter().map(file_of).chain(children);
            (module.clone(), used.filter(|other| other != module).collect())
        })
        .collect();
    assert!(imports.len() > 100);
    while let Some(leaf) =
        imports.iter().find(|(_, used)| used.iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&leaf.0.clone());
    }
    assert!(imports.is_empty(), "{:?}", imports.keys());
}

#[test]
fn the_core_and_the_window_name_no_flag() {
    // A recipe can be copied as a command, and `message` has the names for views with a shell.
    let may = ["cli", "message", "generate::recipe"];
    for (module, code) in modules() {
        let name = module.join("::");
        let has_flag = code.split("--").skip(1).any(|rest| rest.starts_with(char::is_lowercase));
        assert!(!has_flag || may.iter().any(|allowed| name.starts_with(allowed)), "{name}");
    }
}

#[test]
fn only_the_platform_and_the_host_ask_for_the_target() {
    let asking: Vec<_> = modules().into_iter().filter(|(_, code)| code.contains("wasm")).collect();
    assert!(asking.len() >= 2);
    for name in asking.iter().map(|(module, _)| module.join("::")) {
        assert!(name.starts_with("platform") || name.starts_with("app::host"), "{name}");
    }
}
