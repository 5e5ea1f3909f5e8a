//! Reading `json`. Nothing in the file is trusted: every rule of a [`Maze`] is checked.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::dungeon::{self, SavedItem};
use super::recipe::SavedRecipe;
use super::rows::{Coding, Rows};
use super::snapshot::SavedSnapshot;
use super::{FORMAT, SavedCrossing, SavedGap, VERSION};
use crate::error::{Error, Result, bail, invalid, over_limit};
use crate::limits;
use crate::maze::{
    AnyGrid, CellBits, End, Gap, Grid, GridKind, Maze, Movement, Point, Recipe, Room, Shape, Sides,
    with_grid,
};
use crate::message::printable;
use crate::playback::Snapshot;

/// What every version begins with.
#[derive(Deserialize)]
struct Header<V> {
    format: Option<String>,
    version: Option<V>,
    cells: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<'a> {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    snapshot: Option<SavedSnapshot>,
    shape: Shape,
    width: u32,
    height: u32,
    read_as: GridKind,
    start: Option<Point>,
    goal: Option<Point>,
    #[serde(default)]
    goal_area: Vec<Point>,
    moves: Option<u8>,
    #[serde(default)]
    cut_corners: bool,
    gaps: Vec<SavedGap>,
    recipe: Option<SavedRecipe>,
    crossings: Option<Vec<SavedCrossing>>,
    #[serde(borrow)]
    passages: Option<Rows<'a>>,
    solid: Option<Rows<'a>>,
    slow: Option<Rows<'a>>,
    costs: Option<Rows<'a>>,
    filled: Option<Rows<'a>>,
    #[serde(default)]
    rooms: Vec<Room>,
    #[serde(default)]
    items: Vec<SavedItem>,
    corridor: Option<u8>,
    mask_rows: Option<Rows<'a>>,
}

/// Whether it is sound JSON that another program wrote.
pub(crate) fn is_foreign(bytes: &[u8]) -> bool {
    // Ours says so first, unless its fields have been sorted, and need not be parsed twice.
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
    let is_ours =
        |header: Header<IgnoredAny>| header.format.is_some_and(|it| it.starts_with(FORMAT));
    !opening.contains(FORMAT)
        && (opening.trim_start().starts_with('[')
            || serde_json::from_slice(bytes).is_ok_and(|it| !is_ours(it)))
}

pub(crate) fn read(bytes: &[u8]) -> Result<(Maze, Snapshot)> {
    let broken = |error: serde_json::Error| {
        invalid!("the JSON is damaged: {}", printable(&error.to_string()))
    };
    if most_values(bytes) > limits::JSON_VALUES {
        serde_json::from_slice::<Header<IgnoredAny>>(bytes).map_err(broken)?.check_format()?;
        return Err(over_limit!("a json maze can have 2^22 values, and this has more"));
    }
    serde_json::from_slice::<Header<serde_json::Value>>(bytes).map_err(broken)?.check()?;
    let mut saved = serde_json::from_slice::<Saved>(bytes).map_err(broken)?;
    let damaged = |part: &str, error| match error {
        Error::Invalid(reason) => invalid!("the {part} is damaged: {reason}"),
        other => other,
    };
    let snapshot = saved.snapshot.take().unwrap_or_default();
    let snapshot = snapshot.restore().map_err(|error| damaged("snapshot", error))?;
    Ok((saved.restore().map_err(|error| damaged("maze", error))?, snapshot))
}

/// A value follows each of these signs. Small sums vectorise.
pub(crate) fn most_values(bytes: &[u8]) -> usize {
    let is_sign = |&byte: &u8| u8::from(byte == b',' || byte == b'[' || byte == b'{');
    bytes.chunks(128).map(|block| usize::from(block.iter().map(is_sign).sum::<u8>())).sum()
}

impl<V> Header<V> {
    fn check_format(&self) -> Result<()> {
        if self.format.as_deref() != Some(FORMAT) {
            return Err(Error::invalid(if self.cells.is_some() {
                "this looks like a level file, which is for games and cannot be opened; \
                 save the maze in the json format"
            } else {
                "this JSON is not a Mazewright maze, which has \"format\": \"mazewright\""
            }));
        }
        Ok(())
    }
}

impl Header<serde_json::Value> {
    fn check(self) -> Result<()> {
        self.check_format()?;
        match self.version.and_then(|version| version.as_u64()) {
            Some(1..=VERSION) => Ok(()),
            Some(version) if version > VERSION => Err(invalid!(
                "the file is in json version {version}, which is newer than version {VERSION} \
                 that this Mazewright reads; update Mazewright"
            )),
            _ => Err(invalid!("the file's \"version\" is not a whole number from 1 up")),
        }
    }
}

impl Saved<'_> {
    fn restore(self) -> Result<Maze> {
        let mut maze = self.cells()?;
        if let Some(saved) = &self.crossings {
            if (maze.shape(), maze.reading) != (Shape::Square, GridKind::Cells) {
                bail!("only square cells can have crossings");
            }
            let crossings = saved.iter().map(|it| it.restore(&maze)).collect::<Result<_>>()?;
            maze.weave(crossings)?;
        }
        for (end, place) in End::BOTH.into_iter().zip([self.start, self.goal]) {
            maze.ends[end as usize] = place.map(|place| maze.cell_for(end, place)).transpose()?;
        }
        maze.goal_area = self.goal_area.iter().filter_map(|&point| maze.grid.cell(point)).collect();
        maze.gaps = self.gaps.iter().map(|gap| restore_gap(&maze, gap)).collect::<Result<_>>()?;
        maze.gaps.sort_unstable();
        maze.gaps.dedup();
        dungeon::restore(&mut maze, self.rooms, self.items)?;
        maze.set_corridor(self.corridor.unwrap_or(1))?;
        maze.set_movement(Movement::of(self.moves.unwrap_or(4), self.cut_corners)?)?;
        if let Some(saved) = self.recipe {
            let recipe = saved.restore(self.mask_rows)?;
            check_recipe(&maze, &recipe)?;
            maze.recipe = Some(recipe);
        }
        Ok(maze)
    }

    fn cells(&self) -> Result<Maze> {
        let (shape, reading) = (self.shape, self.read_as);
        let grid = match (reading, shape) {
            (GridKind::Cells, _) => AnyGrid::new(shape, self.width, self.height)?,
            (GridKind::Tiles, Shape::Square) => AnyGrid::of_tiles(self.width, self.height)?,
            (GridKind::Tiles, _) => bail!("only squares can be tiles"),
        };
        if grid.width() != self.width {
            bail!("its width should be {}", grid.width());
        }
        let values = |rows: &Rows, name, coding| {
            rows.values(name, coding, (0..grid.height()).map(|y| grid.row(y).len()))
        };
        let mut maze = match (reading, &self.passages) {
            (GridKind::Cells, Some(rows)) => {
                let cells = values(rows, "passages", Coding::Sides)?;
                Maze::of_cells(grid.clone(), cells.into_iter().map(CellBits).collect())
            }
            (GridKind::Tiles, None) => Maze::closed(grid.clone()),
            _ => bail!("cells have \"passages\", and tiles have none"),
        };
        maze.reading = reading;
        let flags = |rows: &Option<Rows>, name| {
            rows.as_ref().map_or(Ok(Vec::new()), |rows| values(rows, name, Coding::Flags))
        };
        for (bits, solid) in maze.cells.iter_mut().zip(flags(&self.solid, "solid")?) {
            bits.0 |= solid * CellBits::SOLID.0;
        }
        for (bits, slow) in maze.cells.iter_mut().zip(flags(&self.slow, "slow")?) {
            bits.set_slow(slow == 1 && !bits.is_solid());
        }
        for (bits, filled) in maze.cells.iter_mut().zip(flags(&self.filled, "filled")?) {
            bits.0 |= filled * CellBits::ROCK.0;
        }
        let costs = self.costs.as_ref().map(|rows| values(rows, "costs", Coding::Costs));
        for (cell, cost) in (0..).zip(costs.transpose()?.unwrap_or_default()) {
            match (maze.bits(cell).is_solid(), cost) {
                (true, _) => {}
                (false, 0) => bail!("the cell {} costs nothing", grid.point(cell)),
                (false, _) => maze.set_ground(cell, cost),
            }
        }
        if maze.open_cells().next().is_none() {
            bail!("every cell is solid");
        }
        match reading {
            GridKind::Cells => check_passages(&maze)?,
            GridKind::Tiles => maze.open_all(),
        }
        Ok(maze)
    }
}

fn check_passages(maze: &Maze) -> Result<()> {
    with_grid!(&maze.grid, |grid| {
        for cell in 0..grid.cell_count() {
            // Sound cells are passed with no branch on their sides, which would often mispredict.
            let mut answered = 0;
            grid.around(cell, |side, next, back| {
                let bits = maze.bits(next);
                answered |= u8::from(bits.links().contains(back) & !bits.is_solid()) << side;
            });
            if let Some(side) = maze.bits(cell).links().without(Sides(answered)).next() {
                let fault = match grid.neighbour(cell, side) {
                    None => "leads off the grid",
                    Some((next, _)) if maze.bits(next).is_solid() => "leads into a solid cell",
                    Some(_) => "is closed from the other side",
                };
                let point = maze.grid.point(cell);
                bail!("a passage from {point} {fault}");
            }
        }
    });
    Ok(())
}

fn restore_gap(maze: &Maze, saved: &SavedGap) -> Result<Gap> {
    let point = saved.cell;
    let gap = maze.open_cell(point).and_then(|cell| {
        let is_named = |&side: &u8| maze.grid.side_name(cell, side) == saved.side;
        Some(Gap { cell, side: maze.outer_sides(cell).find(is_named)? })
    });
    gap.ok_or_else(|| invalid!("the gap on side {:?} of {point} is in no outer wall", saved.side))
}

fn check_recipe(maze: &Maze, recipe: &Recipe) -> Result<()> {
    if !recipe.check()?.is_like(&maze.grid)
        || maze.reading != GridKind::Cells
        || recipe.corridor != maze.corridor
    {
        bail!("its recipe makes a maze of another shape or size");
    }
    if recipe.movement != maze.movement {
        bail!("its recipe has other moves");
    }
    let mut ends = recipe.fixed_ends.into_iter().zip([maze.start(), maze.goal()]);
    if ends.any(|(fixed, end)| end.is_none() || fixed.or(end) != end) {
        bail!("its recipe puts the start or the goal elsewhere");
    }
    Ok(())
}
