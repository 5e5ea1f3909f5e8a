//! Slides are read back by other crates: `image` for the pixels, and `roxmltree` for the text.

use crate::appearance::palette;
use crate::export::picture::Style;
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::job::Progress;
use crate::maze::Maze;
use crate::names::Named;
use crate::playback::Snapshot;
use crate::solve::SolverSpec;
use crate::{Algorithm, Recipe, Shape, Solver};

fn slide(maze: &Maze, format: Format, snapshot: Snapshot) -> Vec<u8> {
    let style = Style { cell_size: Some(50), ..Style::default() };
    let (options, mut bytes) =
        (ExportOptions { format, style, snapshot, ..ExportOptions::default() }, Vec::new());
    Export { maze, solution: &[], options: &options, progress: &Progress::default() }
        .write(&mut bytes)
        .unwrap();
    bytes
}

fn at(step: u64, solvers: &str, caption: &str) -> Snapshot {
    let solvers = SolverSpec::parse_list(solvers).unwrap_or_default();
    Snapshot::default().overruled(&solvers, Some(step), Some(caption))
}

fn texts(maze: &Maze, snapshot: Snapshot) -> Vec<String> {
    let svg = String::from_utf8(slide(maze, Format::Svg, snapshot)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_step_has_its_numbers_rulers_legend_and_caption_as_text() {
    let maze = Maze::of_rows(&["S.~", ".#E"]).unwrap();
    let texts = texts(&maze, at(2, "astar", "<b>A* & co</b>\u{1b}\u{ffff}")).join("|");
    for part in [
        "<b>A* & co</b>\u{fffd}|A*: step 2|2 expanded, 2 on the frontier. Numbers: f = g + h|",
        "|g0 h3|f3|g1 h2|f3|g6 h1|f7|g1 h2|f3|S|G|0|1|2|0|1|",
        "|expanded|frontier: in the queue|points to the parent|slow ground: costs 5",
    ] {
        assert!(texts.contains(part), "{texts}");
    }
}

#[test]
fn the_cells_have_the_colours_of_their_marks() {
    let maze = Maze::of_rows(&["S....", ".....", "....E"]).unwrap();
    let picture =
        image::load_from_memory(&slide(&maze, Format::Png, at(3, "bfs", ""))).unwrap().into_rgb8();
    // The legend is below the maze, so the first row that has a cell's colour is the maze's first.
    let (left, top, _) =
        picture.enumerate_pixels().find(|pixel| pixel.2.0 == palette::FLOOR).unwrap();
    let letter =
        |x: u32, y: u32| match picture.get_pixel(left - 150 + 50 * x + 40, top + 50 * y + 40).0 {
            palette::VISITED => 'x',
            palette::FRONTIER => 'f',
            palette::FLOOR => '.',
            _ => '?',
        };
    let rows: Vec<String> = (0..3).map(|y| (1..5).map(|x| letter(x, y)).collect()).collect();
    assert_eq!(rows, ["xf..", "f...", "...."]);
}

#[test]
fn any_step_of_any_run_can_be_drawn_and_past_the_end_is_the_end() {
    for (&shape, &solver) in Shape::ALL.iter().cycle().zip(Solver::ALL) {
        let maze = Recipe::new(5, 4).shape(shape).loops(40).terrain(20).generate().unwrap();
        let steps = maze.solve(solver).unwrap().steps;
        for format in [Format::Png, Format::Svg, Format::Pdf] {
            let [first, last, beyond] =
                [0, steps, u64::MAX].map(|step| slide(&maze, format, at(step, solver.name(), "")));
            assert!(first != last && last == beyond, "{solver} {format}");
        }
    }
    for &algorithm in Algorithm::ALL {
        let maze = Recipe::new(5, 4).algorithm(algorithm).generate().unwrap();
        assert!(
            texts(&maze, at(2, "", ""))[0]
                .starts_with(&format!("{}, step 2 of", algorithm.about().title))
        );
    }
}
