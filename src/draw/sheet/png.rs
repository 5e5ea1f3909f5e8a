//! A sheet as `png`, at a pixel a unit.

use std::io::Write;

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Path, Pixmap, Stroke, Transform};

use super::type_face::{FACE, text_outline};
use super::{Paint, Sheet, SheetItem, Type};
use crate::draw::stream_png;
use crate::error::{Result, over_limit};
use crate::export::picture::path_of;
use crate::job::Progress;
use crate::maze::MazePos;

/// It is held whole, at four bytes each.
const MOST_PIXELS: f64 = (1 << 27) as f64;

pub(crate) fn write_png(sheet: &Sheet, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    let size @ [width, height] = sheet.size.map(|side| side.ceil() as u32);
    let pixels = (sheet.size[0] * sheet.size[1] <= MOST_PIXELS).then(|| Pixmap::new(width, height));
    let mut pixels = pixels.flatten().ok_or_else(|| {
        over_limit!("a picture of a step can have 2^27 pixels, and this one is {width}x{height}")
    })?;
    pixels.fill(Color::WHITE);
    for (item, done) in sheet.items.iter().zip(0..) {
        progress.report(done, sheet.items.len() as u64)?;
        let (path, paint) = match item {
            SheetItem::Path(steps, paint) => (path_of(steps, |spot| spot), *paint),
            SheetItem::Text(text, spot, style) => {
                (outline(text, *spot, *style), Paint::Fill(style.colour))
            }
        };
        let (Some(path), Paint::Fill([red, green, blue]) | Paint::Line([red, green, blue], _)) =
            (path, paint)
        else {
            continue;
        };
        let mut ink = tiny_skia::Paint::default();
        ink.set_color_rgba8(red, green, blue, u8::MAX);
        if let Paint::Line(_, width) = paint {
            let stroke = Stroke {
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixels.stroke_path(&path, &ink, &stroke, Transform::identity(), None);
        } else {
            pixels.fill_path(&path, &ink, FillRule::Winding, Transform::identity(), None);
        }
    }
    stream_png(out, size, png::ColorType::Rgb, &[], |stream| {
        for row in pixels.pixels().chunks(width as usize) {
            let row: Vec<_> =
                row.iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
            stream.write_all(row.as_flattened())?;
        }
        Ok(())
    })
}

fn outline(text: &str, spot: MazePos, style: Type) -> Option<Path> {
    let (scale, [x, y]) =
        (style.size as f32 / f32::from(FACE.units_per_em()), style.start(text, spot));
    text_outline(&FACE, text)?
        .transform(Transform::from_row(scale, 0.0, 0.0, -scale, x as f32, y as f32))
}
