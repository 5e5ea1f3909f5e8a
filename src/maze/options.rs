//! The table of a recipe's options, which flags, links, plans, `json` and the panel all read.

use super::{Algorithm, Ends, Layout, Mask, Movement, Recipe, Shape, Starts};
use crate::error::{Result, bail, invalid, over_limit};
use crate::limits;
use crate::names::Named;

/// Each option is in one group, and each command takes some groups. Help lists them in this order.
pub(crate) mod group {
    pub(crate) const BASICS: u8 = 1;
    pub(crate) const TUNING: u8 = 2;
    pub(crate) const ENDS: u8 = 4;
    pub(crate) const POINTS: u8 = 8;
    pub(crate) const OUTLINE: u8 = 16;
    pub(crate) const DUNGEON: u8 = 32;
    pub(crate) const TILES: u8 = 64;
    pub(crate) const MOVES: u8 = 128;
}

/// Of a dungeon that has a layout or a drawn room, and no count.
pub(crate) const USUAL_ROOMS: u32 = 6;

/// What an option takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Percent,
    /// A count from 0 to this.
    Count(u32),
    Cost,
    Level,
    /// A flag with no value, which is kept as `true`.
    Switch,
    Tiles,
    Seed,
    Size,
    Point,
    /// One of a list of names. The text is the placeholder in help.
    Name(&'static str, fn() -> Vec<&'static str>),
    /// The caller opens it, since it can be a file.
    Mask,
}

impl Kind {
    pub(crate) const ON: &str = "true";
}

/// Reads and writes an option's place in a recipe, as text.
type Field = (fn(&Recipe) -> Option<String>, fn(&mut Recipe, &str) -> Result<()>);

#[derive(Debug)]
pub(crate) struct RecipeOption {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) group: u8,
    pub(crate) kind: Kind,
    field: Field,
}

macro_rules! field {
    ($($path:ident).+) => {(
        |recipe| Some(recipe.$($path).+.to_string()),
        |recipe, text| text.parse().map(|it| recipe.$($path).+ = it).map_err(|it| invalid!("{it}")),
    )};
    (end $index:literal) => {(
        |recipe| recipe.fixed_ends[$index].map(|point| point.to_string()),
        |recipe, text| text.parse().map(|point| recipe.fixed_ends[$index] = Some(point)),
    )};
    (reveals = $reveals:literal) => {(
        |it| it.mask.as_ref().filter(|_| it.reveals.eq(&$reveals)).map(|it| it.name().into()),
        |recipe, _| {
            recipe.reveals = $reveals;
            Ok(())
        },
    )};
}

/// Defines a constant for each option, whose comment is its help, and `ALL`.
macro_rules! options {
    ($($(#[doc = $help:literal])+ $id:ident = $name:literal, $group:ident, $kind:expr, $field:expr;)*) => {
        $(pub(crate) const $id: &RecipeOption = &RecipeOption {
            name: $name,
            help: concat!($($help),+).trim_ascii_start(),
            group: group::$group,
            kind: $kind,
            field: $field,
        };)*
        /// In the order in which a recipe is printed.
        pub(crate) const ALL: &[&RecipeOption] = &[$($id),*];
    };
}

options! {
    /// The generator
    ALGORITHM = "algorithm", BASICS, Kind::Name("NAME", Algorithm::all_names), field!(algorithm);
    /// Width and height in cells, or one number for both; for a circle, the rings
    SIZE = "size", BASICS, Kind::Size, (
        |recipe| Some(recipe.size_flag()),
        |recipe, text| Recipe::parse_size(text).map(|size| (recipe.width, recipe.height) = size),
    );
    /// The same seed gives the same maze [default: a random one]
    SEED = "seed", BASICS, Kind::Seed, field!(seed);
    /// The shape of the cells
    SHAPE = "shape", OUTLINE, Kind::Name("SHAPE", Shape::all_names), field!(shape);
    /// The outline: a picture, a text file where # is maze, text:WORDS, capitals:WORDS, or one of {outlines}
    MASK = "mask", OUTLINE, Kind::Mask, field!(reveals = false);
    /// A picture or a word that the solution fills once it is shaded; it takes what --mask takes
    REVEAL = "reveal", OUTLINE, Kind::Mask, field!(reveals = true);
    /// A maze of this level, from 1 to 10, or easy, medium or hard. It sets the size too, unless that is given
    DIFFICULTY = "difficulty", OUTLINE, Kind::Level, (
        |recipe| recipe.level.map(|level| level.to_string()),
        |recipe, text| text.parse().map(|level| recipe.level = Some(level)),
    );
    /// How often passages cross over and under each other; at 100, as often as they can
    WEAVE = "weave", BASICS, Kind::Percent, field!(weave);
    /// For growing-tree: how often it grows from a random cell and not the newest
    BRANCHING = "branching", TUNING, Kind::Percent, field!(branching);
    /// For wilson: where each walk begins [default: random if the window picks the seed, else ordered]
    STARTS = "starts", TUNING, Kind::Name("ORDER", Starts::all_names), field!(starts);
    /// The share of dead ends to open into loops
    LOOPS = "loops", BASICS, Kind::Percent, field!(loops);
    /// The share of cells that are slow ground, which costs 5 to enter
    TERRAIN = "terrain", BASICS, Kind::Percent, field!(terrain);
    /// With --terrain: hills whose costs run up to this, at most 9
    MAX_COST = "max-cost", BASICS, Kind::Cost, (
        |recipe| recipe.max_cost.map(|cost| cost.to_string()),
        |recipe, text| text.parse().map(|it| recipe.max_cost = Some(it)).map_err(|it| invalid!("{it}")),
    );
    /// How many rooms
    ROOMS = "rooms", DUNGEON, Kind::Count(limits::ROOMS), field!(dungeon.rooms);
    /// Rooms and corridors, caves, or rooms that are cleared in a maze
    LAYOUT = "layout", DUNGEON, Kind::Name("KIND", Layout::all_names), field!(dungeon.layout);
    /// The share of dead ends to fill in; at 100 only those with an end or an item are left
    PRUNE = "prune", DUNGEON, Kind::Percent, field!(dungeon.prune);
    /// Locked doors on the way to the goal, each with its key before it
    KEYS = "keys", DUNGEON, Kind::Count(limits::KEYS), field!(dungeon.keys);
    /// Treasure, in rooms and far dead ends
    TREASURE = "treasure", DUNGEON, Kind::Count(limits::TREASURE), field!(dungeon.treasure);
    /// The width of passages, where walls are whole squares
    CORRIDOR = "corridor", TILES, Kind::Tiles, field!(corridor);
    /// Where the start and the goal go [default: random in the window, else border]
    ENDS = "ends", ENDS, Kind::Name("WHERE", Ends::all_names), field!(ends);
    /// The start, counted from 0,0 at the top left
    FROM = "from", POINTS, Kind::Point, field!(end 0);
    /// The goal
    TO = "to", POINTS, Kind::Point, field!(end 1);
    /// Diagonals, for which one way round the corner is enough
    CUT_CORNERS = "cut-corners", MOVES, Kind::Switch, (
        |recipe| (recipe.movement == Movement::CuttingCorners).then(|| Kind::ON.to_owned()),
        |recipe, _| Movement::of(8, true).map(|it| recipe.movement = it),
    );
    /// On squares; a diagonal costs √2, and needs both ways round its corner [default: 8 for a Moving AI map, else 4]
    MOVES = "moves", MOVES, Kind::Name("COUNT", || vec!["4", "8"]), (
        |recipe| Some(recipe.movement.count().to_string()),
        |recipe, text| {
            let cuts_corners = recipe.movement == Movement::CuttingCorners;
            Movement::of(text.parse().unwrap_or(0), cuts_corners).map(|it| recipe.movement = it)
        },
    );
}

impl PartialEq for RecipeOption {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl RecipeOption {
    /// Its help, without any remark on its default.
    pub(crate) fn summary(&self) -> &'static str {
        self.help.split(" [").next().unwrap_or_default()
    }

    pub(crate) fn get(&self, recipe: &Recipe) -> Option<String> {
        (self.field.0)(recipe)
    }

    pub(crate) fn default(&self) -> Option<String> {
        self.get(&Recipe::new(0, 0))
    }

    /// Its value, unless that is the default.
    pub(crate) fn changed(&self, recipe: &Recipe) -> Option<String> {
        self.get(recipe).filter(|value| Some(value) != self.default().as_ref())
    }

    pub(crate) fn set(&self, recipe: &mut Recipe, text: &str) -> Result<()> {
        let text = text.trim();
        let digits = text.strip_suffix('%').filter(|_| matches!(self.kind, Kind::Percent));
        let text = digits.unwrap_or(text);
        let is_in = |least, most| text.parse().is_ok_and(|it: u64| (least..=most).contains(&it));
        match self.kind {
            Kind::Percent if !is_in(0, 100) => {
                bail!("a percentage is a whole number from 0 to 100")
            }
            Kind::Count(_) if !is_in(0, u32::MAX.into()) => {
                bail!("an amount is a whole number from 0 up")
            }
            Kind::Cost if !is_in(1, limits::COST.into()) => {
                bail!("a cost is a whole number from 1 to {}", limits::COST)
            }
            Kind::Switch if text != Kind::ON => bail!("{} can only be {}", self.name, Kind::ON),
            Kind::Tiles if !is_in(1, limits::CORRIDOR.into()) => {
                bail!("a corridor is from 1 to {} tiles wide", limits::CORRIDOR)
            }
            Kind::Seed if !is_in(0, u64::MAX) => {
                bail!("a seed is a whole number from 0 to {}", u64::MAX)
            }
            _ => (self.field.1)(recipe, text),
        }
    }

    /// Refuses a number that is out of its range, or that the recipe's shape cannot take.
    pub(crate) fn check(&self, recipe: &Recipe) -> Result<()> {
        let (name, shape) = (self.name, recipe.woven_shape());
        match (self.kind, self.get(recipe).and_then(|text| text.parse::<u32>().ok())) {
            (Kind::Percent, Some(percent @ 101..)) => {
                bail!("{name} is a percentage from 0 to 100, not {percent}")
            }
            (Kind::Cost, Some(cost)) if !(1..=limits::COST.into()).contains(&cost) => {
                bail!("{name} is from 1 to {}, not {cost}", limits::COST)
            }
            (Kind::Level, Some(level @ (0 | 11..))) => {
                bail!("a level is from 1 to 10, not {level}")
            }
            (_, Some(1..)) if self == WEAVE && shape != Shape::Weave => {
                bail!("a weave needs square cells, and not the {shape} shape")
            }
            (Kind::Count(most), Some(count)) if count > most => {
                Err(over_limit!("{name} is from 0 to {most}, not {count}"))
            }
            (_, Some(1..)) if self.group == group::DUNGEON && shape != Shape::Square => {
                bail!("{name} is for dungeons, which have square cells and not the {shape} shape")
            }
            _ => Ok(()),
        }
    }
}

/// The options that flags, a link or a line of a plan have given.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenOptions(Vec<(&'static RecipeOption, String)>);

impl GivenOptions {
    pub(crate) fn add(&mut self, option: &'static RecipeOption, text: &str) -> Result<()> {
        option.set(&mut Recipe::new(0, 0), text).map(|()| self.0.push((option, text.to_owned())))
    }

    pub(crate) fn and(mut self, more: &Self) -> Self {
        self.0.extend_from_slice(&more.0);
        self
    }

    pub(crate) fn has(&self, option: &RecipeOption) -> bool {
        self.0.iter().any(|given| given.0 == option)
    }

    /// The moves, if either of their options was given.
    pub(crate) fn movement(&self) -> Option<Movement> {
        (self.has(MOVES) || self.has(CUT_CORNERS)).then(|| self.over(Recipe::new(0, 0)).movement)
    }

    /// `recipe`, with these options in place of its own.
    pub(crate) fn over(&self, mut recipe: Recipe) -> Recipe {
        for (option, text) in &self.0 {
            option.set(&mut recipe, text).expect("it was checked when it was added");
        }
        recipe
    }

    /// Settles the defaults that depend on other options. `base` has the mask, opened, and the
    /// caller's own defaults. `default_size` suits the caller's screen or page.
    pub(crate) fn settle(
        &self,
        base: Recipe,
        default_size: impl FnOnce(Shape, Option<&Mask>) -> (u32, u32),
    ) -> Recipe {
        let mut recipe = self.over(base);
        if !self.has(SIZE) {
            (recipe.width, recipe.height) = match recipe.mask.as_ref() {
                Some(hidden) if recipe.reveals => {
                    hidden.fitting_size(recipe.shape, recipe.fewest_cells() as u32)
                }
                mask => default_size(recipe.shape, mask),
            };
            recipe = recipe.sized_for_level(Recipe::PAGE_PROPORTION);
        }
        if !self.has(ROOMS) && (self.has(LAYOUT) || !recipe.drawn_rooms.is_empty()) {
            recipe.dungeon.rooms = USUAL_ROOMS.max(recipe.drawn_rooms.len() as u32);
        }
        if recipe.shape == Shape::Circle {
            recipe.width = recipe.height;
        }
        if !self.has(ENDS) && (recipe.reveals || recipe.usual_ends() != Ends::default()) {
            recipe.ends = recipe.usual_ends();
        }
        recipe
    }
}
