//! What is on screen beside the maze itself. A saved lesson, an example and a slide all hold this.

use std::sync::Arc;

use super::Speed;
use crate::error::{Result, bail};
use crate::generate::shell_flags;
use crate::limits;
use crate::maze::options::Kind;
use crate::maze::{Maze, Recipe};
use crate::names::named_enum;
use crate::solve::{AnySolver, Recording, SolverSpec};

named_enum! {
    #[derive(Default)]
    pub(crate) enum Mode as "mode" {
        #[default]
        Make = "make",
        Solve = "solve",
        Edit = "edit",
        Play = "play",
    }
}

impl Mode {
    /// Whether a solver's run can be on screen in it.
    pub(crate) fn shows_solvers(self) -> bool {
        matches!(self, Self::Solve | Self::Edit)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Snapshot {
    /// The chosen solvers, whether or not their run is shown.
    pub(crate) solvers: Vec<SolverSpec>,
    /// The runs of users' programs beside them. They can be drawn, but are never saved.
    pub(crate) recordings: Vec<Arc<Recording>>,
    /// The step of the run on show, if any: the solvers' in Solve and Edit, or else the generator's.
    pub(crate) step: Option<u64>,
    pub(crate) mode: Mode,
    pub(crate) caption: String,
    /// In steps per second. Without it, one that suits the run.
    pub(crate) speed: Option<f64>,
    pub(crate) live_path: bool,
    /// Whether the live path is the cheapest, and not the shortest.
    pub(crate) cheapest: bool,
    pub(crate) heat_map: bool,
    pub(crate) flow_field: bool,
    /// Whether the student makes each decision of the run, from `step` on.
    pub(crate) practice: bool,
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            solvers: Vec::new(),
            recordings: Vec::new(),
            step: None,
            mode: Mode::Make,
            caption: String::new(),
            speed: None,
            live_path: true,
            cheapest: false,
            heat_map: false,
            flow_field: false,
            practice: false,
        }
    }
}

impl Snapshot {
    /// The step of a finished run.
    pub(crate) const END: u64 = u64::MAX;

    pub(crate) fn shows_solvers(&self) -> bool {
        let has_own = self.step.is_some() && self.mode.shows_solvers() && !self.solvers.is_empty();
        has_own || !self.recordings.is_empty()
    }

    /// The solvers and programs whose run is shown.
    pub(crate) fn lanes(&self) -> Vec<AnySolver> {
        let shown = self.shows_solvers().then(|| AnySolver::list(&self.recordings, &self.solvers));
        shown.unwrap_or_default()
    }

    pub(crate) fn has_run(&self) -> bool {
        self.step.is_some() || self.shows_solvers()
    }

    /// What a file, a link or a command can keep. The step of a program alone would pass for the
    /// generator's.
    pub(crate) fn without_recordings(self) -> Self {
        let step = self.step.filter(|_| self.recordings.is_empty() || !self.solvers.is_empty());
        Self { recordings: Vec::new(), step, ..self }
    }

    /// Whether a picture of it shows only the maze.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_run() && self.caption.is_empty() && !self.flow_field
    }

    /// With each of these that is given in place of its own.
    pub(crate) fn overruled(
        mut self,
        solvers: &[SolverSpec],
        step: Option<u64>,
        caption: Option<&str>,
    ) -> Self {
        if !solvers.is_empty() {
            (self.solvers, self.step, self.mode) = (solvers.to_vec(), None, Mode::Solve);
        }
        if step.is_some() && self.step.is_none() && !self.mode.shows_solvers() {
            self.mode = if self.solvers.is_empty() { Mode::Make } else { Mode::Solve };
        }
        self.step = step.or(self.step);
        self.caption = caption.map_or(self.caption, str::to_owned);
        self
    }

    /// In Practice. With no run to go by, that is of a search unless the user has named a generator.
    pub(crate) fn practised(mut self, names_generator: bool) -> Self {
        let is_of_generator = match self.step {
            Some(_) => !self.shows_solvers(),
            None => names_generator && self.solvers.is_empty(),
        };
        self.solvers
            .extend((self.solvers.is_empty() && !is_of_generator).then(SolverSpec::default));
        let mode = if is_of_generator { Mode::Make } else { Mode::Solve };
        let step = self.step.filter(|&step| step != Self::END).or(Some(0));
        Self { practice: true, mode, step, ..self }
    }

    /// A maze with no recipe has no generation, so there a step is a solver's.
    pub(crate) fn fitted_to(mut self, maze: &Maze) -> Self {
        if self.step.is_some() && !self.shows_solvers() && maze.recipe.is_none() {
            self.solvers.extend(self.solvers.is_empty().then(SolverSpec::default));
            self.mode = Mode::Solve;
        }
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        let length = self.caption.chars().count();
        limits::check("a caption", limits::CAPTION_LETTERS, "characters", length)?;
        if self.speed.is_some_and(|rate| !(Speed::SLOWEST..=Speed::FASTEST).contains(&rate)) {
            bail!("a speed is from {} to {} steps per second", Speed::SLOWEST, Speed::FASTEST);
        }
        SolverSpec::check_race(self.recordings.len() + self.solvers.len())
    }

    /// The line that starts a view on it. A finished run is then played from its start.
    pub(crate) fn command(&self, recipe: &Recipe) -> String {
        let mut options = self.options();
        options.retain(|(name, _)| *name != "step" || self.step != Some(Self::END));
        format!("mazewright {}", shell_flags(&[recipe.options(), options].concat()))
    }

    /// The options that start a view on it, by name and value.
    pub(crate) fn options(&self) -> Vec<(&'static str, String)> {
        let solvers = self.solvers.iter().filter(|_| self.shows_solvers());
        let solvers = solvers.map(|solver| ("solver", solver.to_string()));
        let step = self.step.map(|step| ("step", step.to_string()));
        let caption = (!self.caption.is_empty()).then(|| ("caption", self.caption.clone()));
        let practice = self.practice.then(|| ("practice", Kind::ON.to_owned()));
        solvers.chain(step).chain(caption).chain(practice).collect()
    }
}
