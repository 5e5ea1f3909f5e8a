//! From rows of symbols to squares.

use std::borrow::Cow;

use super::alphabet::Alphabet;
use super::legend::Legend;
use super::page::{Claim, Page, width};
use super::rows::{Row, SymbolGrid};
use super::symbols::BySymbol;
use super::{header, margin, region, symbols};
use crate::appearance::blocks::Block;
use crate::error::{Result, invalid};
use crate::import::arbiter::{Candidate, Candidates, Swapped};
use crate::import::drawing::Drawing;
use crate::import::evidence::Grade;
use crate::import::gcd::gcd;
use crate::import::layer;
use crate::import::options::unused_wall_options;
use crate::maze::GridKind;
use crate::message::{Control, Message};

/// `grid` has a row for each line of its page. `prepare` is the notation's own last change to it.
pub(super) fn claim(
    mut grid: SymbolGrid,
    prepare: impl FnOnce(&mut SymbolGrid) -> Option<Message>,
) -> Option<Claim> {
    let (page, rows) = (grid.page, grid.rows.iter().map(|row| &*row.symbols).collect::<Vec<_>>());
    let alphabet = Alphabet::of(page.sample.iter().map(|&y| rows[y]), rows[page.typical]);
    let is_remark = |y: usize| {
        let line = page.lines.get(y);
        line.is_some_and(|line| line.starts_with("# ") && symbols::has_word(line, |_| false))
    };
    let has_zeros = rows[page.typical].contains('0')
        || page.sampled().filter(|row| row.contains('0')).count() > 1;
    let mut lines = region::find(&rows, |y| {
        let is_apart = width(rows[y]) != width(rows[page.typical]);
        // Where 1 is wall and blanks are floor, a row can look like numbers. A size can be 11.
        let is_ones = !has_zeros
            && rows[y] != "11"
            && !page.lines[y].contains(|c: char| c != '1' && c.is_ascii_digit());
        let is_header = is_apart && !is_ones && header::is_size_or_place(page.lines[y]);
        let is_empty_remark =
            rows[y].trim() == "#" && (is_remark(y.wrapping_sub(1)) || is_remark(y + 1));
        !is_header && !is_empty_remark && alphabet.is_row(rows[y])
    })?;
    grid.rows = grid.rows.drain(lines.clone()).collect();
    let margins = grid.drop_margins();
    let mut notes = Vec::from_iter(match margins {
        [_, true] => Some("the blanks beside the maze are left out".into()),
        [true, _] => Some(format!("an indent of {} is left out", grid.first).into()),
        _ => None,
    });
    notes.extend(prepare(&mut grid));
    let is_floor_blank =
        grid.separator.is_none() && grid.rows.iter().any(|row| row.symbols.contains(' '));
    let found = grid.read(notes).and_then(|mut found| {
        for candidate in found.all_mut().filter(|_| is_floor_blank) {
            margin::add_floor(page, &mut lines, margins, &mut candidate.drawing)?;
        }
        Ok(found)
    });
    Some(Claim { lines, found, checks_itself: false })
}

impl SymbolGrid<'_> {
    /// Takes off the indent that all rows share, and trailing blanks. Tells whether all had each.
    fn drop_margins(&mut self) -> [bool; 2] {
        let inked =
            || self.rows.iter().map(|row| &*row.symbols).filter(|row| !row.trim().is_empty());
        let top = inked().next().unwrap_or_default();
        let shared = |row: &str| {
            let pairs = row.bytes().zip(top.bytes());
            pairs.take_while(|&(own, other)| own == other && own.is_ascii_whitespace()).count()
        };
        let indent = inked().map(shared).min().unwrap_or_default();
        let is_padded =
            inked().all(|row| row.ends_with(' ')) && inked().any(|row| row.trim().contains(' '));
        for row in &mut self.rows {
            let end = row.symbols.trim_end().len();
            row.symbols = match &row.symbols {
                Cow::Borrowed(symbols) => Cow::Borrowed(&symbols[indent.min(end)..end]),
                Cow::Owned(symbols) => Cow::Owned(symbols[indent.min(end)..end].to_owned()),
            };
        }
        self.first += indent;
        [indent > 0, is_padded]
    }

    /// A layer that Tiled exported has -1 for an empty square, which elsewhere is a wall.
    fn as_tiled_layer(&self) -> Option<Drawing> {
        let (Page { options, progress, .. }, empty) = (self.page, symbols::of_number(-1.0));
        let symbols = || self.rows.iter().flat_map(|row| row.symbols.chars());
        let size = [self.rows[0].symbols.chars().count(), self.rows.len()];
        let could_be = self.separator.is_some()
            && unused_wall_options(options).is_none()
            && self.rows.iter().any(|row| row.symbols.contains(empty))
            && symbols().filter(|&it| symbols::is_number(it)).count() == size[0] * size[1];
        let weigh = |is_wall| {
            let are_walls = symbols().map(|it| (it == empty) == is_wall);
            could_be.then(|| layer::weigh(size, are_walls, options, progress).ok())?
        };
        let ((drawing, layer), (_, usual)) = (weigh(false)?, weigh(true)?);
        let kinds = BySymbol::tally(symbols());
        let is_pair = kinds.symbols().count() == 2 && kinds.get('0') == 0;
        let is_likely = layer.grade == Grade::Maze
            || layer.is_plausible() && (is_pair || usual.grade == Grade::Broken);
        (is_likely && layer.grade > usual.grade).then_some(drawing)
    }

    fn read(mut self, mut notes: Vec<Message>) -> Result<Candidates> {
        notes.extend(self.settle_empty_rows()?);
        if let Some(drawing) = self.as_tiled_layer() {
            notes.push("-1 is read as floor and all else as wall, as in a layer from Tiled".into());
            return Ok(Candidate { drawing, assumptions: notes }.into());
        }
        let legend = Legend::of(&self, &mut notes)?;
        let draw = |invert| self.draw(&legend, invert, notes.clone());
        let usual = draw(self.page.options.invert)?;
        legend.check_solution(&self, &usual.drawing)?;
        let has_border = usual.drawing.is_walled() || self.page.options.invert;
        let walls = legend.could_swap(&usual.drawing).filter(|_| !has_border);
        let swapped = walls.map(|walls| draw(true).map(|candidate| Swapped { candidate, walls }));
        Ok(Candidates { usual: Ok(usual), swapped: swapped.transpose()? })
    }

    /// An empty line is a row of floor only where the floor is blank and there is no border.
    fn settle_empty_rows(&mut self) -> Result<Option<Message>> {
        let inked = || self.rows.iter().map(|row| &*row.symbols).filter(|row| !row.is_empty());
        let mut plain =
            inked().flat_map(str::chars).filter(|&symbol| symbols::mark(symbol).is_none());
        let first = plain.next();
        let spells_floor =
            inked().all(|row| !row.contains(' ')) && plain.any(|symbol| Some(symbol) != first);
        let top = &self.rows[0].symbols;
        let is_walled = region::is_even(inked()) && 4 * top.matches(' ').count() <= width(top);
        let is_empty = |row: &Row| match self.separator {
            _ if spells_floor => row.symbols.is_empty(),
            Some(separator) => row.symbols.is_empty() && !row.source.contains(separator),
            None => row.symbols.is_empty() && row.source.len() < width(top),
        };
        let kept: Vec<_> = self.rows.iter().map(|row| !is_empty(row)).collect();
        let Some(y) = kept.iter().position(|kept| !kept) else { return Ok(None) };
        let (line, mut kept) = (self.page.line(self.rows[y].source), kept.into_iter());
        if spells_floor || self.separator.is_some() {
            self.rows.retain(|_| kept.next() == Some(true));
            return Ok(Some(format!("empty rows, first at line {line}, are left out").into()));
        }
        if is_walled {
            let reason = "a blank line splits the maze; take it out, or fill it with floor";
            return Err(self.page.fault(self.rows[y].source, 0, reason));
        }
        Ok(Some(format!("line {line} is empty, and is read as a row of floor").into()))
    }

    fn draw(&self, legend: &Legend, invert: bool, mut notes: Vec<Message>) -> Result<Candidate> {
        let (pitch, lead) = self.pitch(legend)?;
        let length = |row: &Row| (lead + row.symbols.chars().count()).div_ceil(pitch);
        let lengths: Vec<_> = self.rows.iter().map(length).collect();
        let widest = lengths.iter().copied().max().unwrap_or_default();
        let mut drawing = Drawing::of_tiles(widest, self.rows.len())?;
        for (y, squares) in drawing.squares.chunks_mut(widest).enumerate() {
            self.page.progress.part(0.4..1.0).report(y as u64, lengths.len() as u64)?;
            let (mut x, mut part) = (0, lead);
            for square in self.rows[y].symbols.chars().map(|symbol| legend.square(symbol)) {
                squares[x] = if part == 0 { square } else { squares[x].with(square) };
                (x, part) = if part + 1 == pitch { (x + 1, 0) } else { (x, part + 1) };
            }
            let written = &mut squares[..if legend.spells_floor { lengths[y] } else { widest }];
            for square in written.iter_mut().filter(|square| invert && !square.is_mark()) {
                *square = if square.is_open() { Block::Wall } else { Block::Floor };
            }
        }
        let short = lengths.iter().position(|&length| length < widest);
        if short.is_some() || !legend.spells_floor {
            notes.extend(margin::close(&mut drawing));
        }
        if let Some(short) = short.filter(|_| legend.spells_floor) {
            let line = self.page.line(self.rows[short].source);
            notes.push(
                format!("line {line} is shorter than others, and is padded with floor").into(),
            );
        }
        if legend.is_blocks && pitch == 2 && drawing.lattice_fault(true).is_none() {
            drawing.reading = GridKind::Cells;
        } else if pitch > 1 && !legend.is_blocks {
            notes.push(format!("each {pitch} characters are read as one square").into());
        }
        Ok(Candidate { drawing, assumptions: notes })
    }

    /// The characters in a square, and how many of the first square's went with the indent.
    fn pitch(&self, legend: &Legend) -> Result<(usize, usize)> {
        let is_wall = |symbol| legend.square(symbol) == Block::Wall;
        let pattern = |y: usize| self.rows[y].symbols.chars().map(is_wall);
        let (mut first, mut step, mut edges, mut bordered) = (None, 0, 0, 0);
        for y in 0..self.rows.len() {
            let mut inside = false;
            for (x, solid) in pattern(y).chain([false]).enumerate() {
                if solid != inside {
                    step = gcd(step, x.abs_diff(*first.get_or_insert(x)));
                    (inside, edges) = (solid, edges + 1);
                }
            }
            if step == 1 || self.separator.is_some() || self.step > 1 {
                return Ok((1, 0));
            }
            bordered += usize::from(pattern(y).take(2).eq([true; 2]));
        }
        // Rows that repeat as the columns do are a maze with thick walls, not a doubled one.
        let mut changes = (1..self.rows.len()).filter(|&y| !pattern(y).eq(pattern(y - 1)));
        // So many edges of walls do not all fall on even columns by chance.
        let is_sure = edges >= 12 || (edges >= 8 && bordered + 2 >= self.rows.len());
        let pitch = match step {
            _ if legend.is_blocks && step % 2 == 0 => 2,
            2 | 3 if changes.all(|y| y % step == 0) => 1,
            2 | 3 if is_sure => step,
            2 if edges >= 4
                && first.unwrap_or_default() % 2 == 0
                && self.page.options.reading.is_none() =>
            {
                let error = invalid!("each square could be two characters wide; give it a border");
                return Err(error.advise(Control::ReadAsTiles, "reads each character as a square"));
            }
            _ => 1,
        };
        Ok((pitch, (pitch - first.unwrap_or_default() % pitch) % pitch))
    }

    /// The first wanted symbol, its place in the file, and what is written there.
    pub(super) fn find(&self, wanted: impl Fn(char) -> bool) -> Option<(char, String, String)> {
        self.rows.iter().find_map(|row| {
            let (index, symbol) = row.symbols.chars().enumerate().find(|each| wanted(each.1))?;
            let index = self.first + index * self.step;
            let Some(separator) = self.separator else {
                return Some((symbol, self.page.place(row.source, index), format!("{symbol:?}")));
            };
            let mut fields =
                row.source.split(separator).filter(|field| separator != ' ' || !field.is_empty());
            let field = fields.nth(index).unwrap_or(row.source).trim();
            let shown: String = field.chars().take(20).collect();
            Some((symbol, self.page.place(field, 0), format!("{shown:?}")))
        })
    }
}
