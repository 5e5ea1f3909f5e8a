//! The model's real plugins with no window, for tests and benchmarks.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use super::model::parts::with_workbench;
use crate::settings::Settings;
use crate::workbench::{Launch, ViewState};

/// Every frame counts as this long, however long it takes.
pub(crate) const FRAME: Duration = Duration::from_millis(20);

#[derive(Deref, DerefMut)]
pub(crate) struct Headless(App);

impl Headless {
    pub(crate) fn new(launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            TimePlugin,
            StatesPlugin,
            super::model::plugin,
        ));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        super::model::launch(app.world_mut(), launch, Settings::default())
            .expect("the launch is valid");
        Self(app)
    }

    pub(crate) fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub(crate) fn view<T>(&mut self, read: impl FnOnce(ViewState) -> T) -> T {
        with_workbench(self.world_mut(), |workbench| read(workbench.view()))
    }
}
