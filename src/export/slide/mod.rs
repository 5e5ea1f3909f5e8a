//! One step of a run or a race as a picture, with its caption and its legend, or a deck of several.

mod layout;
mod legend;
mod notes;
mod page;
mod panel;

use std::io::Write;
use std::sync::Arc;

use layout::Slide;
pub(crate) use legend::Legend;
use notes::Notes;
pub(crate) use panel::MazePanel;

use super::Export;
use crate::appearance::{Heat, Highlights, ProgramMarks, StepMarks, StepPicture, Tints};
use crate::draw::{PngNotes, SvgPage, WHITE, write_png, write_svg};
use crate::error::{Result, bail};
use crate::format::Format;
use crate::limits;
use crate::maze::{AnyGrid, End, Grid, Maze};
use crate::names::counted;
use crate::playback::{Lane, Playback, PlaybackSlots, Race, Snapshot, Timeline, Transport};
use crate::solve::{FlowField, Measure, Solution};

/// A PNG is held whole, at four bytes each.
const MOST_PIXELS: u32 = 1 << 27;

pub(crate) fn check(grid: &AnyGrid) -> Result<()> {
    limits::check("a picture of a step", limits::SLIDE_CELLS, "cells", grid.cell_count())
}

/// A view of the maze, the two lines above it, and in a deck what stands beside it.
struct ShownLane<'a> {
    marks: StepMarks<'a>,
    titles: [String; 2],
    notes: Option<Notes>,
}

pub(crate) fn write(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (options, progress) = (export.options, &export.progress.quiet());
    if options.format != Format::Pdf {
        return each_slide(export, &mut |lanes| write_picture(export, lanes, out));
    }
    let mut document = options.layout.start_pdf(out)?;
    each_slide(export, &mut |lanes| {
        document.add_page(|canvas| page::draw(canvas, lanes, options, progress))
    })?;
    document.finish(&options.layout.title, "")
}

/// There is one, unless it is a deck.
fn each_slide(export: &Export, show: &mut dyn FnMut(Vec<ShownLane>) -> Result<()>) -> Result<()> {
    let (maze, progress) = (export.maze, export.progress.part(0.0..0.5));
    let snapshot = export.options.snapshot.clone().fitted_to(maze);
    let (step, is_deck) = (snapshot.step.unwrap_or(u64::MAX), export.options.last_step.is_some());
    if !snapshot.lanes().is_empty() {
        let slots = PlaybackSlots::default();
        let mut race = Race::new(Arc::new(maze.clone()), snapshot.lanes(), slots, &progress)?;
        race.playback.begin_at(step, &progress)?;
        return each_step(export, race.playback.timeline(), |step| {
            race.playback.apply(Transport::Seek(step));
            show((0..race.solvers.len()).map(|index| search(maze, &race, index, is_deck)).collect())
        });
    }
    let Some(step) = snapshot.step else { return finished(export, &snapshot, show) };
    let Some(mut playback) = Playback::of_made(maze, step, &progress)? else {
        bail!("its recipe makes another maze, so its generation cannot be shown");
    };
    each_step(export, playback.timeline(), |step| {
        playback.apply(Transport::Seek(step));
        if playback.is_finished() && !is_deck {
            return finished(export, &snapshot, show);
        }
        let (lane, length) = (&playback.lanes()[0], playback.timeline().length);
        let title = format!("{}, step {step} of {length}", lane.state.about.title);
        let marks = StepMarks {
            highlights: Highlights::of(maze, lane),
            ..StepMarks::new(StepPicture::generating(maze, lane))
        };
        let notes = is_deck.then(|| Notes::of_generator(maze, lane));
        show(vec![ShownLane { marks, titles: [title, last_step(maze, lane)], notes }])
    })
}

/// From the step that the run is at.
fn each_step(
    export: &Export,
    run: Timeline,
    mut show: impl FnMut(u64) -> Result<()>,
) -> Result<()> {
    let last = export.options.last_step.unwrap_or(0).clamp(run.step, run.length);
    let (count, cells) = (last - run.step + 1, export.maze.cells.len() as u64);
    let most = limits::DECK_SLIDES.min(limits::DECK_CELLS / cells);
    limits::check("a deck of this maze", most, "slides", count)?;
    (0..count).try_for_each(|done| {
        export.progress.part(0.5..1.0).report(done, count)?;
        show(run.step + done)
    })
}

fn last_step<T>(maze: &Maze, lane: &Lane<T>) -> String {
    lane.state.log().next_back().map(|entry| entry.sentence("It", &maze.grid)).unwrap_or_default()
}

fn search<'a>(maze: &'a Maze, race: &'a Race, index: usize, is_deck: bool) -> ShownLane<'a> {
    let lane = &race.playback.lanes()[index];
    let (state, path) = (&lane.state, race.path(index).map_or(&[][..], |cells| cells));
    let standing =
        race.report(index, Solution::verdict).unwrap_or_else(|| format!("step {}", state.steps));
    let details = match &state.mouse {
        _ if is_deck && !lane.is_done() => last_step(maze, lane),
        Some(mouse) => format!("{} entered", counted(mouse.cells_entered, "cell")),
        None => format!("{} expanded, {} on the frontier", state.expanded(), state.frontier()),
    };
    let plain = StepMarks::new(StepPicture::solving(maze, lane));
    let program = ProgramMarks::in_race(race, index);
    ShownLane {
        marks: StepMarks { search: Some(lane), path, program, ..plain },
        titles: [format!("{}: {standing}", race.solvers[index].title()), details],
        notes: is_deck.then(|| Notes::of_search(maze, lane)),
    }
}

fn finished(
    export: &Export,
    snapshot: &Snapshot,
    show: &mut dyn FnMut(Vec<ShownLane>) -> Result<()>,
) -> Result<()> {
    let maze = export.maze;
    let heat =
        maze.end(End::Start).filter(|_| snapshot.heat_map).map(|start| Heat::from(maze, start));
    let picture = StepPicture::finished(maze, heat.as_ref().map_or(Tints::None, Tints::Heat));
    let measure = Measure::of_live_path(snapshot.cheapest);
    let mut flow = maze
        .end(End::Goal)
        .filter(|_| snapshot.flow_field)
        .map(|goal| FlowField::new(maze, goal, measure, None));
    if let Some(flow) = &mut flow {
        flow.grow(maze, u32::MAX);
    }
    let marks = StepMarks { path: export.solution, flow: flow.as_ref(), ..StepMarks::new(picture) };
    show(vec![ShownLane { marks, titles: Default::default(), notes: None }])
}

fn write_picture(export: &Export, lanes: Vec<ShownLane>, out: &mut dyn Write) -> Result<()> {
    let (options, progress) = (export.options, &export.progress.part(0.5..1.0));
    let (columns, fitting) = layout::arrangement(export.maze, lanes.len());
    let cell = options.style.cell_size.map_or(fitting, f64::from);
    let panel =
        |ShownLane { marks, titles, .. }| (MazePanel::new(marks, &options.style, cell), titles);
    let panels: Vec<_> = lanes.into_iter().map(panel).collect();
    let slide = Slide::new(&panels, columns, &options.snapshot.caption);
    let size = slide.size().ceil();
    if options.format == Format::Svg {
        let page =
            SvgPage { view: size.to_rect(), millimetres: None, background: WHITE, title: "" };
        return write_svg(out, page, |canvas| slide.draw(canvas, progress));
    }
    limits::check("a picture of a step", MOST_PIXELS.into(), "pixels", size.area() as u64)?;
    let picture = ([size.width as u32, size.height as u32], WHITE);
    write_png(out, picture, PngNotes::default(), MOST_PIXELS, |canvas, _| {
        slide.draw(canvas, progress)
    })
}

#[cfg(test)]
mod tests;
