//! Each part of the workbench as a resource, and system parameters that borrow them all.

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;

use crate::edit::Editor;
use crate::settings::{Recovery, Settings};
use crate::workbench::{
    Analysis, BookEditor, Changes, Generation, Loading, Notices, Options, Play, Practice, Requests,
    Saving, ShortestPath, Solving, ViewState, Workbench, with_parts,
};

/// Makes a resource of a type that knows nothing of Bevy.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Part<T: Send + Sync + 'static>(pub(crate) T);

/// What is kept for the next run. Flags never get in here: only choices made in the window do.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Remembered(pub(crate) Settings);

macro_rules! define_parameters {
    ($($part:ident: $type:ty),*) => {
        pub(super) fn plugin(app: &mut App) {
            app$(.init_resource::<Part<$type>>())*
                .init_resource::<Part<Recovery>>()
                .init_resource::<Remembered>();
        }

        #[derive(SystemParam)]
        pub(crate) struct WorkbenchParam<'w> {
            $($part: ResMut<'w, Part<$type>>,)*
        }

        impl WorkbenchParam<'_> {
            pub(crate) fn get(&mut self) -> Workbench<'_> {
                Workbench { $($part: &mut self.$part,)* }
            }
        }

        #[derive(SystemParam)]
        pub(crate) struct ViewParam<'w> {
            $($part: Res<'w, Part<$type>>,)*
        }

        impl ViewParam<'_> {
            pub(crate) fn get(&self) -> ViewState<'_> {
                ViewState { $($part: &self.$part,)* }
            }
        }
    };
}
with_parts!(define_parameters);

/// For code outside a system.
pub(crate) fn with_workbench<T>(world: &mut World, act: impl FnOnce(&mut Workbench) -> T) -> T {
    let mut state = SystemState::<WorkbenchParam>::new(world);
    act(&mut state.get_mut(world).expect("the plugin adds every part").get())
}
