//! The sizes and colours that a user can choose for a picture.

use super::DrawingLayer;
use crate::appearance::palette::{self, Rgb};
use crate::error::{Result, invalid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    /// In pixels. Without it, a default that shrinks until the picture fits its limit.
    pub(crate) cell_size: Option<u32>,
    /// In pixels. Without it, a share of the cell.
    pub(crate) wall_thickness: Option<u32>,
    /// Without these, the format's own: black on white, or a gif's softer pair.
    pub(crate) wall: Option<Rgb>,
    pub(crate) floor: Option<Rgb>,
    pub(crate) path: Rgb,
}

impl Default for Style {
    fn default() -> Self {
        Self { cell_size: None, wall_thickness: None, wall: None, floor: None, path: palette::PATH }
    }
}

impl Style {
    pub(crate) fn wall(&self) -> Rgb {
        self.wall.unwrap_or([0; 3])
    }

    pub(crate) fn floor(&self) -> Rgb {
        self.floor.unwrap_or([255; 3])
    }

    pub(super) fn colour(&self, layer: DrawingLayer) -> Rgb {
        match layer {
            DrawingLayer::SlowGround => palette::mix(self.floor(), palette::SLOW, 0.3),
            DrawingLayer::Walls | DrawingLayer::WallTiles => self.wall(),
            DrawingLayer::Solution => self.path,
            DrawingLayer::Start => palette::START,
            DrawingLayer::Goal => palette::GOAL,
        }
    }
}

/// These have the values that CSS gives them.
const NAMED_COLOURS: [(&str, u32); 17] = [
    ("black", 0x00_0000),
    ("white", 0xFF_FFFF),
    ("grey", 0x80_8080),
    ("gray", 0x80_8080),
    ("red", 0xFF_0000),
    ("orange", 0xFF_A500),
    ("yellow", 0xFF_FF00),
    ("green", 0x00_8000),
    ("teal", 0x00_8080),
    ("cyan", 0x00_FFFF),
    ("blue", 0x00_00FF),
    ("navy", 0x00_0080),
    ("purple", 0x80_0080),
    ("magenta", 0xFF_00FF),
    ("pink", 0xFF_C0CB),
    ("brown", 0xA5_2A2A),
    ("ivory", 0xFF_FFF0),
];

/// Reads `#RRGGBB`, `RRGGBB`, `#RGB` or a common name.
pub(crate) fn parse_colour(text: &str) -> Result<Rgb> {
    let wanted = text.trim();
    if let Some((_, value)) =
        NAMED_COLOURS.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))
    {
        let [_, red, green, blue] = value.to_be_bytes();
        return Ok([red, green, blue]);
    }
    let digits = wanted.strip_prefix('#').unwrap_or(wanted).chars();
    let digits: Option<Vec<u8>> = digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    match digits.as_deref() {
        Some(&[red, green, blue]) => Ok([red, green, blue].map(|digit| digit * 0x11)),
        Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| six[at] << 4 | six[at + 1])),
        _ => Err(invalid!(
            "{text:?} is not a colour; write #RRGGBB, #RGB or one of {}",
            NAMED_COLOURS.map(|(name, _)| name).join(", ")
        )),
    }
}
