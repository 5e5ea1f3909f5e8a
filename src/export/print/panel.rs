//! One maze on a page, with its heading and its small print.

use kurbo::Point;

use super::area::Area;
use super::figure::{ARROW, PlacedMaze};
use super::limits::{SMALLEST_TYPE, rule};
use super::text::{LEADING, Text};
use super::words::{Word, Words};
use crate::appearance::WallStyle;
use crate::draw::{Align, Canvas, Millimetres, Rgb, Typeface};
use crate::error::Result;
use crate::export::picture::{EndPictures, VectorDrawing};
use crate::job::Progress;
use crate::maze::{Cell, End, Mask, Maze};

pub(crate) const RULE_GREY: Rgb = [153; 3];

#[derive(Default)]
pub(crate) struct Panel<'a> {
    /// Empty on a puzzle.
    pub(crate) solution: &'a [Cell],
    pub(crate) name: &'a str,
    /// As in `Level 3`.
    pub(crate) label: &'a str,
    pub(crate) pictures: EndPictures,
    pub(crate) show_recipe: bool,
    /// In millimetres, unless it is to suit the cells.
    pub(crate) wall: Option<f32>,
    pub(crate) style: WallStyle,
    /// The maze lies on its side, with its top to the left.
    pub(crate) is_turned: bool,
    /// With no room for a heading.
    pub(crate) is_bare: bool,
    pub(crate) words: Words,
}

/// Type shrinks less than its panel does, to stay legible.
fn heading_size(panel: Area) -> f64 {
    let side = panel.shorter_side();
    (side * 0.02 + 2.2).min(side * 0.08).max(SMALLEST_TYPE.min(side / 8.0))
}

fn small_print_size(panel: Area) -> f64 {
    (heading_size(panel) * 0.4).max(SMALLEST_TYPE)
}

/// The heading's area, the small print's, and the room for the maze between them.
fn parts(mut panel: Area, small_print_height: f64) -> [Area; 3] {
    let size = heading_size(panel);
    let heading = panel.take_top(size * LEADING * 1.001);
    let small_print = panel.take_bottom(small_print_height);
    [heading, small_print, panel.inset(0.0, size * 0.45)]
}

/// What is left for the walls of a maze with two arrows and two lines of small print.
pub(crate) fn usual_room(panel: Area) -> Area {
    let small_print = (2.0 * LEADING * small_print_size(panel)).min(panel.height / 5.0);
    let [.., room] = parts(panel, small_print);
    room.inset(0.0, ARROW * room.shorter_side())
}

/// Whether a maze is of words, which would be much larger on their side.
pub(super) fn gains_by_turning(maze: &Maze, area: Area) -> bool {
    is_of_words(maze) && area.turned().pitch(&maze.grid) > 1.2 * area.pitch(&maze.grid)
}

fn is_of_words(maze: &Maze) -> bool {
    maze.recipe.as_ref().and_then(|it| it.mask.as_ref()).is_some_and(Mask::is_words)
}

impl Panel<'_> {
    /// Gives the width of the narrowest corridor.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<Millimetres>,
        maze: &Maze,
        area: Area,
        progress: &Progress,
    ) -> Result<f64> {
        let drawing =
            VectorDrawing::new(maze, self.solution, self.style).with_pictures(&self.pictures);
        // A name is a gift, and no place for a command.
        let recipe = maze.recipe.as_ref().filter(|_| self.show_recipe && !is_of_words(maze));
        let command = recipe.map(|recipe| recipe.without_folders().command());
        let command = command.filter(|command| canvas.fonts.can_print(command));
        let small_print = command.map(|command| {
            let room = Area { height: area.height * 0.45, ..area };
            Text::wrapped(canvas.fonts, Typeface::Plain, &command, small_print_size(area), room)
        });
        let [above, below, room] = parts(area, small_print.as_ref().map_or(0.0, Text::height));
        let room = if self.is_bare { area } else { room };
        if !self.is_bare {
            self.draw_heading(canvas, &drawing, above);
        }
        if let Some(text) = small_print {
            text.draw(canvas, below, Align::Centre);
        }
        let wall = self.wall.map(f64::from);
        let room = if self.is_turned { room.turned() } else { room };
        let figure = PlacedMaze::fitted(&drawing, !self.solution.is_empty(), room, wall);
        figure.draw(&mut canvas.turned(room.middle(), -i32::from(self.is_turned)), progress)?;
        Ok(figure.corridor())
    }

    fn draw_heading(&self, canvas: &mut Canvas<Millimetres>, drawing: &VectorDrawing, area: Area) {
        let (fonts, size) = (canvas.fonts, area.height / LEADING / 1.001);
        let left = Area { width: area.width * 0.6, ..area };
        let name = Text::fitted(fonts, Typeface::Heading, self.name, size, left);
        let small = (size * 0.64).max(SMALLEST_TYPE);
        let taken = name.size() * (fonts.width(Typeface::Heading, self.name) + 0.5);
        // Raised, so that both sizes of type stand on one line.
        let room = Area { height: area.height - (size - small).max(0.0) * 0.3, ..area };
        // Remarks are dropped from the front until the rest fits.
        let remarks = self.remarks(drawing);
        let mut tails = (0..remarks.len()).map(|first| remarks[first..].join(" · "));
        let fits = |text: &String| small * fonts.width(Typeface::Plain, text) <= area.width - taken;
        let remarks = tails.find(fits).unwrap_or_default();
        let remarks = Text::fitted(fonts, Typeface::Plain, &remarks, small, room);
        name.draw(canvas, area, Align::Left);
        remarks.draw(canvas, room, Align::Right);
        if !self.name.is_empty() {
            let ends = [area.left + size * 0.05, area.right() - size * 0.05]
                .map(|x| Point::new(x, area.bottom()));
            canvas.line(ends, rule(RULE_GREY, size * 0.04));
        }
    }

    fn remarks(&self, drawing: &VectorDrawing) -> Vec<String> {
        if let Some(moves) = self.solution.len().checked_sub(1) {
            return vec![self.words.count(Word::Moves, moves)];
        }
        let task = match End::BOTH.map(|end| drawing.marked(end).is_some()) {
            _ if drawing.is_shaded() => self.words.say(Word::Shade),
            [true, true] => self.words.say(Word::FromTo),
            [true, false] => self.words.say(Word::Start),
            [false, true] => self.words.say(Word::Goal),
            [false, false] => "",
        };
        [task, self.label].into_iter().filter(|text| !text.is_empty()).map(str::to_owned).collect()
    }
}
