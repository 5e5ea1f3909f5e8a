//! `generate`

use mazewright::{Algorithm, Recipe};

use crate::common::Sandbox;

#[test]
fn the_default_maze_fits_80_columns_and_its_seed_makes_it_again() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("generate");
    assert_eq!(ran.out.lines().map(|line| line.chars().count()).collect::<Vec<_>>(), [78; 23]);
    let seed: u64 = ran.err.strip_prefix("Wilson's 19x11, seed ").unwrap().trim().parse().unwrap();
    assert!(seed < 1_000_000_000);
    assert_eq!(sandbox.output(&format!("generate --seed {seed}")), ran.out);
}

#[test]
fn names_match_in_any_case_and_the_maze_is_the_librarys() {
    let maze = Recipe::new(7, 4).algorithm(Algorithm::Dfs).seed(3).generate().unwrap();
    for name in ["dfs", "DFS", "Backtracker"] {
        let flags = format!("generate --algorithm {name} --size 7X4 --seed 3 --format Blocks");
        assert_eq!(Sandbox::new().output(&flags), maze.to_string());
    }
}

#[test]
fn a_batch_takes_seeds_in_a_row_and_wraps_around() {
    let sandbox = Sandbox::new();
    let mazes = |flags: String| sandbox.output(&format!("generate --size 5 {flags}"));
    let singles = [u64::MAX, 0, 1].map(|seed| mazes(format!("--seed {seed}")));
    assert_eq!(mazes(format!("--seed {} --count 3", u64::MAX)), singles.join("\n"));
}

#[test]
fn a_batch_names_its_files_by_number_and_seed() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 4 --seed 98 --count 10 -o {n}-{seed}.txt");
    let files = sandbox.files();
    assert_eq!((files.len(), &*files[0], &*files[9]), (10, "01-98.txt", "10-107.txt"));
    assert_eq!(sandbox.read("03-100.txt"), sandbox.output("generate --size 4 --seed 100"));
}

#[test]
fn a_difficulty_sets_the_size_unless_one_is_given_and_has_three_names() {
    let sandbox = Sandbox::new();
    let made = |flags| sandbox.output(&format!("generate --seed 1 --format json {flags}"));
    let size = |flags| {
        let saved: serde_json::Value = serde_json::from_str(&made(flags)).unwrap();
        [&saved["width"], &saved["height"]].map(|side| side.as_u64().unwrap())
    };
    assert_eq!(size("--difficulty 10"), [41, 47]);
    assert_eq!(size("--difficulty 10 --size 12x9"), [12, 9]);
    assert_eq!(made("--difficulty hard"), made("--difficulty 9"));
}

#[test]
fn the_format_comes_from_the_flag_and_else_from_the_extension() {
    let sandbox = Sandbox::new();
    for (target, sign) in [
        ("a.txt", "██"),
        ("a.SVG", "<svg"),
        ("a.png", "PNG"),
        ("a.pdf", "%PDF"),
        ("a.gif", "GIF89a"),
        ("a.tmx", "<map"),
        ("a.csv", "1,1,"),
        ("b.svg --format ascii", "+---+"),
    ] {
        assert_eq!(sandbox.output(&format!("generate --size 4 -o {target}")), "");
        assert!(sandbox.read(&target[..5]).contains(sign), "{target}");
    }
}

#[test]
fn the_picture_flags_reach_the_picture() {
    let flags = "--wall-colour 123456 --floor-color '#abcdef' --path-colour 654321 --solution";
    let svg = Sandbox::new().output(&format!("generate --format svg {flags}")).to_lowercase();
    for colour in ["#123456", "#abcdef", "#654321"] {
        assert!(svg.contains(colour), "{colour}");
    }
}

#[test]
fn a_batch_gives_each_note_and_warning_once() {
    let sandbox = Sandbox::new();
    sandbox.write("islands.txt", "##..##\n##..##\n");
    let ran = sandbox.run("generate --mask islands.txt --size 12x4 --terrain 30 --count 5");
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.err.matches("2 islands").count(), 1, "{}", ran.err);
    assert_eq!(ran.err.matches("slow ground").count(), 1, "{}", ran.err);
}

#[test]
fn a_flag_gets_a_warning_exactly_where_it_changes_nothing() {
    let sandbox = Sandbox::new();
    let flags = [
        "--tiles bricks",
        "--cell-size 31",
        "--wall-thickness 5",
        "--wall-colour red",
        "--floor-colour red",
        "--path-colour blue",
        "--duration 0.5",
        "--title x",
        "--page letter",
        "--no-recipe",
    ];
    for format in ["blocks", "level", "tmx", "svg", "pdf", "gif", "png", "png --tiles pipes"] {
        let write = |flag: &str| {
            let call = format!("generate --seed 1 --size 3 --solution -o out --format {format}");
            let ran = sandbox.run(&format!("{call} {flag}"));
            assert_eq!(ran.status, Some(0), "{format} {flag}: {}", ran.err);
            (std::fs::read(sandbox.path("out")).unwrap(), ran.err.contains("does nothing"))
        };
        let (plain, _) = write("");
        for flag in &flags[usize::from(format.contains("--tiles"))..] {
            let (file, warned) = write(flag);
            assert_eq!(warned, file == plain, "{format} {flag}");
        }
    }
    for algorithm in ["prim", "growing-tree"] {
        let call = format!("generate --seed 1 --algorithm {algorithm}");
        let ran = sandbox.run(&format!("{call} --branching 5"));
        assert_eq!(ran.err.contains("does nothing"), ran.out == sandbox.output(&call));
    }
}

#[test]
fn a_slow_random_walk_is_told_once_and_names_kruskal() {
    // A walk needs about N² steps to cross a strip.
    let notes = |flags: &str| {
        let ran = Sandbox::new().run(&format!("generate --seed 1 --format json {flags}"));
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        ran.err.matches("Kruskal's").count()
    };
    assert_eq!(notes("--size 16384x1 --algorithm aldous-broder"), 1);
    assert_eq!(notes("--size 16384x1 --algorithm prim"), 0);
    assert_eq!(notes("--size 300"), 0);
}

#[test]
fn a_batch_of_several_rounds_has_each_maze_in_its_place() {
    let sandbox = Sandbox::new();
    let maze = |seed| Recipe::new(4, 3).seed(seed).generate().unwrap().to_string();
    let mazes: Vec<_> = (1..=600).map(maze).collect();
    assert!(sandbox.output("generate --size 4x3 --seed 1 --count 600") == mazes.join("\n"));
    for _again in 0..2 {
        sandbox.output("generate --size 4x3 --seed 1 --count 600 -o {n}.txt");
        assert!(sandbox.files().iter().map(|name| sandbox.read(name)).eq(mazes.clone()));
    }
}

#[test]
fn a_batch_writes_nothing_if_a_late_file_or_folder_is_in_the_way() {
    let sandbox = Sandbox::new();
    sandbox.write("8.txt", "my notes");
    sandbox.run("generate --count 9 -o {n}.txt").assert_refused("8.txt");
    std::fs::create_dir(sandbox.path("1")).unwrap();
    sandbox.run("generate --count 2 -o {n}/maze.txt").assert_refused("no folder 2");
    assert!(!sandbox.path("1.txt").exists() && !sandbox.path("1/maze.txt").exists());
}
