//! Keeping as many entities as there are cells. They are reused from one maze to the next.

use bevy::prelude::*;

use super::components::CellBundle;
use crate::app::model::parts::Part;
use crate::app::model::schedule::FrameBudget;
use crate::edit::Editor;
use crate::platform::Instant;

const BATCH: usize = 4096;

/// By cell. While a large maze is being laid out, it is shorter than the maze.
#[derive(Resource, Default, Deref)]
pub(crate) struct CellEntities(Vec<Entity>);

pub(super) fn match_count(world: &mut World) {
    let wanted = world.resource::<Part<Editor>>().document.maze.cells.len();
    if world.resource::<CellEntities>().len() == wanted {
        return;
    }
    let mut entities = std::mem::take(&mut world.resource_mut::<CellEntities>().0);
    let budget = world.resource::<FrameBudget>().limit();
    let began = Instant::now();
    while entities.len() != wanted && began.elapsed() < 2 * budget {
        if entities.len() < wanted {
            let count = BATCH.min(wanted - entities.len());
            entities.extend(world.spawn_batch(std::iter::repeat_n(CellBundle::default(), count)));
        } else {
            // From the end, so that no row of the table has to move.
            for entity in entities.drain(wanted.max(entities.len().saturating_sub(BATCH))..).rev() {
                world.despawn(entity);
            }
        }
    }
    world.resource_mut::<CellEntities>().0 = entities;
    world.resource_mut::<FrameBudget>().busy = true;
}
