//! Books and pages, as far as they can be checked without a PDF viewer.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::area::Area;
use super::font::{Fonts, Typeface};
use super::page::PageArea;
use super::panel::Parts;
use super::text::Text;
use super::{Book, Grading, PageLayout, PageSize};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::job::Progress;
use crate::maze::{Mask, Outline};
use crate::names::Named;
use crate::{Algorithm, Point, Recipe, Shape};

const A4_ROOM: Area = Area { left: 0.0, top: 0.0, width: 175.0, height: 225.0 };

fn book(count: u32) -> Book {
    Book {
        recipe: Recipe::new(9, 9),
        size_given: true,
        shapes: Vec::new(),
        masks: Vec::new(),
        grading: Grading::Any,
        count,
        per_page: 1,
        layout: PageLayout::default(),
    }
}

fn written(book: &Book) -> Result<(Vec<u8>, Vec<String>)> {
    let mut bytes = Vec::new();
    let warnings = book.write(&mut bytes, &Progress::default())?;
    Ok((bytes, warnings))
}

/// The drawing instructions of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[..at].ends_with(b"\nstream\n"));
    let streams = starts.map(|at| decompress_to_vec_zlib(&pdf[at..]).unwrap());
    streams
        .filter_map(|bytes| String::from_utf8(bytes).ok())
        .filter(|text| text.contains(" cm\n"))
        .collect()
}

#[test]
fn a_puzzle_page_holds_no_trace_of_its_solution() {
    for &shape in Shape::ALL {
        let [one, other] = [Point::new(1, 2), Point::new(5, 7)].map(|goal| {
            let mut book = book(1);
            book.recipe.fixed_ends = [Some(Point::new(3, 4)), Some(goal)];
            book.recipe.shape = shape;
            book.layout.show_recipe = false;
            pages(&written(&book).unwrap().0)
        });
        let differing = |page: usize| {
            let (one, other) = (one[page].lines(), other[page].lines());
            one.clone().count().abs_diff(other.clone().count())
                + one.zip(other).filter(|(a, b)| a != b).count()
        };
        assert_eq!(differing(0), 5, "only the corners of the goal's mark move on a {shape} puzzle");
        assert!(differing(1) > 5);
    }
}

#[test]
fn a_book_has_a_title_page_its_puzzles_and_four_answers_to_a_page() {
    for (count, per_page, title, wanted) in
        [(1, 1, "One", 2), (9, 1, "", 12), (9, 2, "Nine", 9), (8, 4, " ", 4)]
    {
        let layout = PageLayout { title: title.to_owned(), ..PageLayout::default() };
        let (pdf, warnings) = written(&Book { per_page, layout, ..book(count) }).unwrap();
        assert_eq!((pages(&pdf).len(), warnings), (wanted, vec![]));
    }
}

#[test]
fn the_level_sets_the_size_and_keeps_corridors_wide_enough() {
    let graded = Book { size_given: false, grading: Grading::EasyToHard, ..book(9) };
    let puzzles = graded.puzzles(A4_ROOM).unwrap();
    let sizes: Vec<_> =
        puzzles.iter().map(|puzzle| (puzzle.recipe.width, puzzle.recipe.height)).collect();
    assert_eq!([sizes[0], sizes[4], sizes[8]], [(6, 8), (18, 24), (34, 43)]);
    assert!(sizes.is_sorted());
    let levels: Vec<_> = Difficulty::ALL.iter().flat_map(|&level| [Some(level); 3]).collect();
    assert_eq!(puzzles.iter().map(super::puzzles::Puzzle::level).collect::<Vec<_>>(), levels);

    for page in ["a4", "a5", "letter-landscape"] {
        let layout = PageLayout { page: page.parse().unwrap(), ..PageLayout::default() };
        let (shapes, grading) = (Shape::ALL.to_vec(), Grading::All(Difficulty::Hard));
        let crowded = Book { shapes, grading, layout, count: 4, per_page: 4, ..graded.clone() };
        assert_eq!(written(&crowded).unwrap().1, [""; 0], "{page}");
    }
}

#[test]
fn puzzles_cycle_through_every_mask_on_every_shape() {
    let masks = [Outline::Heart, Outline::Star].map(Mask::BuiltIn).to_vec();
    let book = Book { shapes: vec![Shape::Hex, Shape::Circle], masks, ..book(5) };
    let kinds = book.puzzles(A4_ROOM).unwrap().into_iter().map(|puzzle| {
        format!("{} {}", puzzle.recipe.shape, puzzle.recipe.mask.as_ref().map_or("", Mask::name))
    });
    assert!(kinds.eq(["hex heart", "circle ", "hex star", "circle ", "hex heart"]));
}

#[test]
fn narrow_corridors_and_missing_characters_are_reported() {
    let warnings = |width, title: &str| {
        let layout = PageLayout { title: title.to_owned(), ..PageLayout::default() };
        written(&Book { recipe: Recipe::new(width, 9), layout, ..book(2) }).unwrap().1.join("\n")
    };
    assert_eq!(warnings(75, "Ångström's λαβύρινθος, лабиринт ♥\nand more"), "");
    assert!(warnings(80, "").contains("under 2 mm"));
    let missing = warnings(9, "迷路\u{1b}");
    assert!(
        missing.contains("'迷' (U+8FF7)")
            && missing.contains("U+001B")
            && !missing.contains('\u{1b}')
    );
    assert!(warnings(9, "מבוך").contains("backwards"));
}

#[test]
fn a_senseless_book_is_refused_before_anything_is_written() {
    let rows = Recipe::new(9, 9).algorithm(Algorithm::Eller);
    let masks = vec![Mask::BuiltIn(Outline::Star)];
    for (book, cause) in [
        (book(0), "at least 1"),
        (book(1001), "1000"),
        (Book { per_page: 3, ..book(4) }, "1, 2 or 4"),
        (Book { recipe: Recipe::new(4096, 4096), ..book(4) }, "2^22"),
        (Book { recipe: rows, shapes: vec![Shape::Square, Shape::Hex], ..book(4) }, "hex"),
        (Book { shapes: vec![Shape::Circle], masks, ..book(4) }, "circle"),
    ] {
        let mut bytes = Vec::new();
        let message = book.write(&mut bytes, &Progress::default()).unwrap_err().to_string();
        assert!(message.contains(cause) && bytes.is_empty(), "{message}");
    }
}

#[test]
fn a_book_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(matches!(book(1000).write(&mut Vec::new(), &progress), Err(Error::Cancelled)));
}

#[test]
fn the_oddest_pages_are_laid_out() {
    for page in ["50x50", "50x5080", "5080x50", "5080x5080"] {
        for per_page in [1, 2, 4] {
            let layout = PageLayout {
                title: "Long ".repeat(99),
                page: page.parse().unwrap(),
                show_recipe: true,
            };
            let book = Book {
                size_given: false,
                shapes: Shape::ALL.to_vec(),
                per_page,
                layout,
                ..book(4)
            };
            let drawn = pages(&written(&book).unwrap().0).concat();
            let mut widths = drawn.lines().filter_map(|line| line.strip_suffix(" w"));
            assert!(widths.all(|width| width.parse::<f32>().unwrap() > 0.0), "{page}");
            assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "{page}");
        }
    }
}

#[test]
fn text_shrinks_a_little_and_then_wraps() {
    let fonts = Fonts::new().unwrap();
    let lines = |words: usize| {
        let text = Text::fitted(&fonts, Typeface::Plain, &"maze ".repeat(words), 10.0, A4_ROOM);
        assert!(text.height() <= A4_ROOM.height);
        ((text.height() / text.size() / super::text::LEADING).round() as u32, text.size() < 10.0)
    };
    assert_eq!([0, 5, 7, 12].map(lines), [(0, false), (1, false), (1, true), (3, false)]);
    assert!(lines(1000).1);
}

#[test]
fn page_sizes_are_read_and_shown_alike() {
    for (text, shown, width) in [
        ("A4", "a4", 210.0),
        ("US Letter", "letter", 215.9),
        ("8.5x11in", "letter", 215.9),
        ("a5 landscape", "a5-landscape", 210.0),
        ("6in x 9in", "6x9in", 152.4),
        ("15x20.5 cm", "150x205mm", 150.0),
        ("150x200", "150x200mm", 150.0),
    ] {
        let size: PageSize = text.parse().unwrap();
        assert_eq!(size.to_string(), shown);
        assert_eq!(shown.parse::<PageSize>().unwrap(), size);
        assert!((size.width - width).abs() < 0.01);
    }
    for text in ["", "a9", "x", "6x9", "-150x200mm", "nanxnan", "1e9x100mm", "100x100ft"] {
        assert!(text.parse::<PageSize>().is_err(), "{text}");
    }
}

#[test]
fn a_long_recipe_wraps_and_stays_legible() {
    let fonts = Fonts::new().unwrap();
    let command = "mazewright generate --algorithm hunt-and-kill --size 100x120 --seed 123456789 \
                   --shape triangle --mask diamond --loops 15 --ends longest -o maze.svg";
    for paper in ["a4", "letter", "a5"] {
        for per_page in [1, 2, 4] {
            let place = PageArea::bound(paper.parse().unwrap(), 1).body.split(per_page)[0];
            let points = Parts::of(place, true).small_print(&fonts, command).size() * 72.0 / 25.4;
            assert!(points >= 5.5, "{points} on {paper}, {per_page} to a page");
        }
    }
}
