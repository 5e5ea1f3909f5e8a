//! Describing a recipe as a label or a command.

use crate::maze::options::{
    self, ALGORITHM, BRANCHING, ENDS, Kind, LAYOUT, RecipeOption, SEED, SIZE, STARTS,
};
use crate::maze::{Algorithm, Mask, Recipe, Shape};

impl Recipe {
    /// As in `Wilson's 40x25, seed 7`.
    pub(crate) fn label(&self) -> String {
        let size = match self.woven_shape() {
            Shape::Square => self.size_flag(),
            Shape::Circle => format!("circle of {}", crate::names::counted(self.height, "ring")),
            shape => format!("{shape} {}", self.size_flag()),
        };
        let level = self.level.map(|level| format!(", level {level}")).unwrap_or_default();
        let about = self.layout_about().unwrap_or(self.generator().about);
        format!("{} {size}{level}, seed {}", about.title, self.seed)
    }

    /// The line that makes this maze again. Only squares can be printed as text.
    pub(crate) fn command(&self) -> String {
        let output = if self.woven_shape() == Shape::Square { "" } else { " -o maze.svg" };
        format!("mazewright generate {}{output}", self.flags())
    }

    /// The recipe for other people's eyes, which names no folder.
    pub(crate) fn without_folders(&self) -> Self {
        let (mut recipe, short) = (self.clone(), self.mask.as_ref().map(Mask::short_name));
        if let (Some(Mask::Bitmap { name, .. }), Some(short)) = (&mut recipe.mask, short) {
            *name = short;
        }
        for room in &mut recipe.drawn_rooms {
            room.name = room.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        }
        recipe
    }

    /// The maze options that make this maze again, ready for a shell.
    pub(crate) fn flags(&self) -> String {
        let rooms = self.drawn_rooms.iter().map(|room| ("room", room.name.clone()));
        shell_flags(&self.options().into_iter().chain(rooms).collect::<Vec<_>>())
    }

    /// Those options, by name and value.
    pub(crate) fn options(&self) -> Vec<(&'static str, String)> {
        let value = |&option: &&'static RecipeOption| match option {
            // The ends too, since their default differs from one command to another.
            _ if [ALGORITHM, SIZE, SEED, ENDS].contains(&option) => option.get(self),
            _ if option == BRANCHING => {
                option.get(self).filter(|_| self.algorithm == Algorithm::GrowingTree)
            }
            // A link without it is from before there were layouts.
            _ if option == LAYOUT => option.get(self).filter(|_| self.dungeon.rooms > 0),
            _ if option == STARTS && self.algorithm != Algorithm::Wilson => None,
            _ => option.changed(self),
        };
        options::ALL.iter().filter_map(|option| Some((option.name, value(option)?))).collect()
    }
}

pub(crate) fn shell_flags(options: &[(&str, String)]) -> String {
    let flag = |(name, value): &(&str, String)| {
        let is_switch = |it: &&RecipeOption| it.name == *name && matches!(it.kind, Kind::Switch);
        if *name == "practice" || options::ALL.iter().any(is_switch) {
            return format!("--{name}");
        }
        // After a space, such a value would be taken for a flag.
        let separator = if value.starts_with('-') { '=' } else { ' ' };
        format!("--{name}{separator}{}", shell_word(value))
    };
    options.iter().map(flag).collect::<Vec<_>>().join(" ")
}

pub(crate) fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./,:=".contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", text.replace('"', "\\\""))
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
