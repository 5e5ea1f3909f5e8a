//! A tree as its solution, and the branches that hang from that.

use crate::generate::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Towards the solution.
    pub(super) parent: Cell,
    /// The moves to the solution, and the index there of the cell that it hangs from.
    pub(super) depth: u32,
    pub(super) anchor: u32,
    /// The first cell of its branch.
    pub(super) root: Cell,
    /// The cells that hang from it, itself included, and the most moves down to one of them.
    pub(super) size: u32,
    pub(super) height: u32,
    /// How deep its branch would be without those cells.
    pub(super) rest: u32,
}

#[derive(Clone, Default)]
pub(super) struct Survey {
    pub(super) path: Vec<Cell>,
    /// The other cells, each after its parent.
    pub(super) off_path: Vec<Cell>,
    places: Vec<Place>,
}

impl Survey {
    #[inline]
    pub(super) fn of(&self, cell: Cell) -> Place {
        self.places[cell as usize]
    }

    /// From a cell up to the solution, without its last.
    pub(super) fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let way = std::iter::successors(Some(cell), |&cell| Some(self.of(cell).parent));
        way.take(self.of(cell).depth as usize)
    }

    pub(super) fn bytes(&self) -> usize {
        self.places.len() * (size_of::<Place>() + size_of::<Cell>())
    }

    pub(super) fn take(&mut self, maze: &MazeBuilder<impl Grid>, [start, goal]: [Cell; 2]) {
        let Self { path, off_path, places } = self;
        places.resize(maze.cells.len(), Place::default());
        off_path.clear();
        maze.visit_tree(goal, |cell, parent| {
            places[cell as usize] = Place { parent, depth: 1, size: 1, ..Place::default() };
            off_path.push(cell);
        });
        let onward = |&cell: &Cell| (cell != goal).then(|| places[cell as usize].parent);
        *path = std::iter::successors(Some(start), onward).collect();
        for (anchor, &cell) in (0..).zip(path.iter()) {
            places[cell as usize] = Place { parent: cell, anchor, root: cell, ..Place::default() };
        }
        off_path.retain(|&cell| places[cell as usize].depth > 0);

        // For each cell, one more than the height of its second highest child.
        let mut second = vec![0; places.len()];
        for &cell in off_path.iter().rev() {
            let Place { parent, size, height, .. } = places[cell as usize];
            let (above, second) = (&mut places[parent as usize], &mut second[parent as usize]);
            *second = (height + 1).min(above.height).max(*second);
            (above.size, above.height) = (above.size + size, above.height.max(height + 1));
        }
        for &cell in off_path.iter() {
            let own = places[cell as usize];
            let above = places[own.parent as usize];
            let beside = if own.height + 1 == above.height {
                second[own.parent as usize]
            } else {
                above.height
            };
            let (root, rest) = match above.depth {
                0 => (cell, 0),
                depth => (above.root, above.rest.max(depth + beside)),
            };
            places[cell as usize] =
                Place { depth: above.depth + 1, anchor: above.anchor, root, rest, ..own };
        }
    }
}
