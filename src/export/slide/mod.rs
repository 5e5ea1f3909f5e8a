//! One step of a run or a race as a picture, with its caption and its legend.

mod layout;
mod legend;
mod panel;

use std::io::Write;
use std::sync::Arc;

use layout::Slide;
pub(crate) use legend::Legend;
pub(crate) use panel::MazePanel;

use super::Export;
use super::print::PageArea;
use crate::appearance::{Heat, Highlights, ProgramMarks, StepMarks, StepPicture, Tints};
use crate::draw::{PngNotes, SvgPage, WHITE, write_png, write_svg};
use crate::error::{Result, bail, over_limit};
use crate::format::Format;
use crate::limits;
use crate::maze::{AnyGrid, End};
use crate::names::counted;
use crate::playback::{Playback, PlaybackSlots, Race};
use crate::solve::{FlowField, Measure};

/// A PNG is held whole, at four bytes each.
const MOST_PIXELS: u32 = 1 << 27;

pub(crate) fn check(grid: &AnyGrid) -> Result<()> {
    let cells = crate::maze::Grid::cell_count(grid);
    if cells > limits::SLIDE_CELLS {
        return Err(over_limit!(
            "a picture of a step can have 2^20 cells, and this maze has {cells}"
        ));
    }
    Ok(())
}

pub(crate) fn write(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (maze, progress) = (export.maze, export.progress.part(0.0..0.5));
    let snapshot = export.options.snapshot.clone().fitted_to(maze);
    let step = snapshot.step.unwrap_or(u64::MAX);
    if !snapshot.lanes().is_empty() {
        let mut race = Race::new(
            Arc::new(maze.clone()),
            snapshot.lanes(),
            PlaybackSlots::default(),
            &progress,
        )?;
        race.playback.begin_at(step, &progress)?;
        let panels = race.playback.lanes().iter().enumerate().map(|(index, lane)| {
            let path = race.path(index).map_or(&[][..], |cells| cells);
            let program = ProgramMarks::in_race(&race, index);
            let plain = StepMarks::new(StepPicture::solving(maze, lane));
            (StepMarks { search: Some(lane), path, program, ..plain }, search_titles(&race, index))
        });
        return write_lanes(export, panels.collect(), out);
    }
    let generation =
        snapshot.step.map(|step| Playback::of_made(maze, step, &progress)).transpose()?;
    if let Some(None) = generation {
        bail!("its recipe makes another maze, so its generation cannot be shown");
    }
    if let Some(playback) = generation.flatten().filter(|playback| !playback.is_finished()) {
        let lane = &playback.lanes()[0];
        let title = format!(
            "{}, step {} of {}",
            lane.state.about.title,
            lane.state.steps,
            playback.timeline().length
        );
        let last = lane.state.log().next_back().map(|entry| entry.sentence("It", &maze.grid));
        let marks = StepMarks {
            highlights: Highlights::of(maze, lane),
            ..StepMarks::new(StepPicture::generating(maze, lane))
        };
        return write_lanes(export, vec![(marks, [title, last.unwrap_or_default()])], out);
    }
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
    write_lanes(export, vec![(marks, Default::default())], out)
}

/// The two lines above a lane.
fn search_titles(race: &Race, index: usize) -> [String; 2] {
    let (solver, state) = (&race.solvers[index], &race.playback.lanes()[index].state);
    let standing = race
        .report(index, crate::solve::Solution::verdict)
        .unwrap_or_else(|| format!("step {}", state.steps));
    let counts = match &state.mouse {
        Some(mouse) => format!("{} entered", counted(mouse.cells_entered, "cell")),
        None => format!("{} expanded, {} on the frontier", state.expanded(), state.frontier()),
    };
    [format!("{}: {standing}", solver.title()), counts]
}

fn write_lanes(
    export: &Export,
    lanes: Vec<(StepMarks, [String; 2])>,
    out: &mut dyn Write,
) -> Result<()> {
    let (options, progress) = (export.options, &export.progress.part(0.5..1.0));
    let (columns, fitting) = layout::arrangement(export.maze, lanes.len());
    let cell = options.style.cell_size.map_or(fitting, f64::from);
    let panel = |(marks, titles)| (MazePanel::new(marks, &options.style, cell), titles);
    let panels: Vec<_> = lanes.into_iter().map(panel).collect();
    let slide = Slide::new(&panels, columns, &options.snapshot.caption);
    let size = slide.size().ceil();
    match options.format {
        Format::Pdf => {
            let (title, page) = (&options.layout.title, PageArea::loose(options.layout.page));
            let mut document = options.layout.start_pdf(out)?;
            document.add_page(|canvas| slide.draw(&mut page.fit(canvas, title, size), progress))?;
            document.finish(title, "")
        }
        Format::Svg => {
            let page =
                SvgPage { view: size.to_rect(), millimetres: None, background: WHITE, title: "" };
            write_svg(out, page, |canvas| slide.draw(canvas, progress))
        }
        _ if size.area() > MOST_PIXELS.into() => Err(over_limit!(
            "a picture of a step can have 2^27 pixels, and this one is {}x{}",
            size.width,
            size.height
        )),
        _ => {
            let picture = ([size.width as u32, size.height as u32], WHITE);
            let notes = PngNotes::default();
            write_png(out, picture, notes, MOST_PIXELS, |canvas, _| slide.draw(canvas, progress))
        }
    }
}

#[cfg(test)]
mod tests;
