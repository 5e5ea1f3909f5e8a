use super::PageSize;
use super::area::Area;
use super::text::Text;
use crate::draw::Thickness;
use crate::draw::{Fonts, Typeface};

const A4_ROOM: Area = Area { left: 0.0, top: 0.0, width: 175.0, height: 225.0 };

#[test]
fn text_shrinks_a_little_and_then_wraps() {
    let fonts = Fonts::default();
    let lines = |words: usize| {
        let text = Text::fitted(fonts, Typeface::Plain, &"maze ".repeat(words), 10.0, A4_ROOM);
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
        ("18in by 24 in", "18x24in", 457.2),
        ("8,5\" × 11\"", "letter", 215.9),
        ("50cm x 700mm", "500x700mm", 500.0),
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
fn a_thickness_is_in_pixels_unless_it_has_a_unit() {
    for (text, pixels, millimetres) in
        [("3", 3, 0.794), ("3px", 3, 0.794), ("2 pt", 3, 0.706), ("1,5mm", 6, 1.5)]
    {
        let thickness: Thickness = text.parse().unwrap();
        assert_eq!(thickness.pixels(false), pixels);
        assert!((thickness.millimetres() - millimetres).abs() < 0.001, "{text}");
    }
    for text in ["", "thick", "-1mm", "0mm", "0.5", "1e99mm"] {
        assert!(text.parse::<Thickness>().is_err(), "{text}");
    }
}
