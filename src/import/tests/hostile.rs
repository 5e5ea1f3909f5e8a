//! Mutated and random bytes never panic a reader, and what does open is a sound maze.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Recipe;
use crate::import::Reading;
use crate::json;

fn try_to_open(bytes: &[u8], round: usize) -> bool {
    let options = ReadOptions {
        reading: [None, Some(Reading::Cells), Some(Reading::Tiles), Some(Reading::Costs)]
            [round % 4],
        wall: round.is_multiple_of(7).then(|| "#|1".to_owned()),
        invert: round.is_multiple_of(5),
        ..ReadOptions::default()
    };
    let Ok(Opened { maze, .. }) = open_with(bytes, &options) else { return false };
    // The json reader checks every rule of a maze.
    assert_eq!(json::read(&export(&maze, Format::Json, false)).unwrap().0, maze);
    true
}

#[test]
fn mutated_files_open_or_are_refused() {
    let maze = Recipe::new(4, 3).generate().unwrap();
    let formats = [
        Format::Blocks,
        Format::Ascii,
        Format::Box,
        Format::Tiles,
        Format::Csv,
        Format::Json,
        Format::Png,
    ];
    let mut files: Vec<_> = formats.into_iter().map(|format| export(&maze, format, true)).collect();
    files.extend(
        [
            "  _ _\n|_  |_|\n|_ _ _|",
            "height 2\nwidth 2\nmap\n.@\n..",
            "[[1,0],\n[0,0]]",
            "D53\n956\nC57\n\n0,0\n2,2",
            "0 0 1 0 1 1\n1 0 1 1 1 0",
            "P1 2 2 0 1 0 0",
        ]
        .map(Vec::from),
    );
    files.extend(super::data::samples());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut opened = 0;
    for (file, round) in files.iter().cycle().zip(0..10_000) {
        let mut bytes = file.clone();
        for _ in 0..random.random_range(1..4) {
            let [at, other] = [(); 2].map(|()| random.random_range(0..bytes.len()));
            match random.random_range(0..4) {
                0 => bytes[at] = random.random(),
                1 => bytes.insert(at, bytes[other]),
                2 => bytes.swap(at, other),
                _ => drop(bytes.drain(at.min(other)..at.max(other))),
            }
        }
        opened += usize::from(try_to_open(&bytes, round));
    }
    assert!((500..9500).contains(&opened), "{opened}");
}

#[test]
fn random_text_opens_or_is_refused() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let alphabets = ["# \nSE.", "01,;\n 23\t", "+-| \no_S", "┌┐└┘─│ \n╷", "[]\"1,0 \n", "██ \n▒S"];
    let mut opened = 0;
    for (alphabet, round) in alphabets.iter().cycle().zip(0..10_000) {
        let symbols: Vec<_> = alphabet.chars().collect();
        let text: String =
            (0..round % 61).map(|_| symbols[random.random_range(0..symbols.len())]).collect();
        opened += usize::from(try_to_open(text.as_bytes(), round));
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    assert_refused(format!("{}\n{}", "# ##".repeat(10_000), "#\n".repeat(40_000)), &["32769"]);
    assert_refused(format!("{}+\n{}|\n{0}+", "+-".repeat(20_000), "| ".repeat(20_000)), &["16384"]);
}
