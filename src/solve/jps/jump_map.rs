//! A copy of the maze for jump point search, and the rule for forced neighbours.
//!
//! Of equally good paths, only the one that sweeps first and scans last is followed. So after a move
//! from a cell, a turn is *forced* only if that cell has no other way to where the turn leads.

use super::compass::{Direction, Directions};
use super::stops::{Place, Spot, Stops};
use crate::maze::{Cell, Grid, Movement, Moves};

/// A turn in eighths, and the other way from the cell before, as one or two turns.
type Rule = (i8, i8, Option<i8>);

const AFTER_STRAIGHT: [Rule; 3] = [(1, 1, Some(0)), (2, 1, None), (3, 2, None)];
const AFTER_DIAGONAL: [Rule; 2] = [(2, 1, Some(1)), (3, 1, None)];
/// With four moves, a sweep goes up or down and scans both ways anyway.
const AFTER_SIDEWAYS: [Rule; 1] = [(2, 2, Some(0))];

/// The directions that are swept. The others are scanned.
#[inline]
pub(super) fn sweeps(movement: Movement) -> Directions {
    if movement.has_diagonals() { Directions::DIAGONAL } else { Directions::UP_AND_DOWN }
}

#[inline]
pub(super) fn scans_of_sweep(sweep: Direction, movement: Movement) -> [Direction; 2] {
    let turn = if movement.has_diagonals() { 1 } else { 2 };
    [sweep.turned(-turn), sweep.turned(turn)]
}

#[derive(Clone)]
pub(super) struct JumpMap {
    size: [u32; 2],
    exits: Vec<Directions>,
    /// What a move in each direction adds to the two numbers of a [`Spot`].
    offsets: [[i32; 2]; 8],
    pub(super) stops: Stops,
    /// The places that are set only for the goal.
    goal_places: Vec<Place>,
}

impl JumpMap {
    pub(super) fn new(moves: &impl Moves, width: u32, goal: Cell) -> Self {
        let (count, movement) = (moves.grid().cell_count(), moves.movement());
        let size = [width, count / width];
        let ways = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
        let mut map = Self {
            size,
            exits: (0..count).map(|cell| Directions::of_sides(moves.exits(cell))).collect(),
            offsets: ways.map(|[x, y]| [x + y * size[0] as i32, y + x * size[1] as i32]),
            stops: Stops::new(count),
            goal_places: Vec::new(),
        };
        for cell in 0..count {
            map.add_stops(cell, movement);
        }
        map.move_goal(goal);
        map
    }

    #[inline(always)]
    fn add_stops(&mut self, cell: Cell, movement: Movement) {
        let (spot, exits) = (self.spot(cell), self.exits(cell));
        // No scan comes to a cell that has no exit, and none stops in the middle of open ground.
        if exits.0 == 0 || movement == Movement::Eight && exits.0 == u8::MAX {
            return;
        }
        for direction in Directions(Directions::STRAIGHT.0 & !sweeps(movement).0) {
            let (place, next) = (self.stops.place(spot, direction), self.ahead(spot, direction, 1));
            if !exits.contains(direction) {
                self.stops.add_wall(place);
            } else if self.forced(next.cell, direction, movement) != Directions::NONE {
                self.stops.toggle_jump_point(place);
            }
        }
    }

    /// Makes the goal a jump point, so that a scan need not look for it.
    pub(super) fn move_goal(&mut self, goal: Cell) {
        self.goal_places.drain(..).for_each(|place| self.stops.toggle_jump_point(place));
        for direction in Directions::STRAIGHT {
            let back = direction.turned(4);
            let before = self.is_open(goal, back).then(|| self.ahead(self.spot(goal), back, 1));
            let place = before.map(|spot| self.stops.place(spot, direction));
            if let Some(place) = place.filter(|&place| !self.stops.has_stop(place)) {
                self.stops.toggle_jump_point(place);
                self.goal_places.push(place);
            }
        }
    }

    /// In moves.
    pub(super) fn longest_jump(&self) -> u32 {
        self.size[0] + self.size[1]
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let [width, height] = self.size;
        Spot { cell, transposed: cell % width * height + cell / width }
    }

    #[inline]
    pub(super) fn ahead(&self, from: Spot, direction: Direction, moves: u32) -> Spot {
        let [along, across] =
            self.offsets[direction.index()].map(|it| it.wrapping_mul(moves as i32));
        Spot {
            cell: from.cell.wrapping_add_signed(along),
            transposed: from.transposed.wrapping_add_signed(across),
        }
    }

    pub(super) fn exits(&self, cell: Cell) -> Directions {
        self.exits[cell as usize]
    }

    #[inline]
    pub(super) fn is_open(&self, cell: Cell, direction: Direction) -> bool {
        self.exits[cell as usize].contains(direction)
    }

    /// Where both ways round a corner are open, no turn after a diagonal is forced.
    #[inline(always)]
    pub(super) fn stops_a_sweep(&self, cell: Cell, sweep: Direction, movement: Movement) -> bool {
        movement == Movement::CuttingCorners
            && self.forced(cell, sweep, movement) != Directions::NONE
    }

    /// The directions to try from a jump point that is reached with this heading.
    #[inline(always)]
    pub(super) fn ways_on(&self, cell: Cell, heading: Direction, movement: Movement) -> Directions {
        let [left, right] = scans_of_sweep(heading, movement).map(|scan| 1 << scan.index());
        let scans = if sweeps(movement).contains(heading) { left | right } else { 0 };
        let wanted = 1 << heading.index() | scans | self.forced(cell, heading, movement).0;
        Directions(wanted & self.exits[cell as usize].0)
    }

    /// The turns that are forced on one who has come to `cell` with this heading.
    #[inline(always)]
    pub(super) fn forced(&self, cell: Cell, heading: Direction, movement: Movement) -> Directions {
        match movement.has_diagonals() {
            true if heading.is_diagonal() => self.forced_by(AFTER_DIAGONAL, cell, heading),
            true => self.forced_by(AFTER_STRAIGHT, cell, heading),
            false if sweeps(movement).contains(heading) => Directions::NONE,
            false => self.forced_by(AFTER_SIDEWAYS, cell, heading),
        }
    }

    #[inline(always)]
    fn forced_by<const N: usize>(
        &self,
        rules: [Rule; N],
        cell: Cell,
        heading: Direction,
    ) -> Directions {
        let moved = |cell: Cell, turn| {
            cell.wrapping_add_signed(self.offsets[heading.turned(turn).index()][0])
        };
        let turns = |cell| self.exits.get(cell as usize).map_or(0, |exits| exits.as_turns(heading));
        let has = |cell, turn: i8| turns(cell) >> (turn & 7) & 1;
        let (before, mut forced) = (moved(cell, 4), 0);
        for (turn, first, second) in rules {
            for hand in [1, -1] {
                let goes_on = second.map_or(1, |it| has(moved(before, hand * first), hand * it));
                let has_other_way = has(before, hand * first) & goes_on;
                forced |= (has_other_way ^ 1) << ((hand * turn) & 7);
            }
        }
        Directions::of_turns(forced & turns(cell), heading)
    }

    /// Adds the cells of a jump, from the one before `cell` back to its `parent`.
    pub(super) fn trace_back(
        &self,
        [mut cell, parent]: [Cell; 2],
        movement: Movement,
        path: &mut Vec<Cell>,
    ) {
        let width = self.size[0];
        let [x, y] = [(parent % width, cell % width), (parent / width, cell / width)]
            .map(|(to, from)| to as i32 - from as i32);
        let (across, down) = (x.signum(), y.signum() * width as i32);
        let slant = if movement.has_diagonals() { x.abs().min(y.abs()) } else { 0 };
        for (offset, moves) in
            [(across, x.abs() - slant), (down, y.abs() - slant), (across + down, slant)]
        {
            path.extend((1..=moves).map(|moved| cell.wrapping_add_signed(moved * offset)));
            cell = cell.wrapping_add_signed(moves * offset);
        }
    }

    /// Gives the place of each cell of a sweep in turn, for its scans in one direction.
    #[inline(always)]
    pub(super) fn places(
        &self,
        from: Spot,
        sweep: Direction,
        scan: Direction,
    ) -> impl FnMut() -> Place + use<> {
        let mut place = self.stops.place(from, scan);
        let stride = self.stops.stride(self.offsets[sweep.index()], scan);
        move || {
            place = place.wrapping_add(stride);
            place
        }
    }
}
