//! Books and pages, as other people's PDF programs see them.

#![cfg(feature = "cli")]

use std::process::Command;

use image::{GrayImage, imageops};
use tempfile::TempDir;

const MAZEWRIGHT: &str = env!("CARGO_BIN_EXE_mazewright");

struct Folder(TempDir);

impl Folder {
    /// A new folder that holds `book.pdf`.
    fn with_book(options: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.run(MAZEWRIGHT, &format!("book --seed 7 -o book.pdf {options}"));
        folder
    }

    /// Gives the output of a program that has to succeed.
    fn run(&self, program: &str, arguments: &str) -> String {
        let mut command = Command::new(program);
        let output =
            command.args(shlex::split(arguments).unwrap()).current_dir(&self.0).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn text(&self) -> String {
        self.run("pdftotext", "-raw book.pdf -")
    }

    fn page(&self, number: usize, dots_an_inch: u32) -> GrayImage {
        self.run(
            "pdftoppm",
            &format!("-png -singlefile -f {number} -r {dots_an_inch} book.pdf page"),
        );
        image::open(self.0.path().join("page.png")).unwrap().to_luma8()
    }

    fn moves(&self, file: &str) -> u64 {
        let report = self.run(MAZEWRIGHT, &format!("solve {file} --json"));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["moves"].as_u64().unwrap()
    }

    fn answer_key(&self) -> Vec<u64> {
        let text = self.text();
        let words: Vec<_> = text.split_whitespace().collect();
        let lengths = words.windows(2).filter(|pair| pair[1] == "moves");
        lengths.map(|pair| pair[0].parse().unwrap()).collect()
    }
}

/// The part of a page that its maze covers: all between the outer walls, which are the only long
/// upright lines, and a little around.
fn cropped(page: &GrayImage) -> GrayImage {
    const AROUND: u32 = 3;
    let dark_rows = |x| (0..page.height()).filter(move |&y| page.get_pixel(x, y).0[0] < 128);
    let mut walls = (0..page.width()).filter(|&x| dark_rows(x).count() as u32 > page.height() / 2);
    let (left, right) = (walls.next().unwrap(), walls.next_back().unwrap());
    let rows: Vec<_> = dark_rows(left).collect();
    let wall = rows.chunk_by(|a, b| a + 1 == *b).max_by_key(|run| run.len()).unwrap();
    let (width, height) = (right + 1 - left + 2 * AROUND, wall.len() as u32 + 2 * AROUND);
    imageops::crop_imm(page, left - AROUND, wall[0] - AROUND, width, height).to_image()
}

#[test]
#[ignore = "needs qpdf"]
fn external_qpdf_passes_a_book_of_fifty_and_a_page_of_many_streams() {
    let folder = Folder::with_book(
        "--count 50 --title 'Fifty (50) \\ mazes' --difficulty easy-to-hard --shape square,hex,triangle,circle",
    );
    folder.run("qpdf", "--check book.pdf");
    assert_eq!(folder.run("qpdf", "--show-npages book.pdf").trim(), (1 + 50 + 13).to_string());
    folder.run(MAZEWRIGHT, "generate --size 400 --terrain 10 --solution -o large.pdf");
    folder.run("qpdf", "--check large.pdf");
}

#[test]
#[ignore = "needs pdftoppm and pdftotext"]
fn external_a_printed_puzzle_is_solved_to_the_length_in_the_answer_key() {
    for options in ["--difficulty easy-to-hard", "--size 20x25 --loops 15 --page letter"] {
        let folder = Folder::with_book(&format!("--count 3 {options}"));
        let key = folder.answer_key();
        assert_eq!(key.len(), 3);
        for (index, dots_an_inch) in [72, 100, 150].into_iter().enumerate() {
            cropped(&folder.page(index + 1, dots_an_inch))
                .save(folder.0.path().join("maze.png"))
                .unwrap();
            assert_eq!(folder.moves("maze.png"), key[index], "puzzle {} of {options}", index + 1);
        }
    }
}

#[test]
#[ignore = "needs pdftoppm and pdftotext"]
fn external_a_puzzle_cropped_with_its_arrows_is_solved_to_the_same_length() {
    for level in ["easy", "medium"] {
        let folder = Folder::with_book(&format!("--count 3 --no-recipe --difficulty {level}"));
        let key = folder.answer_key();
        for (index, dots_an_inch) in [100, 150, 200].into_iter().enumerate() {
            let page = folder.page(index + 1, dots_an_inch);
            // Without the heading and the page's number.
            let (top, height) = (page.height() * 9 / 100, page.height() * 84 / 100);
            let puzzle = imageops::crop_imm(&page, 0, top, page.width(), height).to_image();
            puzzle.save(folder.0.path().join("maze.png")).unwrap();
            assert_eq!(folder.moves("maze.png"), key[index], "{level} puzzle {}", index + 1);
        }
    }
}

#[test]
#[ignore = "needs pdftoppm and pdftotext"]
fn external_a_puzzle_page_shows_nothing_within_its_cells() {
    let folder = Folder::with_book("--count 1 --size 10x12");
    let maze = cropped(&folder.page(1, 100));
    for (x, y) in (0..10).flat_map(|x| (0..12).map(move |y| (x, y))) {
        let middle =
            maze.get_pixel(maze.width() * (2 * x + 1) / 20, maze.height() * (2 * y + 1) / 24);
        assert_eq!(middle.0, [255]);
    }
    assert!(!folder.run("pdftotext", "-l 1 book.pdf -").contains("move"));
}

#[test]
#[ignore = "needs pdftotext"]
fn external_the_small_print_makes_each_puzzle_again() {
    let options = "--count 6 --difficulty hard --shape square,hex,circle --mask heart,star";
    let folder = Folder::with_book(options);
    let text = folder.text();
    let commands = text.lines().filter_map(|line| line.strip_prefix("mazewright "));
    let lengths = commands.map(|command| {
        folder.run(MAZEWRIGHT, command);
        let options = command.trim_end_matches(" -o maze.svg");
        folder.run(MAZEWRIGHT, &format!("{options} -o again.json"));
        folder.moves("again.json")
    });
    let key = folder.answer_key();
    assert_eq!((lengths.collect::<Vec<_>>(), key.len()), (key, 6));
    assert!(!Folder::with_book("--count 2 --no-recipe").text().contains("mazewright"));
}

#[test]
#[ignore = "needs pdftoppm and pdftotext"]
fn external_a_long_title_in_three_alphabets_is_all_there_and_within_the_margins() {
    let title =
        format!("Été (à) Λαβύρινθος \\ Лабиринт {} {}", "and more ".repeat(20), "W".repeat(90));
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    for count in [1, 4] {
        let folder =
            Folder::with_book(&format!("--count {count} --per-page 4 --page a5 --title '{title}'"));
        assert!(letters(&folder.text()).contains(&letters(&title)));
        for number in 1..=2 {
            // At this resolution a pixel is half a millimetre.
            let page = folder.page(number, 51);
            for (x, y, _) in page.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 != [255]) {
                assert!(x.min(y).min(page.width() - x).min(page.height() - y) >= 20, "{x},{y}");
            }
        }
    }
}

/// The finest that poppler finds in `book.pdf`, in points: a line's width, and a size of type.
fn finest(folder: &Folder, pages: usize) -> [f64; 2] {
    let number = |node: roxmltree::Node, name| node.attribute(name)?.parse::<f64>().ok();
    let mut widths = Vec::new();
    for page in 1..=pages {
        let svg = folder.run("pdftocairo", &format!("-svg -f {page} -l {page} book.pdf -"));
        let svg = roxmltree::Document::parse(&svg).unwrap();
        widths.extend(svg.descendants().filter_map(|node| {
            let scale = node.attribute("transform")?.strip_prefix("matrix(")?.split(',').next()?;
            // Older versions of cairo put it in the style.
            let styled =
                || node.attribute("style")?.split_once("stroke-width:")?.1.split(';').next();
            let width = node.attribute("stroke-width").or_else(styled)?;
            Some(width.parse::<f64>().unwrap() * scale.parse::<f64>().unwrap().abs())
        }));
    }
    let xml = folder.run("pdftohtml", "-xml -stdout -i -zoom 3 book.pdf");
    let xml = roxmltree::Document::parse(&xml[xml.find("<pdf2xml").unwrap()..]).unwrap();
    let sizes = xml.descendants().filter_map(|node| Some(number(node, "size")? / 3.0));
    [widths.into_iter().reduce(f64::min).unwrap(), sizes.reduce(f64::min).unwrap()]
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn external_lines_type_and_margins_keep_to_what_kdp_asks() {
    const DOTS: u32 = 48;
    let matter =
        "--title Mazes --author Someone --copyright 2026 --instructions Draw --start-picture bee";
    for (options, least_inside) in [
        (
            "--count 16 --difficulty hard --shape square,hex,triangle,circle --page 5x8in"
                .to_owned(),
            0.375,
        ),
        (
            format!(
                "--count 40 --difficulty easy-to-hard --per-page 4 --page 6x9in {matter} --printer kdp"
            ),
            0.375,
        ),
        ("--count 140 --size 9 --blank-backs --page 4x6in --printer kdp".to_owned(), 0.625),
    ] {
        let folder = Folder::with_book(&options);
        folder.run("qpdf", "--check book.pdf");
        let pages: usize = folder.run("qpdf", "--show-npages book.pdf").trim().parse().unwrap();
        assert!(!options.contains("kdp") || (pages >= 24 && pages.is_multiple_of(2)));
        let [line, size] = finest(&folder, pages.min(40));
        assert!(
            (0.75..0.8).contains(&line) && (7.0..8.0).contains(&size),
            "{line}, {size}: {options}"
        );
        for number in (1..=8).chain(pages - 7..=pages) {
            let page = folder.page(number, DOTS);
            for (x, y, _) in page.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 != [255]) {
                let edges = [x, page.width() - 1 - x, y, page.height() - 1 - y];
                let inches = edges.map(|dots| f64::from(dots) / f64::from(DOTS));
                assert!(inches.iter().all(|&edge| edge >= 0.25), "page {number} of {options}");
                assert!(inches[1 - number % 2] >= least_inside, "page {number} of {options}");
            }
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn external_a_wall_is_as_thick_as_was_asked() {
    let folder = Folder(TempDir::new().unwrap());
    folder.run(MAZEWRIGHT, "generate --ends random --wall-thickness 3pt -o book.pdf");
    assert!((finest(&folder, 1)[0] - 3.0).abs() < 0.01);
}

#[test]
fn a_plan_builds_the_same_book_after_its_folder_has_moved() {
    let folder = Folder(TempDir::new().unwrap());
    let path = |name| folder.0.path().join(name);
    std::fs::create_dir_all(path("old/private")).unwrap();
    let disc = |x: u32, y: u32| {
        image::Luma([u8::from(x.abs_diff(30).pow(2) + y.abs_diff(40).pow(2) > 400) * 255])
    };
    GrayImage::from_fn(80, 80, disc).save(path("old/private/disc.png")).unwrap();
    let picture = path("old/private/disc.png").display().to_string();
    let options =
        format!("--count 4 --seed 1 --mask '{picture},text:Jo' --goal-picture '{picture}'");
    folder.run(MAZEWRIGHT, &format!("book {options} --save-plan old/plan.toml -o first.pdf"));
    std::fs::rename(path("old"), path("new")).unwrap();
    folder.run(MAZEWRIGHT, "book new/plan.toml -o book.pdf");
    assert!(std::fs::read(path("first.pdf")).unwrap() == std::fs::read(path("book.pdf")).unwrap());
    let plan = std::fs::read_to_string(path("new/plan.toml")).unwrap();
    assert!(plan.contains("mask = \"private/disc.png\"") && !plan.contains("old/"), "{plan}");
}

#[test]
#[ignore = "needs pdftotext"]
fn external_a_dungeons_answer_fetches_its_keys_also_from_a_saved_plan() {
    let folder = Folder(TempDir::new().unwrap());
    let puzzle = "{ size = '24x14', seed = 7, rooms = 6, keys = 3 }";
    let plan = format!("version = 1\n[[section]]\npuzzles = [{puzzle}]");
    std::fs::write(folder.0.path().join("old.toml"), plan).unwrap();
    folder.run(
        MAZEWRIGHT,
        "generate --size 24x14 --seed 7 --rooms 6 --layout maze --keys 3 -o level.json",
    );
    let moves = folder.moves("level.json");
    assert!(moves > 45, "45 moves lead straight through the doors");
    for source in ["old.toml --save-plan new.toml", "new.toml"] {
        folder.run(MAZEWRIGHT, &format!("book {source} -o book.pdf"));
        assert_eq!(folder.answer_key(), [moves], "{source}");
    }
}

#[test]
fn a_book_is_the_same_with_and_without_a_plan() {
    let folder = Folder(TempDir::new().unwrap());
    let bytes = |name| std::fs::read(folder.0.path().join(name)).unwrap();
    std::fs::write(folder.0.path().join("mask.txt"), ".....\n.###.\n.#.#.\n.....\n").unwrap();
    for options in ["--count 2 --mask mask.txt", "--count 20 --size 5"] {
        folder.run(MAZEWRIGHT, &format!("book {options} --seed 1 -o alone.pdf"));
        let call = format!("book {options} --seed 1 -o both.pdf --save-plan plan.toml --force");
        folder.run(MAZEWRIGHT, &call);
        assert!(bytes("alone.pdf") == bytes("both.pdf"), "{options}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn external_the_small_print_names_a_mask_without_its_folder() {
    let folder = Folder(TempDir::new().unwrap());
    std::fs::create_dir(folder.0.path().join("private")).unwrap();
    std::fs::write(folder.0.path().join("private/mask.txt"), "###\n#.#\n").unwrap();
    for command in ["book --count 2", "generate", "worksheet --size 5x4 --count 1"] {
        folder.run(MAZEWRIGHT, &format!("{command} --mask private/mask.txt -o book.pdf --force"));
        assert!(
            folder.text().contains("mask.txt") && !folder.text().contains("private"),
            "{command}"
        );
    }
}

/// The width and the height of a file's first page, in inches.
fn inches(folder: &Folder, file: &str) -> [f64; 2] {
    let info = folder.run("pdfinfo", file);
    let size = info.lines().find_map(|line| line.strip_prefix("Page size:")).unwrap();
    [0, 2].map(|word| size.split_whitespace().nth(word).unwrap().parse::<f64>().unwrap() / 72.0)
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn external_the_cover_has_kdps_size_a_clear_barcode_and_spine_text_only_if_it_is_thick() {
    const DOTS: f64 = 100.0;
    for (count, has_text) in [(20, false), (160, true)] {
        let folder = Folder::with_book(&format!(
            "--count {count} --size 9 --title Mazes --page 6x9in --printer kdp --cover cover.pdf"
        ));
        let pages: f64 = folder.run("qpdf", "--show-npages book.pdf").trim().parse().unwrap();
        let (spine, [width, height]) = (pages * 0.002_252, inches(&folder, "cover.pdf"));
        assert!((width - (12.25 + spine)).abs() < 0.002 && (height - 9.25).abs() < 0.002);
        folder.run("pdftoppm", &format!("-gray -png -singlefile -r {DOTS} cover.pdf cover"));
        let cover = image::open(folder.0.path().join("cover.png")).unwrap().to_luma8();
        let shades = |area: [f64; 4]| {
            let [x, y, width, height] = area.map(|it| (it * DOTS) as u32);
            let part = imageops::crop_imm(&cover, x, y, width, height).to_image();
            part.into_raw().into_iter().collect::<std::collections::BTreeSet<_>>()
        };
        assert!(shades([3.89, 7.69, 1.97, 1.17]).into_iter().eq([255]));
        assert_eq!(shades([6.125, 0.0, spine, 9.2]).len() > 1, has_text);
        for fold in [6.125, 6.125 + spine].into_iter().filter(|_| has_text) {
            assert_eq!(shades([fold - 0.06, 0.0, 0.12, 9.2]).len(), 1);
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn external_the_narrowest_corridor_of_each_preset_suits_its_readers() {
    const DOTS: u32 = 127;
    for (preset, least) in [("ages-4-6", 6.0), ("ages-7-10", 4.0), ("adults", 2.0)] {
        let folder = Folder(TempDir::new().unwrap());
        let report =
            folder.run(MAZEWRIGHT, &format!("book --preset {preset} --seed 1 --json -o book.pdf"));
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        let widths = report["puzzles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["corridor_mm"].as_f64().unwrap());
        let (narrowest, index) = widths.zip(1..).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(narrowest >= least, "{preset}: {narrowest}");
        let is_it = |page: &str| page.split_whitespace().take(2).eq(["Puzzle", &index.to_string()]);
        let page = folder.page(1 + folder.text().split('\u{c}').position(is_it).unwrap(), DOTS);
        let gaps = gaps_between_walls(&page).map(|dots| dots as f64 * 25.4 / f64::from(DOTS));
        let measured =
            gaps.filter(|&gap| gap > 0.6 * narrowest).map(|gap| (gap * 5.0).round() as u32);
        let mut counts = std::collections::BTreeMap::<_, u32>::new();
        measured.for_each(|fifths| *counts.entry(fifths).or_default() += 1);
        let usual = f64::from(*counts.iter().max_by_key(|it| it.1).unwrap().0) / 5.0;
        assert!(
            usual + 0.2 >= narrowest && usual < 2.1 * narrowest,
            "{preset}: {usual}, {narrowest}"
        );
    }
}

/// The white runs in each row of pixels.
fn gaps_between_walls(page: &GrayImage) -> impl Iterator<Item = usize> {
    let rows = page.chunks(page.width() as usize);
    rows.flat_map(|row| row.split(|&shade| shade < 128).map(<[u8]>::len).skip(1))
}

#[test]
#[ignore = "needs poppler"]
fn external_a_black_and_white_book_has_no_colour_and_its_words_can_be_set() {
    let folder = Folder(TempDir::new().unwrap());
    let red = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>"#;
    std::fs::write(folder.0.path().join("red.svg"), red).unwrap();
    let words =
        "--word puzzle=Rätsel --word answers=Lösungen --word moves=Züge --word 'level=#. Stufe'";
    for (printer, has_colour) in [("", true), ("--printer kdp", false)] {
        let flags = "--count 20 --difficulty 3 --no-recipe --start-picture red.svg -o book.pdf";
        folder.run(MAZEWRIGHT, &format!("book {flags} {words} {printer}"));
        folder.run("pdftoppm", "-png -singlefile -r 40 book.pdf page");
        let page = image::open(folder.0.path().join("page.png")).unwrap().to_rgb8();
        assert_eq!(page.pixels().any(|pixel| pixel[0] != pixel[1]), has_colour);
    }
    let text = folder.text();
    assert!(["Rätsel 20", "Lösungen", " Züge", "3. Stufe"].iter().all(|word| text.contains(word)));
    assert!(!["Puzzle", "Answers", "moves", "Level"].iter().any(|word| text.contains(word)));
}
