//! A mouse's drawing commands. Many mice draw every cell anew at each move, so a text that is
//! already there is not recorded again.

use std::collections::HashMap;

use super::world::World;
use crate::algorithm::Mark;
use crate::maze::{Cell, Grid};
use crate::program::transcript::Transcript;
use crate::solve::{Event, cell_at};

impl World<'_> {
    /// `None` if the line is no drawing command.
    pub(super) fn draw(&mut self, line: &str, transcript: &mut Transcript) -> Option<()> {
        match first_word(line) {
            ("clearAllColor", "") => transcript.add(Event::ClearPaint),
            ("clearAllText", "") => {
                self.texts = HashMap::new();
                transcript.add(Event::ClearTexts);
            }
            (name, arguments) => self.on_cell(name, arguments, transcript)?,
        }
        Some(())
    }

    /// A command for a cell outside the maze changes nothing.
    fn on_cell(&mut self, name: &str, arguments: &str, transcript: &mut Transcript) -> Option<()> {
        let (x, rest) = first_word(arguments);
        let (y, value) = first_word(rest);
        // A mouse counts rows from the bottom.
        let row = i64::from(self.maze.height()) - 1 - i64::from(y.parse::<i32>().ok()?);
        let cell = cell_at(self.maze, [x.parse().ok()?, row]);
        let event = match (name, value.trim()) {
            ("setWall" | "clearWall", side) => {
                let side = ["n", "e", "s", "w"].iter().position(|&known| known == side)? as u8;
                cell.map(|cell| {
                    let beyond = self.maze.grid.neighbour(cell, side);
                    let (cell, side) = beyond.unwrap_or((cell, side)).min((cell, side));
                    Event::Wall(cell, side, name == "setWall")
                })
            }
            ("setColor", letter) => {
                let mark = Mark::of_paint(letter.parse().ok()?)?;
                cell.map(|cell| Event::Paint(cell, Some(mark)))
            }
            ("clearColor", "") => cell.map(|cell| Event::Paint(cell, None)),
            ("setText", _) | ("clearText", "") => {
                let mut letters = value
                    .chars()
                    .map(|c| if c == ' ' || c.is_ascii_graphic() { c as u8 } else { b'?' });
                let text = std::array::from_fn(|_| letters.next().unwrap_or(b' '));
                let is_new = |&cell: &Cell| self.texts.insert(cell, text) != Some(text);
                cell.filter(is_new).map(|cell| Event::Text(cell, text))
            }
            _ => return None,
        };
        if let Some(event) = event {
            transcript.add(event);
        }
        Some(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(' ').unwrap_or((text, ""))
}
