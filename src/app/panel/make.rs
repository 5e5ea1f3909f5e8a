//! Make: the recipe.

use bevy_egui::egui::{CollapsingHeader, Ui};

use super::dialogs::Purpose;
use super::widgets::{self, Choice, caption, choose, field, named_choices, percent};
use super::{Desk, looks};
use crate::app::model::loading::with_mask;
use crate::app::model::order::Order;
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::generate::Mask;
use crate::names::Named;
use crate::{Algorithm, Recipe, Shape};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let mut recipe = Recipe::clone(&desk.draft);
    algorithm(ui, &mut recipe);
    size(ui, desk, &mut recipe);
    widgets::speed(ui, desk);
    let wants_new = widgets::main_button(
        ui,
        "New maze",
        "Grow another, with a fresh seed unless it is locked (N)",
    );
    looks::show(ui, desk);
    ui.add_space(4.0);
    CollapsingHeader::new("More: seed, shape, loops…")
        .show_unindented(ui, |ui| {
            seed(ui, desk, &mut recipe);
            shape_and_mask(ui, desk, &mut recipe);
            features(ui, desk, &mut recipe);
        })
        .header_response
        .on_hover_text("Seed, shape, mask, loops, slow ground, ends and difficulty");
    if recipe != **desk.draft {
        let keeps_ends = recipe.clone().algorithm(desk.draft.algorithm) == **desk.draft;
        desk.order(Order::Make(Recipe {
            fixed_ends: if keeps_ends { recipe.fixed_ends } else { [None; 2] },
            ..recipe
        }));
    }
    if wants_new {
        desk.order(Order::NewMaze);
    }
}

fn algorithm(ui: &mut Ui, recipe: &mut Recipe) {
    caption(ui, "Algorithm");
    let choices = Algorithm::ALL.iter().map(|&algorithm| {
        Choice::new(algorithm, algorithm.about().title, algorithm.about().summary)
            .unless(recipe.clone().algorithm(algorithm).misfit())
    });
    recipe.algorithm = choose(
        ui,
        "How the maze is carved. Changing it keeps the seed.",
        &recipe.algorithm,
        choices,
    )
    .unwrap_or(recipe.algorithm);
    if recipe.algorithm.entry().slow {
        widgets::hint(ui, "Slow by nature: the last few cells take most of the steps.");
    }
    if recipe.algorithm == Algorithm::GrowingTree {
        caption(ui, "From the newest cell to a random one");
        recipe.branching = percent(ui, "How often it grows from a random cell", recipe.branching)
            .unwrap_or(recipe.branching);
    }
}

fn size(ui: &mut Ui, desk: &mut Desk, recipe: &mut Recipe) {
    let is_circle = recipe.shape == Shape::Circle;
    caption(ui, if is_circle { "Rings" } else { "Size" });
    let mut side = |ui: &mut Ui, tip, value: &mut u32| {
        if let Some(text) = field(ui, tip, &value.to_string(), 56.0) {
            match text.parse() {
                Ok(cells) => *value = cells,
                Err(_) => desk.notices.fail(&Error::invalid(format!(
                    "{text:?} is not a size; give a whole number from 1 to {}",
                    crate::limits::WINDOW_SIDE
                ))),
            }
        }
    };
    ui.horizontal(|ui| {
        if !is_circle {
            side(ui, "The width in cells, up to 4096. Enter applies it.", &mut recipe.width);
            ui.label("×");
        }
        side(
            ui,
            if is_circle {
                "The rings, with the centre"
            } else {
                "The height in cells, up to 4096. Enter applies it."
            },
            &mut recipe.height,
        );
        if !is_circle {
            ui.weak("cells");
        }
    });
}

fn seed(ui: &mut Ui, desk: &mut Desk, recipe: &mut Recipe) {
    caption(ui, "Seed");
    ui.horizontal(|ui| {
        if let Some(text) = field(
            ui,
            "The same seed and settings give the same maze",
            &recipe.seed.to_string(),
            ui.available_width() - 72.0,
        ) {
            match text.parse() {
                Ok(seed) => (recipe.seed, desk.options.seed_locked) = (seed, true),
                Err(_) => desk.notices.fail(&Error::invalid(format!(
                    "{text:?} is not a seed; give a whole number from 0 to {}",
                    u64::MAX
                ))),
            }
        }
        ui.checkbox(&mut desk.options.seed_locked, "Lock")
            .on_hover_text("Keep this seed for New maze");
    });
}

#[derive(PartialEq)]
enum MaskChoice {
    Use(Option<Mask>),
    FromFile,
}

fn shape_and_mask(ui: &mut Ui, desk: &mut Desk, recipe: &mut Recipe) {
    caption(ui, "Shape");
    if let Some(shape) = choose(ui, "The shape of the cells", &recipe.shape, named_choices()) {
        let mask = recipe.mask.take().filter(|_| shape != Shape::Circle);
        *recipe = with_mask(&recipe.clone().shape(shape), mask);
    }
    caption(ui, "Mask");
    let masks = widgets::masks(recipe);
    let choices = [Choice::new(MaskChoice::Use(None), "none", "")]
        .into_iter()
        .chain(masks.map(|mask| Choice::new(MaskChoice::Use(Some(mask.clone())), mask.name(), "")))
        .chain([Choice::new(
            MaskChoice::FromFile,
            "from a file…",
            "A picture or a text file: dark or # is where the maze goes",
        )]);
    let is_circle = recipe.shape == Shape::Circle;
    let tip = if is_circle {
        "A mask fits square, hex and triangle grids, not circles"
    } else {
        "The maze's outline"
    };
    match ui
        .add_enabled_ui(!is_circle, |ui| {
            choose(ui, tip, &MaskChoice::Use(recipe.mask.clone()), choices)
        })
        .inner
    {
        Some(MaskChoice::Use(mask)) => *recipe = with_mask(recipe, mask),
        Some(MaskChoice::FromFile) => desk.dialogs.pick(Purpose::Mask),
        None => {}
    }
}

fn features(ui: &mut Ui, desk: &mut Desk, recipe: &mut Recipe) {
    caption(ui, "Loops");
    recipe.loops =
        percent(ui, "The share of dead ends to open, so that solvers have choices", recipe.loops)
            .unwrap_or(recipe.loops);
    caption(ui, "Slow ground");
    recipe.terrain = percent(ui, "The share of cells that cost 5 to enter", recipe.terrain)
        .unwrap_or(recipe.terrain);
    caption(ui, "Ends");
    recipe.ends = choose(ui, "Where the start and the goal go", &recipe.ends, named_choices())
        .unwrap_or(recipe.ends);
    caption(ui, "Difficulty");
    let levels = Difficulty::ALL.iter().map(|&level| Choice::new(Some(level), level, ""));
    let choices = [Choice::new(None, "any", "")].into_iter().chain(levels);
    if let Some(level) = choose(
        ui,
        "New maze picks an easy or a hard one among several seeds",
        &desk.options.difficulty,
        choices,
    ) {
        (desk.options.difficulty, desk.options.seed_locked) = (level, false);
        desk.order(Order::NewMaze);
    }
}
