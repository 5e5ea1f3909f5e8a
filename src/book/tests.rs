//! Books, as far as they can be checked without a PDF viewer.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::pages::PageKind;
use super::puzzle::is_trivial;
use super::*;
use crate::error::{Error, Result};
use crate::export::print::{PageSize, Readers};
use crate::job::Progress;
use crate::maze::options::{GivenOptions, SIZE};
use crate::maze::{Maze, Outline, Recipe};
use crate::names::Named;
use crate::{Algorithm, Point, Shape};

/// What the command line's flags ask for.
#[derive(Clone)]
struct Series {
    recipe: Recipe,
    size_given: bool,
    shapes: Vec<Shape>,
    masks: Vec<Mask>,
    levels: Option<[u8; 2]>,
    count: u32,
    per_page: u32,
}

impl Series {
    fn book(&self, layout: PageLayout, progress: &Progress) -> Result<Book> {
        let Self { recipe, size_given, shapes, masks, levels, count, per_page } = self.clone();
        let masks = masks.into_iter().map(Some).collect();
        let mix = Mix { shapes, masks, levels, ..Mix::default() };
        let mut section = Section { per_page, mix, ..Section::default() };
        let mut given = GivenOptions::default();
        if size_given {
            given.add(SIZE, &recipe.size_flag())?;
        }
        let options = FillOptions { count, recipe, given };
        section.fill_with(&options, &layout, progress)?;
        Ok(Book { layout, sections: vec![section], ..Book::default() })
    }
}

fn series(count: u32) -> Series {
    let (shapes, masks) = Default::default();
    let (recipe, levels) = (Recipe::new(9, 9), None);
    Series { recipe, size_given: true, shapes, masks, levels, count, per_page: 1 }
}

fn graded(count: u32, seed: u64, levels: Option<[u8; 2]>) -> Series {
    Series { recipe: Recipe::new(9, 9).seed(seed), size_given: false, levels, ..series(count) }
}

fn book(series: &Series, title: &str, page: &str) -> Book {
    let layout = PageLayout {
        title: title.to_owned(),
        page: page.parse().unwrap(),
        ..PageLayout::default()
    };
    series.book(layout, &Progress::default()).unwrap()
}

fn written(book: &Book) -> Result<(Vec<u8>, Vec<String>)> {
    let mut bytes = Vec::new();
    let warnings = book.write(&mut bytes, &Progress::default())?;
    Ok((bytes, warnings))
}

fn recipes(book: &Book) -> impl Iterator<Item = &Recipe> {
    book.puzzles().filter_map(|(_, puzzle)| puzzle.recipe())
}

fn mazes(book: &Book) -> Vec<Maze> {
    book.puzzles().map(|(_, puzzle)| Maze::clone(&puzzle.maze)).collect()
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
fn a_level_has_its_size_and_no_level_takes_seeds_in_a_row() {
    let rising = book(&graded(3, 1, Some([2, 10])), "", "a4");
    let sizes: Vec<_> = recipes(&rising).map(Recipe::size_flag).collect();
    assert_eq!(sizes, ["7x9", "16x21", "39x50"]);
    let plain = book(&graded(3, 7, None), "", "a4");
    assert!(recipes(&plain).cloned().eq([7, 8, 9].map(|seed| Recipe::new(18, 24).seed(seed))));
}

#[test]
fn a_puzzle_page_holds_no_trace_of_its_solution() {
    for &shape in Shape::ALL {
        let [one, other] = [Point::new(1, 2), Point::new(5, 7)].map(|goal| {
            let fixed_ends = [Some(Point::new(3, 4)), Some(goal)];
            let maze = Recipe { fixed_ends, ..Recipe::new(9, 9).shape(shape) }.generate().unwrap();
            let mut book = book(&series(1), "", "a4");
            book.sections[0].puzzles = vec![Puzzle::of(&maze.into())];
            book.layout.show_recipe = false;
            pages(&written(&book).unwrap().0)
        });
        let differing = |page: usize| {
            let (one, other) = (one[page].lines(), other[page].lines());
            one.clone().count().abs_diff(other.clone().count())
                + one.zip(other).filter(|(a, b)| a != b).count()
        };
        assert_eq!(differing(0), 4, "only the corners of the goal's mark move on a {shape} puzzle");
        assert!(differing(1) > 5);
    }
}

#[test]
fn a_book_has_a_title_page_its_puzzles_and_four_answers_to_a_page() {
    for (count, per_page, title, wanted) in
        [(1, 1, "One", 2), (9, 1, "", 12), (9, 2, "Nine", 9), (8, 4, " ", 4)]
    {
        let (pdf, warnings) =
            written(&book(&Series { per_page, ..series(count) }, title, "a4")).unwrap();
        assert_eq!((pages(&pdf).len(), warnings), (wanted, vec![]));
    }
}

#[test]
fn fine_answers_are_fewer_to_a_page() {
    let fine = book(&Series { recipe: Recipe::new(60, 80), ..series(4) }, "", "a5");
    assert_eq!(fine.pages().unwrap()[4], PageKind::Answers { puzzles: 0..1, places: 1 });
}

#[test]
fn with_blank_backs_nothing_is_printed_behind_a_puzzle() {
    let copyright = "© 2026".to_owned();
    for title in ["", "Title"] {
        let book = Book {
            blank_backs: true,
            copyright: copyright.clone(),
            ..book(&series(3), title, "a4")
        };
        let pages = book.pages().unwrap();
        let sheets = pages
            .chunks(2)
            .filter(|sheet| matches!(sheet, [PageKind::Puzzles { .. }, PageKind::Blank]));
        assert_eq!(sheets.count(), 3);
    }
}

#[test]
fn the_printers_rules_are_met_or_named() {
    let pages = |count, page| {
        Book { printer: Some(Printer::Kdp), ..book(&series(count), "", page) }.checked_pages()
    };
    assert_eq!([14, 20].map(|count| pages(count, "6x9in").unwrap().len()), [24, 26]);
    for (count, page, cause) in
        [(3, "6x9in", "24 to 828"), (480, "letter", "24 to 590"), (30, "a3", "8.5 in wide")]
    {
        assert!(pages(count, page).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let mut thin = Book { printer: Some(Printer::Kdp), ..book(&series(20), "", "a4") };
    thin.layout.wall = Some(0.1);
    assert!(written(&thin).unwrap_err().to_string().contains("0.75 pt"));
}

#[test]
fn the_level_sets_the_size_and_keeps_corridors_wide_enough() {
    let rising = book(&graded(9, 0, Some([4, 6])), "", "a4");
    assert!(recipes(&rising).map(|recipe| (recipe.width, recipe.height)).is_sorted());
    let labels = rising.puzzles().map(|(_, puzzle)| puzzle.label.clone());
    assert!(labels.eq([4, 4, 4, 5, 5, 5, 6, 6, 6].map(|level| format!("Level {level}"))));
    for page in ["a4", "a5", "letter-landscape"] {
        let hard = graded(4, 0, Some([9, 9]));
        let crowded = Series { shapes: Shape::ALL.to_vec(), per_page: 4, ..hard };
        assert_eq!(written(&book(&crowded, "", page)).unwrap().1, [""; 0], "{page}");
    }
}

#[test]
fn each_preset_prints_without_a_warning_and_its_sections_grow_harder() {
    for &preset in Readers::ALL {
        let mut book = Preset { readers: preset, name: None, seed: 1, page: None }
            .book(&Progress::default())
            .unwrap();
        book.printer = Some(Printer::Kdp);
        assert_eq!(written(&book).unwrap().1, [""; 0], "{preset}");
        let moves = |all: &[Maze]| {
            all.iter().map(|maze| maze.shortest_path().unwrap().len()).sum::<usize>()
        };
        let sections: Vec<_> = mazes(&book).chunks(12).map(moves).collect();
        assert!(
            sections.len() == 5 && sections[0] < sections[2] && sections[2] < sections[4],
            "{preset}: {sections:?}"
        );
    }
}

#[test]
fn no_puzzle_comes_twice_in_a_preset_or_in_that_of_the_next_seed() {
    for &preset in Readers::ALL {
        let of_seed = |seed| {
            Preset { readers: preset, name: None, seed, page: None }
                .book(&Progress::default())
                .unwrap()
        };
        let all = [1, 2].map(|seed| mazes(&of_seed(seed))).concat();
        let repeats = |&index: &usize| all[..index].iter().any(|it| it.cells == all[index].cells);
        assert_eq!((0..120).find(repeats), None, "{preset}");
    }
}

#[test]
fn trivial_puzzles_are_replaced_and_none_comes_twice() {
    let small = Series { recipe: Recipe::new(5, 5), ..series(40) };
    let in_a_row = (0..40).map(|seed| Recipe::new(5, 5).seed(seed).generate().unwrap());
    let made = mazes(&book(&small, "", "a4"));
    let replaced = in_a_row.zip(&made).filter(|(first, kept)| {
        assert_eq!(is_trivial(first), first != *kept);
        is_trivial(first)
    });
    assert!(replaced.count() > 0 && !made.iter().any(is_trivial));

    // All four mazes of this size are trivial.
    let tiny = book(&Series { recipe: Recipe::new(2, 2), ..series(4) }, "", "a4");
    assert!(written(&tiny).unwrap().1.concat().contains("puzzles 1, 2, 3, 4"));
    let all = mazes(&tiny);
    assert!((1..4).all(|index| all[..index].iter().all(|maze| maze.cells != all[index].cells)));
}

#[test]
fn puzzles_cycle_through_every_mask_on_every_shape() {
    let masks = [Outline::Heart, Outline::Star].map(Mask::BuiltIn).to_vec();
    let book =
        book(&Series { shapes: vec![Shape::Hex, Shape::Circle], masks, ..series(5) }, "", "a4");
    let kinds = recipes(&book)
        .map(|recipe| format!("{} {}", recipe.shape, recipe.mask.as_ref().map_or("", Mask::name)));
    assert!(kinds.eq(["hex heart", "circle ", "hex star", "circle ", "hex heart"]));
}

#[test]
fn narrow_corridors_and_missing_characters_are_reported() {
    let warnings = |width, title: &str| {
        written(&book(&Series { recipe: Recipe::new(width, 9), ..series(2) }, title, "a4"))
            .unwrap()
            .1
            .join("\n")
    };
    assert_eq!(warnings(75, "Ångström's λαβύρινθος, лабиринт ♥\nand more"), "");
    assert!(warnings(80, "").contains("under 2 mm"));
    assert_eq!(warnings(9, "מבוך"), "");
    let missing = written(&book(&series(1), "迷路\u{1b}", "a4")).unwrap_err().to_string();
    assert!(
        missing.contains("'迷' (U+8FF7)")
            && missing.contains("U+001B")
            && !missing.contains('\u{1b}')
    );
}

#[test]
fn a_senseless_book_is_refused() {
    let rows = Recipe::new(9, 9).algorithm(Algorithm::Eller);
    let masks = vec![Mask::BuiltIn(Outline::Star)];
    for (series, cause) in [
        (series(0), "at least 1"),
        (series(1001), "1000"),
        (Series { per_page: 3, ..series(4) }, "1, 2 or 4"),
        (Series { recipe: Recipe::new(4096, 4096), ..series(4) }, "2^22"),
        (Series { recipe: Recipe::new(2000, 2000), ..series(1000) }, "cells in all"),
        (Series { recipe: rows, shapes: vec![Shape::Square, Shape::Hex], ..series(4) }, "hex"),
        (Series { shapes: vec![Shape::Circle], masks, ..series(4) }, "circle"),
    ] {
        let message =
            series.book(PageLayout::default(), &Progress::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_book_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(matches!(series(1000).book(PageLayout::default(), &progress), Err(Error::Cancelled)));
    assert!(matches!(
        book(&series(1), "", "a4").write(&mut Vec::new(), &progress),
        Err(Error::Cancelled)
    ));
    assert!(matches!(
        Preset { readers: Readers::Adults, name: None, seed: 1, page: Some(PageSize::A4) }
            .book(&progress),
        Err(Error::Cancelled)
    ));
}

#[test]
fn the_oddest_pages_are_laid_out() {
    for page in ["50x50", "50x5080", "5080x50", "5080x5080"] {
        for per_page in [1, 2, 4] {
            let series =
                Series { size_given: false, shapes: Shape::ALL.to_vec(), per_page, ..series(4) };
            let mut book = book(&series, &"Long ".repeat(99), page);
            for text in [
                &mut book.author,
                &mut book.copyright,
                &mut book.instructions,
                &mut book.sections[0].title,
            ] {
                *text = "Long\nlines ".repeat(99);
            }
            let drawn = pages(&written(&book).unwrap().0).concat();
            let mut widths = drawn.lines().filter_map(|line| line.strip_suffix(" w"));
            assert!(widths.all(|width| width.parse::<f32>().unwrap() > 0.0), "{page}");
            assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "{page}");
        }
    }
}

#[test]
fn a_puzzle_moves_over_the_edges_of_sections_and_changes_no_other() {
    let mut book = book(&series(3), "", "a4");
    let last = Section { puzzles: vec![book.remove(2)], ..Section::default() };
    book.sections.extend([Section::default(), last]);
    let (before, mut at) = (book.clone(), 0);
    let seeds = |book: &Book| recipes(book).map(|recipe| recipe.seed).collect::<Vec<_>>();
    for wanted in [(0, 1), (1, 0), (2, 0), (2, 1), (2, 1)] {
        at = book.shift(at, true);
        assert_eq!(book.locate(at), wanted);
    }
    assert_eq!(seeds(&book), [1, 2, 0]);
    (0..5).for_each(|_| at = book.shift(at, false));
    assert_eq!(book, before);
    book.reroll(1, 99, &Progress::default()).unwrap();
    assert!(matches!(seeds(&book)[..], [0, new, 2] if new != 1));
}

#[test]
fn a_book_is_the_same_on_one_core() {
    let pdf = || written(&book(&graded(9, 1, Some([2, 9])), "Mazes", "a4")).unwrap();
    assert!(pdf() == crate::parallel::on_one_core(pdf));
}

#[test]
fn no_two_pages_of_a_preset_look_alike_and_corridors_suit_its_readers() {
    for (&readers, least) in Readers::ALL.iter().zip([6.0, 4.0, 2.0]) {
        let book = Preset { readers, name: Some("Peggy"), seed: 2, page: None }
            .book(&Progress::default())
            .unwrap();
        for section in &book.sections {
            assert!(section.puzzles.array_windows().all(|[one, next]| one.style != next.style));
        }
        let corridors = book.corridors(&book.pages().unwrap(), &Progress::default()).unwrap();
        assert!(corridors.len() == 61 && corridors.iter().all(|&it| it >= least), "{corridors:?}");
    }
}

#[test]
fn a_name_is_broken_only_where_a_crayon_needs_it() {
    for (name, mask) in [
        ("Lily", "capitals:Lily"),
        ("Peggy", "capitals:Peggy"),
        ("Mary Ann", "capitals:Mary\nAnn"),
        ("Alexander", "capitals:Alexa\nnder"),
        ("Иван", "text:Иван"),
    ] {
        let book =
            Preset { readers: Readers::SmallChildren, name: Some(name), seed: 1, page: None }
                .single_page(&Progress::default());
        let book = book.unwrap();
        assert_eq!(recipes(&book).next().unwrap().mask.as_ref().unwrap().name(), mask);
        let (pdf, warnings) = written(&book).unwrap();
        assert_eq!((pages(&pdf).len(), warnings), (2, vec![]), "{name}");
    }
}

#[test]
fn new_puzzles_leave_those_that_were_added_or_changed_by_hand() {
    let (mut book, progress) = (book(&series(3), "", "a4"), &Progress::default());
    book.remake(1, Recipe::new(7, 8).level(4), progress).unwrap();
    book.sections[0].add((Mask::BuiltIn(Outline::Heart), true), 1, &book.layout, progress).unwrap();
    let before = mazes(&book);
    assert_eq!(book.sections[0].puzzles[1].label, "Level 4");
    book.sections[0].fill(5, 99, &book.layout, progress).unwrap();
    let after = mazes(&book);
    let places = before.iter().map(|old| after.iter().position(|maze| maze == old));
    assert!(after.len() == 7 && places.eq([None, Some(1), None, Some(3)]));
    assert!(after[3].hides_a_picture());
}
