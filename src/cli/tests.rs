//! The flags as clap reads them. `tests/cli` runs the real binary.

use clap::{CommandFactory, Parser};

use super::{Cli, CliCommand};
use crate::maze::{Algorithm, Ends, Mask, Outline, Point, Recipe, Shape};
use crate::names::Named;
use crate::playback::Snapshot;

fn recipe_of(flags: &str) -> Recipe {
    let words = shlex::split(&format!("mazewright generate {flags}")).unwrap();
    let Some(CliCommand::Generate(args)) = Cli::try_parse_from(words).unwrap().command else {
        panic!("{flags} is not for generate");
    };
    args.recipe().unwrap()
}

#[test]
fn the_flags_do_not_contradict_one_another() {
    Cli::command().debug_assert();
}

#[test]
fn a_recipes_flags_give_that_recipe() {
    for (index, &algorithm) in Algorithm::ALL.iter().enumerate() {
        for (&shape, &ends) in Shape::ALL.iter().zip(Ends::ALL.iter().cycle().skip(index)) {
            let width = if shape == Shape::Circle { 9 } else { 14 };
            let plain = Recipe::new(width, 9).algorithm(algorithm).shape(shape).ends(ends);
            let mut full = plain.clone().seed(u64::MAX).loops(100).terrain(3);
            full = full.rooms(3).prune(40).keys(2).treasure(5).corridor(2);
            full.mask = Some(Mask::BuiltIn(Outline::Star));
            full.fixed_ends = [Some(Point::new(1, 2)), Some(Point::new(0, 8))];
            if algorithm == Algorithm::GrowingTree {
                full.branching = 0;
            }
            for recipe in [plain, full] {
                assert_eq!(recipe_of(&recipe.flags()), recipe);
            }
        }
    }
}

#[test]
fn a_mask_without_a_size_keeps_its_proportion() {
    let (square, triangle) = (recipe_of("--mask disc"), recipe_of("--mask disc --shape triangle"));
    assert_eq!((square.width, square.height), (19, 19));
    // A column of triangles is 0.58 times as wide as a row is high.
    assert_eq!((triangle.width, triangle.height), (25, 14));
}

#[test]
fn every_example_in_the_help_parses() {
    let mut program = Cli::command();
    let mut help = program.render_long_help().to_string();
    help.extend(program.get_subcommands_mut().map(|command| command.render_help().to_string()));
    let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  mazewright")).collect();
    assert!(examples.len() > 15, "{help}");
    for example in examples {
        // Two spaces set off a remark.
        for call in example.trim().split("  ").next().unwrap().split(" | ") {
            let parsed = Cli::try_parse_from(shlex::split(call).unwrap());
            assert!(parsed.is_ok(), "{call}: {parsed:?}");
        }
    }
    assert!(help.contains("level-{n}.json"));
}

#[test]
fn colours_are_read_in_every_spelling() {
    for text in ["#FF00FF", "ff00ff", "#f0F", " Magenta "] {
        assert_eq!(super::values::parse_colour(text).unwrap(), [255, 0, 255]);
    }
    assert_eq!(super::values::parse_colour("#12aB56").unwrap(), [0x12, 0xAB, 0x56]);
    for text in ["", "#", "#12345", "+1+2+3", "ééé", "\"/><script>"] {
        assert!(super::values::parse_colour(text).is_err(), "{text}");
    }
}

#[test]
fn a_printed_recipe_parses_again_whatever_its_values_begin_with() {
    for name in ["-dash.txt", "--seed", "- it's.png"] {
        let mask = Some(Mask::Bitmap { name: name.into(), width: 1, inside: [true].into() });
        let recipe = Recipe { mask, ..Recipe::new(5, 5) };
        let shown = Snapshot { caption: name.into(), ..Snapshot::default() };
        for line in [recipe.command(), shown.command(&recipe)] {
            let matches = Cli::command().try_get_matches_from(shlex::split(&line).unwrap());
            let matches = matches.unwrap_or_else(|error| panic!("{line}: {error}"));
            let flags = matches.subcommand_matches("generate").unwrap_or(&matches);
            assert_eq!(flags.get_one("mask"), Some(&std::path::PathBuf::from(name)));
        }
    }
}

#[test]
fn the_first_help_shows_a_dozen_flags_and_the_others_still_work() {
    let mut program = super::with_short_help(Cli::command());
    let help = program.render_long_help().to_string();
    assert_eq!(help.lines().filter(|line| line.starts_with("      --")).count(), 12, "{help}");
    assert!(
        program
            .find_subcommand_mut("window")
            .unwrap()
            .render_help()
            .to_string()
            .contains("--weave")
    );
    assert!(program.try_get_matches_from(["mazewright", "--weave", "50"]).is_ok());
}
