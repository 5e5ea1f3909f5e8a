//! The model's real plugins with no window, for tests and benchmarks.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use super::model::parts::{Part, with_workbench};
use super::model::schedule::FrameBudget;
use crate::settings::Settings;
use crate::workbench::{Launch, Request, Requests, ViewState};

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

    /// Sends a request, and runs one frame.
    pub(crate) fn send(&mut self, request: Request) {
        self.world_mut().resource_mut::<Part<Requests>>().send(request);
        self.update();
    }

    /// Runs frames until a window would go idle.
    pub(crate) fn rest(&mut self) {
        const MOST_FRAMES: u32 = 1_000_000;
        for _ in 0..MOST_FRAMES {
            self.update();
            if !self.get::<FrameBudget>().busy {
                return;
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        panic!("the model never comes to rest");
    }
}
