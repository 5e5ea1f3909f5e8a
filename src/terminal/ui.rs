//! All that the view knows: the bench, and how the user is looking at it.

use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Rect;

use super::bench::Bench;
use super::dialog::Dialog;
use super::draw::Colours;
use super::files::Files;
use super::mouse::Drag;
use super::panes::{self, Panes};
use super::viewport::{Lens, Viewport};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::formats::read::ReadOptions;
use crate::formats::text::Sheet;
use crate::generate::{Recipe, fresh_seed};
use crate::launch::Launch;
use crate::maze::End;
use crate::maze::grid::Cell;
use crate::playback::Speed;

pub(super) struct Ui {
    pub(super) bench: Bench,
    pub(super) files: Files,
    /// Of the last maze that was generated.
    pub(super) recipe: Recipe,
    /// If not, each new maze fills its pane.
    size_given: bool,
    difficulty: Option<Difficulty>,
    pub(super) read_options: ReadOptions,
    /// What leaving the fast mode goes back to.
    pub(super) slower_speed: Speed,
    pub(super) colours: Colours,
    /// The whole screen.
    pub(super) area: Rect,
    pub(super) shows_log: bool,
    pub(super) viewport: Viewport,
    pub(super) dialog: Option<Dialog>,
    /// The end that the arrow keys move.
    pub(super) held: Option<End>,
    pub(super) drag: Option<Drag>,
    pub(super) has_quit: bool,
}

impl Ui {
    pub(super) fn new(launch: Launch, speed: Speed, colours: Colours) -> Result<Self> {
        let mut ui = Self {
            files: Files::new(launch.tiles.clone()),
            recipe: launch.recipe.clone(),
            size_given: launch.size_given,
            difficulty: launch.difficulty,
            read_options: launch.later_read_options(),
            slower_speed: Speed::Auto,
            colours,
            area: Rect::ZERO,
            shows_log: true,
            viewport: Viewport::default(),
            dialog: None,
            held: None,
            drag: None,
            has_quit: false,
            bench: Bench::new(launch, speed)?,
        };
        ui.tick(Duration::ZERO);
        Ok(ui)
    }

    pub(super) fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) if self.dialog.is_none() => self.point(mouse),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        let (edition, was_searching) = (self.bench.edition, self.bench.search().is_some());
        self.bench.tick(elapsed);
        if self.bench.edition != edition {
            (self.viewport, self.held, self.drag) = (Viewport::default(), None, None);
        }
        if !was_searching && self.bench.search().is_some() {
            self.reveal(self.bench.maze.end(End::Start));
        }
        if let Some(news) = self.files.news() {
            self.bench.message = Some(news);
        }
    }

    /// Whether the picture changes without any input.
    pub(super) fn is_busy(&self) -> bool {
        self.bench.is_busy() || self.files.share_saved().is_some()
    }

    pub(super) fn panes(&self) -> Panes {
        Panes::new(self.area, self.shows_log, self.bench.lane_count())
    }

    pub(super) fn sheet(&self) -> Sheet<'_> {
        Sheet::of(&self.bench.maze)
    }

    /// The lanes of a race are all of one size, and scroll together.
    pub(super) fn lens(&self, lane: usize) -> Lens {
        self.viewport.lens(self.panes().lanes[lane][1], &self.sheet())
    }

    pub(super) fn scroll(&mut self, by: [i32; 2]) {
        self.viewport.scroll(self.lens(0), by);
    }

    pub(super) fn reveal(&mut self, cell: Option<Cell>) {
        if let Some(place) = cell.map(|cell| self.sheet().place(cell)) {
            self.viewport.reveal(self.lens(0), place);
        }
    }

    pub(super) fn new_maze(&mut self) {
        let recipe = &mut self.recipe;
        recipe.seed = fresh_seed();
        let solvers = self.bench.solvers.len();
        let size = panes::fitting_size(self.area, self.shows_log, recipe.mask.as_ref(), solvers);
        if !self.size_given && size != (recipe.width, recipe.height) {
            (recipe.width, recipe.height) = size;
            recipe.fixed_ends = [None; 2];
        }
        self.bench.generate(recipe.clone(), self.difficulty);
    }
}
