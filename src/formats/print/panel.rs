//! One maze on a page, with its heading and its small print.

use pdf_writer::types::LineCapStyle;

use super::area::Area;
use super::canvas::{PdfPage, PrintColour};
use super::document::PdfDocument;
use super::figure::PlacedMaze;
use super::font::{Fonts, Typeface};
use super::text::{Align, LEADING, Text};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::formats::picture::VectorDrawing;
use crate::job::Progress;
use crate::maze::{Cell, End, Maze};
use crate::names::counted;

const RULE_GREY: f32 = 0.6;
/// The least size of the small print, in millimetres: 5.7 points.
const SMALL_PRINT: f64 = 2.0;
/// The length of a long recipe, in multiples of the font size.
const LONG_RECIPE: f64 = 84.0;

pub(super) struct Panel<'a> {
    pub(super) maze: &'a Maze,
    /// Empty on a puzzle.
    pub(super) solution: &'a [Cell],
    pub(super) name: &'a str,
    pub(super) level: Option<Difficulty>,
    pub(super) show_recipe: bool,
}

/// Where the parts of a panel go.
pub(super) struct Parts {
    heading: Area,
    small_print: Area,
    small_type: f64,
    /// For the maze and its arrows.
    picture: Area,
    arrow: f64,
}

impl Parts {
    pub(super) fn of(mut area: Area, show_recipe: bool) -> Self {
        let span = area.shorter_side();
        // Type shrinks less than its panel does, to stay legible.
        let size = (span * 0.02 + 2.2).min(span * 0.08);
        let heading = area.take_top(size * LEADING);
        let small_type = (size * 0.4).max(SMALL_PRINT);
        let lines = (LONG_RECIPE * small_type / area.width).ceil().max(2.0);
        let height = (lines * small_type * LEADING * 1.001).min(area.height / 5.0);
        let small_print = area.take_bottom(if show_recipe { height } else { 0.0 });
        let picture = area.inset(0.0, size * 0.45);
        Self { heading, small_print, small_type, picture, arrow: size * 1.3 }
    }

    pub(super) fn small_print(&self, fonts: &Fonts, command: &str) -> Text {
        Text::wrapped(fonts, Typeface::Plain, command, self.small_type, self.small_print)
    }

    /// The room for a maze with an arrow above it and one below.
    pub(super) fn room(&self) -> Area {
        self.picture.inset(0.0, self.arrow)
    }
}

impl Panel<'_> {
    /// Gives the width of the narrowest corridor.
    pub(super) fn draw(
        &self,
        document: &mut PdfDocument,
        canvas: &mut PdfPage,
        area: Area,
        progress: &Progress,
    ) -> Result<f64> {
        let (parts, drawing) =
            (Parts::of(area, self.show_recipe), VectorDrawing::new(self.maze, self.solution));
        let figure =
            PlacedMaze::fitted(&drawing, !self.solution.is_empty(), parts.picture, parts.arrow);
        self.draw_heading(&mut document.fonts, canvas, &drawing, parts.heading);
        figure.draw(document, canvas, progress)?;
        self.draw_small_print(&mut document.fonts, canvas, &parts);
        Ok(figure.corridor())
    }

    fn draw_heading(
        &self,
        fonts: &mut Fonts,
        canvas: &mut PdfPage,
        drawing: &VectorDrawing,
        area: Area,
    ) {
        let size = area.height / LEADING;
        let left = Area { width: area.width * 0.4, ..area };
        let name = Text::fitted(fonts, Typeface::Heading, self.name, size, left);
        name.draw(fonts, canvas, area, Align::Left);
        let remarks = self.remarks(drawing).join(" · ");
        // Raised, so that both sizes of type stand on one line.
        let room = Area { width: area.width * 0.58, height: area.height - size * 0.11, ..area };
        let remarks = Text::fitted(fonts, Typeface::Plain, &remarks, size * 0.64, room);
        remarks.draw(fonts, canvas, Area { width: area.width, ..room }, Align::Right);
        if !self.name.is_empty() {
            let rule = [area.left, area.right()].map(|x| [x, area.bottom()]);
            let (width, cap) = (size * 0.04, LineCapStyle::ButtCap);
            canvas.polyline(rule, PrintColour::Line { grey: RULE_GREY, width, cap });
        }
    }

    fn remarks(&self, drawing: &VectorDrawing) -> Vec<String> {
        if let Some(moves) = self.solution.len().checked_sub(1) {
            return vec![counted(moves as u64, "move")];
        }
        let task = match End::BOTH.map(|end| drawing.marked(end).is_some()) {
            [true, true] => Some("From ● to ◆"),
            [true, false] => Some("Start at ●"),
            [false, true] => Some("Reach the ◆"),
            [false, false] => None,
        };
        let level = self.level.map(|level| match level {
            Difficulty::Easy => "Easy ★☆☆",
            Difficulty::Medium => "Medium ★★☆",
            Difficulty::Hard => "Hard ★★★",
        });
        task.into_iter().chain(level).map(str::to_owned).collect()
    }

    fn draw_small_print(&self, fonts: &mut Fonts, canvas: &mut PdfPage, parts: &Parts) {
        if let Some(recipe) = self.maze.recipe.as_ref().filter(|_| self.show_recipe) {
            let text = parts.small_print(fonts, &recipe.command());
            text.draw(fonts, canvas, parts.small_print, Align::Centre);
        }
    }
}
