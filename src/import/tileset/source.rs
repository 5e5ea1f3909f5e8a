//! A tileset's file: what the `tiled` crate reads of it, and what that leaves out.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;

use quick_xml::events::{BytesStart, Event};

use crate::error::{Result, bail, invalid};
use crate::import::data::tmx::attribute;
use crate::message::printable;
use crate::{file, limits};

pub(super) struct Source {
    pub(super) tileset: tiled::Tileset,
    /// The tiles whose probability is set to 0. The crate gives 0 for one that is not set, too.
    banned: BTreeSet<u32>,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self> {
        // Decoding also takes off a byte order mark.
        let text =
            encoding_rs::UTF_8.decode(&file::read_at_most(path, limits::TILESET)?).0.into_owned();
        if !text.contains("<tileset") || text.contains("<map ") {
            bail!(
                "it is no tileset; in Tiled, use File > Export As on the tileset, and choose .tsx"
            );
        }
        let (banned, counts) = survey(&text)?;
        // The crate refuses a colour that is not set, and can overflow where it works out the counts.
        let text = text.replace(r#"type="color" value="""#, r#"value="""#);
        let text = text.replacen("<tileset", &format!("<tileset{counts}"), 1);
        let read = |wanted: &Path| {
            // The only other files are object templates, which do not bear on the art.
            let content = if wanted == path { &text } else { "<template><object/></template>" };
            Ok::<_, std::io::Error>(Cursor::new(content.to_owned()))
        };
        let tileset = tiled::Loader::with_reader(read).load_tsx_tileset(path);
        let damaged = |error: tiled::Error| {
            invalid!("the tileset is damaged: {}", printable(&error.to_string()))
        };
        Ok(Self { tileset: tileset.map_err(damaged)?, banned })
    }

    /// In thousandths. A tile of 0 is never placed.
    pub(super) fn weight(&self, id: u32) -> u32 {
        let stated = self.tileset.get_tile(id).map(|tile| tile.probability).filter(|&it| it > 0.0);
        if self.banned.contains(&id) { 0 } else { (1000.0 * stated.unwrap_or(1.0)).max(1.0) as u32 }
    }
}

/// The banned tiles, and the attributes for the counts of columns and tiles that the file lacks.
fn survey(text: &str) -> Result<(BTreeSet<u32>, String)> {
    let number = |element: &BytesStart, name: &str| attribute(element, name)?.parse::<u64>().ok();
    let (mut reader, mut banned, mut top, mut sheet) =
        (quick_xml::Reader::from_str(text), BTreeSet::new(), None, None);
    while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
        let (Event::Start(element) | Event::Empty(element)) = event else { continue };
        match element.name().as_ref() {
            b"tileset" if top.is_none() => top = Some(element),
            b"image" if sheet.is_none() => sheet = Some(element),
            b"tile"
                if attribute(&element, "probability").and_then(|it| it.parse().ok())
                    == Some(0.0_f32) =>
            {
                banned.extend(number(&element, "id").map(|id| id as u32));
            }
            b"grid"
                if let Some(grid) =
                    attribute(&element, "orientation").filter(|it| it != "orthogonal") =>
            {
                bail!(
                    "its grid is {}, and a maze is laid out in squares; use an orthogonal tileset",
                    printable(&grid)
                );
            }
            _ => {}
        }
    }
    let top = top.ok_or_else(|| invalid!("the tileset is damaged: it has no tileset element"))?;
    let [margin, spacing] = ["margin", "spacing"].map(|name| number(&top, name).unwrap_or(0));
    let [columns, rows] = [("width", "tilewidth"), ("height", "tileheight")].map(|(whole, one)| {
        let pixels = number(sheet.as_ref()?, whole)?.saturating_sub(margin).saturating_add(spacing);
        pixels.checked_div(number(&top, one)?.saturating_add(spacing))
    });
    let count = columns.zip(rows).map(|(columns, rows)| columns.saturating_mul(rows));
    let mut missing = String::new();
    for (name, worked_out) in [("columns", columns), ("tilecount", count)] {
        let is_stated = attribute(&top, name).is_some();
        let count = if is_stated { number(&top, name) } else { worked_out };
        let count = count.ok_or_else(|| {
            invalid!("it does not tell its {name}; open it in Tiled and save it again")
        })?;
        // The crate takes memory for so many tiles before it checks anything.
        limits::check("a tileset", limits::TILESET_TILES, "tiles", count)?;
        missing.extend((!is_stated).then(|| format!(r#" {name}="{count}""#)));
    }
    Ok((banned, missing))
}
