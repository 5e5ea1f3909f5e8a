//! All that decides a maze.

use super::{Algorithm, Ends, Mask, Plan};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{End, Maze, Point, Shape};

/// How to make a maze. One recipe gives one maze, on every platform and in every version.
///
/// ```
/// use mazewright::{Algorithm, Recipe, Shape};
///
/// let recipe = Recipe::new(12, 8).shape(Shape::Hex).algorithm(Algorithm::Prim).seed(7);
/// assert_eq!(recipe.generate()?, recipe.generate()?);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    pub(crate) algorithm: Algorithm,
    pub(crate) shape: Shape,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) seed: u64,
    pub(crate) mask: Option<Mask>,
    pub(crate) branching: u8,
    pub(crate) loops: u8,
    pub(crate) terrain: u8,
    pub(crate) ends: Ends,
    /// `--from` and `--to`, each of which overrules `ends`.
    pub(crate) fixed_ends: [Option<Point>; 2],
}

impl Recipe {
    pub(crate) const DEFAULT_BRANCHING: u8 = 50;

    /// Wilson's algorithm on `width` by `height` squares, with seed 0 and ends on the border.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            algorithm: Algorithm::default(),
            shape: Shape::default(),
            width,
            height,
            seed: 0,
            mask: None,
            branching: Self::DEFAULT_BRANCHING,
            loops: 0,
            terrain: 0,
            ends: Ends::default(),
            fixed_ends: [None; 2],
        }
    }

    /// Sets the generator.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the shape of the cells.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how often [`Algorithm::GrowingTree`] grows from a random cell and not the newest.
    /// It is 50 percent unless set.
    pub fn branching(self, percent: u8) -> Self {
        Self { branching: percent, ..self }
    }

    /// Opens this share of the dead ends into loops.
    pub fn loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Makes this share of the cells slow ground, in patches.
    pub fn terrain(self, percent: u8) -> Self {
        Self { terrain: percent, ..self }
    }

    /// Sets where the start and the goal go. It changes no passage.
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// If a side is 0 or over 16384, a percentage is over 100, or the algorithm needs rows and
    /// the shape is not square.
    pub fn generate(&self) -> Result<Maze> {
        Plan::new(self.clone())?.generate(&Progress::default())
    }
}

impl Recipe {
    /// The size as `--size` takes it.
    pub(crate) fn size_flag(&self) -> String {
        match self.shape {
            Shape::Circle => self.height.to_string(),
            _ => format!("{}x{}", self.width, self.height),
        }
    }

    /// As in `Wilson's 40x25, seed 7`.
    pub(crate) fn label(&self) -> String {
        let size = match self.shape {
            Shape::Square => self.size_flag(),
            Shape::Circle => format!("circle of {}", crate::names::counted(self.height, "ring")),
            shape => format!("{shape} {}", self.size_flag()),
        };
        format!("{} {size}, seed {}", self.algorithm.about().title, self.seed)
    }

    /// The line that makes this maze again. Only squares can be printed as text.
    pub(crate) fn command(&self) -> String {
        let output = if self.shape == Shape::Square { "" } else { " -o maze.svg" };
        format!("mazewright generate {}{output}", self.flags())
    }

    /// The maze options that make this maze again, ready for a shell.
    pub(crate) fn flags(&self) -> String {
        let mut flags = vec![format!(
            "--algorithm {} --size {} --seed {}",
            self.algorithm,
            self.size_flag(),
            self.seed
        )];
        flags.extend((self.shape != Shape::Square).then(|| format!("--shape {}", self.shape)));
        flags.extend(self.mask.as_ref().map(|mask| format!("--mask {}", shell_word(mask.name()))));
        flags.extend(
            (self.algorithm == Algorithm::GrowingTree)
                .then(|| format!("--branching {}", self.branching)),
        );
        flags.extend((self.loops > 0).then(|| format!("--loops {}", self.loops)));
        flags.extend((self.terrain > 0).then(|| format!("--terrain {}", self.terrain)));
        // Always given, since its default differs from one command to another.
        flags.push(format!("--ends {}", self.ends));
        for (end, flag) in [(End::Start, "--from"), (End::Goal, "--to")] {
            flags.extend(self.fixed_ends[end as usize].map(|point| format!("{flag} {point}")));
        }
        flags.join(" ")
    }
}

fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
