//! `json` keeps everything, refuses what is unsound, and opens the files of each version.

use serde_json::{Value, json};

use super::*;
use crate::job::Progress;
use crate::maze::{GridKind, Mask, Maze, Outline};
use crate::names::Named;
use crate::playback::{Mode, Snapshot};
use crate::solve::SolverSpec;
use crate::{Ends, Recipe, Shape, Solver};

fn saved(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(maze, &crate::playback::Snapshot::default(), &mut bytes, &Progress::default()).unwrap();
    bytes
}

fn fixture(name: &str) -> Vec<u8> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read(folder.join(format!("v1-{name}.json"))).unwrap()
}

#[test]
fn everything_comes_back() {
    let inside = [true, false, true, true, true, true, true, false, false, true].into();
    let bitmap = Mask::Bitmap { name: "a \"b\".png".into(), width: 5, inside };
    let masks = [None, Some(Mask::BuiltIn(Outline::Star)), Some(bitmap)];
    for seed in 0..192 {
        let shape = Shape::ALL[seed % 4];
        let mask = masks[seed / 4 % 3].clone().filter(|_| shape != Shape::Circle);
        let least = if mask.is_some() { 6 } else { 1 };
        let recipe = Recipe::new(least + 1 + seed as u32 % 7, least + seed as u32 % 5)
            .shape(shape)
            .ends(Ends::ALL[seed / 12 % 4])
            .seed(u64::MAX - seed as u64)
            .loops(seed as u8 % 101)
            .terrain(seed as u8 % 3 * 50);
        let mut maze = Recipe { mask, ..recipe }.generate().unwrap();
        assert_eq!(read(&saved(&maze)).unwrap().0, maze);
        maze.set_ends(maze.goal().unwrap(), maze.start().unwrap()).unwrap();
        assert_eq!(read(&saved(&maze)).unwrap().0, maze);
        (maze.recipe, maze.ends) = (None, [None; 2]);
        assert_eq!(read(&saved(&maze)).unwrap().0, maze);
    }
}

#[test]
fn files_of_version_1_open_whole() {
    // The cells, the passages, the slow cells and the fewest moves.
    for (name, shape, reading, counts) in [
        ("circle", Shape::Circle, GridKind::Cells, [43, 42, 0, 6]),
        ("edited", Shape::Square, GridKind::Cells, [5, 5, 1, 3]),
        ("hex", Shape::Hex, GridKind::Cells, [24, 23, 0, 5]),
        ("mask-file", Shape::Square, GridKind::Cells, [48, 47, 0, 9]),
        ("mask", Shape::Square, GridKind::Cells, [54, 53, 0, 18]),
        ("square", Shape::Square, GridKind::Cells, [24, 23, 0, 9]),
        ("terrain", Shape::Square, GridKind::Cells, [24, 24, 7, 3]),
        ("tiles", Shape::Square, GridKind::Tiles, [9, 9, 0, 6]),
        ("triangle", Shape::Triangle, GridKind::Cells, [28, 27, 0, 9]),
    ] {
        let maze = read(&fixture(name)).unwrap().0;
        let (stats, moves) = (maze.stats(), maze.solve(Solver::Bfs).unwrap().moves().unwrap());
        assert_eq!((maze.shape(), maze.reading), (shape, reading), "{name}");
        assert_eq!([stats.cells, stats.passages as u32, stats.slow_cells, moves], counts, "{name}");
        let value = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
        let mut current = value(&fixture(name));
        current["version"] = json!(VERSION);
        assert_eq!(value(&saved(&maze)), current, "{name}");
    }
}

#[test]
fn a_snapshot_with_no_run_and_no_caption_is_kept_too() {
    let maze = Recipe::new(3, 3).generate().unwrap();
    let snapshot = Snapshot { mode: Mode::Play, live_path: false, ..Snapshot::default() };
    let mut bytes = Vec::new();
    write(&maze, &snapshot, &mut bytes, &Progress::default()).unwrap();
    assert_eq!(read(&bytes).unwrap().1, snapshot);
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let file = include_bytes!("../../tests/fixtures/v2-lesson.json");
    let (maze, snapshot) = read(file).unwrap();
    let expected = Snapshot {
        practice: false,
        recordings: Vec::new(),
        solvers: SolverSpec::parse_list("bfs,astar:weight=1.5,heuristic=euclidean").unwrap(),
        step: Some(2),
        mode: Mode::Edit,
        caption: "Week 3".to_owned(),
        speed: Some(5.0),
        live_path: false,
        cheapest: true,
        heat_map: true,
        flow_field: false,
    };
    assert_eq!((maze.stats().passages, snapshot), (5, expected));
}

#[test]
fn a_dungeon_of_version_2_opens_whole() {
    let file = include_bytes!("../../tests/fixtures/v2-dungeon.json");
    let recipe = Recipe::new(7, 6)
        .seed(2)
        .rooms(1)
        .layout(crate::Layout::Maze)
        .keys(1)
        .treasure(1)
        .prune(50)
        .corridor(2);
    assert_eq!(read(file).unwrap().0, recipe.generate().unwrap());
}

#[test]
fn a_weave_with_a_level_and_caves_of_version_2_open_whole() {
    let weave = include_bytes!("../../tests/fixtures/v2-weave.json");
    let recipe = Recipe::new(6, 5).seed(2).level(7).weave(60);
    assert_eq!(read(weave).unwrap().0, recipe.generate().unwrap());
    let caves = include_bytes!("../../tests/fixtures/v2-caves.json");
    let recipe = Recipe::new(14, 9).seed(2).rooms(3).layout(crate::Layout::Caves).keys(1);
    assert_eq!(read(caves).unwrap().0, recipe.generate().unwrap());
}

#[test]
fn a_hidden_picture_of_version_2_opens_whole() {
    let file = include_bytes!("../../tests/fixtures/v2-reveal.json");
    let recipe = Recipe::new(12, 10).seed(2).ends(Ends::Across);
    let mask = Some(Mask::BuiltIn(Outline::Heart));
    assert_eq!(read(file).unwrap().0, Recipe { mask, reveals: true, ..recipe }.generate().unwrap());
}

#[test]
fn each_broken_rule_is_named() {
    for (name, field, value, reason) in [
        ("edited", "/version", json!(3), "version 3, which is newer"),
        ("edited", "/version", json!("1"), "\"version\""),
        ("edited", "/format", json!("other"), "not a Mazewright maze"),
        ("edited", "/width", json!(99_999), "16384"),
        ("edited", "/height", json!(3), "2 rows, not 3"),
        ("edited", "/passages/0", json!("6a"), "2 digits, not 3"),
        ("edited", "/passages/0", json!("6a!"), "no digit"),
        ("edited", "/passages/0", json!("7c0"), "from 0,0 leads off the grid"),
        ("edited", "/passages/0", json!("6e0"), "from 1,0 leads into a solid cell"),
        ("edited", "/passages/0", json!("2c0"), "from 0,1 is closed from the other side"),
        ("edited", "/start", json!([2, 0]), "the start 2,0 is in a wall"),
        ("edited", "/goal", json!([3, 0]), "the goal 3,0 is outside"),
        ("edited", "/gaps/0/side", json!("S"), "in no outer wall"),
        ("tiles", "/shape", json!("hex"), "only squares"),
        ("circle", "/width", json!(5), "its width should be"),
        ("square", "/recipe/width", json!(3), "another shape or size"),
        ("square", "/recipe/from", json!([2, 2]), "elsewhere"),
        ("square", "/recipe/seed", json!("-1"), "seed"),
        ("square", "/recipe/loops", json!(101), "percentage"),
        ("mask-file", "/recipe/mask_width", json!(0), "mask_rows"),
    ] {
        let mut file: Value = serde_json::from_slice(&fixture(name)).unwrap();
        *file.pointer_mut(field).unwrap() = value;
        let message = read(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(message.contains(reason), "{field}: {message}");
    }
    let misspelt = Recipe::from_json(json!({"width": 3, "height": 3, "loop": 5}));
    assert!(misspelt.unwrap_err().to_string().contains("no field \"loop\""));
    assert!(read(&fixture("square")[..90]).unwrap_err().to_string().contains("line 6"));
}

#[test]
fn a_file_of_too_many_values_is_refused_before_they_are_held() {
    let values = "0,".repeat(crate::limits::JSON_VALUES);
    let text = format!(r#"{{"format": "mazewright", "version": [{values}0]}}"#);
    assert!(super::read(text.as_bytes()).unwrap_err().to_string().contains("2^22 values"));
}
