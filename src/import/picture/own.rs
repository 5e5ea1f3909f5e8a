//! Our own PNGs, which tell where their grid lies. People paint on them, so the walls are traced.

use std::io::Cursor;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::crop::{CroppedView, HALF};
use super::decode;
use super::ink::{CoverageReader, Inks, WallCoverage};
use crate::appearance::blocks::Block;
use crate::appearance::palette::Rgb;
use crate::error::{Result, bail};
use crate::import::arbiter::Candidate;
use crate::import::bounds::{ColumnRow, sides};
use crate::import::drawing::Drawing;
use crate::job::Progress;
use crate::maze::Shape;
use crate::message::Message;
use crate::names::{Named, counted};

/// `None` if there is no layout, or the picture has been resized, turned or recoloured since.
pub(super) fn read(bytes: &[u8], progress: &Progress) -> Result<Option<Candidate>> {
    let Ok(png) = png::Decoder::new(Cursor::new(bytes)).read_info() else { return Ok(None) };
    let Some(layout) = layout(png.info()) else { return Ok(None) };
    if let Ok(shape) = Shape::parse(&layout.shape)
        && shape != Shape::Square
    {
        bail!(
            "it shows a {shape} maze, and of other shapes than squares only an unchanged picture is read; json keeps every shape"
        );
    }
    if layout.has_passages {
        bail!(
            "it shows a maze as tubes or a weave, of which only an unchanged picture is read; json keeps every maze"
        );
    }
    let [cell, wall, margin] = [layout.cell, layout.wall, layout.margin].map(u64::from);
    let size = [layout.columns, layout.rows]
        .map(|cells| (u64::from(cells) * cell).saturating_add(wall + 2 * margin));
    if wall >= cell {
        return Ok(None);
    }
    let inks = Inks::exactly(layout.wall_colour, layout.floor_colour);
    let Some(ink) = coverage(bytes, png, size, inks, &progress.part(0.0..0.5))? else {
        return Ok(None);
    };
    Tracer { layout: &layout, ink: &ink }.trace(&progress.part(0.5..1.0))
}

fn layout(info: &png::Info) -> Option<GridLayout> {
    let mut texts = info.uncompressed_latin1_text.iter();
    serde_json::from_str(&texts.find(|text| text.keyword == GridLayout::KEYWORD)?.text).ok()
}

/// `None` if the picture is not of that size, or is damaged. One that is encoded as we write it is
/// read row by row, in a fifth of the memory.
fn coverage(
    bytes: &[u8],
    mut png: png::Reader<Cursor<&[u8]>>,
    size: [u64; 2],
    inks: Inks,
    progress: &Progress,
) -> Result<Option<WallCoverage>> {
    let info = png.info();
    let is_as_written = png.output_color_type() == (png::ColorType::Rgb, png::BitDepth::Eight)
        && !(info.interlaced || info.trns.is_some() || info.exif_metadata.is_some());
    if !is_as_written {
        let picture = decode::decode(bytes)?;
        let fits = size == [picture.width(), picture.height()].map(u64::from);
        return fits.then(|| WallCoverage::of(&picture, inks, progress)).transpose();
    }
    decode::check_size(info.width, info.height)?;
    if size != [info.width, info.height].map(u64::from) {
        return Ok(None);
    }
    let mut reader = CoverageReader::new(size.map(|side| side as usize), inks);
    for _ in 0..size[1] {
        let Ok(Some(row)) = png.next_row() else { return Ok(None) };
        reader.add_row(row.data().as_chunks().0.iter().copied(), progress)?;
    }
    Ok(Some(reader.ink))
}

struct Tracer<'a> {
    layout: &'a GridLayout,
    ink: &'a WallCoverage,
}

impl Tracer<'_> {
    fn trace(&self, progress: &Progress) -> Result<Option<Candidate>> {
        let (columns, rows) = (self.layout.columns as usize, self.layout.rows as usize);
        let is_tiles = self.layout.wall == 0;
        let blank = if is_tiles { Drawing::of_tiles } else { Drawing::of_cells };
        let mut drawing = blank(columns, rows)?;
        let (view, mut partial) = (CroppedView::whole(self.ink), Vec::new());
        for place @ (x, y) in drawing.places().filter(|(x, y)| is_tiles || x % 2 == 1 || y % 2 == 1)
        {
            if x < 2 {
                progress.report(y as u64, drawing.height as u64)?;
            }
            let wide = [x, y].map(|index| is_tiles || index % 2 == 1);
            let share = view.coverage(&self.span(x), &self.span(y), wide, HALF);
            drawing.set(place, if share >= 0.75 { Block::Wall } else { Block::Floor });
            partial.extend((0.2..0.9).contains(&share).then_some(place));
        }
        // In other colours than those that it tells, most of a picture looks half drawn or solid.
        let is_recoloured =
            2 * partial.len() > drawing.squares.len() || !is_tiles && self.ink.row(0)[0] >= HALF;
        let is_filled = |&centre: &ColumnRow| !is_tiles && drawing.is_wall(centre);
        let filled: Vec<_> = drawing.centres().filter(is_filled).collect();
        let Some(doors) = self.close_outline(&mut drawing).filter(|_| !is_recoloured) else {
            return Ok(None);
        };
        for &centre in &filled {
            drawing.fill_cell(centre);
        }
        self.mark_ends(&mut drawing);
        let colours = self.ink.colour_note(&drawing);
        mark_doors(&mut drawing, doors);
        let tell = |places: &[ColumnRow], what: &str, how: &str| {
            let point = drawing.cell(*places.first()?, drawing.reading) as usize;
            let (count, x, y) =
                (counted(places.len() as u64, what), point % columns, point / columns);
            Some(Message::new(format!("{count} {how}, the first at {x},{y}")))
        };
        let partly = "partly painted in the walls' colour: three quarters make a wall";
        let solid = "filled with the walls' colour, and so solid";
        let inside = view.inset(self.layout.margin as usize);
        let shading = inside.shading_note(&drawing);
        let notes =
            [tell(&partial, "square", partly), tell(&filled, "cell", solid), colours, shading];
        drawing.pixels = Some(inside.size);
        Ok(Some(Candidate { assumptions: notes.into_iter().flatten().collect(), drawing }))
    }

    /// The pixels of a square along one axis.
    fn span(&self, index: usize) -> Range<usize> {
        let [cell, wall, margin] =
            [self.layout.cell, self.layout.wall, self.layout.margin].map(|pixels| pixels as usize);
        let start = margin + if wall == 0 { index } else { index / 2 } * cell;
        // A wall that is painted by hand may stand a little beside its line.
        let slack = ((cell - wall) / 5).min(margin);
        if wall > 0 && index.is_multiple_of(2) {
            start - slack..start + wall + slack
        } else {
            start + wall..start + cell
        }
    }

    /// Makes the cells outside a mask solid, and gives the cells that were open to those.
    /// `None` if that is many, since the outline is then not that of the picture.
    fn close_outline(&self, drawing: &mut Drawing) -> Option<Vec<ColumnRow>> {
        let runs = self.layout.outline.iter().zip([false, true].into_iter().cycle());
        let is_outside =
            runs.flat_map(|(&length, outside)| std::iter::repeat_n(outside, length as usize));
        let outside = drawing.centres().zip(is_outside).filter(|cell| cell.1).map(|cell| cell.0);
        outside.clone().for_each(|centre| drawing.set(centre, Block::Wall));
        let (mut length, mut doors) = (0, Vec::new());
        for (centre, side) in outside.flat_map(|centre| sides(centre).map(|side| (centre, side))) {
            if let Some(beyond) = drawing.beyond(centre, side).filter(|&at| !drawing.is_wall(at)) {
                length += 1;
                doors.extend((!drawing.is_wall(side)).then_some(beyond));
            }
            drawing.set(side, Block::Wall);
        }
        (doors.len() <= 2 + length / 16).then_some(doors)
    }

    fn mark_ends(&self, drawing: &mut Drawing) {
        let [cell, wall, margin] =
            [self.layout.cell, self.layout.wall, self.layout.margin].map(f64::from);
        let counts = [self.layout.columns, self.layout.rows];
        let square = |spot: [f64; 2]| {
            [0, 1].map(|axis| {
                let index = (((spot[axis] - margin - wall / 2.0) / cell) as usize)
                    .min(counts[axis] as usize - 1);
                if wall == 0.0 { index } else { 2 * index + 1 }
            })
        };
        for (end, [x, y]) in CroppedView::whole(self.ink).markers((cell - wall).powi(2), square) {
            drawing.mark((x, y), end);
        }
    }
}

/// A door in a mask's outline tells an end as a gap in the border does, but only a mark can stay.
fn mark_doors(drawing: &mut Drawing, mut doors: Vec<ColumnRow>) {
    if doors.is_empty() {
        return;
    }
    let gaps = drawing.border().into_iter().filter(|&place| !drawing.is_wall(place));
    doors
        .extend(gaps.map(|(x, y)| (x.clamp(1, drawing.width - 2), y.clamp(1, drawing.height - 2))));
    doors.retain(|&door| !drawing.at(door).is_mark());
    doors.sort_unstable_by_key(|&(x, y)| (y, x));
    let is_missing =
        |end: &Block| !drawing.squares.iter().any(|square| [*end, Block::Both].contains(square));
    let missing: Vec<_> = [Block::Start, Block::Goal].into_iter().filter(is_missing).collect();
    if missing.len() == doors.len() {
        doors.into_iter().zip(missing).for_each(|(door, end)| drawing.mark(door, end));
    }
}

/// The text chunk that tells it. Lengths are in pixels, and the walls are only in the picture.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct GridLayout {
    pub(crate) shape: String,
    /// Whether its passages are outlined, in place of its walls.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_passages: bool,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) cell: u32,
    /// 0 for tiles.
    pub(crate) wall: u32,
    pub(crate) margin: u32,
    pub(crate) wall_colour: Rgb,
    pub(crate) floor_colour: Rgb,
    /// A mask's outline: the lengths of the runs of cells inside it and outside it, in turn.
    pub(crate) outline: Vec<u32>,
}

impl GridLayout {
    pub(crate) const KEYWORD: &str = "Mazewright grid";
}
