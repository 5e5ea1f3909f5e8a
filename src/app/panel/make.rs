//! Make: the recipe.

use std::str::FromStr;

use super::dialogs::state::Purpose;
use super::prelude::*;
use super::{looks, shapes};
use crate::error::invalid;
use crate::import::capitals::legible_mask;
use crate::import::{StripSource, open_mask};
use crate::limits;
use crate::maze::{Algorithm, DungeonRecipe, Level, Mask, Outline, Recipe, Shape, Starts, options};
use crate::tiles::Look;
use crate::workbench::{with_mask, without_misfits};

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let mut recipe = app.draft.clone();
    algorithm(ui, app, &mut recipe);
    size(ui, app, &mut recipe);
    app.options.size_chosen |= (recipe.width, recipe.height) != (app.draft.width, app.draft.height);
    speed(ui, app);
    let wants_new =
        main_button(ui, "New maze", "Grow another, with a fresh seed unless it is locked (N)");
    shapes::show(ui, &mut recipe);
    looks::show(ui, app);
    ui.add_space(4.0);
    let more = egui::CollapsingHeader::new("More: seed, mask, rooms…").show_unindented(ui, |ui| {
        seed(ui, app, &mut recipe);
        mask(ui, app, &mut recipe);
        features(ui, app, &mut recipe);
        if recipe.woven_shape() == Shape::Square && !recipe.reveals {
            dungeon(ui, app, &mut recipe);
        }
    });
    more.header_response
        .on_hover_text("Seed, mask, loops, slow ground, ends, difficulty, weaves and dungeons");

    if recipe != *app.draft {
        if recipe.clone().algorithm(app.draft.algorithm) != *app.draft {
            recipe.fixed_ends = [None; 2];
        }
        app.send(Request::Load(Load::Recipe(recipe)));
    }
    if wants_new {
        app.send(Request::Load(Load::New(None)));
    }
}

fn algorithm(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    caption(ui, "Algorithm");
    let choice = |&algorithm: &Algorithm| {
        Choice::new(algorithm, algorithm.about().title, algorithm.about().summary)
            .unless(recipe.clone().algorithm(algorithm).misfit())
    };
    let choices: Vec<_> = Algorithm::ALL.iter().map(choice).collect();
    let tip = "How the maze is carved. Changing it keeps the seed.";
    if recipe.reveals {
        return hint(ui, "A hidden picture has a generator of its own.");
    }
    choose(ui, ("Algorithm", tip), &mut recipe.algorithm, choices);
    if recipe.algorithm.entry().slow {
        hint(ui, "Slow by nature: the last few cells take most of the steps.");
    }
    if recipe.algorithm == Algorithm::GrowingTree {
        let label = "From the newest cell to a random one";
        percent(ui, app, (label, options::BRANCHING.help), &mut recipe.branching);
    }
}

/// The number that was typed, or else `None` and a notice.
fn parsed<T: FromStr>(text: &str, what: &str, range: &str, app: &mut PanelContext) -> Option<T> {
    let error = invalid!("{text:?} is not a {what}; give a whole number from {range}");
    text.parse().inspect_err(|_| app.notices.error(&error)).ok()
}

fn size(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    let is_circle = recipe.shape == Shape::Circle;
    caption(ui, if is_circle { "Rings" } else { "Size" });
    let range = format!("1 to {}", limits::WINDOW_SIDE);
    let mut side = |ui: &mut Ui, label, value: &mut u32| {
        let tip = format!("{label}, from {range}. Enter applies it.");
        let text = field(ui, (label, &tip), &value.to_string(), 56.0);
        *value = text.and_then(|text| parsed(&text, "size", &range, app)).unwrap_or(*value);
    };
    ui.horizontal(|ui| {
        if is_circle {
            return side(ui, "Rings", &mut recipe.height);
        }
        side(ui, "Width", &mut recipe.width);
        ui.label("×");
        side(ui, "Height", &mut recipe.height);
        ui.weak("cells");
    });
}

fn seed(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    caption(ui, "Seed");
    ui.horizontal(|ui| {
        let tip = options::SEED.summary();
        let text = field(ui, ("Seed", tip), &recipe.seed.to_string(), ui.available_width() - 72.0);
        let range = format!("0 to {}", u64::MAX);
        if let Some(seed) = text.and_then(|text| parsed(&text, "seed", &range, app)) {
            (recipe.seed, app.options.seed_locked) = (seed, true);
            // A seed that is given makes the same maze here as on the command line.
            if app.options.picks_starts {
                recipe.starts = Starts::default();
            }
        }
        checkbox(ui, &mut app.options.seed_locked, "Lock", "Keep this seed for New maze");
    });
    if recipe.algorithm == Algorithm::Wilson && !recipe.reveals {
        caption(ui, "Where the walks start");
        app.options.picks_starts &=
            !choose(ui, ("Starts", options::STARTS.summary()), &mut recipe.starts, named_choices());
    }
}

#[derive(PartialEq)]
enum MaskChoice {
    Use(Option<Mask>),
    Words,
    FromFile,
}

fn mask(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    caption(ui, "Mask");
    let from_file = "Clip art, a silhouette, or a text file where # is maze";
    let own = recipe.mask.clone().filter(|mask| matches!(mask, Mask::Bitmap { .. }));
    let masks = Outline::ALL.iter().map(|&outline| Mask::BuiltIn(outline)).chain(own);
    let mut choices = vec![Choice::new(MaskChoice::Use(None), "none", "")];
    choices.extend(
        masks.map(|it| Choice::new(MaskChoice::Use(Some(it.clone())), it.short_name(), "")),
    );
    let words = "A maze in the shape of its letters";
    choices.push(Choice::new(MaskChoice::Words, "a name or a word…", words));
    choices.push(Choice::new(MaskChoice::FromFile, "from a file…", from_file));
    let tip = "The maze's outline. It fits square, hex and triangle grids, not circles.";
    let mut chosen = MaskChoice::Use(recipe.mask.clone());
    let list = |ui: &mut Ui| choose(ui, ("Mask", tip), &mut chosen, choices);
    if ui.add_enabled_ui(recipe.shape != Shape::Circle, list).inner {
        match chosen {
            MaskChoice::Use(mask) => *recipe = with_mask(recipe, mask),
            MaskChoice::Words => {
                use_words("Maze", app, recipe);
                focus_field(ui, "Words");
            }
            MaskChoice::FromFile => app.dialogs.pick(Purpose::Mask),
        }
    }
    if let Some(words) = recipe.mask.as_ref().and_then(|mask| Mask::words_in(mask.name()))
        && let Some(typed) = field(ui, ("Words", "Enter applies them"), words, ui.available_width())
    {
        use_words(&typed, app, recipe);
    }
    reading(ui, app, recipe);
    let tip = "An ordinary rectangle, whose solution fills the mask";
    if recipe.mask.is_some()
        && recipe.shape == Shape::Square
        && checkbox(ui, &mut recipe.reveals, "Hide it in the solution", tip)
    {
        *recipe = with_mask(recipe, recipe.mask.clone());
    }
}

/// Offers other ways to read the picture that the mask came from.
fn reading(ui: &mut Ui, app: &mut PanelContext, recipe: &Recipe) {
    let name = recipe.mask.as_ref().map_or("", Mask::name);
    let file = app.view.loading.mask_file.clone().filter(|file| file.name() == Mask::bare(name));
    let mut prefix = Mask::prefixes(name).into_iter().find(|&it| it != Mask::TRIM).unwrap_or("");
    let choices = [
        Choice::new("", "the figure", "A silhouette keeps its holes"),
        Choice::new(Mask::FILL, "all within its outline", "With no holes"),
        Choice::new(Mask::DARK, "only the dark parts", ""),
    ];
    if let Some(file) = file
        && choose(ui, ("Reading", "What the maze takes of the picture"), &mut prefix, choices)
    {
        app.send(Request::Load(Load::Mask(file, prefix)));
    }
}

fn use_words(words: &str, app: &mut PanelContext, recipe: &mut Recipe) {
    match open_mask(legible_mask(words, false).as_ref()) {
        Ok(mask) => *recipe = with_mask(recipe, Some(mask)),
        Err(error) => app.notices.error(&error),
    }
}

fn features(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    if !recipe.reveals {
        percent(ui, app, ("Loops", options::LOOPS.help), &mut recipe.loops);
    }
    percent(ui, app, ("Slow ground", options::TERRAIN.help), &mut recipe.terrain);
    if recipe.terrain > 0 {
        let costs = (2..=limits::COST)
            .map(|cost| Choice::new(Some(cost), format!("hills, up to {cost}"), ""));
        let choices = [Choice::new(None, "all costs 5", "")].into_iter().chain(costs);
        choose(ui, ("Costs", options::MAX_COST.summary()), &mut recipe.max_cost, choices);
    }
    caption(ui, "Ends");
    choose(ui, ("Ends", options::ENDS.summary()), &mut recipe.ends, named_choices());

    caption(ui, "Difficulty");
    let levels =
        Level::ALL.map(|level| Choice::new(Some(Level(level)), format!("level {level}"), ""));
    let choices = [Choice::new(None, "as it is carved", "")].into_iter().chain(levels);
    let tip = "From 1 for small children to 10 for adults. It sets the size too, unless you have.";
    choose(ui, ("Difficulty", tip), &mut recipe.level, choices);
    if recipe.shape == Shape::Square && !recipe.reveals {
        let weave = recipe.weave;
        percent(ui, app, ("Weave", options::WEAVE.help), &mut recipe.weave);
        if recipe.weave != weave {
            *recipe = without_misfits(recipe.clone());
        }
    }
}

fn dungeon(ui: &mut Ui, app: &mut PanelContext, recipe: &mut Recipe) {
    caption(ui, "Dungeon");
    let mut corridor = recipe.corridor.into();
    let DungeonRecipe { rooms, keys, treasure, .. } = &mut recipe.dungeon;
    for (label, tip, value, range) in [
        ("Rooms", options::ROOMS.help, rooms, 0..=limits::ROOMS),
        ("Keys", options::KEYS.help, keys, 0..=limits::KEYS),
        ("Treasure", options::TREASURE.help, treasure, 0..=limits::TREASURE),
        ("Corridor width", options::CORRIDOR.help, &mut corridor, 1..=limits::CORRIDOR.into()),
    ] {
        ui.horizontal(|ui| {
            let text = field(ui, (label, tip), &value.to_string(), 42.0);
            let words = format!("{} to {}", range.start(), range.end());
            let typed = text.and_then(|text| parsed(&text, "count", &words, app));
            *value = typed.map_or(*value, |typed: u32| typed.clamp(*range.start(), *range.end()));
            ui.label(label);
        });
    }
    if std::mem::replace(&mut recipe.corridor, corridor as u8) < recipe.corridor
        && !app.tiles.strip.is_floor_and_wall()
    {
        app.tile_loader.load(StripSource::BuiltIn(Look::Bricks));
    }
    if recipe.dungeon.rooms > 0 {
        choose(ui, ("Layout", options::LAYOUT.help), &mut recipe.dungeon.layout, named_choices());
    }
    if recipe.layout_about().is_none() {
        recipe.drawn_rooms.clear();
        return percent(
            ui,
            app,
            ("Prune dead ends", options::PRUNE.help),
            &mut recipe.dungeon.prune,
        );
    }
    if button(ui, true, "Add a drawn room…", "A text file, with . for floor and # for rock") {
        app.dialogs.pick(Purpose::Room);
    }
    if !recipe.drawn_rooms.is_empty() && button(ui, true, "No drawn rooms", "Take them all out") {
        recipe.drawn_rooms.clear();
    }
}

/// A slider that changes its value only when it is let go, since each change makes a maze.
fn percent(ui: &mut Ui, app: &mut PanelContext, (label, tip): (&str, &str), value: &mut u8) {
    caption(ui, label);
    let id = ui.id().with(label);
    let mut shown = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(*value);
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - 62.0).max(30.0);
        let slider = egui::Slider::new(&mut shown, 0..=100).show_value(false);
        let response = explained(named(ui.add(slider), label), tip);
        let text = field(ui, (label, tip), &format!("{shown}%"), 42.0);
        let typed = text.and_then(|text| {
            parsed(text.trim_end_matches([' ', '%']), "percentage", "0 to 100", app)
        });
        if response.is_pointer_button_down_on() || response.dragged() {
            ui.data_mut(|data| data.insert_temp(id, shown));
        } else {
            *value = shown;
        }
        *value = typed.unwrap_or(*value);
    });
}
