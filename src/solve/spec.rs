//! A solver with its options, as in `astar:weight=2`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Solver;
use crate::algorithm::{Estimator, Heuristic};
use crate::error::{Error, Result, bail, over_limit};
use crate::maze::{Maze, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SolverSpec {
    pub(crate) solver: Solver,
    /// These two are for the solvers that have an estimate.
    pub(crate) heuristic: Heuristic,
    pub(crate) weight: f64,
}

impl From<Solver> for SolverSpec {
    fn from(solver: Solver) -> Self {
        Self { solver, heuristic: Heuristic::default(), weight: 1.0 }
    }
}

impl Default for SolverSpec {
    fn default() -> Self {
        Solver::default().into()
    }
}

impl SolverSpec {
    pub(crate) const WEIGHTS: RangeInclusive<f64> = 0.0..=100.0;

    /// Those in a list such as `bfs,astar:weight=2,heuristic=zero`.
    pub(crate) fn parse_list(list: &str) -> Result<Vec<Self>> {
        let pieces: Vec<_> = list.split(',').collect();
        let specs = pieces.chunk_by(|_, next| next.contains('=') && !next.contains(':'));
        specs.map(|pieces| pieces.join(":").parse()).collect()
    }

    pub(crate) fn check_race(count: usize) -> Result<()> {
        let most = Solver::MOST_IN_A_RACE;
        if count > most {
            return Err(over_limit!("a race can have {most} solvers, and this one has {count}"));
        }
        Ok(())
    }

    pub(super) fn estimator(self, maze: &Maze) -> Estimator {
        Estimator { grid: maze.grid.clone(), heuristic: self.heuristic, weight: self.weight }
    }

    /// Each option that is not the default.
    fn options(self) -> impl Iterator<Item = (&'static str, String)> {
        let heuristic = (self.heuristic != Heuristic::default())
            .then(|| ("heuristic", self.heuristic.to_string()));
        let weight = self.weight.to_string();
        heuristic.into_iter().chain((weight != "1").then_some(("weight", weight)))
    }

    /// As in `A*` or `A* (euclidean, weight 2)`.
    pub(crate) fn title(self) -> String {
        let worded =
            |(name, value)| if name == "weight" { format!("weight {value}") } else { value };
        let options = self.options().map(worded).collect::<Vec<_>>().join(", ");
        let title = self.about().title;
        if options.is_empty() { title.to_owned() } else { format!("{title} ({options})") }
    }

    /// What h is, if the solver has one.
    pub(crate) fn estimate_meaning(self, shape: Shape) -> Option<String> {
        let weight = self.options().find(|option| option.0 == "weight");
        let times = weight.map(|(_, weight)| format!(", times {weight}")).unwrap_or_default();
        self.key().has_estimate().then(|| format!("h is {}{times}.", self.heuristic.meaning(shape)))
    }

    /// What h is, whether it is admissible, and what follows.
    pub(crate) fn estimate_note(self, shape: Shape) -> Option<String> {
        let (meaning, weight) = (self.estimate_meaning(shape)?, self.weight);
        let is_zero = self.heuristic == Heuristic::Zero || weight == 0.0;
        let is_admissible = is_zero || weight <= 1.0;
        let verdict = if is_admissible {
            "It is admissible: never too high."
        } else {
            "It is not admissible: it can be too high."
        };
        let follows = match (self.solver, is_zero) {
            (Solver::Greedy, true) => "All cells tie, so the search is BFS.".to_owned(),
            (Solver::Greedy, false) => {
                "Greedy ignores g, so its path has no promise either way.".to_owned()
            }
            (_, true) => "With h = 0, A* is Dijkstra's, and its path is the cheapest.".to_owned(),
            _ if is_admissible => "So the path is the cheapest.".to_owned(),
            _ => format!(
                "So the search is often quicker, and its path can cost up to {weight} times the least."
            ),
        };
        Some(format!("{meaning} {verdict} {follows}"))
    }
}

impl fmt::Display for SolverSpec {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solver.fmt(formatter)?;
        self.options().try_for_each(|(name, value)| write!(formatter, ":{name}={value}"))
    }
}

impl FromStr for SolverSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut pieces = text.split(':');
        let solver: Solver = pieces.next().unwrap_or_default().parse()?;
        let mut spec = Self::from(solver);
        for option in pieces {
            if !spec.key().has_estimate() {
                bail!("{solver} takes no options; weight and heuristic are for astar and greedy");
            }
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            match name.trim().to_lowercase().as_str() {
                "heuristic" => spec.heuristic = value.parse()?,
                "weight" => match value.trim().parse() {
                    // `abs` makes 0 of -0.
                    Ok(weight) if Self::WEIGHTS.contains(&weight) => spec.weight = f64::abs(weight),
                    _ => bail!("a weight is a number from 0 to 100, and not {value:?}"),
                },
                _ => bail!("there is no option {name:?}; write weight=2 or heuristic=euclidean"),
            }
        }
        Ok(spec)
    }
}
