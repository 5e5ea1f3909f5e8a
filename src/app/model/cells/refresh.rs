//! Bringing cells' components, and then their texels, up to date with what is on show.

use std::time::Instant;

use bevy::prelude::*;

use super::texels::pack;
use super::{
    CellEntities, CellParts, Connections, FIRST_HEAT, Ground, Layer, Placed, Texels, TileSprite,
    Traversed,
};
use crate::app::model::Pace;
use crate::app::model::analysis::Heat;
use crate::app::model::generation::Generation;
use crate::app::model::look::Tiles;
use crate::app::model::shown::Shown;
use crate::app::model::solving::Solving;
use crate::edit::Walk;
use crate::maze::grid::Cell;
use crate::maze::{Maze, UNREACHED};
use crate::playback::{Lane, Mark, Touched};
use crate::tiles::Strip;

const CELLS_BETWEEN_CLOCK_READS: usize = 2048;

/// The cells whose components may be out of date.
#[derive(Resource, Default)]
pub(crate) struct Stale {
    listed: Vec<Cell>,
    /// A sweep goes on round the maze from where the last one stopped, so none starves a part.
    sweep_at: usize,
    swept: usize,
}

impl Stale {
    pub(crate) fn add(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.listed.extend(cells);
    }

    fn add_all(&mut self) {
        self.listed.clear();
        self.swept = 0;
    }

    /// How much of a sweep over `count` cells is done.
    pub(crate) fn share_swept(&self, count: usize) -> f32 {
        self.swept as f32 / count as f32
    }
}

pub(super) fn collect_touched(
    mut generation: ResMut<Generation>,
    mut solving: ResMut<Solving>,
    mut stale: ResMut<Stale>,
) {
    let mut add = |touched| match touched {
        Touched::Cells(cells) => stale.add(cells),
        Touched::All => stale.add_all(),
    };
    if let Some(playback) = &mut generation.playback {
        add(playback.take_touched(0));
    }
    if let Some(run) = &mut solving.run {
        (0..run.solvers.len()).for_each(|lane| add(run.playback.take_touched(lane)));
    }
}

/// All that can change the look of every cell at once.
type Occasion = (u64, bool, Option<u64>, u64, u64, Option<u64>);

type CellQuery<'w, 's> = Query<
    'w,
    's,
    (
        &'static mut Connections,
        &'static mut Placed,
        &'static mut Traversed,
        &'static mut TileSprite,
        &'static mut Ground,
    ),
>;

pub(super) fn refresh(
    (shown, tiles, entities): (Shown, Res<Tiles>, Res<CellEntities>),
    mut cells: CellQuery,
    mut stale: ResMut<Stale>,
    mut texels: ResMut<Texels>,
    mut last_occasion: Local<Occasion>,
    mut pace: ResMut<Pace>,
) {
    let source = Source::of(&shown, &tiles.strip);
    let count = source.maze.cells.len();
    let run = shown.solving.run.as_ref().map(|_| shown.solving.serial);
    let heat = source.heat.map(|_| shown.analysis.serial);
    let occasion = (
        shown.current.version.document,
        shown.stands(),
        run,
        shown.play.serial,
        tiles.serial,
        heat,
    );
    let last = std::mem::replace(&mut *last_occasion, occasion);
    if last.0 != occasion.0 || texels.overlays.is_empty() {
        // Blank, so that the last maze never shows through the next, askew.
        *texels = Texels { cells: Layer::new(count), ..default() };
        stale.sweep_at = 0;
    }
    texels.overlays.resize_with(shown.lanes(), || Layer::new(count));
    if last != occasion || stale.listed.len() > count {
        stale.add_all();
    }

    let ready = entities.len().min(count);
    let mut update = |cell: usize, texels: &mut Texels| {
        let wanted = source.parts(cell as Cell);
        // A texel is made from the components, so where it is right they are.
        if (cell >= texels.known || texels.cells.get(cell) != pack(wanted))
            && let Ok(mut parts) = cells.get_mut(entities[cell])
        {
            (*parts.0, *parts.1, *parts.2, *parts.3, *parts.4) = wanted;
            texels.cells.set(cell, pack((*parts.0, *parts.1, *parts.2, *parts.3, *parts.4)));
        }
        for (lane, overlay) in texels.overlays.iter_mut().enumerate() {
            overlay.set(cell, [source.overlay(lane, cell)]);
        }
    };

    let began = Instant::now();
    while !stale.listed.is_empty() && began.elapsed() < pace.budget() {
        let rest = stale.listed.len().saturating_sub(CELLS_BETWEEN_CLOCK_READS);
        // A cell with no entity yet is still to be swept.
        for cell in
            stale.listed.drain(rest..).map(|cell| cell as usize).filter(|&cell| cell < ready)
        {
            update(cell, &mut texels);
        }
    }
    while stale.swept < count && stale.sweep_at < ready && began.elapsed() < 2 * pace.budget() {
        let batch = stale.sweep_at..ready.min(stale.sweep_at + CELLS_BETWEEN_CLOCK_READS);
        batch.clone().for_each(|cell| update(cell, &mut texels));
        texels.known = texels.known.max(batch.end);
        stale.swept += batch.len();
        stale.sweep_at = batch.end % count;
    }
    pace.busy |= stale.swept < count || !stale.listed.is_empty();
}

/// What the cells are to show, looked up once a frame.
struct Source<'a> {
    maze: &'a Maze,
    strip: &'a Strip,
    growing: Option<&'a Lane<Maze>>,
    /// By lane.
    marks: Vec<&'a [Mark]>,
    heat: Option<&'a Heat>,
    walk: Option<&'a Walk>,
}

impl<'a> Source<'a> {
    fn of(shown: &'a Shown, strip: &'a Strip) -> Self {
        let growing = shown.generation.unfinished().map(|playback| &playback.lanes()[0]);
        let scenes = (0..shown.lanes())
            .filter_map(|lane| shown.scene(lane))
            .filter(|_| growing.is_some() || shown.solving.run.is_some());
        let marks = scenes.map(|scene| scene.marks.as_slice()).collect();
        Self {
            maze: shown.current.maze(),
            strip,
            growing,
            marks,
            heat: shown.heat(),
            walk: shown.play.walk.as_ref(),
        }
    }

    #[inline]
    fn parts(&self, cell: Cell) -> CellParts {
        let (bits, open, placed) = match self.growing {
            Some(lane) => (
                lane.cells()[cell as usize],
                lane.cells()[cell as usize].links(),
                lane.is_placed(cell),
            ),
            None => (self.maze.bits(cell), self.maze.openings(cell), true),
        };
        let (ground, tile) = match (bits.is_solid(), bits.is_slow()) {
            (true, _) => (Ground::Solid, self.strip.wall()),
            (false, slow) => {
                let tile = if self.strip.is_floor_and_wall() {
                    self.strip.floor()
                } else {
                    self.strip.tile_for(open)
                };
                (if slow { Ground::Slow } else { Ground::Plain }, tile)
            }
        };
        let traversed = self.is_traversed(cell as usize)
            || self.walk.is_some_and(|walk| walk.trail.contains(&cell));
        (Connections(open), Placed(placed), Traversed(traversed), TileSprite(tile), ground)
    }

    /// In a race the lanes share the entities, so there the overlays show the visited cells.
    #[inline]
    fn is_traversed(&self, cell: usize) -> bool {
        matches!(self.marks[..], [marks] if matches!(marks[cell], Mark::WALK | Mark::VISITED))
    }

    #[inline]
    fn overlay(&self, lane: usize, cell: usize) -> u8 {
        match (self.marks.get(lane), self.heat) {
            (Some(marks), _) if marks[cell] != Mark::PLACED && !self.is_traversed(cell) => {
                marks[cell].0
            }
            (None, Some(heat)) if heat.distances[cell] != UNREACHED => {
                let shades = u64::from(u8::MAX - FIRST_HEAT);
                FIRST_HEAT
                    + (u64::from(heat.distances[cell]) * shades / u64::from(heat.farthest.max(1)))
                        as u8
            }
            _ => Mark::NONE.0,
        }
    }
}
