//! The view's state: the workbench, and how the user is looking at it.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::colours::Colours;
use super::panes::{self, Panes};
use super::popup::Popup;
use super::route::Route;
use super::viewport::{PaneView, Viewport};
use super::wrap::wrapped;
use crate::appearance::blocks::BlockGrid;
use crate::error::Result;
use crate::import::StripSource;
use crate::maze::{Cell, End};
use crate::message::printable;
use crate::playback::Speed;
use crate::settings::Recovery;
use crate::solve::Solver;
use crate::workbench::{FrameTime, Launch, Load, Mode, Parts, Request, ViewState};

/// The most time that a frame spends on steps, so that keys answer at once.
const STEP_BUDGET: Duration = Duration::from_millis(15);

#[derive(Clone, Copy, Debug)]
pub(super) enum MouseDrag {
    End(End),
    /// The maze itself, which was last held at this position.
    View(Position),
}

#[derive(Default)]
pub(super) struct Ui {
    pub(super) parts: Parts,
    pub(super) recovery: Recovery,
    /// For the formats that are drawn with tiles.
    pub(super) tiles: Option<StripSource>,
    /// The path that each lane shows.
    pub(super) routes: [Option<Route>; Solver::MOST_IN_A_RACE],
    /// If not, each new maze fills its pane.
    was_solving: bool,
    /// What leaving the fast mode goes back to.
    pub(super) slower_speed: Speed,
    pub(super) colours: Colours,
    /// The whole screen.
    pub(super) area: Rect,
    pub(super) shows_log: bool,
    pub(super) viewport: Viewport,
    pub(super) dialog: Option<Popup>,
    /// The end that the arrow keys move.
    pub(super) held: Option<End>,
    pub(super) drag: Option<MouseDrag>,
    pub(super) has_quit: bool,
}

impl Ui {
    pub(super) fn new(launch: Launch, speed: Speed, colours: Colours) -> Result<Self> {
        let tiles = launch.tiles.clone();
        let mut ui = Self { tiles, colours, shows_log: true, ..Self::default() };
        ui.parts.options.squares_only = true;
        ui.parts.workbench().launch(launch, speed)?;
        ui.tick(FrameTime::default());
        Ok(ui)
    }

    pub(super) fn view(&self) -> ViewState<'_> {
        self.parts.view()
    }

    /// Applies a request at once where possible, so that the next key sees its effect.
    pub(super) fn send(&mut self, request: Request) {
        self.parts.requests.send(request);
        self.parts.workbench().apply_requests();
    }

    pub(super) fn tick(&mut self, time: FrameTime) {
        self.parts.workbench().tick(time, STEP_BUDGET);
        if self.parts.workbench().take_changes().new_maze {
            (self.viewport, self.held, self.drag) = (Viewport::default(), None, None);
        }
        let view = self.parts.view();
        for (lane, route) in self.routes.iter_mut().enumerate() {
            let path = (lane < view.lanes()).then(|| view.path_in(lane)).flatten();
            let kept =
                route.take().filter(|old| path.is_some_and(|path| Arc::ptr_eq(path, &old.path)));
            *route = kept.or_else(|| Some(Route::new(view.maze(), path?)));
        }
        if !std::mem::replace(&mut self.was_solving, view.race().is_some()) && self.was_solving {
            self.reveal(self.view().maze().end(End::Start));
        }
        self.recovery.update(&mut self.parts.workbench());
        // The question stands for as long as the workbench has it.
        if matches!(self.dialog, None | Some(Popup::Conflict(_))) {
            self.dialog = self.parts.saving.conflict().map(|found| Popup::Conflict(found.name));
        }
    }

    /// Whether there is work to do without any input.
    pub(super) fn is_busy(&self) -> bool {
        self.view().is_busy() || self.recovery.is_pending(self.view())
    }

    pub(super) fn panes(&self) -> Panes {
        // Room for the usual ones, so that the maze holds still.
        let practice =
            self.parts.practice.topic().map_or(0, |_| self.practice_lines().len().max(4));
        Panes::new(self.area, self.shows_log, self.view().lanes(), [self.caption().len(), practice])
    }

    pub(super) fn caption(&self) -> Vec<String> {
        wrapped(&printable(&self.view().document().caption), self.area.width.saturating_sub(2))
    }

    pub(super) fn blocks(&self) -> BlockGrid<'_> {
        BlockGrid::of(self.view().maze())
    }

    /// The lanes of a race are all of one size, and scroll together.
    pub(super) fn pane_view(&self, lane: usize) -> PaneView {
        self.viewport.pane_view(self.panes().lanes[lane][1], &self.blocks())
    }

    pub(super) fn scroll(&mut self, by: [i32; 2]) {
        self.viewport.scroll(self.pane_view(0), by);
    }

    pub(super) fn reveal(&mut self, cell: Option<Cell>) {
        if let Some(place) = cell.map(|cell| self.blocks().place(cell)) {
            self.viewport.reveal(self.pane_view(0), place);
        }
    }

    pub(super) fn new_maze(&mut self) {
        let (mask, solvers) =
            (self.parts.loading.draft.mask.as_ref(), self.parts.solving.lineup.len());
        let size = panes::fitting_size(self.area, self.shows_log, mask, solvers);
        let is_free = !self.parts.options.size_chosen && self.parts.loading.draft.level.is_none();
        self.load(Load::New(is_free.then_some(size)));
    }

    /// A new maze shows its generation, and no path until one is asked for.
    pub(super) fn load(&mut self, load: Load) {
        if !matches!(load, Load::File(_)) && self.parts.options.mode != Mode::Make {
            self.send(Request::SetMode(Mode::Make));
        }
        self.parts.options.live_path = false;
        self.send(Request::Load(load));
    }

    /// Shows the path between the ends, unless a run at rest is there to follow them.
    pub(super) fn show_path(&mut self) {
        self.parts.options.live_path = true;
        self.send(Request::SetMode(Mode::Edit));
    }
}
