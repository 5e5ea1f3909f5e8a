//! A solver with its options, as in `astar:weight=2`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Solver;
use crate::algorithm::{Estimator, Heuristic};
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::maze::{Maze, Shape};
use crate::names::rounded;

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
        limits::check("a race", Solver::MOST_IN_A_RACE, "solvers", count)
    }

    pub(super) fn estimator(self, maze: &Maze) -> Estimator {
        Estimator::new(maze, self.heuristic, self.weight)
    }

    /// For a maze whose solver nobody has named. BFS would miss the best way over diagonals or hills.
    pub(crate) fn usual_for(maze: &Maze) -> Self {
        if maze.has_diagonals() || maze.has_hills() {
            Solver::AStar.into()
        } else {
            Self::default()
        }
    }

    /// Refuses a maze in which it would not be valid.
    pub(crate) fn check(self, maze: &Maze) -> Result<()> {
        let (shape, is_jps) = (maze.shape(), self.solver == Solver::Jps);
        if is_jps && shape != Shape::Square {
            bail!("jump point search needs square cells, and not the {shape} shape; A* takes any");
        }
        if is_jps && maze.has_terrain() {
            bail!(
                "jump point search is not valid on slow ground: it skips cells as if all cost the same; A* finds the cheapest path"
            );
        }
        if matches!(self.heuristic, Heuristic::Octile | Heuristic::Chebyshev)
            && shape != Shape::Square
        {
            bail!("the {} distance needs square cells, and not the {shape} shape", self.heuristic);
        }
        Ok(())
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
    pub(crate) fn estimate_meaning(self, maze: &Maze) -> Option<String> {
        let weight = self.options().find(|option| option.0 == "weight");
        let times = weight.map(|(_, weight)| format!(", times {weight}")).unwrap_or_default();
        let meaning = self.heuristic.settled(maze).meaning();
        self.key().has_estimate().then(|| format!("h is {meaning}{times}."))
    }

    /// What h is, whether it is admissible, and what follows.
    pub(crate) fn estimate_note(self, maze: &Maze) -> Option<String> {
        let (meaning, times) =
            (self.estimate_meaning(maze)?, self.estimator(maze).most_times_the_cost());
        let (is_zero, is_admissible) = (times == 0.0, times <= 1.0);
        let verdict = match () {
            () if is_admissible => "It is admissible: never too high.",
            () if times > self.weight => {
                "With diagonals it is not admissible: it counts 2 for a move that costs √2."
            }
            () => "It is not admissible: it can be too high.",
        };
        // Rounded up, so that the bound holds.
        let bound = rounded(times + 0.004_999, 2);
        let follows = match (self.solver, is_zero) {
            (Solver::Greedy, true) => "All cells tie, so the search is BFS.".to_owned(),
            (Solver::Greedy, false) => {
                "Greedy ignores g, so its path has no promise either way.".to_owned()
            }
            (Solver::AStar, true) => {
                "With h = 0, A* is Dijkstra's, and its path is the cheapest.".to_owned()
            }
            _ if is_admissible => "So the path is the cheapest.".to_owned(),
            _ => format!(
                "So the search is often quicker, and its path can cost up to {bound} times the least."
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
                bail!(
                    "{solver} takes no options; weight and heuristic are for astar, greedy and jps"
                );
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
