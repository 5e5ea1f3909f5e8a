//! A picture that can be drawn at any size.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{BezPath, Rect, Shape};

use super::Paint;

/// Neither kind is empty, or has empty margins.
#[derive(Clone, Debug)]
pub(crate) enum Art {
    Image(Arc<RgbaImage>),
    /// Fills only, from the bottom up.
    Shapes(Arc<[(BezPath, Paint)]>),
}

impl Art {
    pub(crate) fn bounds(&self) -> Rect {
        match self {
            Self::Image(image) => Rect::new(0.0, 0.0, image.width().into(), image.height().into()),
            Self::Shapes(shapes) => {
                let each = shapes.iter().map(|shape| shape.0.bounding_box());
                each.reduce(|all, more| all.union(more)).unwrap_or_default()
            }
        }
    }
}
