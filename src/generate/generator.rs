//! What a generator is, and the machine that runs one.

use super::builder::MazeBuilder;
use super::dungeon::{self, DungeonPhase, Pruning};
use super::level::{self, Shaping};
use super::loops::{self, Loops};
use super::open_cells::OpenCells;
use super::random::{Random, Stream};
use super::weave::{self, Joining};
use super::{CheckedRecipe, Recipe, ends, terrain};
use crate::algorithm::{About, Ages, Flow, Line, Machine, Mark, Observer, Place, RunState, Silent};
use crate::maze::{CellBits, Grid, Maze, with_grid};

/// A resumable state machine that carves a spanning tree into a [`MazeBuilder`].
pub(super) trait Generator: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// It works only on a square grid with no mask.
    const NEEDS_ROWS: bool = false;
    /// Every spanning tree is as likely as every other.
    const UNIFORM: bool = false;
    /// Its steps grow much faster than the cells.
    const SLOW: bool = false;

    fn new(builder: &mut MazeBuilder<impl Grid>, recipe: &Recipe) -> Self;

    /// Takes one step, and reports exactly one to `observer`.
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow;

    /// Takes up to `most` more steps in a loop of its own, which pays where a step is only a few
    /// instructions, and tells how many. None of them may be the last.
    #[inline]
    fn repeat(&mut self, _: &mut MazeBuilder<impl Grid>, _most: u64, _: &mut impl Observer) -> u64 {
        0
    }

    /// The memory that it holds on the heap.
    fn bytes(&self) -> usize {
        0
    }

    /// The entries of its stack or list, the next one first.
    fn front(&self, _: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        std::iter::empty()
    }

    /// Marks what there is to see before the first step.
    fn show_start(&self, _: &MazeBuilder<impl Grid>, _: &mut impl Observer) {}

    /// Whether it is in a long stretch where little can be seen to change, which Auto speed hurries through.
    fn is_stalled(&self, _: &MazeBuilder<impl Grid>) -> bool {
        false
    }

    /// How many walls it will take down or put up.
    fn walls_to_change(builder: &MazeBuilder<impl Grid>) -> u64 {
        u64::from(builder.open_count) - 1
    }
}

/// Entries of the legend that several generators share.
pub(super) const IN_MAZE: (Mark, &str) = (Mark::PLACED, "in the maze");
pub(super) const OPENED_WALL: (Mark, &str) = (Mark::OPENED_WALL, "wall just opened");
pub(super) const KEPT_WALL: (Mark, &str) = (Mark::STANDING_WALL, "wall just kept");

#[derive(Clone)]
enum Phase<A> {
    Carving(A),
    Joining(Joining),
    Shaping(Box<Shaping>),
    /// Clearing rooms, or placing doors and items.
    Dungeon(DungeonPhase),
    OpeningLoops(Loops),
    Pruning(Pruning),
    Done,
}

/// What follows carving.
#[derive(Clone, Copy)]
enum Stage {
    Crossings,
    Level,
    Rooms,
    Loops,
    Items,
    Pruning,
}

const STAGES: &[Stage] =
    &[Stage::Crossings, Stage::Level, Stage::Rooms, Stage::Loops, Stage::Items, Stage::Pruning];

#[derive(Clone)]
struct GeneratorMachine<A, G> {
    builder: MazeBuilder<G>,
    phase: Phase<A>,
    stages_left: &'static [Stage],
    /// Everything of the result but its cells, which the builder holds.
    maze: Maze,
    recipe: Recipe,
    is_watched: bool,
}

pub(super) fn machine<A: Generator>(checked: CheckedRecipe) -> Box<dyn Machine<Maze>> {
    let CheckedRecipe { recipe, blank: mut maze, .. } = checked;
    let open_count = OpenCells::of(&maze.cells).count();
    let (width, height, middle) = (maze.width(), maze.height(), maze.grid.middle());
    let cells = std::mem::take(&mut maze.cells);
    let random = Random::new(recipe.seed, Stream::Passages);
    with_grid!(maze.grid.clone(), |grid| {
        let mut builder = MazeBuilder { grid, cells, open_count, random, middle, width, height };
        let phase = if open_count > 1 {
            Phase::Carving(A::new(&mut builder, &recipe))
        } else {
            Phase::Done
        };
        Box::new(GeneratorMachine {
            builder,
            phase,
            stages_left: STAGES,
            maze,
            recipe,
            is_watched: false,
        })
    })
}

impl<A: Generator, G: Grid> GeneratorMachine<A, G> {
    fn run(&mut self, steps: u64, observer: &mut impl Observer) -> u64 {
        let mut taken = 0;
        if let Phase::Carving(generator) = &mut self.phase {
            let (left, flow) = carve(generator, &mut self.builder, steps, observer);
            taken = steps - left;
            if flow == Flow::Done {
                self.next_phase();
                self.show_all_placed(observer);
            }
        }
        while taken < steps {
            let flow = match &mut self.phase {
                Phase::OpeningLoops(loops) => loops.step(&mut self.builder, observer),
                Phase::Joining(joining) => joining.step(&mut self.builder, observer),
                Phase::Shaping(shaping) => shaping.step(&mut self.builder, observer),
                Phase::Dungeon(phase) => {
                    phase.step(&self.maze.grid, &mut self.builder.cells, observer)
                }
                Phase::Pruning(pruning) => {
                    let (left, flow) = pruning.run(&mut self.builder, steps - taken, observer);
                    taken = steps - left - 1;
                    flow
                }
                Phase::Carving(_) | Phase::Done => break,
            };
            taken += 1;
            if flow == Flow::Done {
                self.next_phase();
            }
        }
        taken
    }

    /// Goes on to the next phase that has a step to take.
    fn next_phase(&mut self) {
        // Dropped first, so that two phases never hold their memory at once.
        self.phase = Phase::Done;
        while let Some(&stage) = self.stages_left.split_off_first() {
            if let Some(phase) = self.begin_stage(stage) {
                self.phase = phase;
                return;
            }
        }
    }

    fn begin_stage(&mut self, stage: Stage) -> Option<Phase<A>> {
        let Self { builder, maze, recipe, is_watched, .. } = self;
        let is_planned = match stage {
            Stage::Level => recipe.level.is_some(),
            Stage::Rooms | Stage::Items => !recipe.dungeon.is_plain(),
            _ => false,
        };
        // These are planned on a copy of the cells.
        if is_planned {
            maze.cells.clone_from(&builder.cells);
        }
        let phase = match stage {
            Stage::Crossings => Joining::new(builder, &maze.grid).map(Phase::Joining),
            Stage::Loops => Loops::new(builder, recipe).map(Phase::OpeningLoops),
            Stage::Pruning => {
                Pruning::new(&builder.cells, maze, recipe, *is_watched).map(Phase::Pruning)
            }
            _ if !is_planned => None,
            Stage::Level => {
                ends::place(maze, recipe);
                Shaping::new(builder, maze, recipe).map(|shaping| Phase::Shaping(shaping.into()))
            }
            Stage::Rooms => DungeonPhase::rooms(maze, recipe).map(Phase::Dungeon),
            Stage::Items => DungeonPhase::furnishing(maze, recipe).map(Phase::Dungeon),
        };
        maze.cells = Vec::new();
        phase
    }

    fn show_all_placed(&self, observer: &mut impl Observer) {
        if observer.is_watching() {
            self.builder.open_cells().for_each(|cell| observer.mark(cell, Mark::PLACED));
        }
    }
}

/// The hot loop, which tells how many steps are left. As arguments, the generator and the builder
/// are known not to overlap.
#[inline(never)]
fn carve<A: Generator, G: Grid, O: Observer>(
    generator: &mut A,
    builder: &mut MazeBuilder<G>,
    mut left: u64,
    observer: &mut O,
) -> (u64, Flow) {
    while left > 0 {
        left -= 1;
        if generator.step(builder, observer) == Flow::Done {
            return (left, Flow::Done);
        }
        left -= generator.repeat(builder, left, observer);
    }
    (0, Flow::Continue)
}

impl<A: Generator, G: Grid> Machine<Maze> for GeneratorMachine<A, G> {
    fn begin(&mut self) -> RunState {
        self.is_watched = true;
        let [before, after] = dungeon::lines(self.recipe.dungeon);
        let loops = Vec::from_iter((self.recipe.loops > 0).then_some(&loops::OPEN));
        let weave = Vec::from_iter((self.recipe.weave > 0).then_some(&weave::JOIN));
        let level = self.recipe.level.map_or(Vec::new(), |_| vec![&level::REROUTE, &level::REHANG]);
        let swaps = [weave, level].concat();
        let lines: Vec<&'static Line> =
            [A::ABOUT.pseudocode, &swaps, &before, &loops, &after].concat();
        let walls = A::walls_to_change(&self.builder);
        let cells = self.builder.cells.len();
        let ages = Ages::of_generation(cells, self.builder.open_count);
        let mut state = RunState::of_generator(A::ABOUT, lines, (cells, ages), walls);
        match &self.phase {
            Phase::Carving(generator) => generator.show_start(&self.builder, &mut state),
            _ => self.show_all_placed(&mut state),
        }
        let (recipe, solid) = (&self.recipe, cells as u32 - self.builder.open_count);
        for (is_shown, entry) in [
            (recipe.loops > 0 || !swaps.is_empty(), IN_MAZE),
            (recipe.loops > 0 || !swaps.is_empty(), OPENED_WALL),
            (recipe.level.is_some(), level::SOLUTION),
            (
                recipe.dungeon.rooms + recipe.dungeon.keys > 0 || !swaps.is_empty(),
                (Mark::STANDING_WALL, "wall just put up"),
            ),
            (state.count_of(Mark::NONE) > solid, (Mark::NONE, "not yet in the maze")),
        ] {
            if is_shown && state.legend.iter().all(|listed| listed.0 != entry.0) {
                state.legend.push(entry);
            }
        }
        state
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        self.run(steps, &mut Silent)
    }

    fn run_watched(&mut self, steps: u64, state: &mut RunState) {
        self.run(steps, state);
    }

    fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn cells(&self) -> &[CellBits] {
        &self.builder.cells
    }

    fn is_stalled(&self) -> bool {
        matches!(&self.phase, Phase::Carving(generator) if generator.is_stalled(&self.builder))
    }

    fn front(&self, count: usize) -> Vec<Place> {
        match &self.phase {
            Phase::Carving(generator) => generator.front(&self.builder).take(count).collect(),
            _ => Vec::new(),
        }
    }

    fn bytes(&self) -> usize {
        self.builder.cells.len()
            + match &self.phase {
                Phase::Carving(generator) => generator.bytes(),
                Phase::OpeningLoops(loops) => loops.bytes(),
                Phase::Shaping(shaping) => shaping.bytes(),
                _ => 0,
            }
    }

    fn duplicate(&self) -> Box<dyn Machine<Maze>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Maze {
        let Self { builder, mut maze, recipe, .. } = *self;
        maze.cells = builder.cells;
        terrain::lay(&mut maze, &recipe);
        ends::place(&mut maze, &recipe);
        // Only now, so that the moves change nothing else.
        (maze.movement, maze.recipe) = (recipe.movement, Some(recipe));
        maze
    }
}
