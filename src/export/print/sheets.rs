//! Sheets as the pages of a PDF, each as large as its margins allow.

use std::io::Write;

use super::PageLayout;
use super::canvas::PdfPage;
use super::document::PdfDocument;
use super::font::Typeface;
use super::page::PageArea;
use crate::draw::sheet::{Sheet, SheetItem};
use crate::error::Result;

/// Gives the warnings for the user. `heading` stands above each sheet.
pub(crate) fn write_sheets(
    sheets: impl Iterator<Item = Result<Sheet>>,
    layout: &PageLayout,
    heading: &str,
    out: &mut dyn Write,
) -> Result<Vec<String>> {
    let mut document = PdfDocument::new(out, layout)?;
    for sheet in sheets {
        let (sheet, mut canvas, mut fitted) =
            (sheet?, PdfPage::new(&mut document), Sheet::default());
        let area = PageArea::loose(layout.page).head(&mut canvas, heading);
        let scale = (area.width / sheet.size[0]).min(area.height / sheet.size[1]);
        let corner = [area.middle()[0] - scale * sheet.size[0] / 2.0, area.top];
        fitted.place(sheet, corner, scale);
        for item in fitted.items {
            match item {
                SheetItem::Path(steps, paint) => canvas.paint_in_colour(&steps, paint),
                SheetItem::Text(text, spot, style) => {
                    canvas.show(
                        Typeface::Plain,
                        &text,
                        style.size,
                        style.start(&text, spot),
                        style.colour,
                    );
                }
            }
        }
        canvas.finish()?;
    }
    document.finish(&layout.title, "")
}
