//! Making a maze from a recipe, and the recipe's options for masks, difficulty and dungeons.

use std::str::FromStr;

use crate::error::{Error, Result, bail};
use crate::import;
use crate::job::Progress;
use crate::limits;
use crate::maze::{
    Difficulty, DrawnRoom, DungeonRecipe, End, Layout, Level, Mask, Maze, Point, Recipe,
};

/// An outline for [`Recipe::mask`], which is stretched over the grid. The built-in ones are parsed
/// from their names: `heart`, `star`, `disc`, `ring`, `diamond` and `cross`.
///
/// ```
/// let maze = mazewright::Recipe::new(20, 20).mask("heart".parse()?).generate()?;
/// assert!(maze.points().count() < 400);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil(Mask);

impl Stencil {
    const NAME: &str = "mask";

    /// Asks `is_inside` about each pixel of a picture of this size.
    ///
    /// ```
    /// use mazewright::{Recipe, Stencil};
    ///
    /// let stairs = Stencil::from_fn(4, 4, |pixel| pixel.x <= pixel.y)?;
    /// assert_eq!(Recipe::new(4, 4).mask(stairs).generate()?.points().count(), 10);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no pixel is inside, or there are over 2^28.
    pub fn from_fn(width: u32, height: u32, is_inside: impl FnMut(Point) -> bool) -> Result<Self> {
        limits::check_mask(width as usize, height as usize)?;
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
        let inside: Vec<_> = pixels.map(is_inside).collect();
        if !inside.contains(&true) {
            bail!("the mask is empty");
        }
        Ok(Self(Mask::Bitmap { name: Self::NAME.to_owned(), width, inside: inside.into() }))
    }

    /// Reads text in which `#` is inside or, with the `pictures` feature, a picture in which dark is.
    ///
    /// ```
    /// use mazewright::{Recipe, Stencil};
    ///
    /// let tee = Stencil::from_bytes(b"###\n.#.")?;
    /// assert_eq!(Recipe::new(6, 4).mask(tee).generate()?.points().count(), 16);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is neither, or nothing is inside.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        import::mask_from_bytes(Self::NAME.to_owned(), bytes).map(Self)
    }

    /// The shape of up to 40 letters.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(40, 24).mask(mazewright::Stencil::text("Hi")?).generate()?;
    /// assert!(maze.points().count() < 40 * 24);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more, or the built-in font lacks one.
    #[cfg(feature = "pictures")]
    pub fn text(words: &str) -> Result<Self> {
        import::open_mask(format!("{}{words}", Mask::WORDS).as_ref()).map(Self)
    }
}

impl FromStr for Stencil {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(Self(Mask::BuiltIn(name.parse()?)))
    }
}

impl Recipe {
    /// Makes the maze.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(12, 8).generate()?;
    /// assert_eq!(maze.points().count(), 96);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a side is 0 or over 16384, another number is out of its range, an end is outside the
    /// maze, or the shape or the mask does not go with the algorithm or with a dungeon.
    pub fn generate(&self) -> Result<Maze> {
        self.make(&Progress::default())
    }

    /// Keeps the maze within an outline. Its islands are joined by bridges.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let maze = Recipe::new(15, 15).mask("ring".parse()?).generate()?;
    /// assert_eq!(maze.cost(Point::new(7, 7)), None);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn mask(self, mask: Stencil) -> Self {
        Self { mask: Some(mask.0), reveals: false, ..self }
    }

    /// Hides a picture in a maze of squares: its one solution fills it. This takes the place of a
    /// mask and of the algorithm.
    ///
    /// ```
    /// use mazewright::{Recipe, Solver};
    ///
    /// let maze = Recipe::new(40, 40).reveal("heart".parse()?).generate()?;
    /// assert!(maze.solve(Solver::Bfs)?.moves() > Some(1000));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn reveal(self, picture: Stencil) -> Self {
        Self { mask: Some(picture.0), reveals: true, ..self }
    }

    /// Shapes the maze to a level from 1 to 10. The size stays.
    ///
    /// ```
    /// use mazewright::{Recipe, Solver};
    ///
    /// let maze = Recipe::new(30, 30).level(10).generate()?;
    /// assert!(maze.solve(Solver::Bfs)?.moves() > Some(900 / 4));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn level(self, level: u8) -> Self {
        Self { level: Some(Level(level)), ..self }
    }

    /// A maze of squares at a level from 1 to 10, in the size that goes with it.
    ///
    /// ```
    /// let maze = mazewright::Recipe::of_level(10).generate()?;
    /// assert_eq!((maze.width(), maze.height()), (41, 47));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn of_level(level: u8) -> Self {
        Self::new(0, 0).level(level).sized_for_level(Self::PAGE_PROPORTION)
    }

    /// [`Recipe::level`], by a name.
    ///
    /// ```
    /// use mazewright::{Difficulty, Recipe};
    ///
    /// let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|level| Recipe::new(12, 8).difficulty(level));
    /// assert_ne!(easy.generate()?, hard.generate()?);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { level: Some(difficulty.into()), ..self }
    }

    /// Puts the start here, whatever [`Recipe::ends`] says. A dungeon is built around it.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let maze = Recipe::new(9, 9).start(Point::new(4, 4)).generate()?;
    /// assert_eq!(maze.start(), Some(Point::new(4, 4)));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn start(mut self, start: Point) -> Self {
        self.fixed_ends[End::Start as usize] = Some(start);
        self
    }

    /// The same for the goal.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let maze = Recipe::new(9, 9).goal(Point::new(4, 4)).generate()?;
    /// assert_eq!(maze.goal(), Some(Point::new(4, 4)));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn goal(mut self, goal: Point) -> Self {
        self.fixed_ends[End::Goal as usize] = Some(goal);
        self
    }

    /// Clears up to 10000 rooms, or as many as fit. This and the next four need square cells.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(3, 3).rooms(5).generate()?;
    /// assert_eq!(maze.rooms().len(), 1);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn rooms(self, rooms: u32) -> Self {
        Self { dungeon: DungeonRecipe { rooms, ..self.dungeon }, ..self }
    }

    /// Sets how the rooms are laid out. Only [`Layout::Maze`] uses the algorithm, the kind of ends, the
    /// level and pruning.
    pub fn layout(self, layout: Layout) -> Self {
        Self { dungeon: DungeonRecipe { layout, ..self.dungeon }, ..self }
    }

    /// Makes one of the [`rooms`](Self::rooms) this one. It can be called again for more.
    pub fn room(mut self, room: DrawnRoom) -> Self {
        self.drawn_rooms.push(room);
        self
    }

    /// Fills in this share of the dead ends that hold no end and no item. Their cells leave the maze.
    ///
    /// ```
    /// use mazewright::{Recipe, Solver};
    ///
    /// let maze = Recipe::new(12, 8).prune(100).generate()?;
    /// assert_eq!(maze.points().count(), maze.solve(Solver::Bfs)?.path().len());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn prune(self, percent: u8) -> Self {
        Self { dungeon: DungeonRecipe { prune: percent, ..self.dungeon }, ..self }
    }

    /// Locks up to 99 doors, or as many as fit. Each has to be passed, and its key lies before it.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).loops(50).keys(3).generate()?;
    /// let route = maze.route().unwrap();
    /// assert!(maze.items().iter().all(|item| route.contains(&item.point)));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn keys(self, keys: u32) -> Self {
        Self { dungeon: DungeonRecipe { keys, ..self.dungeon }, ..self }
    }

    /// Puts up to 10000 treasures in far dead ends and rooms, or as many as fit. None is on an end.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).treasure(4).generate()?;
    /// assert!(maze.items().iter().all(|item| maze.neighbours(item.point).count() == 1));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn treasure(self, treasure: u32) -> Self {
        Self { dungeon: DungeonRecipe { treasure, ..self.dungeon }, ..self }
    }

    /// Makes passages from 1 to 16 squares wide, wherever walls are whole squares.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(5, 2).corridor(3).generate()?;
    /// assert_eq!(maze.squares()?.size(), [5 * 4 + 1, 2 * 4 + 1]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn corridor(self, squares: u8) -> Self {
        Self { corridor: squares, ..self }
    }
}

impl Maze {
    /// What makes this maze again. `None` once it has been changed, or if it was not generated.
    ///
    /// ```
    /// let recipe = mazewright::Recipe::new(6, 4).seed(7);
    /// assert_eq!(recipe.generate()?.recipe(), Some(&recipe));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }
}
