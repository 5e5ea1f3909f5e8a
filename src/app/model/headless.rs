//! The model's real plugins with no window, for tests and benchmarks.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use super::Pace;
use super::order::Order;
use crate::launch::Launch;
use crate::settings::Settings;

/// Every frame counts as this long, however long it takes.
pub(crate) const FRAME: Duration = Duration::from_millis(20);

#[derive(Deref, DerefMut)]
pub(crate) struct Headless(App);

impl Headless {
    pub(crate) fn new(launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, super::plugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        super::launch(app.world_mut(), launch, Settings::default());
        Self(app)
    }

    pub(crate) fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    /// Gives an order, and runs one frame.
    pub(crate) fn order(&mut self, order: Order) {
        self.world_mut().write_message(order);
        self.update();
    }

    /// Runs frames until a window would go idle.
    pub(crate) fn rest(&mut self) {
        const MOST_FRAMES: u32 = 1_000_000;
        for _ in 0..MOST_FRAMES {
            self.update();
            if !self.get::<Pace>().busy {
                return;
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        panic!("the model never comes to rest");
    }
}
