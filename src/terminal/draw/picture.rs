//! What each square of one lane's maze shows at this moment.

use std::collections::HashMap;

use super::highlights;
use super::square_style::SquareStyle;
use crate::algorithm::MouseState;
use crate::appearance::blocks::{BlockGrid, RowColumn};
use crate::appearance::{GroundKind, StepPicture, items};
use crate::maze::{
    Cell, EAST, End, GridKind, ItemKind, Maze, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, Side, WEST,
};
use crate::solve::FlowField;
use crate::terminal::route::Route;
use crate::terminal::ui::Ui;

pub(super) struct Picture<'a> {
    maze: &'a Maze,
    step: StepPicture<'a>,
    blocks: BlockGrid<'a>,
    route: Option<&'a Route>,
    held: Option<End>,
    highlights: HashMap<RowColumn, SquareStyle>,
    mouse: Option<&'a MouseState>,
    flow: Option<&'a FlowField>,
    has_fault: bool,
}

impl<'a> Picture<'a> {
    pub(super) fn of(ui: &'a Ui, lane: usize) -> Self {
        let (step, route) = (ui.view().picture(lane), ui.routes[lane].as_ref());
        let blocks = ui.blocks();
        let marks = ui.view().program_marks(lane);
        let mut highlights =
            highlights::squares(&ui.view().highlights(1.0), marks, step.maze, &blocks);
        highlights.extend(highlights::of_search(&step, &blocks));
        highlights.extend(highlights::of_question(&ui.view().question_marks(), &blocks));
        let (held, mouse, flow) = (ui.held, marks.mouse, ui.view().flow());
        Self {
            maze: step.maze,
            step,
            blocks,
            route,
            held,
            highlights,
            mouse,
            flow,
            has_fault: marks.fault.is_some(),
        }
    }

    /// Off the grid there is floor.
    pub(super) fn square(&self, row: i32, column: i32) -> SquareStyle {
        let on_grid = |at: i32, length| u32::try_from(at).ok().filter(|&at| at < length);
        let place = on_grid(row, self.blocks.height()).zip(on_grid(column, self.blocks.width()));
        let Some(place) = place else { return SquareStyle::Floor };
        let is_here = |cell: Option<Cell>| cell.is_some_and(|it| self.blocks.place(it) == place);
        let is_end = || End::BOTH.iter().any(|&end| is_here(self.step.end(end)));
        let is_covered = |square: &&SquareStyle| {
            (is_here(self.step.head) && !matches!(square, SquareStyle::Sign(..)))
                || (matches!(square, SquareStyle::Line { .. }) && is_end())
        };
        let highlight = self.highlights.get(&place).filter(|square| !is_covered(square));
        match (highlight, self.under_highlights(place)) {
            // An optimal path shows where it leaves the one that was found.
            (Some(SquareStyle::Line { .. }), SquareStyle::Path) if !self.has_fault => {
                SquareStyle::Path
            }
            (highlight, under) => highlight.copied().unwrap_or(under),
        }
    }

    fn under_highlights(&self, place: RowColumn) -> SquareStyle {
        let mut cells =
            self.blocks.cells_at(place).filter(|&cell| !self.step.cell(cell).is_solid());
        let is_rock = |cell| self.step.cell(cell).ground == GroundKind::Rock;
        match cells.next() {
            None if self.maze.reading == GridKind::Tiles
                || self.blocks.cells_at(place).any(is_rock) =>
            {
                SquareStyle::Wall
            }
            // What a mask cuts away is left blank, so that its outline shows.
            None => SquareStyle::Floor,
            Some(cell) if self.blocks.place(cell) == place => self.cell(cell),
            Some(cell) => match (self.side_towards(cell, place), cells.next()) {
                (Some(side), Some(next)) => self.passage(cell, side, next),
                (Some(side), None) => self.outer_wall(cell, side),
                (None, _) if self.is_crossed_post(place) => SquareStyle::Path,
                (None, Some(next)) if self.is_bare_post(cell, place) => {
                    SquareStyle::of(self.step.cell(cell).between(self.step.cell(next)))
                }
                (None, _) => SquareStyle::Wall,
            },
        }
    }

    /// Whether the path takes a diagonal over it.
    fn is_crossed_post(&self, post: RowColumn) -> bool {
        let around: Vec<_> = self.blocks.cells_at(post).collect();
        let (Some(route), &[north_west, north_east, _, _]) = (self.route, &around[..]) else {
            return false;
        };
        route.crosses(north_west, NORTH_EAST + 1) || route.crosses(north_east, NORTH_EAST + 2)
    }

    /// `cell` is the first of those around the post.
    fn is_bare_post(&self, cell: Cell, post: RowColumn) -> bool {
        let (row, column) = self.blocks.place(cell);
        post == (row + 1, column + 1) && self.step.bare_corners(cell).contains(SOUTH_EAST)
    }

    /// The side of `cell` that a square next to it is on; `None` for a corner.
    fn side_towards(&self, cell: Cell, (row, column): RowColumn) -> Option<Side> {
        let centre = self.blocks.place(cell);
        match (row == centre.0, column == centre.1) {
            (true, _) => Some(if column < centre.1 { WEST } else { EAST }),
            (_, true) => Some(if row < centre.0 { NORTH } else { SOUTH }),
            _ => None,
        }
    }

    fn cell(&self, cell: Cell) -> SquareStyle {
        let end = |end| SquareStyle::End { end, is_held: self.held == Some(end) };
        match End::BOTH.map(|end| self.step.end(end) == Some(cell)) {
            [true, true] => return SquareStyle::BothEnds,
            [true, false] => return end(End::Start),
            [false, true] => return end(End::Goal),
            [false, false] => {}
        }
        match self.route {
            _ if let Some(item) =
                self.maze.item_at(cell).filter(|_| self.step.carved.is_none()) =>
            {
                let digit = char::from_digit(item.id % 36, 36).unwrap_or('?');
                let letters = match item.kind {
                    ItemKind::Key => ['k', digit],
                    ItemKind::Door => ['D', digit],
                    ItemKind::Treasure => ['$'; 2],
                };
                SquareStyle::Lettering(letters, Some(items::colour(item)))
            }
            Some(route) if route.enters(cell) => SquareStyle::Path,
            _ if self.step.head == Some(cell) => SquareStyle::Head,
            _ if let Some(text) = self.mouse.and_then(|mouse| mouse.texts.get(&cell)) => {
                let letters = match *text.as_bytes() {
                    [] => [' '; 2],
                    [only] => [' ', only.into()],
                    [first, second] => [first.into(), second.into()],
                    [first, ..] => [first.into(), '…'],
                };
                SquareStyle::Lettering(letters, SquareStyle::of(self.step.cell(cell)).colour())
            }
            _ => self.ground(cell),
        }
    }

    /// With its arrow of the flow field, and its cost where there are hills.
    fn ground(&self, cell: Cell) -> SquareStyle {
        let (style, cost) = (SquareStyle::of(self.step.cell(cell)), self.step.cell(cell).cost);
        let next = self.flow.and_then(|flow| flow.next(self.maze, cell));
        let side = next.and_then(|next| self.maze.side_or_corner(cell, next));
        let arrow = side.map(|side| ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'][usize::from(side)]);
        let digit = char::from_digit(cost.into(), 10).filter(|_| cost > 0 && self.maze.has_hills());
        let [first, second] = style.glyphs();
        match (arrow, digit) {
            (None, None) => style,
            _ => SquareStyle::Lettering(
                [arrow.unwrap_or(first), digit.unwrap_or(second)],
                style.colour(),
            ),
        }
    }

    fn passage(&self, cell: Cell, side: Side, next: Cell) -> SquareStyle {
        let appearance = self.step.cell(cell);
        if !appearance.open.contains(side) {
            SquareStyle::Wall
        } else if self.route.is_some_and(|route| route.crosses(cell, side)) {
            SquareStyle::Path
        } else {
            SquareStyle::of(appearance.between(self.step.cell(next)))
        }
    }

    fn outer_wall(&self, cell: Cell, side: Side) -> SquareStyle {
        let is_walked = self.route.is_some_and(|route| route.enters(cell));
        if !self.step.cell(cell).open.contains(side) {
            SquareStyle::Wall
        } else if is_walked && self.maze.ends.contains(&Some(cell)) {
            SquareStyle::Path
        } else {
            SquareStyle::Floor
        }
    }
}
