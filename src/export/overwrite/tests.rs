use super::*;
use crate::export::Export;
use crate::maze::{Algorithm, Ends, Mask, Outline};
use crate::names::Named;

fn written(maze: &Maze, is_solved: bool, options: &ExportOptions) -> Vec<u8> {
    let solution = &maze.shortest_path().filter(|_| is_solved).unwrap_or_default();
    let (mut bytes, progress) = (Vec::new(), &Progress::default());
    Export { maze, solution, options, progress }.write(&mut bytes).unwrap();
    bytes
}

fn recipe(seed: usize) -> Recipe {
    let tiny = Recipe::new(1 + seed as u32 / 8 % 3, 1 + seed as u32 / 8 % 4);
    let (usual, heart) = (Recipe::new(12, 10), Some(Mask::BuiltIn(Outline::Heart)));
    let recipe = match seed % 8 {
        0 => tiny,
        1 => usual.loops(30).terrain(20),
        2 => usual.rooms(2).keys(1).prune(60),
        3 => usual.corridor(3),
        4 => Recipe { mask: Some(Mask::BuiltIn(Outline::ALL[seed / 8 % 6])), ..usual },
        5 => Recipe { mask: heart, reveals: true, ..usual },
        6 => usual.keys(2).treasure(2).prune(50),
        _ => usual.algorithm(Algorithm::ALL[seed / 8 % Algorithm::ALL.len()]),
    };
    recipe.seed(seed as u64).ends(Ends::ALL[seed / 8 % Ends::ALL.len()])
}

#[test]
fn whatever_is_written_can_be_written_over() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let guard = Guard::default();
    for seed in 0..96 {
        let (recipe, progress) = (recipe(seed), &Progress::default());
        let maze = recipe.generate().unwrap();
        for &format in Format::ALL.iter().filter(|format| seed < 2 || !format.is_binary()) {
            let options = &ExportOptions { format, ..ExportOptions::default() };
            std::fs::write(&file, written(&maze, seed % 3 == 0, options)).unwrap();
            for origin in [Origin::Generated(&recipe), Origin::Read(&maze)] {
                let checked = guard.check(file.path(), origin, options, progress);
                assert!(checked.is_ok(), "{format}, {}: {checked:?}", recipe.flags());
            }
        }
    }
}

#[test]
fn a_change_anywhere_breaks_a_seal() {
    let maze = Recipe::new(3, 3).generate().unwrap();
    for format in [Format::Png, Format::Svg, Format::Pdf, Format::Gif, Format::Tmx, Format::Level] {
        let bytes = written(&maze, false, &ExportOptions { format, ..ExportOptions::default() });
        assert_eq!(seal::intact_subject(&bytes), Some(Subject::Maze), "{format}");
        for at in (0..bytes.len()).step_by(97).chain(bytes.len() - 80..bytes.len()) {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert_eq!(seal::intact_subject(&changed), None, "{format} at {at}");
        }
        assert_eq!(seal::intact_subject(&[&bytes[..], b"\n"].concat()), None, "{format}");
    }
}

#[test]
fn long_text_is_judged_by_its_beginning() {
    let text = Recipe::new(9, 9).generate().unwrap().to_string();
    let cut = &text.as_bytes()[..400];
    let found = notation::MazeText::of(cut, false).unwrap();
    assert_eq!((found.format, found.is_tree), (Format::Blocks, None));
    assert!(notation::MazeText::of(cut, true).is_none());
}
