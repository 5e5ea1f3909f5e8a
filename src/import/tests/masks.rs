//! Mask files, and built-in masks by name.

use std::path::Path;

use image::{ImageFormat, Rgba, RgbaImage};

use super::pictures::encode;
use crate::import::{mask, open_mask};
use crate::maze::{Ends, Mask, Outline, Recipe};

#[test]
fn dark_and_hash_are_inside() {
    let inside = [false, true, false, true, true, true];
    let wanted = Mask::Bitmap { name: "m".into(), width: 3, inside: inside.into() };
    let pixel = |x, y| Rgba(if inside[(3 * y + x) as usize] { [150, 0, 0, 255] } else { [0; 4] });
    let picture = encode(&RgbaImage::from_fn(3, 2, pixel), ImageFormat::Png);
    for bytes in [&picture[..], b" #\n###", b".#.\r\n###\r\n\r\n"] {
        assert_eq!(mask::from_bytes("m".into(), bytes).unwrap(), wanted);
    }
}

#[test]
fn an_empty_or_missing_mask_gets_a_message() {
    for bytes in ["", "...\n..."] {
        let error = mask::from_bytes("m".into(), bytes.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("empty"));
    }
    assert_eq!(open_mask(Path::new("Heart")).unwrap(), Mask::BuiltIn(Outline::Heart));
    let message = open_mask(Path::new("hart")).unwrap_err().to_string();
    assert!(message.contains("no file hart") && message.contains("heart, star"), "{message}");
}

/// The share of a picture that its mask covers.
fn coverage(name: &str, bytes: &[u8]) -> f64 {
    let Mask::Bitmap { inside, .. } = mask::from_bytes(name.into(), bytes).unwrap() else {
        panic!()
    };
    inside.iter().filter(|&&is_inside| is_inside).count() as f64 / inside.len() as f64
}

#[test]
fn clip_art_gives_its_whole_figure_and_a_dark_shape_keeps_its_holes() {
    let disc = |style: &str| {
        let eye = r#"<circle cx="40" cy="40" r="3"/>"#;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" {style}/>{eye}</svg>"#
        )
    };
    let (ring, yellow) =
        (r#"r="35" fill="none" stroke="black" stroke-width="10""#, r#"r="40" fill="gold""#);
    for (name, style, squared_radii) in [
        ("m", yellow, 1600),
        ("m", r#"r="39.8" fill="white" stroke="black" stroke-width="0.4""#, 1600),
        ("m", r#"r="39" fill="orange" stroke="black" stroke-width="2""#, 1600),
        ("m", ring, 1600 - 900 + 9),
        (
            "m",
            r#"r="39" fill="none" stroke="black" stroke-width="2" stroke-dasharray="58 3""#,
            1600,
        ),
        ("fill:m", ring, 1600),
        ("dark:m", yellow, 9),
    ] {
        // The figure alone is 80 wide, and its page 100.
        let page = if name == "m" { 6400.0 } else { 1e4 };
        let wanted = std::f64::consts::PI * f64::from(squared_radii) / page;
        assert!((coverage(name, disc(style).as_bytes()) - wanted).abs() < 0.01, "{name} {style}");
    }
}

#[test]
fn a_fine_lattice_is_not_taken_for_an_outline() {
    let pixel = |x, y| Rgba(if x % 5 == 0 || y % 5 == 0 { [0, 0, 0, 255] } else { [255; 4] });
    let lattice = encode(&RgbaImage::from_fn(400, 400, pixel), ImageFormat::Png);
    assert!((coverage("m", &lattice) - 9.0 / 25.0).abs() < 1e-9);
}

#[test]
#[ignore = "needs ../shared/cases"]
fn public_a_cat_in_colour_and_in_outline_are_one_shape() {
    let [colour, outline] = ["colour", "outline"].map(|kind| {
        coverage("cat", &std::fs::read(format!("../shared/cases/cat-{kind}.png")).unwrap())
    });
    assert!(colour > 0.15 && (colour - outline).abs() < 0.03, "{colour}, {outline}");
}

#[test]
fn an_svg_file_is_a_mask() {
    let folder = tempfile::tempdir().unwrap();
    let svg = r#"<?xml version="1.0"?>
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="4" height="2"/></svg>"#;
    std::fs::write(folder.path().join("half.svg"), svg).unwrap();
    for (name, proportion) in
        [("half.svg", 2.0), ("dark:half.svg", 1.0), ("trim:dark:half.svg", 2.0)]
    {
        let opened = mask::open_mask_in(folder.path(), name.as_ref()).unwrap();
        assert!((opened.proportion() - proportion).abs() < 0.01, "{name}");
    }
}

#[test]
fn trimming_leaves_the_figure_alone() {
    let trimmed = mask::from_bytes("m".into(), b".....\n..#..\n.##..\n.....").unwrap().trimmed();
    let inside = [false, true, true, true].into();
    assert_eq!(trimmed, Mask::Bitmap { name: "trim:m".into(), width: 2, inside });
}

#[test]
fn words_are_walked_from_their_first_letter_to_their_last() {
    for words in ["Emma", "Li", "Zoë-Ann 7!", "Иван"] {
        let mask = open_mask(format!("text:{words}").as_ref()).unwrap();
        let (width, height) = mask.fitting_size(crate::Shape::Square, 361);
        let recipe = Recipe { mask: Some(mask), ..Recipe::new(width, height).ends(Ends::Across) };
        let maze = recipe.generate().unwrap();
        assert!(maze.start().unwrap().x <= 1 && maze.goal().unwrap().x + 2 >= width, "{words}");
        assert!(maze.shortest_path().is_some(), "{words}");
    }
    for (words, cause) in
        [(" ", "no letters"), ("迷路", "lacks '迷'"), (&"w".repeat(99), "letters")]
    {
        assert!(
            open_mask(format!("text:{words}").as_ref()).unwrap_err().to_string().contains(cause)
        );
    }
}

#[test]
fn block_capitals_keep_their_dots_apart_and_centre_their_lines() {
    let mask = open_mask("capitals:ë\nLi".as_ref()).unwrap();
    let (width, inside) = mask.pixels().unwrap();
    let cell = |&on: &bool| if on { '#' } else { '.' };
    let rows = inside.chunks(width as usize).step_by(Mask::BLOCK);
    let rows: Vec<String> =
        rows.map(|row| row.iter().step_by(Mask::BLOCK).map(cell).collect()).collect();
    assert_eq!(rows[1..4], ["..##.##..", ".........", "..#####.."]);
    assert_eq!((rows.len(), &*rows[24]), (25, "####.####"));
    assert!(open_mask("capitals:Иван".as_ref()).unwrap_err().to_string().contains("text:"));
}
