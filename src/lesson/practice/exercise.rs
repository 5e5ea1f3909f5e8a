//! What can be practised, and fresh exercises in it.

use std::cmp::Reverse;

use super::question::{Decision, Question};
use crate::algorithm::{Mark, Observer};
use crate::error::{Result, bail};
use crate::generate::{CheckedRecipe, Random, Stream};
use crate::job::Progress;
use crate::lesson::cases::{self, SEEDS};
use crate::limits;
use crate::maze::{Algorithm, AnyGrid, Ends, Grid, Maze, Recipe, Starts};
use crate::playback::{Lane, Mode, Replay, Snapshot};
use crate::solve::{Solver, SolverSpec};

/// The mazes that are tried for a generator's exercise, and the questions that it should have.
const CANDIDATES: u32 = 400;
const QUESTIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Search(SolverSpec),
    Generator(Algorithm),
}

impl Topic {
    /// Those that the views offer fresh exercises in.
    pub(crate) fn usual() -> impl Iterator<Item = Self> {
        let searches = [Solver::Bfs, Solver::Dfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy];
        let generators = [Algorithm::Wilson, Algorithm::Kruskal].map(Self::Generator);
        searches.map(|solver| Self::Search(solver.into())).into_iter().chain(generators)
    }

    pub(crate) fn of_generator(recipe: Option<&Recipe>) -> Result<Self> {
        match recipe {
            Some(recipe) if recipe.reveals => bail!("a hidden picture's growth has no practice"),
            Some(recipe) => Self::Generator(recipe.algorithm).checked(),
            None => bail!("an opened or edited maze has no generation to practise"),
        }
    }

    pub(crate) fn of_solvers(solvers: &[SolverSpec], programs: usize) -> Result<Self> {
        match (solvers, programs) {
            (&[solver], 0) => Self::Search(solver).checked(),
            _ => bail!("practice takes one of the built-in solvers, and no race or program"),
        }
    }

    fn checked(self) -> Result<Self> {
        match self {
            Self::Generator(Algorithm::Wilson | Algorithm::Kruskal) => Ok(self),
            Self::Search(solver) if !solver.about().front.is_empty() => Ok(self),
            _ => bail!(
                "practice is for the searches with a queue or a stack, for Wilson's and for Kruskal's, and not for {}",
                self.title()
            ),
        }
    }

    /// Each question looks ahead in a copy of the run.
    pub(crate) fn check_size(grid: &AnyGrid) -> Result<()> {
        limits::check("a maze for practice", limits::PRACTICE_CELLS, "cells", grid.cell_count())
    }

    pub(crate) fn title(self) -> String {
        match self {
            Self::Search(solver) => solver.title(),
            Self::Generator(algorithm) => algorithm.about().title.to_owned(),
        }
    }

    /// A small maze that teaches something, and the screen that begins the practice on it.
    pub(crate) fn exercise(self, seed: u64, progress: &Progress) -> Result<(Maze, Snapshot)> {
        let start = Snapshot { practice: true, step: Some(0), ..Snapshot::default() };
        match self {
            Self::Search(solver) => {
                let recipe = cases::usual_recipe(solver).seed(seed);
                let maze = Maze::clone(&cases::choose(&recipe, 1, solver, progress)?[0].maze);
                Ok((maze, Snapshot { solvers: vec![solver], mode: Mode::Solve, ..start }))
            }
            Self::Generator(algorithm) => {
                let (recipe, step) = self.best_run(algorithm, seed, progress)?;
                Ok((recipe.generate()?, Snapshot { step: Some(step), ..start }))
            }
        }
    }

    /// The run whose last questions are most evenly of both kinds, and the step of the first of those.
    fn best_run(
        self,
        algorithm: Algorithm,
        seed: u64,
        progress: &Progress,
    ) -> Result<(Recipe, u64)> {
        let mut seeds = Random::new(seed, Stream::Candidates);
        let mut runs = Vec::new();
        for done in 0..CANDIDATES {
            progress.report(done.into(), CANDIDATES.into())?;
            let recipe = Recipe::new(5, 4).algorithm(algorithm).ends(Ends::Corners);
            let recipe = recipe.seed(seeds.below(SEEDS).into());
            let recipe =
                if algorithm == Algorithm::Wilson { recipe.starts(Starts::Random) } else { recipe };
            let lane =
                Replay::of_generator(CheckedRecipe::new(recipe.clone())?).lanes().swap_remove(0);
            let questions = self.questions(lane);
            let skipped = questions.len().saturating_sub(QUESTIONS);
            let hard = questions[skipped..].iter().filter(|question| question.1).count();
            let first_step = if skipped == 0 { 0 } else { questions[skipped].0 };
            runs.push((hard.min(questions.len() - skipped - hard), recipe, first_step));
        }
        runs.sort_by_key(|run| Reverse(run.0));
        let (_, recipe, first_step) = runs.swap_remove(0);
        Ok((recipe, first_step))
    }

    /// The step of each, and whether it is about a true loop: not a step back, nor a wall that opens.
    fn questions(self, mut lane: Lane<Maze>) -> Vec<(u64, bool)> {
        let mut questions = Vec::new();
        while let Some(Question { step, decision }) = Question::next(self, &lane) {
            lane.run_to(step);
            let walked = lane.state.count_of(Mark::WALK);
            lane.run_to(step + 1);
            let is_loop = match decision {
                Decision::Wall(_) => lane.state.changed_walls().is_empty(),
                _ => walked > lane.state.count_of(Mark::WALK) + 1,
            };
            questions.push((step, is_loop));
        }
        questions
    }
}
