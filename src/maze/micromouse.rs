//! Where a micromouse expects its start and its goal.

use super::{Cell, Maze, MazePos, Point, Shape};

impl Maze {
    /// The bottom left, and the cell of the middle that is the fewest moves from it.
    pub(crate) fn mouse_ends(&self) -> [Cell; 2] {
        let start = self.open_cell_nearest([0.0, self.grid.extent()[1]]);
        let distances = self.distance_field(start);
        let others = self.middle_cells().into_iter().filter(|&cell| cell != start);
        let goal = others.min_by_key(|&cell| distances[cell as usize]);
        let middle = self.grid.extent().map(|side| side / 2.0);
        [start, goal.unwrap_or_else(|| self.open_cell_nearest(middle))]
    }

    /// Whether it has both ends, with the start where a mouse believes itself to be. Some contests
    /// have their goal away from the middle.
    pub(crate) fn suits_a_mouse(&self) -> bool {
        let corner = self.open_cell_nearest([0.0, self.grid.extent()[1]]);
        self.both_ends().is_ok_and(|[start, _]| start == corner)
    }

    /// The cells at which a mouse has arrived: the marked area, or else the middle, if the goal is in it.
    pub(crate) fn mouse_goals(&self, goal: Cell) -> Vec<Cell> {
        let areas = [self.goal_area.clone(), self.middle_cells()];
        areas.into_iter().find(|area| area.contains(&goal)).unwrap_or(vec![goal])
    }

    /// The one, two or four squares in the middle, but for solid ones.
    fn middle_cells(&self) -> Vec<Cell> {
        let middle = |length: u32| (length - 1) / 2..=length / 2;
        let rows = middle(self.height()).filter(|_| self.shape() == Shape::Square);
        let points = rows.flat_map(|y| middle(self.width()).map(move |x| Point::new(x, y)));
        points.filter_map(|point| self.open_cell(point)).collect()
    }

    fn open_cell_nearest(&self, position: MazePos) -> Cell {
        let away = |&cell: &Cell| {
            let [x, y] = self.grid.centre(cell);
            // Not `hypot`, which rounds differently from one platform to another.
            (x - position[0]).powi(2) + (y - position[1]).powi(2)
        };
        let nearest = self.grid.nearest(position);
        if !self.bits(nearest).is_solid() {
            return nearest;
        }
        self.open_cells().min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(nearest)
    }
}
