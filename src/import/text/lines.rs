//! Line drawings of any pitch: `+--+`, micromouse `o---o`, box drawing and `_|`.

use std::ops::Range;

use super::frame::{self, Axis};
use super::page::{Claim, Page};
use super::region;
use super::strokes::{LineKind, LineStyle, POSTS, arms, stroke};
use super::symbols::{self, BySymbol};
use crate::appearance::blocks::Block;
use crate::error::{Error, Result};
use crate::import::arbiter::Candidate;
use crate::import::bounds::ColumnRow;
use crate::import::drawing::Drawing;
use crate::import::options::unused_wall_options;
use crate::maze::{EAST, NORTH, SOUTH, WEST};
use crate::message::Control;

/// What fills a cell that is not part of the maze.
const HATCHING: &str = "/░▒▓█#";
const PARTLY_DRAWN: &str = "this wall is only partly drawn";
/// How far outside a gap its mark may stand.
const MARK_REACH: usize = 3;

pub(super) fn read(page: &Page) -> Option<Claim> {
    let mut lines =
        are_on(page).then(|| region::find(&page.lines, |y| is_row(&page.lines, y)))??;
    let rows = &page.lines[lines.clone()];
    // The lines above and below belong to it if they mark an end.
    let marks = [lines.start.wrapping_sub(1), lines.end].map(|y| {
        let is_lone = |line: &&str| line.split_whitespace().all(|word| word.chars().count() == 1);
        let has_mark = |line: &&str| line.contains(|symbol| symbols::mark(symbol).is_some());
        page.lines.get(y).copied().filter(is_lone).filter(has_mark)
    });
    lines =
        lines.start - usize::from(marks[0].is_some())..lines.end + usize::from(marks[1].is_some());
    // Characters that draw lines can be the tiles of a grid too.
    let strokes = BySymbol::tally(
        page.sampled().flat_map(str::chars).filter(|&c| c == '+' || arms(c).0 != 0),
    );
    let as_tiles = Control::Walls(strokes.symbols().collect());
    let found = trace(page, rows, marks).map(Into::into).map_err(|error| match error {
        Error::Invalid(_) => error.advise(as_tiles, "reads each character as a tile"),
        other => other,
    });
    Some(Claim { lines, found, checks_itself: false })
}

/// Whether many lines have upright walls, and some have other strokes.
pub(super) fn are_on(page: &Page) -> bool {
    let with = |wanted: fn(char) -> bool| page.sampled().filter(|row| row.contains(wanted)).count();
    let upright = with(|c| matches!(stroke(c), LineKind::Down | LineKind::Joint));
    let level = with(|c| c == '+' || matches!(stroke(c), LineKind::Across | LineKind::Joint));
    page.options.wall.is_none() && 5 * upright >= page.sample.len() && level > 0
}

fn is_row(lines: &[&str], y: usize) -> bool {
    let (row, line) = (lines[y].trim(), |y: usize| lines.get(y).copied().unwrap_or_default());
    let has = |row: &str, kind| row.contains(|c| stroke(c) == kind);
    let has_posts = row.starts_with(|c| POSTS.contains(c)) && row.ends_with(|c| POSTS.contains(c));
    let start = || row.chars().take(200);
    let strokes = start().filter(|&c| arms(c).0 != 0 || has_posts && POSTS.contains(c)).count();
    let letters = start().filter(|&c| c.is_alphanumeric() && !POSTS.contains(c)).count();
    // Beside a gap, a row can have just one wall and the mark of an end.
    let is_marked =
        has(row, LineKind::Down) && start().all(|c| arms(c).0 != 0 || meaning(c).is_some());
    let is_drawn = strokes > 2 * letters
        || (strokes > 1 || is_marked) && !symbols::has_word(row, |c| POSTS.contains(c));
    // A rule has only level strokes. Unlike an outer wall with no posts, it has no cells next to it.
    let above = line(y.wrapping_sub(1));
    let closes_cells = has(line(y + 1), LineKind::Down)
        || has(above, LineKind::Down) && !has(above, LineKind::Across);
    let is_level = !has(row, LineKind::Down) && !has(row, LineKind::Joint);
    is_drawn && (!is_level || closes_cells || has_posts && has(row, LineKind::Across))
}

fn trace<'a>(page: &'a Page, rows: &[&'a str], marks: [Option<&str>; 2]) -> Result<Candidate> {
    let style = LineStyle::of(rows);
    let [columns, lines] = frame::axes(page, rows, &style)?;
    let drawing = Drawing::of_cells(columns.cells(), lines.cells())?;
    let mut tracer = LineTracer { page, style, columns, drawing, label: None };
    let mut above = TextLine::new(rows[lines.first], columns);
    tracer.level_walls(&above, 0)?;
    for row in 0..lines.cells() {
        page.progress.report(row as u64, lines.cells() as u64)?;
        let below = TextLine::new(rows[lines.wall(row + 1)], columns);
        let y = 2 * row + 1;
        let mut inside = lines.inside(row);
        inside.end += usize::from(tracer.style.shares_rows);
        tracer.level_walls(&below, y + 1)?;
        if inside.is_empty() {
            tracer.joined_posts(&above, &below, y)?;
        }
        for (index, &text) in rows[inside].iter().enumerate() {
            tracer.cells(&TextLine { is_first: index == 0, ..TextLine::new(text, columns) }, y)?;
        }
        above = below;
    }
    for (text, y) in marks.into_iter().zip([0, tracer.drawing.height - 1]) {
        let line = TextLine::new(text.unwrap_or_default(), columns);
        for column in 0..columns.cells() {
            let mark = lone_mark(&line.symbols[columns.inside(column)]);
            tracer.drawing.mark((2 * column + 1, y), mark);
        }
    }
    let label = tracer.label.map(|(text, x)| {
        format!("text in the cells, first at {}, is read as floor", page.place(text, x)).into()
    });
    let assumptions = label.into_iter().chain(unused_wall_options(page.options)).collect();
    Ok(Candidate { drawing: tracer.drawing, assumptions })
}

struct TextLine<'a> {
    text: &'a str,
    /// Padded to past the frame.
    symbols: Vec<char>,
    /// Whether it is the first line of its row of cells, which can have several.
    is_first: bool,
}

impl<'a> TextLine<'a> {
    fn new(text: &'a str, columns: Axis) -> Self {
        let padded = text.chars().chain(std::iter::repeat(' '));
        let symbols = padded.take(columns.last + MARK_REACH + 2).collect();
        Self { text, symbols, is_first: true }
    }
}

struct LineTracer<'a> {
    page: &'a Page<'a>,
    style: LineStyle,
    columns: Axis,
    drawing: Drawing,
    /// The first character in a cell that means nothing here.
    label: Option<(&'a str, usize)>,
}

impl<'a> LineTracer<'a> {
    /// Fills an even row of squares.
    fn level_walls(&mut self, line: &TextLine, y: usize) -> Result<()> {
        for column in 0..self.columns.cells() {
            let span = self.columns.inside(column);
            let square = if span.is_empty() {
                let [left, right] = [span.start - 1, span.end].map(|x| arms(line.symbols[x]));
                self.agreed(left.contains(EAST), right.contains(WEST), line, span.end)?
            } else if self.style.shares_rows && y > 0 {
                self.underscores(line, span, y)?
            } else {
                self.level_wall(line, span)?
            };
            self.drawing.set((2 * column + 1, y), square);
        }
        let mut posts = (0..=self.columns.cells()).map(|index| self.columns.wall(index));
        match posts.find(|&x| !self.style.shares_rows && symbols::mark(line.symbols[x]).is_some()) {
            Some(x) => Err(self.page.fault(line.text, x, "an end stands where walls meet")),
            None => Ok(()),
        }
    }

    fn level_wall(&self, line: &TextLine, span: Range<usize>) -> Result<Block> {
        let symbols = &line.symbols[span.clone()];
        let is_stroke = |symbol: &char| self.style.stroke(*symbol) == LineKind::Across;
        if is_hatched(symbols) {
            return Ok(Block::Wall);
        }
        // `- -` is a door, and ` - ` a wall.
        let mirrored = symbols.iter().map(is_stroke).eq(symbols.iter().rev().map(is_stroke));
        if !mirrored {
            return Err(self.page.fault(line.text, span.start, PARTLY_DRAWN));
        }
        if is_stroke(&symbols[symbols.len() / 2]) {
            return Ok(Block::Wall);
        }
        let mut openings = span.filter(|&x| !is_stroke(&line.symbols[x]));
        openings.try_fold(Block::Floor, |square, x| Ok(square.with(self.opening(line, x)?)))
    }

    /// In `_|` the cell's own contents share the place of the wall below it.
    fn underscores(&self, line: &TextLine, span: Range<usize>, y: usize) -> Result<Block> {
        let symbols = &line.symbols[span.clone()];
        match (symbols.contains(&'_'), symbols.contains(&' ')) {
            (true, true) => Err(self.page.fault(line.text, span.start, PARTLY_DRAWN)),
            (true, false) => Ok(Block::Wall),
            (false, false) if y == self.drawing.height - 1 => Ok(Block::Wall),
            _ => Ok(Block::Floor),
        }
    }

    /// Fills an odd row of squares from one of its lines. A tall cell has several.
    fn cells(&mut self, line: &TextLine<'a>, y: usize) -> Result<()> {
        for index in 0..=self.columns.cells() {
            let x = self.columns.wall(index);
            let symbol = line.symbols[x];
            let is_wall = self.style.stroke(symbol) == LineKind::Down || HATCHING.contains(symbol);
            let square = if is_wall { Block::Wall } else { self.opening(line, x)? };
            self.merge((2 * index, y), square, line, x)?;
        }
        for column in 0..self.columns.cells() {
            let span = self.columns.inside(column);
            let square = self.contents(line, span.clone());
            self.merge((2 * column + 1, y), square, line, span.start)?;
        }
        let (left, right) = (self.columns.first, self.columns.last);
        let before = &line.symbols[left.saturating_sub(MARK_REACH + 1)..left];
        for (beside, x) in [(before, 0), (&line.symbols[right + 1..], self.drawing.width - 1)] {
            self.drawing.mark((x, y), lone_mark(beside));
        }
        Ok(())
    }

    fn contents(&mut self, line: &TextLine<'a>, span: Range<usize>) -> Block {
        if is_hatched(&line.symbols[span.clone()]) {
            return Block::Wall;
        }
        span.fold(Block::Floor, |square, x| {
            let meaning = meaning(line.symbols[x]);
            if meaning.is_none() {
                self.label.get_or_insert((line.text, x));
            }
            square.with(meaning.unwrap_or(Block::Floor))
        })
    }

    /// Sets a square. The lines of a tall cell have to agree on it.
    fn merge(&mut self, place: ColumnRow, square: Block, line: &TextLine, x: usize) -> Result<()> {
        let so_far = if line.is_first { square } else { self.drawing.at(place) };
        self.agreed(so_far.is_open(), square.is_open(), line, x)?;
        self.drawing.set(place, so_far.with(square));
        Ok(())
    }

    /// Fills an odd row of squares that has no line of its own.
    fn joined_posts(&mut self, above: &TextLine, below: &TextLine, y: usize) -> Result<()> {
        for index in 0..=self.columns.cells() {
            let x = self.columns.wall(index);
            let [upper, lower] = [above, below].map(|line| arms(line.symbols[x]));
            let square = self.agreed(upper.contains(SOUTH), lower.contains(NORTH), below, x)?;
            self.drawing.set((2 * index, y), square);
            if index > 0 {
                self.drawing.set((2 * index - 1, y), Block::Floor);
            }
        }
        Ok(())
    }

    /// A wall, where both of its halves are drawn.
    fn agreed(&self, one: bool, other: bool, line: &TextLine, x: usize) -> Result<Block> {
        match (one, other) {
            (true, true) => Ok(Block::Wall),
            (false, false) => Ok(Block::Floor),
            _ => Err(self.page.fault(line.text, x, PARTLY_DRAWN)),
        }
    }

    fn opening(&self, line: &TextLine, x: usize) -> Result<Block> {
        let symbol = line.symbols[x];
        meaning(symbol).ok_or_else(|| {
            self.page.fault(line.text, x, &format!("{symbol:?} is neither a wall nor an opening"))
        })
    }
}

fn meaning(symbol: char) -> Option<Block> {
    let is_open = || symbols::is_open(symbol) || ":,".contains(symbol);
    match symbol {
        ' ' => Some(Block::Floor),
        _ => symbols::mark(symbol).or_else(|| is_open().then_some(Block::Floor)),
    }
}

fn is_hatched(symbols: &[char]) -> bool {
    !symbols.is_empty() && symbols.iter().all(|&symbol| symbol != ' ' && HATCHING.contains(symbol))
}

/// The mark among these characters, unless it is part of a word.
fn lone_mark(symbols: &[char]) -> Block {
    let mut letters =
        symbols.iter().filter(|&&symbol| symbol.is_alphabetic() || symbols::mark(symbol).is_some());
    let only = letters.next().filter(|_| letters.next().is_none());
    only.and_then(|&symbol| symbols::mark(symbol)).unwrap_or(Block::Floor)
}
