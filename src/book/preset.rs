//! Whole books to start from.

use super::{Book, Mix, Section};
use crate::appearance::WallStyle::{self, Lines, Round, Tube};
use crate::error::{Result, bail};
use crate::export::print::{PageLayout, PageSize, Readers};
use crate::import::open_mask;
use crate::job::Progress;
use crate::maze::Outline::{Cross, Diamond, Disc, Heart, Ring, Star};
use crate::maze::Shape::{Circle, Hex, Square, Triangle};
use crate::maze::{Mask, Outline, Shape};

/// A section counts up from its seed, and must not reach the next one's puzzles.
const SEEDS_IN_A_SECTION: u64 = 1000;
const PUZZLES_IN_A_SECTION: u32 = 12;

/// A section's title, levels, shapes, masks besides the plain rectangle, styles and weave. With two
/// styles or more, no page looks like the one before.
type Sketch =
    (&'static str, [u8; 2], &'static [Shape], &'static [Outline], &'static [WallStyle], u8);

const FOR_SMALL_CHILDREN: [Sketch; 5] = [
    ("First steps", [1, 1], &[Square], &[], &[Tube, Round, Lines], 0),
    ("Round and round", [1, 2], &[Square, Circle], &[], &[Round, Lines, Tube], 0),
    ("Hearts and shapes", [2, 3], &[Square], &[Heart, Disc, Cross], &[Round, Tube, Lines], 0),
    ("In the honeycomb", [3, 3], &[Hex, Square], &[], &[Round, Tube, Lines], 0),
    ("Big adventures", [4, 4], &[Square, Circle], &[], &[Lines, Round, Tube], 0),
];
const FOR_CHILDREN: [Sketch; 5] = [
    ("Off we go", [4, 5], &[Square], &[Heart, Cross, Disc], &[Round, Tube, Lines], 0),
    ("In the honeycomb", [5, 5], &[Hex], &[Disc], &[Lines, Round, Tube], 0),
    ("Round and round", [5, 6], &[Circle, Square], &[], &[Lines, Tube, Round], 0),
    ("Over and under", [6, 6], &[Square], &[Heart, Disc], &[Tube, Round], 30),
    ("The great escape", [7, 7], &[Square], &[Ring, Heart, Cross], &[Round, Lines], 0),
];
const FOR_ADULTS: [Sketch; 5] = [
    ("Warming up", [7, 8], &[Square, Circle], &[], &[Lines, Round, Tube], 0),
    ("New angles", [8, 8], &[Hex, Triangle], &[], &[Lines, Round, Tube], 0),
    ("Outlines", [8, 9], &[Square], &[Star, Ring, Diamond, Heart, Cross], &[Round, Lines], 0),
    ("Over and under", [9, 10], &[Square], &[Disc, Cross], &[Tube, Round], 40),
    ("The long way home", [10, 10], &[Square, Circle, Hex], &[], &[Lines, Round], 0),
];

const HOW_TO_PLAY: &str = "Start at the arrow that points in. Draw a line to the goal, and do not cross a wall.\n\
    If you get stuck, go back and try another way. The answers are at the back.";
const WITH_BRIDGES: &str =
    "\nWhere one way crosses another, go straight on: over the bridge, or under it.";

#[derive(Clone, Copy)]
pub(crate) struct Preset<'a> {
    pub(crate) readers: Readers,
    /// With one, the book is that reader's own, and begins with a maze of the name.
    pub(crate) name: Option<&'a str>,
    pub(crate) seed: u64,
    pub(crate) page: Option<PageSize>,
}

impl Preset<'_> {
    pub(crate) fn book(self, progress: &Progress) -> Result<Book> {
        let Self { readers, name, seed, .. } = self;
        let (article, title, sketches) = match readers {
            Readers::SmallChildren => ("My ", "First Mazes", FOR_SMALL_CHILDREN),
            Readers::Children => ("", "Maze Adventures", FOR_CHILDREN),
            Readers::Adults => ("The ", "Book of Mazes", FOR_ADULTS),
        };
        let mut book = self.begun(progress)?;
        book.layout.title =
            name.map_or(format!("{article}{title}"), |name| format!("{title} for {}", name.trim()));
        for (index, (title, levels, shapes, outlines, styles, weave)) in (0..).zip(sketches) {
            let outlines = outlines.iter().map(|&outline| Some(Mask::BuiltIn(outline)));
            let (masks, levels) = ([None].into_iter().chain(outlines).collect(), Some(levels));
            let mix =
                Mix { shapes: shapes.to_vec(), masks, levels, styles: styles.to_vec(), weave };
            let varies_pictures = readers.are_children();
            let mut section =
                Section { title: title.to_owned(), mix, varies_pictures, ..Section::default() };
            let part = progress.part(f32::from(index) / 5.0..f32::from(index + 1_u8) / 5.0);
            let seed =
                seed.wrapping_mul(5).wrapping_add(index.into()).wrapping_mul(SEEDS_IN_A_SECTION);
            section.fill(PUZZLES_IN_A_SECTION, seed, &book.layout, &part)?;
            book.sections.push(section);
        }
        let has_bridges = sketches.iter().any(|&(.., weave)| weave > 0);
        Ok(Book {
            subtitle: format!("Puzzles for {}", readers.label().to_lowercase()),
            instructions: HOW_TO_PLAY.to_owned() + if has_bridges { WITH_BRIDGES } else { "" },
            blank_backs: readers == Readers::SmallChildren,
            ..book
        })
    }

    /// One page with the name, and its answer. The page is turned, where in a book the maze would be.
    pub(crate) fn single_page(self, progress: &Progress) -> Result<Book> {
        let book = self.begun(progress)?;
        if book.puzzles().any(|(_, puzzle)| puzzle.is_turned) {
            return Self { page: Some(book.layout.page.turned()), ..self }.begun(progress);
        }
        Ok(book)
    }

    /// With no puzzle but that of the name, if there is one.
    fn begun(self, progress: &Progress) -> Result<Book> {
        let Self { readers, name, seed, page } = self;
        let (page, wall) =
            (page.unwrap_or(PageSize::LETTER), (readers == Readers::SmallChildren).then_some(0.8));
        let layout =
            PageLayout { page, show_recipe: false, wall, readers, ..PageLayout::default() };
        let mut book = Book { layout, ..Book::default() };
        if let Some(name) = name.map(str::trim) {
            if name.is_empty() {
                bail!("the name is empty");
            }
            let mix = Mix { levels: Some([[2, 5, 8][readers as usize]; 2]), ..Mix::default() };
            let mut section = Section { mix, ..Section::default() };
            let mask = open_mask(format!("{}{name}", Mask::WORDS).as_ref())?;
            section.add((mask, false), seed, &book.layout, &progress.quiet())?;
            book.sections.push(section);
        }
        Ok(book)
    }
}
