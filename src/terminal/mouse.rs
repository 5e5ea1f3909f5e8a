//! Dragging an end, and scrolling.

use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::ui::{MouseDrag, Ui};
use crate::appearance::blocks::RowColumn;
use crate::lesson::practice::Answer;
use crate::maze::End;
use crate::workbench::{Practise, Request};

/// How many squares from an end a press still takes hold of it.
const REACH: u32 = 1;

impl Ui {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.drag) {
            (MouseEventKind::Down(MouseButton::Left), _) => {
                self.parts.notices.0.clear();
                self.drag = self.grab(position);
                if self.drag.is_some() && self.parts.practice.is_asking() {
                    let (blocks, place) = (self.blocks(), self.place_under(0, position));
                    let cell = blocks.cells_at(place).find(|&cell| blocks.place(cell) == place);
                    if let Some(cell) = cell {
                        self.send(Request::Practise(Practise::Answer(Answer::Pick(cell))));
                    }
                }
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(MouseDrag::End(end))) => {
                let mut cells = self.blocks().cells_at(self.place_under(0, position));
                if let Some(cell) = cells.find(|&cell| !self.view().maze().bits(cell).is_solid()) {
                    self.move_end(end, cell);
                }
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(MouseDrag::View(last))) => {
                let moved = |from: u16, to: u16| i32::from(from) - i32::from(to);
                self.scroll([moved(last.x, position.x), moved(last.y, position.y)]);
                self.drag = Some(MouseDrag::View(position));
            }
            (MouseEventKind::Up(_), _) => self.drag = None,
            (MouseEventKind::ScrollUp, _) => self.scroll([0, -2]),
            (MouseEventKind::ScrollDown, _) => self.scroll([0, 2]),
            (MouseEventKind::ScrollLeft, _) => self.scroll([-4, 0]),
            (MouseEventKind::ScrollRight, _) => self.scroll([4, 0]),
            _ => {}
        }
    }

    /// What a press takes hold of, if it is on a maze.
    fn grab(&self, position: Position) -> Option<MouseDrag> {
        let lane = self.panes().lanes.iter().position(|[_, maze]| maze.contains(position))?;
        let (row, column) = self.place_under(lane, position);
        let distance = |end| {
            let place = self.blocks().place(self.view().maze().end(end)?);
            Some((place.0.abs_diff(row).max(place.1.abs_diff(column)), end))
        };
        let nearest =
            End::BOTH.into_iter().filter_map(distance).min_by_key(|&(squares, _)| squares);
        // Moving an end would end a race and move the maze from under the pointer.
        let ends_are_free = self.view().is_editable()
            && self.view().lanes() == 1
            && !self.parts.practice.is_asking();
        Some(match nearest {
            Some((..=REACH, end)) if ends_are_free => MouseDrag::End(end),
            _ => MouseDrag::View(position),
        })
    }

    fn place_under(&self, lane: usize, position: Position) -> RowColumn {
        let pane_view = self.pane_view(lane);
        pane_view.place_at(pane_view.spot_under(position))
    }
}
