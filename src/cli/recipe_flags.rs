//! Flags that are made from the table of a recipe's options.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use super::values::{WithChoices, names_of};
use crate::maze::options::{self, GivenOptions, Kind, RecipeOption, group};
use crate::maze::{Outline, Point, Recipe};

/// The groups that every command which makes mazes takes.
pub(super) const COMMON: u8 = group::BASICS | group::TUNING | group::ENDS | group::POINTS;

/// A flag for each option in these groups.
#[derive(Debug, Default)]
pub(super) struct RecipeFlags<const GROUPS: u8> {
    pub(super) given: GivenOptions,
    /// The mask or the picture to reveal.
    pub(super) mask: Option<PathBuf>,
}

impl<const GROUPS: u8> RecipeFlags<GROUPS> {
    pub(super) fn options() -> Vec<&'static RecipeOption> {
        let mut taken = options::ALL.to_vec();
        taken.retain(|option| option.group & GROUPS != 0);
        taken.sort_by_key(|option| option.group);
        taken
    }

    /// The defaults, with what the flags say in their place.
    pub(super) fn values(&self) -> Recipe {
        self.given.over(Recipe::new(0, 0))
    }

    pub(super) fn points(&self) -> [Option<Point>; 2] {
        self.values().fixed_ends
    }
}

pub(super) fn help(option: &RecipeOption) -> String {
    let help = option.help.replace("{outlines}", &names_of::<Outline>());
    match (option.kind, option.default()) {
        (Kind::Percent | Kind::Tiles, Some(default)) if option.group != group::DUNGEON => {
            format!("{help} [default: {default}]")
        }
        _ => help,
    }
}

fn flag(option: &'static RecipeOption) -> Arg {
    let parse = move |text: &str| {
        let mut given = GivenOptions::default();
        given.add(option, text).map(|()| given)
    };
    let flag = Arg::new(option.name).long(option.name).help(help(option)).value_parser(parse);
    match option.kind {
        Kind::Percent => flag.value_name("PERCENT").allow_negative_numbers(true),
        Kind::Switch => flag.action(ArgAction::Set).num_args(0).default_missing_value(Kind::ON),
        Kind::Count(_) | Kind::Cost | Kind::Seed => {
            flag.value_name("N").allow_negative_numbers(true)
        }
        Kind::Level => flag.value_name("LEVEL").allow_negative_numbers(true),
        Kind::Tiles => flag.value_name("TILES").allow_negative_numbers(true),
        Kind::Size => flag.value_name("WxH").allow_hyphen_values(true),
        Kind::Point => flag.value_name("X,Y").allow_hyphen_values(true),
        Kind::Name(placeholder, choices) => {
            // Help that tells the default itself does so because it differs by command.
            let default = option.default().filter(|_| option.summary() == option.help);
            let default = choices().into_iter().filter(|&name| default.as_deref() == Some(name));
            let flag = flag.value_parser(WithChoices(parse, choices()));
            flag.value_name(placeholder).default_values(default)
        }
        Kind::Mask => flag
            .value_name("FILE|NAME")
            .value_hint(ValueHint::FilePath)
            .value_parser(clap::value_parser!(PathBuf))
            .conflicts_with_all((option == options::REVEAL).then_some(options::MASK.name)),
    }
}

impl<const GROUPS: u8> Args for RecipeFlags<GROUPS> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::options().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const GROUPS: u8> FromArgMatches for RecipeFlags<GROUPS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Self { mut given, mut mask } = Self::default();
        // clap fills in the defaults that its help shows.
        let is_given =
            |it: &&RecipeOption| matches.value_source(it.name) == Some(ValueSource::CommandLine);
        for option in Self::options().into_iter().filter(is_given) {
            if let Kind::Mask = option.kind {
                mask = matches.get_one(option.name).cloned();
                given.add(option, "").expect("a mask is checked when it is opened");
            } else if let Some(value) = matches.get_one(option.name) {
                given = given.and(value);
            }
        }
        Ok(Self { given, mask })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
