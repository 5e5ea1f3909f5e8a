//! Glyphs are compared with those that Unicode names, as `ttf-parser` finds them.

use super::*;

fn ids(text: &str) -> Vec<u16> {
    Fonts::default().shape(Typeface::Plain, text).glyphs.iter().map(|glyph| glyph.id).collect()
}

fn ids_of_characters(text: &str) -> Vec<u16> {
    text.chars().map(|letter| font::SANS.face().glyph_index(letter).unwrap().0).collect()
}

#[test]
fn hebrew_runs_from_right_to_left_and_the_numbers_in_it_do_not() {
    assert_eq!(ids("\u{5E9}\u{5E8}\u{5D4}"), ids_of_characters("\u{5D4}\u{5E8}\u{5E9}"));
    assert_eq!(ids("\u{5E9}\u{5E8} 12"), ids_of_characters("12 \u{5E8}\u{5E9}"));
    assert_eq!(ids("a \u{5E9}\u{5E8} b"), ids_of_characters("a \u{5E8}\u{5E9} b"));
}

#[test]
fn arabic_letters_take_their_joined_forms() {
    // Ain, meem and reh, which become a final reh, a medial meem and an initial ain.
    assert_eq!(ids("\u{639}\u{645}\u{631}"), ids_of_characters("\u{FEAE}\u{FEE4}\u{FECB}"));
}

#[test]
fn only_the_letter_that_a_font_lacks_comes_from_the_next() {
    let own = OwnFont::from_bytes("own.ttf".into(), dejavu::serif::bold().to_vec()).unwrap();
    let line = Fonts { own: Some(&own), ..Fonts::default() }.shape(Typeface::Plain, "a\u{5E9}b");
    let fonts: Vec<_> = line.glyphs.iter().map(|glyph| glyph.font.name).collect();
    assert_eq!(fonts, ["OwnFont", "DejaVuSans", "OwnFont"]);
    line.check().unwrap();
}

#[test]
fn a_letter_that_no_font_has_is_refused_by_name() {
    let check = |text| Fonts::default().shape(Typeface::Heading, text).check();
    assert_eq!(check("a 迷").unwrap_err().to_string(), "the font lacks '迷' (U+8FF7)");
    // A variation selector and a joiner need no glyph.
    check("♥\u{FE0F} a\u{200D}b").unwrap();
}
