//! A sheet as `svg`, in which its text stays text.

use std::io::Write;

use super::{PAPER, Paint, Sheet, SheetItem};
use crate::error::Result;
use crate::export::picture::{Number, hex, write_steps};

pub(crate) fn write_svg(sheet: &Sheet, out: &mut dyn Write) -> Result<()> {
    let [width, height] = sheet.size.map(f64::ceil);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linejoin="round" stroke-linecap="round" font-family="DejaVu Sans, Verdana, sans-serif">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER))?;
    for item in &sheet.items {
        match item {
            SheetItem::Path(steps, paint) => {
                match *paint {
                    Paint::Fill(colour) => write!(out, r#"<path fill="{}" d=""#, hex(colour))?,
                    Paint::Line(colour, width) => {
                        write!(
                            out,
                            r#"<path fill="none" stroke="{}" stroke-width="{}" d=""#,
                            hex(colour),
                            Number(width)
                        )?;
                    }
                }
                write_steps(steps, |spot| spot, 1.0, out)?;
                writeln!(out, r#""/>"#)?;
            }
            SheetItem::Text(text, spot, style) => {
                let ([x, y], size, fill) =
                    (spot.map(Number), Number(style.size), hex(style.colour));
                let anchor = ["start", "middle", "end"][style.anchor as usize];
                // XML has no way to write the last two.
                let text = text
                    .replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('>', "&gt;")
                    .replace(['\u{fffe}', '\u{ffff}'], "");
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
                )?;
            }
        }
    }
    Ok(writeln!(out, "</svg>")?)
}
