//! Mask files, and built-in masks by name.

use std::path::Path;

use image::{ImageFormat, Rgba, RgbaImage};

use super::pictures::encode;
use crate::formats::read::{mask, open_mask};
use crate::maze::{Mask, Outline};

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
