//! Finds the grid of a picture that does not tell it.
//!
//! Each reading is fitted to where the ink is, and then checked against all of the picture. What
//! passes no check is refused.

use image::RgbaImage;

use super::crop::CroppedView;
use super::ink::{Inks, WallCoverage};
use super::{outside, thin, tiles};
use crate::error::{Result, bail};
use crate::import::arbiter::Candidate;
use crate::import::drawing::Drawing;
use crate::import::evidence::{Evidence, Grade};
use crate::import::options::ReadOptions;
use crate::job::Progress;
use crate::maze::GridKind;
use crate::message::Message;

/// Up to this size, a sharp picture almost surely has one pixel per tile.
const SMALL: usize = 64;

pub(super) struct Fitted {
    pub(super) candidate: Candidate,
    /// Whether it has an outer wall that cannot be the margin around walls of the other colour.
    pub(super) shows_which_is_wall: bool,
}

/// A third colour is floor, unless it makes a maze of what would be posts or an empty room.
pub(super) fn read(
    picture: &RgbaImage,
    inks: Inks,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Fitted> {
    let read = |inks, progress: &Progress| {
        let ink = WallCoverage::of(picture, inks, &progress.part(0.0..0.4))?;
        read_walls(&ink, options, &progress.part(0.4..1.0))
    };
    let plain = read(inks, progress);
    let painted = inks.with_painted_walls().and_then(|inks| read(inks, &progress.quiet()).ok());
    let is_maze = |drawing| Evidence::of(drawing, options, progress).grade == Grade::Maze;
    let explains_more = |painted: &Drawing| {
        // A solution among tiles adds fewer walls than there are. Among lines, it adds none.
        let factor = if painted.reading == GridKind::Cells { 1 } else { 2 };
        plain.as_ref().map(|it| &it.candidate.drawing).ok().is_none_or(|plain| {
            !is_walled(plain)
                || plain.reading != painted.reading && factor == 1
                || painted.inner_walls() > factor * plain.inner_walls()
        })
    };
    let is_better = painted
        .as_ref()
        .map(|it| &it.candidate.drawing)
        .is_some_and(|it| explains_more(it) && is_maze(it));
    let Some(mut painted) = painted.filter(|_| is_better) else { return plain };
    painted.candidate.assumptions.push("two colours are read as wall".into());
    Ok(painted)
}

fn read_walls(ink: &WallCoverage, options: &ReadOptions, progress: &Progress) -> Result<Fitted> {
    let Some(inked) = CroppedView::inked(ink) else {
        bail!("the picture is all one colour, so it shows no maze");
    };
    let (mut view, mut drawing) = fit(inked, options, progress)?;
    if drawing.reading == GridKind::Cells && is_two_grids(&drawing) {
        bail!("a solution is drawn in the colour of the walls; open the picture without it");
    }
    // With no outer wall, rows of floor look like margin.
    if drawing.reading == GridKind::Tiles && !is_walled(&drawing) && view.size == inked.size {
        let (wider, side) = (view.with_floor_around(), view.size[0] as f64 / drawing.width as f64);
        if let Some(more) = tiles::of_side(wider, side)? {
            (view, drawing) = (wider, more);
        }
    }
    let mut assumptions = Vec::from_iter(ink.colour_note(&drawing));
    assumptions
        .extend(doubts(view, inked, &drawing).into_iter().chain(view.shading_note(&drawing)));
    drawing.pixels = Some(view.size);
    let gaps = drawing.gaps();
    let has_floor = 4 * drawing.open_squares(drawing.places()) >= drawing.squares.len();
    let shows_which_is_wall = is_walled(&drawing)
        && has_floor
        && gaps <= 2
        && (gaps > 0 || view.margins().all(|margin| margin > 0));
    if drawing.reading == GridKind::Cells {
        assumptions.extend(outside::fill(&mut drawing));
    }
    Ok(Fitted { candidate: Candidate { drawing, assumptions }, shows_which_is_wall })
}

fn fit<'a>(
    inked: CroppedView<'a>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(CroppedView<'a>, Drawing)> {
    let is_sharp = inked.is_sharp();
    let has_narrow_corridors = is_sharp && inked.has_single_pixels(false);
    let is_pixels = has_narrow_corridors && inked.has_single_pixels(true);
    let found = if is_pixels { None } else { best_crop(inked, progress)? };
    let is_small = inked.size[0].max(inked.size[1]) <= SMALL;
    let wants_tiles = options.grid_kind() == Some(GridKind::Tiles);
    match found {
        Some(found)
            if !has_narrow_corridors || found.1.reading == GridKind::Cells && !wants_tiles =>
        {
            Ok(found)
        }
        _ if wants_tiles
            || (has_narrow_corridors || is_sharp && is_small) && !inked.is_hatched() =>
        {
            Ok((inked, tiles::a_pixel_each(inked)?))
        }
        _ => bail!(
            "no even grid of squares explains the picture. Photographs, tilted scans, uneven or \
             hatched walls and mazes of other shapes cannot be read; crop it to the maze, or type it as text"
        ),
    }
}

/// A grid that is fine enough fits anything, the arrows beside a maze too. So a reading with an
/// open side gives way to a coarser one of most of the same area.
fn best_crop<'a>(
    inked: CroppedView<'a>,
    progress: &Progress,
) -> Result<Option<(CroppedView<'a>, Drawing)>> {
    let area = |view: CroppedView| view.size[0] * view.size[1];
    let pixels_per_square =
        |view: CroppedView, drawing: &Drawing| area(view) as f64 / drawing.squares.len() as f64;
    let mut best: Option<(CroppedView, Drawing)> = None;
    for (view, tried) in inked.crops().zip(1..) {
        progress.report(tried, 13)?;
        let is_most_of = |wider: CroppedView| (area(wider) / 2..area(wider)).contains(&area(view));
        if best.as_ref().is_some_and(|(wider, _)| !is_most_of(*wider)) {
            continue;
        }
        let drawing = match thin::read(view)? {
            Some(drawing) if drawing.reading == GridKind::Cells => Some(drawing),
            walled => tiles::read(view)?.or(walled),
        };
        let is_coarser = |drawing: &Drawing| {
            best.as_ref().is_none_or(|(wider, fine)| {
                pixels_per_square(view, drawing) > 1.5 * pixels_per_square(*wider, fine)
            })
        };
        // An arrow or a caption can touch a maze, but so can the rest of it.
        let is_whole = |it: &Drawing| is_walled(it) && it.gaps() <= 2 || !view.cuts_through_ink();
        // Uneven tiles of a few pixels would fit any thin lines.
        let is_tracing = |it: &Drawing| {
            it.reading == GridKind::Tiles
                && pixels_per_square(view, it) < 16.0
                && !view.size[0].is_multiple_of(it.width)
                && 4 * it.open_squares(it.places()) > 3 * it.squares.len()
        };
        match drawing.filter(|it| is_coarser(it) && is_whole(it) && !is_tracing(it)) {
            Some(drawing) if is_walled(&drawing) => return Ok(Some((view, drawing))),
            Some(drawing) => best = Some((view, drawing)),
            None => {}
        }
    }
    Ok(best)
}

/// What was cut off, and where the pixels leave the size of a square open.
fn doubts(view: CroppedView, inked: CroppedView, drawing: &Drawing) -> Vec<Message> {
    let mut doubts = Vec::new();
    let is_cells = drawing.reading == GridKind::Cells;
    // A margin of less than a cell cannot hide a row of cells.
    let harmless = if is_cells { 2 * view.size[0] / (drawing.width - 1) } else { 1 };
    let cuts_ink = view.size[0] < inked.size[0] || view.size[1] < inked.size[1];
    if view.widest_margin() >= harmless || cuts_ink {
        let [left, top] = view.corner;
        let [right, bottom] = [0, 1].map(|axis| view.corner[axis] + view.size[axis] - 1);
        let rest = if cuts_ink { "what is drawn around that" } else { "the margin" };
        doubts.push(format!(
            "the maze is read from pixel {left},{top} to {right},{bottom}, and {rest} is left out"
        ));
    }
    let cells = [drawing.width / 2, drawing.height / 2];
    if is_cells && drawing.inner_walls() < 12 {
        let how_many = if cells == [1, 1] { "no inner wall shows" } else { "few inner walls show" };
        doubts.push(format!(
            "{how_many} the size of a cell, so there may be more cells than are read"
        ));
    }
    if is_cells && view.inked_share() > 0.55 {
        doubts.push(
            "its walls are thicker than its corridors, so check the number of cells".to_owned(),
        );
    }
    if !is_cells && view.size[0] == drawing.width && !view.has_single_pixels(true) {
        doubts.push("each pixel is read as a tile".to_owned());
    }
    doubts.into_iter().map(Message::new).collect()
}

/// Whether each of the four sides is nearly all wall.
fn is_walled(drawing: &Drawing) -> bool {
    let (width, height) = (drawing.width, drawing.height);
    let across = |y| 4 * drawing.open_squares((0..width).map(|x| (x, y))) < width;
    let down = |x| 4 * drawing.open_squares((0..height).map(|y| (x, y))) < height;
    across(0) && across(height - 1) && down(0) && down(width - 1)
}

/// Whether its walls turn only on two grids that are half a cell apart, as a maze's walls and its
/// solution do when they are read at twice their size.
fn is_two_grids(drawing: &Drawing) -> bool {
    // By whether the row and the column of their post are odd.
    let mut turns = [[0; 2]; 2];
    for (x, y) in drawing.places().filter(|&(x, y)| (x | y) % 2 == 0) {
        let is_wall = |place| drawing.get(place).is_some() && drawing.is_wall(place);
        let is_across = is_wall((x.wrapping_sub(1), y)) || is_wall((x + 1, y));
        let is_down = is_wall((x, y.wrapping_sub(1))) || is_wall((x, y + 1));
        turns[y / 2 % 2][x / 2 % 2] += usize::from(is_across && is_down);
    }
    let holds_nearly_all = |[one, other]: [usize; 2], [stray, more]: [usize; 2]| {
        one.min(other) >= 3 && one + other >= 30 && 15 * (stray + more) <= one + other
    };
    let (alike, mixed) = ([turns[0][0], turns[1][1]], [turns[0][1], turns[1][0]]);
    holds_nearly_all(alike, mixed) || holds_nearly_all(mixed, alike)
}
