//! Slides are read back by other crates: `image` for the pixels, and `roxmltree` for the text.

use std::process::Command;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use resvg::usvg::{Options, Tree};

use crate::algorithm::{Mark, SHADES};
use crate::appearance::CellAppearance;
use crate::appearance::palette;
use crate::export::animation::Animation;
use crate::export::picture::Style;
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::job::Progress;
use crate::maze::{End, Ends, Maze};
use crate::names::Named;
use crate::playback::Snapshot;
use crate::solve::SolverSpec;
use crate::{Algorithm, Recipe, Shape, Solver};

/// No mark has it, so the walls tell where the maze is.
const WALL: [u8; 3] = [90, 0, 90];

/// A GIF is the run of BFS, with more frames than steps.
fn slide(maze: &Maze, format: Format, snapshot: Snapshot) -> Vec<u8> {
    let (wall, floor) = (Some(WALL), Some(palette::FLOOR));
    let style = Style { cell_size: Some(50), wall, floor, ..Style::default() };
    let animation = Animation { solver: Some(Solver::Bfs.into()), seconds: 4.0 };
    let options = ExportOptions { format, style, animation, snapshot, ..ExportOptions::default() };
    let mut bytes = Vec::new();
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
        "<b>A* & co</b>\u{fffd}\u{fffd}|A*: step 2|2 expanded, 2 on the frontier. Numbers: f = g + h|",
        "|g0 h3|f3|g1 h2|f3|g6 h1|f7|g1 h2|f3|S|G|0|1|2|0|1|",
        "|expanded, from new to old|frontier: in the queue|improved by this step|points to the parent|",
        "|slow ground: costs 5",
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
    let newest = CellAppearance::of_mark(Mark::VISITED, 0).colour_on(palette::FLOOR);
    let letter =
        |x: u32, y: u32| match picture.get_pixel(left - 150 + 50 * x + 40, top + 50 * y + 40).0 {
            colour if Some(colour) == newest => 'x',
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
        let recipe = Recipe::new(5, 4).shape(shape).loops(40);
        let ground = if solver == Solver::Jps {
            recipe.movement(crate::Movement::Eight)
        } else {
            recipe.terrain(20).max_cost(8)
        };
        let maze = ground.generate().unwrap();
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

fn expanded_shades() -> impl Iterator<Item = [u8; 3]> {
    let aged = |shade| CellAppearance::of_mark(Mark::VISITED, shade).colour_on(palette::FLOOR);
    (0..SHADES).filter_map(aged)
}

fn box_around(picture: &image::RgbaImage, is_maze: impl Fn(&[u8]) -> bool) -> kurbo::Rect {
    let maze = picture.enumerate_pixels().filter(|pixel| is_maze(&pixel.2.0[..3]));
    let dots = maze
        .map(|(x, y, _)| kurbo::Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    dots.reduce(|all, dot| all.union(dot)).unwrap()
}

/// For each colour of a mark in the maze, its middle and its share of the pixels. The middles are
/// measured in the box around them all, since a PDF page has its own scale and margins.
fn marks_in(png: &[u8]) -> Vec<[f64; 3]> {
    let picture = image::load_from_memory(png).unwrap();
    let maze = box_around(&picture.to_rgba8(), |colour| colour == WALL);
    let [x, y, width, height] = [maze.x0, maze.y0, maze.width(), maze.height()].map(|it| it as u32);
    let picture = picture.crop_imm(x, y, width, height).into_rgb8();
    let [start, goal] = End::BOTH.map(palette::of_end);
    let mut colours =
        [start, goal, palette::HEAD, palette::FRONTIER, palette::FLOOR].map(|it| vec![it]).to_vec();
    colours.push(expanded_shades().collect());
    let marks = colours.iter().map(|shades| {
        let pixels = picture.enumerate_pixels().filter(|pixel| shades.contains(&pixel.2.0));
        pixels.map(|(x, y, _)| [x, y].map(f64::from)).collect::<Vec<_>>()
    });
    let marks: Vec<_> = marks.collect();
    let all = marks.concat();
    let middle = |mark: &[[f64; 2]], axis: usize| {
        let along = || all.iter().map(|pixel| pixel[axis]);
        let (least, most) = (along().fold(f64::MAX, f64::min), along().fold(0.0, f64::max));
        let mean = mark.iter().map(|pixel| pixel[axis]).sum::<f64>() / mark.len() as f64;
        (mean - least) / (most - least)
    };
    let share = |mark: &[[f64; 2]]| mark.len() as f64 / all.len() as f64;
    marks.iter().map(|mark| [middle(mark, 0), middle(mark, 1), share(mark)]).collect()
}

/// The topmost mark in each cell of a maze of 8 by 6, which fills the box around `is_maze`.
fn cells_in(picture: &image::RgbaImage, is_maze: impl Fn(&[u8]) -> bool) -> String {
    let maze = box_around(picture, is_maze);
    let [start, goal] = End::BOTH.map(palette::of_end);
    let mut colours =
        vec![(start, 'S'), (goal, 'G'), (palette::HEAD, 'h'), (palette::FRONTIER, 'f')];
    colours.extend(expanded_shades().map(|shade| (shade, 'x')).chain([(palette::FLOOR, '.')]));
    let mark = |cell: u32| {
        let has = |(colour, _): &&([u8; 3], char)| {
            (0..400).any(|spot: u32| {
                let along = |cell, spot| f64::from(cell) + 0.08 + 0.044 * f64::from(spot);
                let x = maze.x0 + maze.width() / 8.0 * along(cell % 8, spot % 20);
                let y = maze.y0 + maze.height() / 6.0 * along(cell / 8, spot / 20);
                picture[(x as u32, y as u32)].0[..3] == *colour
            })
        };
        colours.iter().find(has).map_or('?', |found| found.1)
    };
    (0..48).map(mark).collect()
}

#[test]
#[ignore = "needs pdftoppm"]
fn external_each_back_end_draws_the_same_marks() {
    const STEP: u64 = 12;
    let maze = Recipe::new(8, 6).seed(3).loops(50).ends(Ends::Corners).generate().unwrap();
    let [png, svg, pdf, gif] = [Format::Png, Format::Svg, Format::Pdf, Format::Gif]
        .map(|format| slide(&maze, format, at(STEP, "bfs", "")));
    let cells_of = |png: &[u8]| {
        cells_in(&image::load_from_memory(png).unwrap().into_rgba8(), |colour| colour == WALL)
    };
    let cells = cells_of(&png);
    assert!("SGhfx.".chars().all(|mark| cells.contains(mark)) && !cells.contains('?'), "{cells}");

    // Frames that are alike become one, so each step has one. All around a GIF's maze is wall.
    let mut frames = GifDecoder::new(std::io::Cursor::new(gif)).unwrap().into_frames();
    let frame = frames.nth(STEP as usize).unwrap().unwrap();
    assert_eq!(cells_in(frame.buffer(), |colour| colour != WALL), cells, "gif");

    let tree = Tree::from_data(&svg, &Options::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut from_svg = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut from_svg.as_mut());
    let from_svg = image::RgbaImage::from_raw(size.width(), size.height(), from_svg.take());
    let mut svg = std::io::Cursor::new(Vec::new());
    from_svg.unwrap().write_to(&mut svg, image::ImageFormat::Png).unwrap();

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let from_pdf = Command::new("pdftoppm").args(["-png", "-r", "80"]).arg(file.path()).output();

    let wanted = marks_in(&png);
    for (name, picture) in [("svg", svg.into_inner()), ("pdf", from_pdf.unwrap().stdout)] {
        assert_eq!(cells_of(&picture), cells, "{name}");
        let found = marks_in(&picture);
        let mut pairs = wanted.as_flattened().iter().zip(found.as_flattened());
        assert!(pairs.all(|(a, b)| (a - b).abs() < 0.03), "{name}: {found:?}, not {wanted:?}");
    }
}
