//! The sizes and colours that a user can choose for a picture.

use super::EndPictures;
use crate::appearance::WallStyle;
use crate::appearance::palette::{self, Rgb};
use crate::error::{Result, bail};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) walls: WallStyle,
    /// In pixels. Without it, a default that shrinks until the picture fits its limit.
    pub(crate) cell_size: Option<u32>,
    /// In pixels. Without it, a share of the cell.
    pub(crate) wall_thickness: Option<u32>,
    /// Without these, the format's own: black on white, or a gif's softer pair.
    pub(crate) wall: Option<Rgb>,
    pub(crate) floor: Option<Rgb>,
    pub(crate) path: Rgb,
    /// In millimetres: the width and the height that it fills when it is printed.
    pub(crate) print_size: Option<kurbo::Size>,
    pub(crate) pictures: EndPictures,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            walls: WallStyle::default(),
            cell_size: None,
            wall_thickness: None,
            wall: None,
            floor: None,
            path: palette::PATH,
            print_size: None,
            pictures: [None, None],
        }
    }
}

impl Style {
    pub(crate) fn check(&self) -> Result<()> {
        match (self.cell_size, self.wall_thickness) {
            (Some(0), _) => bail!("the cell size is at least 1 pixel, not 0"),
            (_, Some(0)) => bail!("the wall thickness is at least 1 pixel, not 0"),
            _ => Ok(()),
        }
    }

    pub(crate) fn wall(&self) -> Rgb {
        self.wall.unwrap_or([0; 3])
    }

    pub(crate) fn floor(&self) -> Rgb {
        self.floor.unwrap_or([255; 3])
    }
}
