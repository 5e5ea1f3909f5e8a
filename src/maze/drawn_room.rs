//! A room that someone has drawn as text.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, bail, over_limit};

const MOST_SIDE: usize = 256;
const FLOOR: char = '.';
const ROCK: char = '#';

/// A room for [`Recipe::room`](crate::Recipe::room), parsed from text in which each `.` is a cell of
/// floor, and `#` or a space is rock. A line with neither `.` nor `#` is skipped.
///
/// ```
/// let hall: mazewright::DrawnRoom = ".....\n.#.#.\n.....".parse()?;
/// let maze = mazewright::Recipe::new(20, 12).rooms(4).room(hall).generate()?;
/// assert_eq!((maze.rooms()[0].width, maze.rooms()[0].height), (5, 3));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct DrawnRoom {
    /// The file that it came from.
    pub(crate) name: String,
    /// Of one length, with floor in the first and last row and column.
    rows: Vec<String>,
}

#[derive(Deserialize)]
struct Unchecked {
    name: String,
    rows: Vec<String>,
}

impl TryFrom<Unchecked> for DrawnRoom {
    type Error = Error;

    fn try_from(Unchecked { name, rows }: Unchecked) -> Result<Self> {
        rows.join("\n").parse().map(|room| Self { name, ..room })
    }
}

impl DrawnRoom {
    pub(crate) fn size(&self) -> [u32; 2] {
        [self.rows[0].len() as u32, self.rows.len() as u32]
    }

    pub(crate) fn has_floor(&self, x: u32, y: u32) -> bool {
        self.rows[y as usize].as_bytes()[x as usize] == FLOOR as u8
    }
}

impl FromStr for DrawnRoom {
    type Err = Error;

    /// Any other sign in the drawing, such as a letter for a monster, stands on floor.
    fn from_str(text: &str) -> Result<Self> {
        let lines = text.lines().filter(|line| line.contains([FLOOR, ROCK]));
        let mut floor = std::collections::BTreeSet::new();
        for (y, line) in lines.enumerate() {
            for (x, _) in
                line.chars().enumerate().filter(|it| it.1 != ROCK && !it.1.is_whitespace())
            {
                if x.max(y) >= MOST_SIDE {
                    return Err(over_limit!("a room can have {MOST_SIDE} cells a side"));
                }
                floor.insert((x, y));
            }
        }
        let Some(&first) = floor.first().filter(|_| text.contains(FLOOR)) else {
            bail!("the room has no floor: draw floor as {FLOOR} and rock as {ROCK}");
        };
        let span = |axis: fn(&(usize, usize)) -> usize| {
            floor.iter().map(axis).min().unwrap_or(0)..=floor.iter().map(axis).max().unwrap_or(0)
        };
        let sign = |cell| if floor.contains(&cell) { FLOOR } else { ROCK };
        let columns = span(|it| it.0);
        let rows =
            span(|it| it.1).map(|y| columns.clone().map(|x| sign((x, y))).collect()).collect();
        let mut reached = vec![first];
        while let Some((x, y)) = reached.pop() {
            if floor.remove(&(x, y)) {
                reached.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        if let Some((x, y)) = floor.first() {
            bail!(
                "the room's floor has to be in one piece, and column {} of row {} is cut off",
                x + 1,
                y + 1
            );
        }
        Ok(Self { name: "room".to_owned(), rows })
    }
}
