//! The settings of one puzzle.

use crate::app::panel::dialogs::layout::{list, row, switch};
use crate::app::panel::dialogs::print;
use crate::app::panel::prelude::*;
use crate::book::Puzzle;
use crate::maze::options::{GivenOptions, SIZE};
use crate::maze::{Level, Recipe};

/// Gives the recipe of another maze, if the user has asked for one.
pub(super) fn settings(ui: &mut Ui, puzzle: &mut Puzzle) -> Option<Recipe> {
    let before = (puzzle.style, puzzle.is_turned, puzzle.label.clone());
    let wanted = puzzle.recipe().and_then(|recipe| other_maze(ui, recipe));
    list(ui, ("Style", "How its walls are drawn"), &mut puzzle.style, named_choices());
    print::text(ui, ("Label", "Beside its number"), &mut puzzle.label);
    switch(ui, &mut puzzle.is_turned, "On its side", "Turn the maze by a quarter");
    puzzle.is_kept |= before != (puzzle.style, puzzle.is_turned, puzzle.label.clone());
    switch(ui, &mut puzzle.is_kept, "Keep", "It stays when its section gets new puzzles");
    wanted
}

fn other_maze(ui: &mut Ui, recipe: &Recipe) -> Option<Recipe> {
    let mut wanted = recipe.clone();
    let tip = ("Puzzle size", "In cells, as in 20x25. Enter applies it");
    let mut given = GivenOptions::default();
    if let Some(size) = row(ui, "Size", |ui| field(ui, tip, &recipe.size_flag(), 96.0))
        && given.add(SIZE, &size).is_ok()
    {
        wanted = Recipe { fixed_ends: [None; 2], ..given.over(wanted) };
    }
    if !recipe.reveals {
        let levels = Level::ALL.map(|level| Choice::new(Some(Level(level)), level, ""));
        let levels = [Choice::new(None, "any", "")].into_iter().chain(levels);
        list(ui, ("Level", "How hard it is at this size"), &mut wanted.level, levels);
    }
    (wanted != *recipe).then_some(wanted)
}
