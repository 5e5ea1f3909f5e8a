//! Lines of numbers around a grid: its size, as homework files have on top, or a cell.

use super::source::SourceText;
use crate::error::Result;
use crate::formats::read::Drawing;
use crate::limits;

/// Lines for the size, the start and the goal.
const MOST_NUMBER_LINES: usize = 4;

pub(super) struct DeclaredSize<'a> {
    line: &'a str,
    /// Files give them in either order.
    sides: [usize; 2],
}

impl<'a> DeclaredSize<'a> {
    /// Takes such lines off both ends of the block.
    pub(super) fn take(rows: &mut Vec<&'a str>) -> Option<Self> {
        let middle = rows[rows.len() / 2];
        let is_apart = |row: &str| match numbers(row).as_deref() {
            // One number may be a row of a matrix with nothing between its digits.
            Some(&[side]) => {
                let sides = [rows.len() - 1, rows.len().saturating_sub(2), middle.trim().len()];
                row.trim().len() < middle.trim().len() && sides.contains(&side)
            }
            Some(pair) => {
                let same_shape = numbers(middle).is_some_and(|other| other.len() == 2);
                let blank_is_floor = row.contains("  ") && pair.iter().all(|&number| number == 1);
                let same_width = row.trim().len() == middle.trim().len();
                let is_ones = row.chars().all(|c| matches!(c, '1' | ' ')) && !middle.contains('0');
                !(same_shape || blank_is_floor || (same_width && is_ones))
            }
            None => false,
        };
        let limit = MOST_NUMBER_LINES.min(rows.len() / 2);
        let above = rows.iter().take(limit).take_while(|row| is_apart(row)).count();
        let is_pair = |row: &str| numbers(row).is_some_and(|numbers| numbers.len() == 2);
        let below = rows.iter().rev().take(limit.min(rows.len() - above - 1));
        let below = below.take_while(|row| is_pair(row) && is_apart(row)).count();
        let line = rows[0];
        rows.truncate(rows.len() - below);
        rows.drain(..above);
        let sides = numbers(line).filter(|_| above > 0)?.try_into().ok()?;
        Some(Self { line, sides })
    }

    /// One side right and the other wrong means that rows or columns are missing.
    pub(super) fn check(&self, source: SourceText, drawing: &Drawing) -> Result<()> {
        let (width, height) = (drawing.width, drawing.height);
        let [one, other] = self.sides;
        let agrees = |(x, y)| [x, y] == self.sides || [y, x] == self.sides;
        let is_right = [(width, height), (width / 2, height / 2)].into_iter().any(agrees);
        if is_right || !self.sides.iter().any(|side| [width, height].contains(side)) {
            return Ok(());
        }
        let reason = format!(
            "the size is given as {one} by {other}, but the maze below is {width} wide and \
             {height} high; mend the maze, or take this line out"
        );
        Err(source.fault(self.line, 0, &reason))
    }
}

/// The one or two whole numbers that are all of a line.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let number = |word: &str| {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_digit())
            && (word == "0" || !word.starts_with('0'));
        word.parse().ok().filter(|&number| is_plain && number <= limits::TILE_SIDE as usize)
    };
    let numbers: Vec<_> = words.take(3).map(number).collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}
