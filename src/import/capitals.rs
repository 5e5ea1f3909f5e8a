//! Block capitals, drawn cell by cell. They stay legible on a grid that is too coarse for a font.

use crate::maze::Mask;

/// Five rows each, which are two cells high.
const LETTERS: [(char, &str); 29] = [
    ('A', ".###. ##.## ##### ##.## ##.##"),
    ('B', "####. ##.## ####. ##.## ####."),
    ('C', ".#### ##... ##... ##... .####"),
    ('D', "####. ##.## ##.## ##.## ####."),
    ('E', "##### ##... ####. ##... #####"),
    ('F', "##### ##... ####. ##... ##..."),
    ('G', ".#### ##... ##.## ##.## .####"),
    ('H', "##.## ##.## ##### ##.## ##.##"),
    ('I', "#### .##. .##. .##. ####"),
    ('J', "...## ...## ...## ##.## .###."),
    ('K', "##..## ##.##. ####.. ##.##. ##..##"),
    ('L', "##.. ##.. ##.. ##.. ####"),
    ('M', "##...## ###.### ####### ##.#.## ##...##"),
    ('N', "##..## ###.## ###### ##.### ##..##"),
    ('O', ".###. ##.## ##.## ##.## .###."),
    ('P', "####. ##.## ####. ##... ##..."),
    ('Q', ".###.. ##.##. ##.##. ##.##. .#####"),
    ('R', "####. ##.## ####. ##.## ##.##"),
    ('S', ".#### ##... .###. ...## ####."),
    ('T', "###### ..##.. ..##.. ..##.. ..##.."),
    ('U', "##.## ##.## ##.## ##.## .###."),
    ('V', "##.## ##.## ##.## .###. ..#.."),
    ('W', "##...## ##.#.## ####### ###.### ##...##"),
    ('X', "##.## ##.## .###. ##.## ##.##"),
    ('Y', "##.## ##.## .###. ..#.. ..#.."),
    ('Z', "##### ..### .###. ###.. #####"),
    (' ', ".. .. .. .. .."),
    ('-', "... ... ### ... ..."),
    ('\'', "## .. .. .. .."),
];
/// Each accent's two rows, the letters that have it, and those without it.
const ACCENTS: [(&str, &str, &str); 7] = [
    ("##.## ##.##", "ÄËÏÖÜŸ", "AEIOUY"),
    ("..### .##..", "ÁĆÉÍŃÓŚÚÝŹ", "ACEINOSUYZ"),
    ("###.. ..##.", "ÀÈÌÒÙ", "AEIOU"),
    (".###. ##.##", "ÂÊÎÔÛ", "AEIOU"),
    ("##.## .###.", "ČĚŇŘŠŽ", "CENRSZ"),
    ("###.# #.###", "ÃÑÕ", "ANO"),
    (".###. .###.", "ÅİŻ", "AIZ"),
];
/// An accent, and a free row under it.
const ACCENT_ROWS: usize = 3;

/// Rows of cells.
type Block = Vec<Vec<bool>>;

fn rows(art: &str) -> impl Iterator<Item = Vec<bool>> {
    art.split(' ').map(|row| row.chars().map(|cell| cell == '#').collect())
}

fn letter(wanted: char) -> Option<Block> {
    let accented = ACCENTS.iter().find_map(|&(accent, with, without)| {
        with.chars().zip(without.chars()).find(|pair| pair.0 == wanted).map(|pair| (accent, pair.1))
    });
    let (accent, plain) = accented.unwrap_or(("", wanted));
    let mut block: Block = rows(accent).collect();
    block.resize(ACCENT_ROWS, Vec::new());
    let art = LETTERS.iter().find(|letter| letter.0 == plain)?.1;
    block.extend(rows(art).flat_map(|row| [row.clone(), row]));
    Some(block)
}

fn width(block: &Block) -> usize {
    block.iter().map(Vec::len).max().unwrap_or(0)
}

/// A cell apart, and with no empty rows above them.
fn line(text: &str) -> Option<Block> {
    let mut line = vec![Vec::new(); ACCENT_ROWS + 10];
    for block in text.trim().to_uppercase().replace('’', "'").chars().map(letter) {
        let left = if width(&line) == 0 { 0 } else { width(&line) + 1 };
        for (row, more) in line.iter_mut().zip(block?) {
            row.resize(left, false);
            row.extend(more);
        }
    }
    Some(line.into_iter().skip_while(|row| !row.contains(&true)).collect())
}

/// The width, and whether each pixel is inside a letter. `None` if there is no block for one.
pub(super) fn draw(words: &str) -> Option<(usize, Vec<bool>)> {
    let lines: Vec<_> = words.lines().map(line).collect::<Option<_>>()?;
    let columns = lines.iter().map(width).max().filter(|&columns| columns > 0)?;
    let centred = |line: &Block| -> Block {
        let margin = (columns - width(line)) / 2;
        let cell = |row: &Vec<bool>, x: usize| row.get(x.wrapping_sub(margin)) == Some(&true);
        line.iter().map(|row| (0..columns).map(|x| cell(row, x)).collect()).collect()
    };
    let gap = vec![vec![false; columns]; 2];
    let cells = lines.iter().map(centred).collect::<Vec<_>>().join(&gap[..]);
    let wide = |row: &Vec<bool>| row.iter().flat_map(|&on| [on; Mask::BLOCK]).collect::<Vec<_>>();
    Some((
        columns * Mask::BLOCK,
        cells.iter().flat_map(|row| wide(row).repeat(Mask::BLOCK)).collect(),
    ))
}

/// The name of the mask in which words are most legible: in capitals on a coarse grid, and where
/// bold lettering would run two dots together.
#[cfg(feature = "cli")]
pub(crate) fn legible_mask(words: &str, is_coarse: bool) -> String {
    let has_dots = words.to_uppercase().contains(|letter| ACCENTS[0].1.contains(letter));
    let suits = (is_coarse || has_dots) && words.lines().all(|text| line(text).is_some());
    format!("{}{words}", if suits { Mask::CAPITALS } else { Mask::WORDS })
}
