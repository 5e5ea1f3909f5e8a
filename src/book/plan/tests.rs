use std::fs;
use std::sync::Arc;

use super::*;
use crate::book::comments::LineComments;
use crate::book::{Book, Preset, Printer, Puzzle, Section};
use crate::error::Result;
use crate::export::picture::EndPicture;
use crate::export::print::{OwnFont, Readers};
use crate::import::open_mask;
use crate::job::Progress;
use crate::{Algorithm, Ends, Maze, Point, Recipe, Shape};

fn read_in(folder: &Path, text: &str) -> Result<(Book, Vec<String>)> {
    fs::write(folder.join("plan.toml"), text).unwrap();
    read(&folder.join("plan.toml"), &Progress::default())
}

fn read_text(text: &str) -> Result<Book> {
    read_in(tempfile::tempdir().unwrap().path(), text).map(|(book, _)| book)
}

fn saved_in(folder: &Path, book: &Book) -> String {
    let mut text = Vec::new();
    write(book, &folder.join("plan.toml"), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn saved(book: &Book) -> String {
    saved_in(Path::new(""), book)
}

fn packed(book: &Book) -> String {
    let mut text = Vec::new();
    write_packed(book, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn fixture(name: &str) -> Book {
    read(&Path::new("tests/fixtures").join(name), &Progress::default()).unwrap().0
}

fn mazes(book: &Book) -> Vec<Arc<Maze>> {
    book.puzzles().map(|(_, puzzle)| Arc::clone(&puzzle.maze)).collect()
}

fn book_of(mazes: impl IntoIterator<Item = Maze>) -> Book {
    let puzzles = mazes.into_iter().map(|maze| Puzzle::of(&maze.into())).collect();
    Book { sections: vec![Section { puzzles, ..Section::default() }], ..Book::default() }
}

/// What another generator might make of `recipe`.
fn made_otherwise(recipe: &Recipe) -> Maze {
    let other = recipe.clone().algorithm(Algorithm::Prim).generate().unwrap();
    Maze { recipe: Some(recipe.clone()), ..other }
}

fn write_disc(path: &Path, radius: u32) {
    let shade = |x: u32, y: u32| {
        let is_outside = x.abs_diff(20).pow(2) + y.abs_diff(20).pow(2) > radius * radius;
        image::Luma([u8::from(is_outside) * 255])
    };
    image::GrayImage::from_fn(40, 40, shade).save(path).unwrap();
}

/// With a mask, a picture and a font from files in `folder`.
fn book_with_files(folder: &Path) -> Book {
    let [disc, font] = ["disc.png", "font.ttf"].map(|name| folder.join(name));
    write_disc(&disc, 18);
    fs::write(&font, dejavu::sans_mono::regular()).unwrap();
    let mask = Some(open_mask(&disc).unwrap().trimmed());
    let mut book =
        book_of([Recipe { mask: mask.clone(), ..Recipe::new(12, 12) }.generate().unwrap()]);
    book.layout.font = Some(OwnFont::read(font).unwrap());
    book.sections[0].pictures[1] = Some(EndPicture::read(disc).unwrap());
    book.sections[0].mix.masks.push(mask);
    book
}

fn pdf(book: &Book) -> Vec<u8> {
    let mut bytes = Vec::new();
    book.write(&mut bytes, &Progress::default()).unwrap();
    bytes
}

#[test]
fn a_book_comes_back_whole_from_its_plan() {
    let mut book = Preset { readers: Readers::Children, name: None, seed: 1, page: None }
        .book(&Progress::default())
        .unwrap();
    book.author = "\"A\" \\ 'B' # \u{1b}".to_owned();
    book.copyright = "© 2026\n\n[[section]]\n\"\"\" 10\u{a0}€".to_owned();
    (book.printer, book.layout.wall) = (Some(Printer::Kdp), Some(0.85));
    let words = Some(open_mask("text:Zoë \"Z\"".as_ref()).unwrap());
    let recipes = [
        Recipe::new(9, 8)
            .seed(u64::MAX)
            .algorithm(Algorithm::GrowingTree)
            .branching(7)
            .loops(5)
            .terrain(9),
        Recipe {
            fixed_ends: [Some(Point::new(1, 2)), None],
            ..Recipe::new(9, 8).shape(Shape::Hex).ends(Ends::Longest)
        },
        Recipe::new(20, 20).rooms(2).keys(1).treasure(3).prune(40).corridor(2),
        Recipe { mask: words.clone(), ..Recipe::new(90, 20) },
        Recipe { mask: words, reveals: true, ..Recipe::new(90, 20).ends(Ends::Across) },
    ];
    let drawn = Maze { recipe: None, ..Recipe::new(4, 3).terrain(30).generate().unwrap() };
    let all = recipes.map(|recipe| recipe.generate().unwrap()).into_iter().chain([drawn]);
    book.sections[1].puzzles.extend(all.map(|maze| Puzzle::of(&maze.into())));
    let again = read_text(&saved(&book)).unwrap();
    assert_eq!(again.copyright, book.copyright);
    assert_eq!(again, book);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (last_lines, line, cause) in [
        ("tilte = 'A'", 4, "no \"tilte\" here; choose from"),
        ("title = 'A", 4, "string"),
        ("\nper_page = 3", 5, "1, 2 or 4"),
        ("shapes = ['square',\n'oval']", 5, "oval"),
        ("difficulty = '7 to 2'", 4, "lower one comes first"),
        ("difficulty = 'tough'", 4, "a level from 1 to 10"),
        ("per-page = 2\nper_page = 4", 5, "given twice"),
        ("title = “A”", 4, "straight quotes"),
        ("start_picture = \"art\\cat.png\"", 4, "write /"),
        ("start_picture = 'cow.png'", 4, "no file"),
        ("count = 3", 3, "a count and a seed"),
        ("puzzles = [\n{ size = '9x9', seed = 1 },\n{ size = '9x9' },\n]", 6, "its seed"),
        ("puzzles = [\n{ size = '0x9', seed = 1 }]", 5, "1"),
        ("[[section.puzzles]]\nsize = 9\nseed = -1", 6, "whole number"),
        ("puzzles = [{ maze = '{' }]", 4, "maze"),
        ("start_picture = 'a.png'\n[file_copies]\n'a.png' = '?'", 4, "damaged"),
        ("masks = ['a.png']\n[mask_copies]\n'a.png' = 'AAAA'", 4, "damaged"),
    ] {
        let error = read_text(&format!("version = 1\n\n[[section]]\n{last_lines}"))
            .unwrap_err()
            .to_string();
        assert!(
            error.contains(&format!("plan.toml: line {line}: ")) && error.contains(cause),
            "{error}"
        );
    }
    for (text, cause) in [("version = 3", "newer"), ("", "version = 2"), ("{\"a\": 1}", "line 1")] {
        assert!(read_text(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_plan_as_people_type_it_gives_the_same_book() {
    let clean = "# Mine\nversion = 1\npage = 'letter'\n[[section]]\nshapes = ['hex']\nper_page = 2\ncount = 3\nseed = 5";
    let typed = "\u{feff}# Mine\r\nVersion = '1'\r\nPAGE = '8.5 x 11 in'\r\n\r\n[Section]\r\nshapes = 'Hex'\r\nper-page = 2\r\ncount = 3\r\nseed = 5";
    assert_eq!(read_text(typed).unwrap(), read_text(clean).unwrap());
    assert_eq!(read_text(clean).unwrap().puzzles().count(), 3);
}

#[test]
fn a_plan_of_version_1_opens_whole_and_keeps_its_puzzles() {
    let book = fixture("v1-plan.toml");
    let lines = |text: &str| {
        let lines = text.lines().skip_while(|line| !line.starts_with("title"));
        lines.take_while(|line| !line.starts_with('#')).collect::<String>()
    };
    let old = fs::read_to_string("tests/fixtures/v1-plan.toml").unwrap();
    let migrated = old.replace("rooms = 2,", "rooms = 2, layout = \"maze\",");
    assert_eq!(lines(&saved(&book)), lines(&migrated));
    assert!(book.comments.is_empty());
    assert!(book.puzzles().all(|(_, puzzle)| puzzle.comments == LineComments::default()));
}

/// The second file is what the release that wrote version 1 saved of the first.
#[test]
fn a_count_in_version_1_gives_the_puzzles_that_it_gave() {
    let listed = fixture("v1-plan-listed.toml");
    assert_eq!(mazes(&listed).len(), 49);
    assert_eq!(fixture("v1-plan-counted.toml").sections, listed.sections);
}

#[test]
fn a_plan_of_version_2_opens_whole_and_is_saved_as_it_was() {
    let book = fixture("v2-plan.toml");
    assert_eq!(saved(&book), fs::read_to_string("tests/fixtures/v2-plan.toml").unwrap());
    let all = mazes(&book);
    let moves = [0, 1, 2, 3, 5].map(|index| all[index].shortest_path().unwrap().len() - 1);
    assert_eq!(moves, [7, 30, 11, 79, 10]);
    assert_eq!((all[4].rooms.len(), all[4].items.len()), (2, 4));
}

#[test]
fn a_stored_maze_is_used_until_its_line_is_changed() {
    let recipes = [Recipe::new(9, 8).seed(123), Recipe::new(7, 7).seed(456)];
    let book = book_of(recipes.each_ref().map(made_otherwise));
    let (text, stored) = (saved(&book), mazes(&book));
    let edited = |from, to| mazes(&read_text(&text.replace(from, to)).unwrap());
    assert_eq!(edited("seed = 123", "label = 'Mine', SEED = '123'"), stored);
    for (from, to, recipe) in [
        ("seed = 123", "seed = 124", Recipe::new(9, 8).seed(124)),
        ("9x8", "8x9", Recipe::new(8, 9).seed(123)),
        ("seed = 123", "seed = 123, loops = 50", recipes[0].clone().loops(50)),
    ] {
        assert_eq!(edited(from, to), [recipe.generate().unwrap().into(), Arc::clone(&stored[1])]);
    }
    let added = edited("puzzles = [\n", "puzzles = [\n{ size = '5x5', seed = 1 },");
    assert_eq!(
        (&*added[0], &added[1..]),
        (&Recipe::new(5, 5).seed(1).generate().unwrap(), &*stored)
    );
}

#[test]
fn a_count_trims_its_masks() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bar.txt"), "....\n.##.\n....\n").unwrap();
    let text = "version = 2\n[[section]]\nmasks = ['bar.txt']\ncount = 1\nseed = 1";
    let maze = &mazes(&read_in(folder.path(), text).unwrap().0)[0];
    assert_eq!(maze.open_cells().count(), maze.cells.len());
}

#[test]
fn two_mazes_of_one_recipe_are_both_kept() {
    let recipe = Recipe::new(9, 8);
    let book = book_of([made_otherwise(&recipe), recipe.generate().unwrap()]);
    let walls = |book| mazes(book).into_iter().map(|maze| maze.cells.clone()).collect::<Vec<_>>();
    assert_eq!(walls(&read_text(&saved(&book)).unwrap()), walls(&book));
}

const COMMENTED: &str = "\
# For Emma
version = 2
title = 'No # comment' # ask Jo
# bought in May
printer = 'kdp'

# The easy ones
[[section]] # first
shapes = [ # few
  'square', # plain
]
puzzles = [ # by hand
  # her favourite
  { size = '9x9', seed = 1 }, # keep
  { size = '9x9', seed = 2 }, # 2
  # { size = '9x9', seed = 3 },
]

[[section]]
count = 1 # more later
seed = 1

[[section]]
[[section.puzzles]] # long form
# within
size = 8
seed = 4
# The end
";

#[test]
fn saving_keeps_every_comment_with_what_it_is_about() {
    let mut book = read_text(&COMMENTED.replace('\n', "\r\n")).unwrap();
    let text = saved(&book);
    for part in [
        "# For Emma\nversion = 2\ntitle = \"No # comment\" # ask Jo\n",
        "# bought in May\nprinter",
        "# The easy ones\n[[section]] # first\n",
        "# plain\nshapes = [\"square\"] # few\n",
        "puzzles = [ # by hand\n  # her favourite\n  { size = \"9x9\", seed = 1 }, # keep\n",
        "seed = 2 }, # 2\n# { size = '9x9', seed = 3 },\n]",
        "puzzles = [ # more later\n",
        "  # within\n  { size = \"8x8\", seed = 4 }, # long form\n]\n# The end\n",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
    assert_eq!(saved(&read_text(&text).unwrap()), text);
    assert_eq!(read_text(&packed(&book)).unwrap(), book);

    book.printer = None;
    book.shift(0, true);
    book.reroll(1, 5, &Progress::default()).unwrap();
    book.sections.swap(0, 1);
    let (text, seed) = (saved(&book), book.sections[1].puzzles[1].recipe().unwrap().seed);
    let moved = format!("# 2\n  # her favourite\n  {{ size = \"9x9\", seed = {seed} }}, # keep");
    assert!(text.contains(&moved) && text.contains("# bought in May\n"), "{text}");
    assert!(text.find("# more later").unwrap() < text.find("# The easy ones").unwrap());
}

#[test]
fn a_packed_plan_opens_without_its_files_and_is_saved_whole_again() {
    let folder = tempfile::tempdir().unwrap();
    let book = book_with_files(folder.path());
    let text = packed(&book);
    assert!(!saved_in(folder.path(), &book).contains("file_copies"));
    drop(folder);
    let again = read_text(&text).unwrap();
    assert!(again == book && read_text(&saved(&again)).unwrap() == book);
    assert!(pdf(&again) == pdf(&book));
}

#[test]
fn two_files_of_one_name_are_both_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (mut book, disc) = (book_with_files(folder.path()), folder.path().join("disc.png"));
    write_disc(&disc, 9);
    book.sections[0].mix.masks.push(Some(open_mask(&disc).unwrap().trimmed()));
    book.sections[0].pictures[0] = Some(EndPicture::read(disc).unwrap());
    let sizes = |book: &Book| {
        let (pictures, masks) = (&book.sections[0].pictures, &book.sections[0].mix.masks);
        let pictures = pictures.iter().flatten().map(|picture| picture.art.bounds.width() as u32);
        pictures.chain(masks.iter().flatten().map(|it| it.pixels().unwrap().0)).collect::<Vec<_>>()
    };
    for text in [packed(&book), saved_in(folder.path(), &book)] {
        assert_eq!(sizes(&read_in(folder.path(), &text).unwrap().0), sizes(&book));
    }
}

#[test]
fn a_changed_mask_changes_the_puzzles_only_once_its_copy_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let book = book_with_files(folder.path());
    let text = saved_in(folder.path(), &book);
    assert!(read_in(folder.path(), &text).unwrap() == (book.clone(), vec![]));
    fs::write(folder.path().join("disc.png"), "##\n#.\n").unwrap();
    let text = text.replace("goal_picture", "# goal_picture");
    let (kept, notes) = read_in(folder.path(), &text).unwrap();
    assert!(mazes(&kept) == mazes(&book) && notes[0].contains("disc.png differs"));
    let (new, _) = read_in(folder.path(), text.split("\n[mask_copies]").next().unwrap()).unwrap();
    assert_eq!(mazes(&new)[0].open_cells().count(), 108);
}

#[test]
fn a_plan_past_a_limit_is_refused_before_it_is_parsed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(crate::limits::PLAN.bytes + 1).unwrap();
    let error = read(file.path(), &Progress::default()).unwrap_err();
    assert!(error.to_string().contains("512 MiB, the limit for a plan"), "{error}");
    let error = read_text(&"[".repeat(crate::limits::PLAN_TOKENS + 1)).unwrap_err();
    assert!(error.to_string().contains("words and signs"), "{error}");
}

#[test]
fn text_that_is_too_long_to_print_is_refused_and_its_plan_still_opens() {
    let short = book_of([Recipe::new(5, 5).generate().unwrap()]);
    for (book, cause) in [
        (
            Book { instructions: "a ".repeat(10_001), ..short.clone() },
            "instructions can have 20000",
        ),
        (Book { author: "a".repeat(2001), ..short }, "name can have 2000 letters, not 2001"),
    ] {
        let opened = read_text(&saved(&book)).unwrap();
        assert_eq!((&opened.instructions, &opened.author), (&book.instructions, &book.author));
        let error = opened.write(&mut Vec::new(), &Progress::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn readers_words_the_cover_and_a_puzzles_look_are_saved() {
    let plan = "version = 2\nreaders = 'ages-7-10'\ncover_picture = 'bee'\n[words]\npuzzle = 'Rätsel #'\n\
        [[section]]\nvaried_pictures = true\n\
        puzzles = [{ size = 9, seed = 1, style = 'tube', turned = true, keep = true }]";
    let book = read_text(plan).unwrap();
    let puzzle = &book.sections[0].puzzles[0];
    assert!(puzzle.is_turned && puzzle.is_kept && book.sections[0].varies_pictures);
    assert!(book.cover_picture.is_some() && book.layout.readers == Readers::Children);
    assert_eq!(book.layout.words.count(crate::export::print::Word::Puzzle, 3), "Rätsel 3");
    assert_eq!(read_text(&saved(&book)).unwrap(), book);
}

#[test]
fn version_1_reads_a_picture_as_it_did() {
    let folder = tempfile::tempdir().unwrap();
    let art = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <rect x="1" y="1" width="7" height="7" fill="gold"/><rect x="1" y="1" width="7" height="3"/></svg>"#;
    fs::write(folder.path().join("a.svg"), art).unwrap();
    let cells = |version| {
        let plan = format!(
            "version = {version}\n[[section]]\npuzzles = [{{ size = 9, seed = 1, mask = 'a.svg' }}]"
        );
        mazes(&read_in(folder.path(), &plan).unwrap().0)[0].points().count()
    };
    assert_eq!([cells(1), cells(2)], [21, 81]);
}
