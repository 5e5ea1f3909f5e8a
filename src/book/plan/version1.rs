//! The migration from version 1, which held no mazes.
//!
//! A listed puzzle is made from its recipe, as is any puzzle with no stored maze. A section with a
//! `count` is filled here by the rules of that version. The fixtures pin the result, so whoever
//! changes a function that this file calls must first copy it here.

use super::picking::picked;
use crate::book::pages::check_count;
use crate::book::{Puzzle, Section, fit};
use crate::error::Result;
use crate::export::print::{Area, PageLayout, PageSize};
use crate::generate::{Random, Stream};
use crate::job::Progress;
use crate::maze::{Mask, Recipe};

/// The line of its preface that is no longer written, and is not the user's comment either.
pub(super) const PREFACE_LINE: &str = "\
# Each puzzle depends on its own line alone: move it, delete it, or change its seed for another maze.";

/// The cells of a puzzle at each level.
const CELLS: [f64; 10] = [30.0, 48.0, 80.0, 130.0, 200.0, 320.0, 500.0, 800.0, 1300.0, 2000.0];

pub(super) fn fill(
    section: &mut Section,
    count: u32,
    seed: u64,
    layout: &PageLayout,
    progress: &Progress,
) -> Result<()> {
    check_count(count as usize)?;
    let [first, last] = section.mix.levels.unwrap_or([3, 6]).map(f64::from);
    let kinds = fit::kinds(&Recipe::new(1, 1), &section.mix.shapes, &section.mix.masks);
    let room = room(layout.page.check()?, section.per_page);
    let mut seeds = Random::new(seed, Stream::Candidates);
    for (index, kind) in (0..count).zip(kinds.iter().cycle()) {
        progress.report(index.into(), count.into())?;
        let level = first + (last - first) * f64::from(index) / f64::from((count - 1).max(1));
        let [below, above] = [level.floor(), level.ceil()].map(|level| CELLS[level as usize - 1]);
        let cells = below + (above - below) * level.fract();
        let (cells, fewest) = match &kind.mask {
            None => (cells, 30.0),
            Some(Mask::BuiltIn(_)) => (cells / 0.65, 120.0),
            Some(mask) => (cells / 0.65, 320.0 * mask.elongation()),
        };
        let recipe = fit::Place::plain(room).sized(kind, cells, fewest).ends(kind.usual_ends());
        let maze = picked(&recipe, seeds.word(), &progress.quiet())?;
        section.puzzles.push(Puzzle::new(maze, format!("Level {}", level.round())));
    }
    Ok(())
}

/// The area that a maze had on its page, in millimetres.
fn room(page: PageSize, per_page: u32) -> Area {
    let whole = Area { left: 0.0, top: 0.0, width: page.width.into(), height: page.height.into() };
    let unit = whole.shorter_side() / 210.0;
    let mut body = whole.inset(4.0 + 10.0 * unit, 4.0 + 10.0 * unit);
    body.width -= 7.0 * unit;
    body.height -= 1.5 + 7.0 * unit;
    let mut area = body.split(per_page)[0];
    let heading = (area.shorter_side() * 0.02 + 2.2).min(area.shorter_side() * 0.08);
    area.take_top(heading * 1.3);
    let small_type = (heading * 0.4).max(2.0);
    let lines = (84.0 * small_type / area.width).ceil().max(2.0);
    area.take_bottom((lines * small_type * 1.3 * 1.001).min(area.height / 5.0));
    area.inset(0.0, heading * 0.45).inset(0.0, heading * 1.3)
}
