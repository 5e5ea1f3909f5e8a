//! The view, driven by made-up events and drawn into memory.
//!
//! With `UPDATE_SNAPSHOTS` set, the files in `snapshots/` are written afresh, to be looked over.

use std::path::Path;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::colours::Colours;
use super::draw;
use super::ui::Ui;
use crate::appearance::GroundKind;
use crate::generate::{Random, Stream};
use crate::import::ReadOptions;
use crate::job::Progress;
use crate::maze::{Algorithm, End, Mask, Outline, Point, Recipe};
use crate::playback::Speed;
use crate::settings::Recovery;
use crate::solve::Solver;
use crate::workbench::tests::stress::stress;
use crate::workbench::tests::{Driver, FRAME, instant, only_time_is_left, racing};
use crate::workbench::{FrameTime, Launch, LoadedMaze, Workbench};

const WALLED_OFF: &str = "#########\n#S  #   #\n# # # # #\n#   #  E#\n#########\n";
const PRESS: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);

/// At 80 by 24, with no colour. No time passes, so a run moves only by keys.
fn start(launch: Launch) -> Ui {
    let mut ui = Ui::new(launch, Speed::StepsPerSecond(1.0), Colours::None).unwrap();
    ui.area = Rect::new(0, 0, 80, 24);
    settle(&mut ui);
    ui
}

fn generating(recipe: Recipe) -> Ui {
    start(Launch { speed: None, ..crate::workbench::tests::instant(recipe) })
}

fn opened(name: &str, text: &str) -> Ui {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    let file =
        LoadedMaze::open(std::sync::Arc::new(path), &ReadOptions::default(), &Progress::default());
    start(Launch { file: Some(file.unwrap()), ..Launch::new(0) })
}

/// Waits for the work in the background.
fn settle(ui: &mut Ui) {
    loop {
        ui.tick(FrameTime::default());
        if only_time_is_left(ui.view()) {
            return;
        }
    }
}

fn press(ui: &mut Ui, keys: impl IntoIterator<Item = KeyCode>) {
    for key in keys {
        ui.handle(&Event::Key(key.into()));
        settle(ui);
    }
}

/// A newline is Enter, and a tab is Tab.
fn type_in(ui: &mut Ui, text: &str) {
    let key = |letter| match letter {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        letter => KeyCode::Char(letter),
    };
    press(ui, text.chars().map(key));
}

fn point(ui: &mut Ui, kind: MouseEventKind, (column, row): (u16, u16)) {
    ui.handle(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    settle(ui);
}

fn screen(ui: &Ui) -> String {
    let mut terminal = Terminal::new(TestBackend::new(ui.area.width, ui.area.height)).unwrap();
    let buffer = terminal.draw(|frame| draw::draw(ui, frame)).unwrap().buffer;
    let lines = buffer.content.chunks(ui.area.width.max(1).into());
    let text = |line: &[_]| line.iter().map(ratatui::buffer::Cell::symbol).collect::<String>();
    lines.map(|line| text(line).trim_end().to_owned() + "\n").collect()
}

#[track_caller]
fn assert_shows(ui: &Ui, text: &str) {
    assert!(screen(ui).contains(text), "no {text} in\n{}", screen(ui));
}

#[track_caller]
fn assert_snapshot(ui: &Ui, name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/terminal/snapshots").join(name);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, screen(ui)).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(screen(ui).lines().eq(kept.lines()), "{name} is now\n{}", screen(ui));
}

#[test]
fn a_generation_in_progress() {
    let mut ui = generating(Recipe::new(12, 10).algorithm(Algorithm::Prim).seed(7));
    type_in(&mut ui, &".".repeat(40));
    assert_snapshot(&ui, "generating.txt");
}

#[test]
fn wilsons_walk_is_a_line_and_kruskals_shows_its_wall_and_its_loop() {
    for (algorithm, step, name) in
        [(Algorithm::Wilson, 43, "wilson.txt"), (Algorithm::Kruskal, 37, "kruskal.txt")]
    {
        let mut ui = generating(Recipe::new(8, 6).algorithm(algorithm).seed(3));
        ui.area.width = 100;
        ui.area.height = 44;
        type_in(&mut ui, &".".repeat(step));
        assert_snapshot(&ui, name);
    }
}

#[test]
fn a_search_in_progress_then_solved() {
    let mut ui = generating(Recipe::new(12, 10).seed(7));
    type_in(&mut ui, &format!("\n{}", ".".repeat(40)));
    assert_snapshot(&ui, "solving.txt");
    type_in(&mut ui, "..,,");
    assert_snapshot(&ui, "solving.txt");
    type_in(&mut ui, "\n");
    assert_snapshot(&ui, "solved.txt");
    assert!(!ui.is_busy());
}

#[test]
fn a_maze_with_no_solution() {
    let mut ui = opened("walled-off.txt", WALLED_OFF);
    type_in(&mut ui, "\n\n");
    assert_snapshot(&ui, "no-solution.txt");
}

#[test]
fn a_paused_race_waits_at_step_0_and_ends_in_its_results() {
    let recipe = Recipe::new(12, 10).seed(7).loops(60);
    let solvers = vec![Solver::Dfs, Solver::AStar];
    let mut ui =
        start(Launch { recipe, snapshot: racing(&solvers), paused: true, ..Launch::new(0) });
    assert_shows(&ui, "paused");
    assert_shows(&ui, "step 0 of");
    press(&mut ui, [KeyCode::End]);
    assert_snapshot(&ui, "race.txt");
}

#[test]
fn the_maze_on_screen_is_the_one_that_blocks_writes() {
    let recipe = Recipe::new(12, 10).seed(3).loops(30);
    let mut ui = generating(recipe.clone());
    press(&mut ui, [KeyCode::End]);
    let shown = screen(&ui).replace(['S', 'E'], " ");
    let shown = shown.lines().skip(1).take(21).map(|line| line.split('│').next().unwrap());
    assert!(shown.eq(recipe.generate().unwrap().to_string().lines()), "{}", screen(&ui));
}

#[test]
fn the_path_follows_an_end_moved_by_keys_or_by_the_mouse() {
    let mut ui = opened("walled-off.txt", WALLED_OFF);
    type_in(&mut ui, "\t");
    assert_shows(&ui, "no solution");
    press(&mut ui, [KeyCode::Right; 3]);
    assert_eq!(ui.maze().start(), Some(Point::new(5, 1)), "it jumps the wall");
    assert_shows(&ui, "4 moves");

    // The maze's 18 by 5 characters are centred in a pane of 50 by 21, under the header.
    let over = |x: u16, y: u16| (16 + 2 * x, 9 + y);
    point(&mut ui, PRESS, over(7, 3));
    point(&mut ui, DRAG, over(6, 1));
    assert_shows(&ui, "1 move");
    point(&mut ui, DRAG, over(6, 2));
    point(&mut ui, DRAG, (79, 23));
    assert_eq!(ui.maze().goal(), Some(Point::new(6, 1)), "it stays out of walls");
}

#[test]
fn a_large_maze_scrolls_to_its_last_corner_at_both_zooms() {
    let mut ui = generating(Recipe::new(60, 40).ends(crate::Ends::Corners));
    press(&mut ui, [KeyCode::End]);
    for goal in ["E ██│", "E█│"] {
        assert!(!screen(&ui).contains(goal));
        press(&mut ui, [KeyCode::Right, KeyCode::Down].repeat(60));
        assert!(screen(&ui).replace('┃', "│").contains(goal), "{}", screen(&ui));
        press(&mut ui, [KeyCode::Left, KeyCode::Up].repeat(60));
        type_in(&mut ui, "z");
    }
}

#[test]
fn saving_asks_before_it_overwrites_and_a_failed_open_keeps_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.json");
    std::fs::write(&path, "old").unwrap();
    let mut ui = generating(Recipe::new(5, 4).seed(1));
    let maze = ui.maze();
    type_in(&mut ui, &format!("w{0}\nno{0}\n", path.display()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert!(ui.notices(true).len() == 1 && ui.maze() == maze);
    type_in(&mut ui, &format!("w{0}\nyno{0}\n", path.display()));
    assert_shows(&ui, "maze.json is read as cells, 5x4");
    assert_eq!(ui.maze(), maze);
}

#[test]
fn control_characters_in_a_name_are_not_drawn() {
    let mut ui = opened("a\x1b[2J\u{9b}b.txt", WALLED_OFF);
    ui.parts.notices.info("\x1b]0;title\x07");
    assert_shows(&ui, "a\u{fffd}[2J\u{fffd}b.txt");
    assert_shows(&ui, "\u{fffd}]0;title\u{fffd}");
}

#[test]
fn random_input_at_any_size_never_panics() {
    use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up};
    let mut keys = vec![Down, Down, End, Enter, Enter, Esc, Home, Left, PageDown, Right, Tab, Up];
    keys.extend("ngss  ,.+-0fpzl?o".chars().map(Char));
    let heart = Recipe { mask: Some(Mask::BuiltIn(Outline::Heart)), ..Recipe::new(30, 30) };
    let views =
        [generating(Recipe::new(1, 1)), generating(heart.terrain(30)), opened("a", WALLED_OFF)];
    let mut random = Random::new(1, Stream::Passages);
    for (mut ui, colours) in views.into_iter().zip([Colours::True, Colours::Indexed, Colours::None])
    {
        ui.colours = colours;
        for _ in 0..1500 {
            let mut length = || [0, 1, 2, 3, 5, 6, 14, 24, 50, 80, 140][random.below(11) as usize];
            let (size, position) = ((length(), length()), (length(), length()));
            ui.area = Rect::new(0, 0, size.0, size.1);
            match random.below(6) {
                0 => point(&mut ui, PRESS, position),
                1 => point(&mut ui, DRAG, position),
                _ => ui.handle(&Event::Key(keys[random.below(keys.len() as u32) as usize].into())),
            }
            ui.tick(FrameTime::new(Duration::from_millis(300), true));
            assert!(screen(&ui).lines().count() <= size.1.into());
        }
    }
}

impl Driver for Ui {
    fn with<T>(&mut self, act: impl FnOnce(&mut Workbench) -> T) -> T {
        act(&mut self.parts.workbench())
    }

    fn frame(&mut self) -> bool {
        self.tick(FrameTime::new(FRAME, true));
        screen(self);
        self.is_busy()
    }

    /// Every cell of a lone lane is on screen, and the path is drawn on as many as it has.
    fn assert_in_step(&mut self) {
        // The question whether to replace a file covers the maze.
        while self.dialog.is_some() {
            type_in(self, "n");
        }
        let view = self.view();
        if view.lanes() > 1 {
            return;
        }
        let (screen, blocks, pane) = (screen(self), self.blocks(), self.pane_view(0));
        let rows: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
        let (picture, path) = (view.picture(0), view.path_in(0).cloned().unwrap_or_default());
        let highlights = view.highlights(1.0);
        let lines = highlights.loops.into_iter().map(|found| found.0).chain([highlights.walk]);
        let optimal = view.program_marks(0).right_path.to_vec();
        let lines = lines.chain([optimal]);
        let state = view.solver_lane(0).map(|lane| &lane.state).filter(|_| picture.head.is_some());
        let has_details = state.is_some_and(|state| {
            !state.scans().is_empty() || state.search.iter().any(|it| it.ringed_cells().count() > 0)
        });
        let highlighted: Vec<_> = lines.filter(|line| line.len() > 1).flatten().collect();
        let signs = view.question_marks();
        for cell in view.maze().open_cells() {
            let (row, column) = blocks.place(cell);
            let y = i32::from(pane.area.y) + row as i32 - pane.origin[1];
            let x = i32::from(pane.area.x) + 2 * column as i32 - pane.origin[0];
            let appearance = picture.cell(cell);
            let expected = match appearance.tint.mark() {
                _ if signs.cursor == Some(cell) => "[",
                _ if signs.picked.contains(&cell) => "(",
                _ if signs.wrong.contains(&cell) => "X",
                _ if picture.end(End::Start) == Some(cell) => "S",
                _ if picture.end(End::Goal) == Some(cell) => "E",
                _ if path.contains(&cell) => "▒",
                _ if picture.head == Some(cell) => "@",
                _ if highlighted.contains(&cell) => "│─└┌┘┐║═╚╔╝╗╲╱",
                Some(_) if has_details => "·+/│─╲╱!",
                Some(_) => "*·+:/abcdefghijklmnop",
                None if appearance.ground == GroundKind::Slow => "~",
                None if has_details => " !",
                None if appearance.placed => " ",
                None => "░",
            };
            assert!(expected.contains(rows[y as usize][x as usize]), "cell {cell} in\n{screen}");
        }
    }
}

#[test]
fn the_terminal_view_passes_the_stress_test() {
    let mut ui = start(instant(Recipe::new(10, 10)));
    ui.area = Rect::new(0, 0, 140, 50);
    stress(&mut ui, |ui, number| ui.parts.options.live_path ^= number < 100);
}

#[test]
fn a_moved_end_in_a_file_is_marked_and_undo_brings_it_back() {
    let mut ui = opened("walled-off.txt", WALLED_OFF);
    type_in(&mut ui, "\t");
    press(&mut ui, [KeyCode::Right]);
    assert_shows(&ui, "walled-off.txt 9x5*");
    type_in(&mut ui, "n");
    assert_shows(&ui, "Undo brings it back");
    type_in(&mut ui, "u");
    assert_eq!(ui.maze().start(), Some(Point::new(2, 1)));
}

#[test]
fn a_saved_lesson_opens_at_its_step_and_a_finished_run_follows_an_end() {
    let lesson = include_str!("../../tests/fixtures/v2-lesson.json");
    let mut ui = opened("lesson.json", &lesson.replace("\"bfs\",", ""));
    ui.area = Rect::new(0, 0, 120, 48);
    for text in [
        "Week 3",
        "step 2 of",
        "> 1,1  2  1.5 3.5 1,0",
        "Among equal f",
        "admissible: it can be too high",
    ] {
        assert_shows(&ui, text);
    }
    press(&mut ui, [KeyCode::End]);
    assert_shows(&ui, "3 moves");
    press(&mut ui, [KeyCode::Tab, KeyCode::Right]);
    assert_shows(&ui, "starts at 1,0");
    assert_shows(&ui, "2 moves");
}

#[test]
fn saving_over_a_file_that_has_changed_on_disk_says_so_and_asks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.json");
    let save = format!("w{}\n", path.display());
    let mut ui = generating(Recipe::new(5, 4).seed(1));
    type_in(&mut ui, &save);
    std::fs::write(&path, "another's").unwrap();
    for (answer, is_kept) in [("n", true), ("y", false)] {
        type_in(&mut ui, &save);
        assert_shows(&ui, "Changed on disk");
        type_in(&mut ui, answer);
        assert!(ui.dialog.is_none());
        assert_eq!(std::fs::read_to_string(&path).unwrap() == "another's", is_kept);
    }
}

#[test]
fn offers_are_a_list_in_which_discarding_twice_costs_one_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = || Recovery::beside(Some(folder.path().join("settings.json")), false);
    for name in ["first.txt", "second.txt"] {
        let mut ui = opened(name, WALLED_OFF);
        press(&mut ui, [KeyCode::Tab, KeyCode::Right]);
        recovery().close(ui.view()).unwrap();
    }
    let mut ui = generating(Recipe::new(5, 4));
    (ui.recovery, ui.area) = (recovery(), Rect::new(0, 0, 120, 24));
    assert_shows(&ui, "and 1 more");
    type_in(&mut ui, "rdd");
    assert_eq!(screen(&ui).matches("Discarded: ").count(), 1);
    type_in(&mut ui, "ujdl");
    assert_eq!(recovery().offers.len(), 1);
}

#[test]
fn a_half_block_race_without_colour_keeps_every_wall() {
    let recipe = Recipe::new(17, 9).seed(2);
    let snapshot = racing(&[Solver::Bfs, Solver::Dfs]);
    let mut ui = start(Launch { snapshot, paused: true, ..instant(recipe) });
    let walls = |ui: &Ui| -> Vec<[bool; 2]> {
        let halves = |letter| ["█▀▜".contains(letter), "█▄▟".contains(letter)];
        screen(ui).lines().skip(2).take(12).flat_map(str::chars).map(halves).collect()
    };
    let before = walls(&ui);
    assert!(before.iter().filter(|&&halves| halves == [false, true]).count() > 200);
    press(&mut ui, [KeyCode::End]);
    let lost = before.iter().zip(walls(&ui)).filter(|(before, after)| *before != after);
    assert_eq!(lost.count(), 0, "{}", screen(&ui));
}
