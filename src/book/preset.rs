//! Whole books to start from.

use super::{Book, Mix, Section};
use crate::error::Result;
use crate::export::picture::{ClipArt, EndPicture};
use crate::export::print::{PageLayout, PageSize};
use crate::job::Progress;
use crate::maze::Outline::{Cross, Diamond, Disc, Heart, Ring, Star};
use crate::maze::Shape::{Circle, Hex, Square, Triangle};
use crate::maze::{Mask, Outline, Shape};
use crate::names::{Named, named_enum};

named_enum! {
    pub(crate) enum Preset as "preset" {
        SmallChildren = "ages-4-6",
        Children = "ages-7-10",
        Adults = "adults",
    }
}

const PUZZLES_IN_A_SECTION: u32 = 12;

/// A section's title, its levels, its shapes, and its masks besides the plain rectangle.
type Sketch = (&'static str, [u8; 2], &'static [Shape], &'static [Outline]);

const FOR_SMALL_CHILDREN: [Sketch; 5] = [
    ("Help the mouse find the cheese", [1, 2], &[Square], &[]),
    ("Fly the bee to the flower", [2, 3], &[Square, Hex], &[]),
    ("Hop to the carrot", [3, 3], &[Square], &[Heart, Disc]),
    ("Take the dog to its bone", [3, 4], &[Square, Hex], &[Heart, Cross]),
    ("Steer the rocket to the planet", [4, 5], &[Square, Circle, Hex], &[]),
];
const FOR_CHILDREN: [Sketch; 5] = [
    ("Cheese chase", [4, 5], &[Square], &[Heart, Cross]),
    ("In the honeycomb", [5, 6], &[Hex], &[Disc, Heart]),
    ("Down the burrow", [6, 6], &[Square, Circle], &[]),
    ("Buried bones", [6, 7], &[Square, Hex], &[Star, Ring]),
    ("Lost in space", [7, 8], &[Square, Circle, Hex], &[]),
];
const FOR_ADULTS: [Sketch; 5] = [
    ("Warming up", [7, 8], &[Square], &[]),
    ("New angles", [8, 8], &[Hex, Triangle], &[]),
    ("Outlines", [8, 9], &[Square, Hex], &[Star, Ring, Diamond, Heart, Cross]),
    ("Round and round", [9, 9], &[Circle], &[]),
    ("The long way home", [9, 10], &[Square, Hex], &[]),
];

const HOW_TO_PLAY: &str = "Start at the arrow that points in. Draw a line to the goal, and do not cross a wall.\n\
    If you get stuck, go back and try another way. The answers are at the back.";

impl Preset {
    pub(crate) fn audience(self) -> &'static str {
        ["Ages 4 to 6", "Ages 7 to 10", "Adults"][self as usize]
    }

    pub(crate) fn book(
        self,
        seed: u64,
        page: Option<PageSize>,
        progress: &Progress,
    ) -> Result<Book> {
        let (title, sketches, wall) = match self {
            Self::SmallChildren => ("My First Mazes", FOR_SMALL_CHILDREN, Some(1.6)),
            Self::Children => ("Maze Adventures", FOR_CHILDREN, None),
            Self::Adults => ("The Book of Mazes", FOR_ADULTS, None),
        };
        let (page, is_for_children) = (page.unwrap_or(PageSize::LETTER), self != Self::Adults);
        let mut sections = Vec::new();
        for (index, (title, levels, shapes, outlines)) in sketches.into_iter().enumerate() {
            let outlines = outlines.iter().map(|&outline| Some(Mask::BuiltIn(outline)));
            let masks = [None].into_iter().chain(outlines).collect();
            let mix =
                Mix { shapes: shapes.to_vec(), masks, levels: Some(levels), ..Mix::default() };
            let mut section = Section { title: title.to_owned(), mix, ..Section::default() };
            if is_for_children {
                let [start, goal] =
                    [0, 1].map(|end| EndPicture::built_in(ClipArt::ALL[2 * index + end]));
                section.pictures = [Some(start?), Some(goal?)];
            }
            let part = progress.part(index as f32 / 5.0..(index + 1) as f32 / 5.0);
            let seed = seed.wrapping_mul(5).wrapping_add(index as u64);
            section.fill(PUZZLES_IN_A_SECTION, seed, page, &part)?;
            sections.push(section);
        }
        Ok(Book {
            layout: PageLayout { title: title.into(), page, show_recipe: false, wall, font: None },
            subtitle: format!("Puzzles for {}", self.audience().to_lowercase()),
            instructions: HOW_TO_PLAY.to_owned(),
            blank_backs: self == Self::SmallChildren,
            sections,
            ..Book::default()
        })
    }
}
