//! SVG art is written by each back end, drawn again by another program, and compared with its source.

use std::process::Command;

use image::{Rgba, RgbaImage, imageops};
use kurbo::{Point, Size, TranslateScale};

use super::Art;
use crate::draw::pdf::PdfDocument;
use crate::draw::{Canvas, Fonts, Raster, SvgPage, WHITE, write_svg};
use crate::error::Result;
use crate::import::read_art;

const SIDE: u32 = 200;
/// Two pixels: red, and blue that is half clear.
const PICTURE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAEUlEQVQI12P4z8Dwn4Hhfz0AD3kDfb7ltLsAAAAASUVORK5CYII=";

/// What each case shows, whether it is all vector art, and its elements.
fn cases() -> Vec<(&'static str, bool, String)> {
    let stops = r#"<stop offset=".2" stop-color="red"/><stop offset=".5" stop-color="lime"/><stop offset=".5" stop-color="navy"/>"#;
    let filled =
        r#"<circle cx="50" cy="50" r="40" fill="url(#a)" stroke="url(#a)" stroke-width="9"/>"#;
    let square = r#"<rect x="10" y="10" width="80" height="80" fill="teal""#;
    let (left, right) = (r#"<circle cx="35" cy="40" r="25""#, r#"<circle cx="60" cy="60" r="25""#);
    vec![
        ("text", true, r#"<text x="8" y="60" font-family="Comic" font-size="26">Em<tspan font-weight="bold" fill="red">ma</tspan></text>"#.into()),
        ("dashes", true, r#"<path transform="skewX(9)" d="M15 15H70V80H15ZM30 30H55V60H30Z" fill="gold" fill-rule="evenodd" stroke="navy" stroke-width="9" stroke-dasharray="22 14"/>"#.into()),
        ("linear", true, format!(r#"<linearGradient id="a" y2="1">{stops}</linearGradient>{filled}"#)),
        ("radial", true, format!(r#"{square}/><radialGradient id="a" fx=".3">{stops}<stop offset="1" stop-opacity="0"/></radialGradient>{filled}"#)),
        ("opacity", true, format!(r#"<g opacity=".5">{left} fill="red"/>{right} fill="blue"/></g><path d="M0 80H99V99Z" fill-opacity=".3"/><path d="M0 0H20V20Z"/>"#)),
        ("blend", true, format!(r#"{left} fill="yellow"/>{right} fill="cyan" style="mix-blend-mode:multiply"/>"#)),
        ("clip", true, format!(r#"<clipPath id="a&amp;&lt;b">{left}/></clipPath>{square} transform="translate(9 5)" clip-path="url(#a&amp;&lt;b)"/>"#)),
        ("clips", true, format!(r#"<clipPath id="a">{left}/>{right}/></clipPath>{square} clip-path="url(#a)"/>"#)),
        ("mask", true, format!(r#"<mask id="a">{left} fill="white"/>{right} fill="grey"/></mask>{square} mask="url(#a)"/>"#)),
        ("picture", false, format!(r#"{left}/><g transform="translate(5 9)"><image x="10" y="20" width="70" height="35" image-rendering="optimizeSpeed" href="{PICTURE}"/></g>"#)),
        ("filter", false, format!(r#"<filter id="a"><feGaussianBlur stdDeviation="2"/></filter>{left} fill="red"/><g transform="translate(9)">{right} transform="scale(.9)" filter="url(#a)"/></g>"#)),
        ("pattern", false, format!(r#"<pattern id="a" width="30" height="30" patternUnits="userSpaceOnUse"><rect width="15" height="30"/></pattern>{filled}"#)),
    ]
}

/// A frame keeps the whole page in view.
fn source(elements: &str) -> String {
    let frame = r#"<rect width="100" height="100" fill="none" stroke="black" stroke-width="2"/>"#;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{frame}{elements}</svg>"#
    )
}

fn art(elements: &str) -> Art {
    read_art(source(elements).as_bytes()).unwrap()
}

const MIDDLE: Point = Point::new(SIDE as f64 / 2.0, SIDE as f64 / 2.0);
const PAGE: Size = Size::new(SIDE as f64, SIDE as f64);

fn pixels(art: &Art) -> RgbaImage {
    let mut raster = Raster::new([SIDE; 2], WHITE).unwrap();
    Canvas::<crate::draw::Millimetres>::new(&mut raster, TranslateScale::default())
        .art(art, MIDDLE, PAGE.width);
    RgbaImage::from_raw(SIDE, SIDE, raster.pixels.take()).unwrap()
}

/// Each is drawn over the one before.
fn svg(arts: &[&Art]) -> Result<String> {
    let page = SvgPage { view: PAGE.to_rect(), millimetres: None, background: WHITE, title: "" };
    let mut file = Vec::new();
    write_svg(&mut file, page, |canvas| {
        for art in arts {
            canvas.art(art, MIDDLE.into(), PAGE.width);
        }
        Ok(())
    })?;
    Ok(String::from_utf8(file).unwrap())
}

/// Each has a page.
fn pdf(arts: &[&Art], is_opaque: bool) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut document = PdfDocument::new(&mut file, PAGE, Fonts::default())?.opaque_if(is_opaque);
    for art in arts {
        document.add_page(|canvas| {
            canvas.art(art, MIDDLE, PAGE.width);
            Ok(())
        })?;
    }
    document.finish("", "").map(|()| file)
}

fn count(file: &[u8], word: &str) -> usize {
    String::from_utf8_lossy(file).matches(word).count()
}

/// Whether no patch of five pixels a side differs by more than smoothing can explain.
fn are_alike(one: &RgbaImage, other: &RgbaImage) -> bool {
    let [one, other] = [one, other].map(|picture| imageops::thumbnail(picture, SIDE / 5, SIDE / 5));
    one.iter().zip(other.iter()).all(|(a, b)| a.abs_diff(*b) < 48)
}

#[test]
fn svg_art_keeps_its_look_and_its_vectors() {
    for (name, is_vector, elements) in cases() {
        let (art, bare) = (art(&elements), art(""));
        let (written, wanted) = (svg(&[&art]).unwrap(), pixels(&art));
        assert!(!are_alike(&wanted, &pixels(&bare)), "{name}");
        assert_eq!(written.contains("<image"), name == "picture", "{name}");
        assert!(are_alike(&pixels(&read_art(written.as_bytes()).unwrap()), &wanted), "{name}");
        let file = pdf(&[&art], false).unwrap();
        assert_eq!(count(&file, "/Image") == 0, is_vector, "{name}");
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn external_svg_art_keeps_its_look_in_a_pdf() {
    for (name, _, elements) in cases() {
        let (art, file) = (art(&elements), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&file, pdf(&[&art], false).unwrap()).unwrap();
        let mut poppler = Command::new("pdftoppm");
        let output = poppler.args(["-png", "-scale-to", "1000"]).arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
        let drawn = image::load_from_memory(&output.stdout).unwrap().into_rgba8();
        assert!(are_alike(&drawn, &pixels(&art)), "{name}");
    }
}

#[test]
fn text_that_runs_off_the_page_is_kept_whole() {
    let art = art(r#"<text x="50" y="60" font-size="40" fill="red">HHHH</text>"#);
    let written = read_art(svg(&[&art]).unwrap().as_bytes()).unwrap();
    for picture in [pixels(&art), pixels(&written)] {
        let is_red: Vec<_> =
            (0..SIDE).map(|x| picture[(x, 84)][1] < 128 && picture[(x, 84)][0] > 200).collect();
        assert_eq!(is_red.array_windows().filter(|&&pair| pair == [false, true]).count(), 8);
    }
}

#[test]
fn two_svgs_in_one_keep_their_ids_apart() {
    let [one, other] = ["red", "blue"].map(|colour| {
        let stops = format!(r#"<stop stop-color="{colour}"/><stop offset="1" stop-color="{colour}"/>"#);
        art(&format!(r#"<linearGradient id="a">{stops}</linearGradient><circle cx="50" cy="50" r="30" fill="url(#a)"/>"#))
    });
    for (arts, top) in [([&one, &other], [0, 0, 255, 255]), ([&other, &one], [255, 0, 0, 255])] {
        let both = read_art(svg(&arts).unwrap().as_bytes()).unwrap();
        assert_eq!(pixels(&both)[(SIDE / 2, SIDE / 2)], Rgba(top));
    }
}

#[test]
fn a_pdf_holds_equal_art_once_and_has_the_same_bytes_each_time() {
    let all: String = cases().into_iter().take(5).map(|case| case.2).collect();
    let [one, again] = [art(&all), art(&all)];
    let [single, other, both] =
        [&[&one][..], &[&again], &[&one, &again]].map(|arts| pdf(arts, false).unwrap());
    assert!(single == other);
    assert!(count(&single, "/Form") > 1 && count(&both, "/Form") == count(&single, "/Form"));
}

#[test]
fn only_art_that_needs_transparency_becomes_pixels_for_a_printer() {
    for (name, _, elements) in cases().into_iter().take(7) {
        let file = pdf(&[&art(&elements)], true).unwrap();
        assert_eq!(["/SMask", "/Transparency", "/ca "].map(|word| count(&file, word)), [0; 3]);
        assert_eq!(
            count(&file, "/Image") > 0,
            ["radial", "opacity", "blend"].contains(&name),
            "{name}"
        );
    }
}

#[test]
fn an_svg_reads_no_file_and_passes_on_no_script() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("black.png");
    RgbaImage::from_pixel(4, 4, Rgba([0, 0, 0, 255])).save(&path).unwrap();
    let linked = art(&format!(
        r#"<script>a()</script><image width="90" height="90" href="{}" onload="a()"/>"#,
        path.display()
    ));
    assert_eq!(svg(&[&linked]).unwrap(), svg(&[&art("")]).unwrap());
}

#[test]
fn a_letter_that_no_font_has_is_refused_when_it_is_drawn() {
    let art = art(r#"<text y="50">a 迷</text>"#);
    for error in [svg(&[&art]).unwrap_err(), pdf(&[&art], false).unwrap_err()] {
        assert_eq!(error.to_string(), "in an SVG, the font lacks '迷' (U+8FF7)");
    }
}

#[test]
fn layers_that_nest_too_deeply_are_refused() {
    let [open, close] = [r#"<g opacity=".99">"#, "</g>"].map(|tag| tag.repeat(65));
    let error = read_art(source(&format!(r#"{open}<circle r="9"/>{close}"#)).as_bytes());
    assert!(error.unwrap_err().to_string().contains("can nest 64"));
}

#[test]
fn layers_that_cover_the_page_too_often_are_refused() {
    let layers = r#"<g opacity=".5"><circle r="999"/><circle r="9"/></g>"#.repeat(513);
    assert!(read_art(source(&layers).as_bytes()).unwrap_err().to_string().contains("512 times"));
}

#[test]
fn an_svg_past_its_limit_is_not_parsed() {
    let mut bytes = b"<svg".to_vec();
    bytes.extend(vec![0; crate::limits::SVG.bytes as usize]);
    assert!(read_art(&bytes).unwrap_err().to_string().contains("64 MiB, the limit for an SVG"));
}
