//! `gif`: a generation or a solver's run, fitted to a duration.

mod canvas;
mod encoder;
mod metrics;
mod renderer;
mod tiles;

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use encoder::GifEncoder;
use metrics::GifMetrics;
use renderer::GifRenderer;

use super::{Export, ExportOptions};
use crate::algorithm::{Touched, run_to_end};
use crate::appearance::annotations::ROOM_FOR_MARKS;
use crate::appearance::{Highlights, Motion, ProgramMarks, StepMarks, StepPicture};
use crate::error::{Result, bail};
use crate::generate::CheckedRecipe;
use crate::maze::{AnyGrid, Cell, GridKind, Maze};
use crate::playback::{Lane, Replay};
use crate::solve::{AnySolver, Solution, SolverSpec};

const SECONDS: RangeInclusive<f32> = 0.1..=600.0;
/// Times are in ticks, the hundredths of a second that a GIF counts.
const TICKS_A_FRAME: u32 = 4;
const MOST_PATH_TICKS: u32 = 100;
const MOST_HOLD_TICKS: u32 = 200;
/// The frames of the run times the pixels in each. A large picture gets fewer frames.
const PIXEL_BUDGET: u32 = 1 << 29;
/// How much the cells' colours pale at the end, so that the path stands out.
const FINAL_FADE: f32 = 0.5;
const STEPS_BETWEEN_CHECKS: u64 = 1 << 18;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Animation {
    /// Whose run to record. Without one it is the generation, or BFS if the maze has no recipe.
    pub(crate) solver: Option<AnySolver>,
    /// Of the whole loop, with its ending.
    pub(crate) seconds: f32,
}

impl Default for Animation {
    fn default() -> Self {
        Self { solver: None, seconds: 10.0 }
    }
}

pub(super) fn check(grid: &AnyGrid, reading: GridKind, options: &ExportOptions) -> Result<()> {
    let seconds = options.animation.seconds;
    if !SECONDS.contains(&seconds) {
        let (least, most) = SECONDS.into_inner();
        bail!("an animation lasts from {least} to {most} seconds, not {seconds}");
    }
    GifMetrics::of(grid, reading, 1, options).map(drop)
}

pub(super) fn write(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (maze, solver) = (export.maze, export.options.animation.solver.clone());
    if let (None, Some(recipe)) = (&solver, &maze.recipe) {
        let replay = Replay::of_generator(CheckedRecipe::new(recipe.clone())?);
        let (steps, result) = run_silently(&replay, export)?;
        // A file may carry a recipe that no longer makes its maze.
        if result.grid == maze.grid && result.cells == maze.cells {
            let path = match export.solution {
                [] => SolverSpec::usual_for(maze)
                    .solve(maze, &export.progress.quiet())?
                    .cells
                    .to_vec(),
                given => given.to_vec(),
            };
            return record(export, None, &replay, steps, &path, out);
        }
    }
    let solver = solver.unwrap_or(SolverSpec::usual_for(maze).into());
    let replay = Replay::of_solvers(Arc::new(Maze::clone(maze)), vec![solver])?;
    let (steps, solution) = run_silently(&replay, export)?;
    record(export, Some(&solution), &replay, steps, &solution.cells, out)
}

/// A silent run, for its length and its result.
fn run_silently<T>(replay: &Replay<T>, export: &Export) -> Result<(u64, T)> {
    run_to_end(replay.machines().swap_remove(0), &export.progress.quiet())
}

/// Records the run, then the path as it is drawn, and holds the last frame. A generation has no
/// `solution`.
fn record<T>(
    export: &Export,
    solution: Option<&Solution>,
    replay: &Replay<T>,
    steps: u64,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<()> {
    let (maze, progress) = (export.maze, export.progress);
    let metrics = GifMetrics::of(&maze.grid, maze.reading, maze.corridor, export.options)?;
    let ticks = (export.options.animation.seconds * 100.0).round() as u32;
    let hold_ticks = (ticks / 5).min(MOST_HOLD_TICKS);
    let path_frames = (ticks / 10).min(MOST_PATH_TICKS) / TICKS_A_FRAME;
    let run_ticks = ticks - hold_ticks - path_frames * TICKS_A_FRAME;
    let run_frames = (run_ticks / TICKS_A_FRAME).min(PIXEL_BUDGET / metrics.pixel_count());

    let mut renderer = GifRenderer::new(maze, metrics, export.options, progress)?;
    let mut encoder = GifEncoder::new(out, metrics.size)?;
    let mut lane: Lane<T> = replay.lanes().swap_remove(0);
    for frame in 0..run_frames {
        // With three frames or more to a step, it moves as in the window, and then rests.
        let exact = steps as f64 * f64::from(frame) / f64::from(run_frames);
        let moves = 3 * steps <= run_frames.into() && metrics.cell >= ROOM_FOR_MARKS;
        let step = if moves { exact.ceil() } else { exact } as u64;
        let share = if moves { (1.5 * (1.0 + exact - step as f64)).min(1.0) } else { 1.0 };
        while lane.state.steps < step {
            lane.run_to(step.min(lane.state.steps + STEPS_BETWEEN_CHECKS));
            progress.check()?;
        }
        progress.report(frame.into(), (run_frames + path_frames).into())?;
        let touched = lane.state.take_touched();
        let picture_of =
            if solution.is_none() { StepPicture::generating } else { StepPicture::solving };
        let marks = StepMarks {
            highlights: Highlights::on_the_way(maze, &lane, share),
            motion: (share < 1.0).then(|| Motion {
                state: &lane.state,
                share,
                colours: renderer.colours(),
            }),
            program: ProgramMarks::of(&lane.state, None),
            ..StepMarks::new(picture_of(maze, &lane))
        };
        renderer.paint(&marks.picture, touched, 0.0);
        let [from, to] = [frame, frame + 1].map(|frame| run_ticks * frame / run_frames);
        renderer.add_frame(&mut encoder, marks, to - from)?;
    }

    lane.run_to(steps);
    let (picture, program) =
        (StepPicture::solving(maze, &lane), ProgramMarks::of(&lane.state, solution));
    renderer.paint(&picture, Touched::All, FINAL_FADE);
    let spots = maze.grid.line_through(path);
    let drawn_by = |frame: u32| spots.len() * frame as usize / (path_frames as usize + 1);
    for frame in 0..=path_frames {
        progress.report((run_frames + frame).into(), (run_frames + path_frames).into())?;
        renderer.draw_path(&spots[drawn_by(frame).saturating_sub(1)..drawn_by(frame + 1)]);
        let ticks = if frame < path_frames { TICKS_A_FRAME } else { hold_ticks };
        renderer.add_frame(
            &mut encoder,
            StepMarks { program, ..StepMarks::new(picture) },
            ticks,
        )?;
    }
    encoder.finish()
}

#[cfg(test)]
mod tests;
