//! One step of a run or a race as a picture, with its caption and its legend.

mod legend;
mod panel;
mod symbols;

use std::io::Write;
use std::sync::Arc;

pub(crate) use legend::legend;
pub(crate) use panel::MazePanel;

use super::{Export, print};
use crate::appearance::{Heat, Highlights, ProgramMarks, StepPicture, Tints};
use crate::draw::sheet;
use crate::draw::sheet::{Sheet, Type};
use crate::error::{Result, bail, over_limit};
use crate::format::Format;
use crate::limits;
use crate::maze::{AnyGrid, End, MazePos};
use crate::names::counted;
use crate::playback::{Playback, PlaybackSlots, Race};

/// In pixels: the room for the mazes on a wide slide, which sets the default cell.
const ROOM: MazePos = [1500.0, 760.0];
const LARGEST_CELL: f64 = 96.0;
/// A maze of up to so many cells gets cells that hold a number, even if it then outgrows the room.
const NUMBERED_CELLS: usize = 2500;
const NUMBERED_CELL: f64 = 28.0;
const LEAST_WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;

pub(crate) fn check(grid: &AnyGrid, cell_size: Option<u32>) -> Result<()> {
    let cells = crate::maze::Grid::cell_count(grid);
    if cells > limits::SLIDE_CELLS {
        return Err(over_limit!(
            "a picture of a step can have 2^20 cells, and this maze has {cells}"
        ));
    }
    if cell_size == Some(0) {
        bail!("the cell size is at least 1 pixel, not 0");
    }
    Ok(())
}

/// Gives the warnings for the user.
pub(crate) fn write(export: &Export, out: &mut dyn Write) -> Result<Vec<String>> {
    let (sheet, layout) = (draw(export)?, &export.options.layout);
    match export.options.format {
        Format::Pdf => {
            return print::write_sheets([Ok(sheet)].into_iter(), layout, &layout.title, out);
        }
        Format::Svg => sheet::write_svg(&sheet, out)?,
        _ => sheet::write_png(&sheet, out, &export.progress.part(0.5..1.0))?,
    }
    Ok(Vec::new())
}

fn draw(export: &Export) -> Result<Sheet> {
    let (maze, progress) = (export.maze, export.progress.part(0.0..0.5));
    let snapshot = export.options.snapshot.clone().fitted_to(maze);
    let step = snapshot.step.unwrap_or(u64::MAX);
    let plain = |picture| MazePanel::new(picture, &export.options.style);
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
            let marks = ProgramMarks::of(&lane.state, race.result(index));
            let panel = MazePanel {
                search: Some(lane),
                path,
                marks,
                ..plain(StepPicture::solving(maze, lane))
            };
            (panel, search_titles(&race, index))
        });
        return lay_out(export, &panels.collect::<Vec<_>>());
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
        let last = lane.state.log().next_back().map(|entry| entry.words(&maze.grid));
        let panel = MazePanel {
            highlights: Highlights::of(maze, lane),
            ..plain(StepPicture::generating(maze, lane))
        };
        return lay_out(export, &[(panel, [title, last.unwrap_or_default()])]);
    }
    let heat =
        maze.end(End::Start).filter(|_| snapshot.heat_map).map(|start| Heat::from(maze, start));
    let picture = StepPicture::finished(maze, heat.as_ref().map_or(Tints::None, Tints::Heat));
    lay_out(export, &[(MazePanel { path: export.solution, ..plain(picture) }, Default::default())])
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

fn lay_out(export: &Export, panels: &[(MazePanel, [String; 2])]) -> Result<Sheet> {
    let (extent, count) = (export.maze.grid.extent(), panels.len());
    let fitting = |columns: usize| {
        (ROOM[0] / (columns as f64 * (extent[0] + 1.0)))
            .min(ROOM[1] / (count.div_ceil(columns) as f64 * (extent[1] + 2.0)))
    };
    let columns = (1..=count)
        .filter(|columns| count.is_multiple_of(*columns) && *columns < 4)
        .max_by(|&a, &b| fitting(a).total_cmp(&fitting(b)))
        .unwrap_or(1);
    let least = if export.maze.cells.len() <= NUMBERED_CELLS { NUMBERED_CELL } else { 2.0 };
    let cell = export
        .options
        .style
        .cell_size
        .map_or(fitting(columns).floor().clamp(least, LARGEST_CELL), f64::from);

    // Text grows with the picture, so that it can still be read when the slide is fitted to a screen.
    let unit = (columns as f64 * extent[0] * cell / ROOM[0]).max(1.0);
    let (margin, ruler) = ((MARGIN * unit).round(), (0.6 * cell).min(36.0).round());
    let lane_width = (ruler + extent[0] * cell).max(LEAST_WIDTH / (columns as f64).sqrt()).round();
    let width = columns as f64 * (lane_width + margin) - margin;
    let (mut sheet, mut top) = (Sheet::default(), margin);
    let caption = sheet.paragraph(
        &export.options.snapshot.caption,
        [margin, top],
        width,
        Type::new(28.0 * unit),
    );
    top += caption + if caption > 0.0 { margin / 2.0 } else { 0.0 };
    let title_type = panels
        .iter()
        .fold(Type::new(24.0 * unit), |style, (_, [title, _])| style.fitting(title, lane_width));
    for row in panels.chunks(columns) {
        let heading = if row[0].1[0].is_empty() { 0.0 } else { 58.0 * unit };
        for ((panel, [title, details]), column) in row.iter().zip(0..) {
            let left = margin + f64::from(column) * (lane_width + margin);
            let details = [details.clone()]
                .into_iter()
                .chain(panel.numbers(cell).map(|key| format!("Numbers: {key}")));
            let details = details.collect::<Vec<_>>().join(". ");
            sheet.text(title, [left, top + 14.0 * unit], title_type);
            sheet.text(
                &details,
                [left, top + 42.0 * unit],
                Type::new(0.8 * title_type.size).pale().fitting(&details, lane_width),
            );
            sheet.place(
                panel.draw(cell, export.progress)?,
                [left + ruler, (top + heading + ruler).round()],
                cell,
            );
        }
        top += heading + ruler + extent[1] * cell + margin;
    }
    let key = legend(panels.iter().map(|panel| &panel.0), cell, width / (18.0 * unit));
    let height = top + key.size[1] * 18.0 * unit + margin / 2.0;
    sheet.place(key, [margin, top], 18.0 * unit);
    Ok(Sheet { size: [width + 2.0 * margin, height], ..sheet })
}

#[cfg(test)]
mod tests;
