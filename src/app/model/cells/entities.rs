//! Keeping as many entities as there are cells. They are reused from one maze to the next.

use bevy::ecs::entity::{Entities, EntityIndex};
use bevy::prelude::*;

use super::components::CellBundle;
use crate::app::model::parts::Part;
use crate::app::model::schedule::FrameBudget;
use crate::edit::Editor;
use crate::maze::Cell;
use crate::platform::Instant;

const BATCH: usize = 4096;

/// Each cell's entity. While a large maze is being laid out, it is shorter than the maze.
#[derive(Resource, Default)]
pub(crate) struct CellEntities {
    /// The first cell and the first index of each run of consecutive entities.
    runs: Vec<(Cell, u32)>,
    len: u32,
}

impl CellEntities {
    pub(crate) fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell, all: &Entities) -> Entity {
        let (first, index) = self.runs[self.runs.partition_point(|run| run.0 <= cell) - 1];
        let index = EntityIndex::from_raw_u32(index + (cell - first));
        all.resolve_from_index(index.expect("it is the index of an entity"))
    }

    #[inline]
    fn push(&mut self, entity: Entity) {
        let next = self.runs.last().map(|&(first, index)| index + (self.len - first));
        if next != Some(entity.index_u32()) {
            self.runs.push((self.len, entity.index_u32()));
        }
        self.len += 1;
    }

    fn pop(&mut self, all: &Entities) -> Entity {
        self.len -= 1;
        let entity = self.get(self.len, all);
        self.runs.pop_if(|run| run.0 == self.len);
        entity
    }
}

/// Bevy doubles its list of entities, and fills all of it. From a power of two, the largest maze and
/// the few other entities would just overflow it, at a cost of 400 MB. So it starts a little above one.
pub(super) fn offset_capacity(world: &mut World) {
    const CAPACITY: u32 = 4096 + 8;
    let mut unused = std::iter::repeat_with(|| world.entity_allocator().alloc());
    if let Some(last) = unused.find(|entity| entity.index_u32() + 1 >= CAPACITY) {
        world.spawn_empty_at(last).expect("it was just allocated");
    }
}

pub(super) fn match_count(world: &mut World) {
    let wanted = world.resource::<Part<Editor>>().document.maze.cells.len();
    let present = world.resource::<CellEntities>().len();
    if present == wanted {
        return;
    }
    let mut entities = std::mem::take(&mut *world.resource_mut::<CellEntities>());
    let budget = world.resource::<FrameBudget>().limit_for_cells(wanted);
    let began = Instant::now();
    while entities.len() != wanted && began.elapsed() < budget {
        let count = BATCH.min(wanted.abs_diff(entities.len()));
        if present < wanted {
            let bundles = std::iter::repeat_n(CellBundle::default(), count);
            world.spawn_batch(bundles).for_each(|entity| entities.push(entity));
        } else {
            // From the end, so that no row of the table has to move.
            for _ in 0..count {
                world.despawn(entities.pop(world.entities()));
            }
        }
    }
    *world.resource_mut::<CellEntities>() = entities;
    world.resource_mut::<FrameBudget>().busy = true;
}
