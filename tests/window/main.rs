//! The real binary in a real window, on Xvfb and software Vulkan.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod redraw;
mod screen;
mod wayland;

use std::process::Command;

use mazewright::{Ends, ItemKind, Maze, Point, Recipe};
use screen::{Bounds, Rgb, Screen, Shot, alike};

const START: Rgb = [0x00, 0x9E, 0x73];
const GOAL: Rgb = [0xD5, 0x5E, 0x00];
const PATH: Rgb = [0xE6, 0x9F, 0x00];
/// The path where cells hold numbers.
const BAND: Rgb = [0xF4, 0xD4, 0x8C];
const TRAIL: Rgb = [0x56, 0xB4, 0xE9];
const JUST_EXPANDED: Rgb = [0x51, 0xB9, 0xF7];
const SIZE: [u32; 2] = [12, 8];

fn oracle(maze: &Maze, from: Point, to: Point) -> Vec<Point> {
    pathfinding::prelude::bfs(&from, |&point| maze.neighbours(point), |&point| point == to).unwrap()
}

fn moves(path: &[Point]) -> String {
    format!(": {} moves", path.len() - 1)
}

/// A window on a solved maze, that same maze from the library, its path, and where it is drawn.
fn solved() -> (Screen, Maze, Vec<Point>, Bounds) {
    let mut screen =
        Screen::open(&["--size", "12x8", "--seed", "7", "--ends", "corners", "--speed", "instant"]);
    let maze = Recipe::new(12, 8).seed(7).ends(Ends::Corners).generate().unwrap();
    let path = oracle(&maze, Point::new(0, 0), Point::new(11, 7));
    screen.wait_for_title(&format!("Mazewright: Wilson's 12x8, seed 7{}", moves(&path)));
    let bounds = screen.wait_to_see("the path", |shot| shot.count(PATH) > 0).maze();
    (screen, maze, path, bounds)
}

fn centre(bounds: Bounds, point: Point) -> [i32; 2] {
    bounds.pixel(SIZE, [f64::from(point.x) + 0.5, f64::from(point.y) + 0.5])
}

fn marker(shot: &Shot, colour: Rgb) -> Option<Bounds> {
    shot.bounds(|pixel| alike(pixel, colour))
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_dragged_marker_shows_the_new_length_and_never_pans() {
    let (mut screen, maze, path, bounds) = solved();
    let (start, goal) = (Point::new(2, 6), Point::new(7, 1));
    screen.flick(centre(bounds, Point::new(11, 7)), centre(bounds, goal));
    assert_ne!(oracle(&maze, path[0], goal).len(), path.len());
    screen.wait_for_title(&moves(&oracle(&maze, path[0], goal)));
    screen.flick(centre(bounds, path[0]), centre(bounds, start));
    screen.wait_for_title(&moves(&oracle(&maze, start, goal)));

    // Let go over a panel, the goal stays inside the maze, and no longer follows the pointer.
    screen.flick(centre(bounds, goal), [1270, centre(bounds, goal)[1]]);
    screen.move_to(centre(bounds, start));
    let edge = Point::new(11, 1);
    let shot = screen.wait_to_see("the goal at the edge", |shot| {
        marker(shot, GOAL).is_some_and(|goal| goal.0[2] > centre(bounds, edge)[0])
    });
    assert_eq!(shot.maze(), bounds);
    screen.wait_for_title(&moves(&oracle(&maze, start, edge)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_the_first_maze_covers_close_to_half_of_the_window() {
    let mut screen = Screen::open(&["--speed", "instant"]);
    screen.wait_for_title("moves");
    let Bounds([left, top, right, bottom]) =
        screen.wait_to_see("the path", |shot| shot.count(PATH) > 0).maze();
    assert!(100 * (right - left) * (bottom - top) / (1280 * 800) >= 46);
}

/// The fewest moves by a search over cells and the keys held.
fn dungeon_moves(maze: &Maze, goal: Point) -> usize {
    let bit = |kind, point| {
        let item = maze.items().iter().find(|item| (item.kind, item.point) == (kind, point));
        item.map_or(0, |item| 1_u32 << item.id)
    };
    let onward = |&(at, keys): &(Point, u32)| {
        let open = maze.neighbours(at).filter(move |&next| bit(ItemKind::Door, next) & !keys == 0);
        open.map(move |next| (next, keys | bit(ItemKind::Key, next)))
    };
    let start = (maze.start().unwrap(), 0);
    pathfinding::prelude::bfs(&start, onward, |state| state.0 == goal).unwrap().len() - 1
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_dungeon_grows_and_its_path_fetches_the_keys_under_a_drag() {
    let flags = "--size 12x8 --seed 7 --ends corners --keys 2 --speed 100";
    let mut screen = Screen::open(&flags.split(' ').collect::<Vec<_>>());
    let maze = Recipe::new(12, 8).seed(7).ends(Ends::Corners).keys(2).generate().unwrap();
    let (start, goal) = (Point::new(0, 0), Point::new(11, 7));
    screen.wait_for_title(&format!(": {} moves", dungeon_moves(&maze, goal)));
    let bounds = screen.wait_to_see("the path", |shot| shot.count(PATH) > 0).maze();

    let needs_a_key = |&to: &Point| dungeon_moves(&maze, to) >= oracle(&maze, start, to).len();
    let is_new = |&to: &Point| dungeon_moves(&maze, to) != dungeon_moves(&maze, goal);
    let target = maze.points().filter(needs_a_key).find(is_new).unwrap();
    screen.flick(centre(bounds, goal), centre(bounds, target));
    screen.wait_for_title(&format!(": {} moves", dungeon_moves(&maze, target)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_the_canvas_pans_and_zooms_and_the_panel_leaves_it_alone() {
    let (mut screen, _, path, bounds) = solved();
    let [x, y] = centre(bounds, Point::new(5, 3));
    screen.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    // A pan takes frames, so the hand goes up and down until the maze is seen to follow.
    let mut offsets = [40, 60].into_iter().cycle();
    screen.wait_for("a pan", |screen| {
        screen.move_to([x, y + offsets.next()?]);
        (screen.shot().maze().0[1] > bounds.0[1]).then_some(())
    });
    screen.xdotool("mouseup 1");
    screen.keys("f");
    screen.wait_to_see("the maze fitted again", |shot| shot.maze() == bounds);

    screen.xdotool("mousemove 110 600 click --repeat 3 4");
    screen.flick([110, 600], [500, 400]);
    screen.keys("p");
    let before = screen.wait_to_see("the path switched off", |shot| shot.count(PATH) == 0);
    assert_eq!(before.maze(), bounds);

    let [x, y] = centre(bounds, path[0]);
    screen.xdotool(&format!("mousemove {x} {y} click --repeat 3 5"));
    let zoomed = screen.wait_to_see("a zoom", |shot| shot.maze().0[2] < bounds.0[2] - 200);
    let Bounds([left, top, right, bottom]) = marker(&zoomed, START).unwrap();
    assert!(
        (left + right - 2 * x).abs() <= 6 && (top + bottom - 2 * y).abs() <= 6,
        "it zooms to the pointer"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_typing_in_a_field_fires_no_shortcut_and_a_tiny_window_does_no_harm() {
    let (mut screen, .., first) = solved();
    screen.xdotool("mousemove 40 157 sleep 0.5 click 1 sleep 1");
    // Outside a field, N would draw a new seed and 3 would open Edit.
    screen.keys("ctrl+a n BackSpace 1 3 Return");
    let maze = Recipe::new(13, 8).seed(7).ends(Ends::Corners).generate().unwrap();
    screen.wait_for_title(&format!(
        "13x8, seed 7{}",
        moves(&oracle(&maze, Point::new(0, 0), Point::new(12, 7)))
    ));
    // Off the field, whose tooltip would lie over the canvas.
    screen.move_to([110, 600]);
    let is_new_maze = |shot: &Shot| shot.maze().0[0] > 240 && shot.maze() != first;
    let bounds = screen.wait_to_see("the wider maze", is_new_maze).maze();
    for size in ["1 1", "300 40", "60 500", "400 300"] {
        screen.xdotool(&format!("windowsize --sync WINDOW {size} sleep 0.5"));
    }
    screen.xdotool("windowsize --sync WINDOW 1280 800");
    screen.wait_to_see("the maze as it was", |shot| shot.maze() == bounds);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_click_counts_after_the_window_has_rested() {
    let (mut screen, .., bounds) = solved();
    screen.xdotool("mousemove 40 13 sleep 4 mousedown 1 sleep 0.2 mouseup 1");
    screen.wait_to_see("the controls fold", |shot| shot.maze() != bounds);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_solver_steps_forward_and_back_and_then_races() {
    let mut screen = Screen::open(&[
        "--size", "12x8", "--seed", "7", "--ends", "corners", "--solver", "bfs", "--paused",
    ]);
    screen.wait_to_see("the ends", |shot| shot.count(GOAL) > 0);
    screen.keys("Next Next Next Next Next sleep 3");
    let five = screen.wait_to_see("visited cells", |shot| shot.count(JUST_EXPANDED) > 1000);
    assert_eq!(five.count(PATH) + five.count(BAND), 0, "the answer is hidden");
    screen.keys("End");
    screen.wait_to_see("the solver's path", |shot| shot.count(BAND) > 0);
    screen.keys("Home Right Right Right Right Right Right Right Prior Left");
    screen.wait_to_see("step 5 again", |shot| shot.canvas().eq(five.canvas()));

    // The checkbox for a race.
    screen.xdotool("mousemove 90 368 sleep 0.5 click 1");
    let is_race = |shot: &Shot| {
        marker(shot, START)
            .is_some_and(|starts| (starts.0[2] - starts.0[0]).max(starts.0[3] - starts.0[1]) > 200)
    };
    screen.wait_to_see("two mazes", is_race);
    screen.keys("End");
    screen.wait_to_see("the race's paths", |shot| {
        is_race(shot) && shot.count(BAND) > 0 && shot.count(JUST_EXPANDED) > 0
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_wall_cuts_the_path_is_undone_and_the_maze_is_walked() {
    let (mut screen, _, path, bounds) = solved();
    cut_the_path(&mut screen, bounds);
    screen.keys("ctrl+z");
    screen.wait_for_title(&moves(&path));

    screen.keys("4");
    screen.wait_to_see("the solution hidden", |shot| shot.count(PATH) == 0);
    for pair in path.windows(2) {
        screen.keys(
            match (pair[1].x.cast_signed() - pair[0].x.cast_signed(), pair[1].y > pair[0].y) {
                (1, _) => "Right",
                (-1, _) => "a",
                (_, true) => "s",
                (_, false) => "Up",
            },
        );
    }
    screen.wait_to_see("the solution, at the goal", |shot| {
        shot.count(PATH) > 0 && shot.count(TRAIL) > 0
    });

    cut_the_path(&mut screen, bounds);
    screen.keys("ctrl+q");
    screen.wait_to_see("the question, which dims the maze", |shot| shot.count(START) == 0);
    screen.keys("Escape");
    screen.wait_to_see("the maze again", |shot| shot.count(START) > 0);
    screen.keys("ctrl+z");
    screen.wait_for_title(&moves(&path));
    screen.keys("ctrl+q");
    assert!(screen.wait_for_exit());
}

fn cut_the_path(screen: &mut Screen, bounds: Bounds) {
    screen.keys("3 sleep 1 key w sleep 1");
    screen.flick(bounds.pixel(SIZE, [6.0, 0.1]), bounds.pixel(SIZE, [6.0, 8.5]));
    screen.wait_for_title("Mazewright: Edited maze 12x8*: no path");
}

fn assert_has_no_path(file: &std::path::Path) {
    let solved = Command::new(env!("CARGO_BIN_EXE_mazewright")).arg("solve").arg(file).output();
    assert_eq!(solved.unwrap().status.code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_signal_closes_an_idle_window_and_keeps_its_unsaved_work() {
    let (mut screen, .., bounds) = solved();
    cut_the_path(&mut screen, bounds);
    assert_eq!(screen.end_by_signal("TERM"), Some(15));
    let [copy] = &screen.recovery_files()[..] else { panic!("there is not one copy") };
    assert_has_no_path(copy);

    screen.reopen(&["--size", "5", "--speed", "instant"]);
    screen.wait_for_title("moves");
    screen.wait_to_see("a window at rest", |shot| shot.count(PATH) > 0);
    assert_eq!(screen.end_by_signal("INT"), Some(2));
    assert!(copy.exists(), "an offer that is not answered stays");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_unsaved_work_is_on_disk_when_the_display_dies() {
    let (mut screen, .., bounds) = solved();
    cut_the_path(&mut screen, bounds);
    screen.wait_for("a recovery file", |screen| screen.recovery_files().pop());
    screen.kill_the_display();
    screen.wait_for_exit();
    assert_has_no_path(&screen.recovery_files()[0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_file_size_limit_does_not_end_the_window() {
    let (mut screen, .., bounds) = solved();
    screen.limit_file_size();
    cut_the_path(&mut screen, bounds);
    // The program tries to write a recovery file on its way out, and still ends by this signal.
    assert_eq!(screen.end_by_signal("TERM"), Some(15));
    assert!(screen.recovery_files().is_empty());
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_a_plan_opens_in_the_book_editor_and_its_edits_survive_a_signal() {
    const TITLE_FIELD: [i32; 2] = [300, 140];
    let folder = tempfile::tempdir().unwrap();
    let plan = folder.path().join("book.toml");
    let text = "version = 1\n# For Ada\ntitle = \"Cats\"\n[[section]]\ncount = 2\nseed = 1\n";
    std::fs::write(&plan, text).unwrap();
    let mut screen = Screen::open(&[plan.to_str().unwrap(), "--speed", "instant"]);
    screen.wait_to_see("the first page", |shot| shot.count([0xFF; 3]) > 20_000);
    screen.move_to(TITLE_FIELD);
    screen.xdotool("sleep 1 click 1 sleep 1 key 1 sleep 1 key ctrl+s");
    let read = |path: &std::path::Path| std::fs::read_to_string(path).unwrap();
    screen.wait_for("a saved plan", |_| read(&plan).contains("\"Cats1\"").then_some(()));
    assert!(read(&plan).contains("# For Ada"));

    screen.xdotool("key 2");
    screen.wait_for("a copy of the edit", |screen| {
        let holds_it =
            |copy| std::fs::read_to_string(copy).is_ok_and(|text| text.contains("Cats12"));
        screen.recovery_files().into_iter().any(holds_it).then_some(())
    });
    assert_eq!(screen.end_by_signal("TERM"), Some(15));
    assert!(read(&screen.recovery_files()[0]).contains("\"Cats12\""));
}

/// Cells open east, both ways, west and neither, by rows that do the same north and south.
const SIXTEEN_CASES: &str = "\
+---+---+---+---+
|           |   |
+   +   +   +   +
|           |   |
+   +   +   +   +
|           |   |
+---+---+---+---+
|           |   |
+---+---+---+---+
";

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn external_all_sixteen_cases_are_turned_as_in_the_exported_png() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, strip, png] = ["maze.txt", "strip.png", "maze.png"]
        .map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&maze, SIXTEEN_CASES).unwrap();
    // Every quarter of every tile has a colour of its own.
    let colour = |x: u32, y: u32| {
        image::Rgb([
            60 + 30 * (x / 16) as u8,
            90 + 100 * (x / 8 % 2) as u8,
            70 + 110 * (y / 8) as u8,
        ])
    };
    image::RgbImage::from_fn(96, 16, colour).save(&strip).unwrap();
    let export = Command::new(env!("CARGO_BIN_EXE_mazewright"))
        .args(["convert", &maze, &png, "--tiles", &strip])
        .output()
        .unwrap();
    assert!(export.status.success());
    let exported = image::open(&png).unwrap().into_rgb8();

    let mut screen = Screen::open(&[&maze, "--tiles", &strip, "--from", "0,0", "--to", "3,3"]);
    screen.wait_for_title("no path");
    screen.wait_to_see("the ends", |shot| shot.count(GOAL) > 0);
    screen.keys("Escape");
    let shot = screen.wait_to_see("the message closed", |shot| shot.maze().0[1] > 60);
    for (column, row) in (0..8).flat_map(|column| (0..8).map(move |row| (column, row))) {
        let place =
            [column, row].map(|half| f64::from(half / 2) + if half % 2 == 0 { 0.1 } else { 0.9 });
        let expected = exported.get_pixel(8 * column + 4, 8 * row + 4).0;
        assert!(alike(shot.at(shot.maze().pixel([4, 4], place)), expected), "at {place:?}");
    }
}

#[test]
fn a_display_that_does_not_answer_gets_one_line_and_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command
        .arg("window")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env("WAYLAND_DISPLAY", folder.path().join("none"));
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1));
    assert!(message.contains("does not answer"), "{message}");
}

#[test]
#[ignore = "needs Xvfb"]
fn external_a_steps_export_has_the_windows_colours_cell_by_cell() {
    const FLOOR: Rgb = [0xF7, 0xF5, 0xF0];
    const FLAGS: &str =
        "--size 12x8 --seed 5 --loops 100 --terrain 25 --ends corners --solver dijkstra --step 45";
    let mut screen = Screen::open(&FLAGS.split(' ').collect::<Vec<_>>());
    let export = Command::new(env!("CARGO_BIN_EXE_mazewright"))
        .args(format!("generate {FLAGS} --format png --cell-size 60").split(' '))
        .output()
        .unwrap();
    let export = image::load_from_memory(&export.stdout).unwrap().into_rgb8();
    // Off the maze, where it brings up no tooltip.
    screen.move_to([600, 12]);
    let shot = screen.wait_to_see("the search", |shot| shot.count(JUST_EXPANDED) > 0);

    // The far corner is plain floor, which gives each picture's bottom right corner.
    let Bounds([_, top, right, bottom]) = shot.bounds(|pixel| alike(pixel, FLOOR)).unwrap();
    let pitch = f64::from(bottom - top) / 7.87;
    let floor = export.enumerate_pixels().filter(|pixel| pixel.2.0 == FLOOR);
    let corner = floor.map(|(x, y, _)| [x, y]).max().unwrap();
    let mut colours = std::collections::BTreeSet::new();
    for (x, y) in (0..12).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let sample = |at: &dyn Fn(f64, f64) -> Rgb| {
            let spots =
                (0..400).map(|index| [index % 20, index / 20].map(|part| f64::from(part) / 23.0));
            let mut pixels: Vec<_> = spots
                .map(|[dx, dy]| at(f64::from(11 - x) + dx + 0.03, f64::from(7 - y) + dy + 0.03))
                .collect();
            pixels.sort_unstable();
            pixels
        };
        let seen =
            sample(&|dx, dy| shot.at([right - (dx * pitch) as i32, bottom - (dy * pitch) as i32]));
        let drawn = sample(&|dx, dy| {
            export.get_pixel(corner[0] - (dx * 60.0) as u32, corner[1] - (dy * 60.0) as u32).0
        });
        // A marker covers about half of its cell, so the two can differ in which colour is commonest.
        for (one, other) in [(&seen, &drawn), (&drawn, &seen)] {
            let commonest = one.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).unwrap()[0];
            let count = other.iter().filter(|&&pixel| alike(pixel, commonest)).count();
            assert!(count >= other.len() / 4, "{x},{y}: {commonest:?} is in only one picture");
            colours.insert(commonest);
        }
    }
    assert!(colours.len() >= 6, "{colours:?}");
}
