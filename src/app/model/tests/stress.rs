//! Thousands of random actions, in mid-run too and several to a frame.

use std::path::PathBuf;

use super::*;
use crate::generate::{Mask, Outline, Random, Stream};
use crate::maze::Shape;
use crate::names::Named;
use crate::tiles::{Look, StripSource};

const ACTIONS: u32 = 6000;

struct Monkey {
    random: Random,
    file: PathBuf,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.random.below(all.len() as u32) as usize]
    }

    fn spot(&mut self) -> [f64; 2] {
        [(); 2].map(|()| f64::from(self.random.below(200)) / 10.0 - 2.0)
    }

    /// Some of these are refused, as a user's would be.
    fn recipe(&mut self) -> Recipe {
        let recipe = Recipe::new(self.random.below(18), self.random.below(12))
            .algorithm(self.pick(Algorithm::ALL))
            .shape(self.pick(&[
                Shape::Square,
                Shape::Square,
                Shape::Square,
                Shape::Hex,
                Shape::Triangle,
                Shape::Circle,
            ]))
            .seed(self.random.word())
            .loops(self.pick(&[0, 50]))
            .terrain(self.pick(&[0, 30]))
            .ends(self.pick(Ends::ALL));
        Recipe {
            mask: (self.random.below(4) == 0).then(|| Mask::BuiltIn(self.pick(Outline::ALL))),
            ..recipe
        }
    }

    fn order(&mut self, options: &mut Options) -> Order {
        match self.random.below(30) {
            0 | 1 => Order::Make(self.recipe()),
            2 => Order::Example(self.random.below(EXAMPLES.len() as u32) as usize),
            3 => Order::BlankGrid,
            4 => Order::Save(self.file.clone()),
            5 => Order::Open(self.file.clone()),
            6 => Order::SetTiles(StripSource::BuiltIn(self.pick(Look::ALL))),
            7 => Order::SetSpeed(self.pick(&[Speed::Instant, Speed::StepsPerSecond(1500.0)])),
            8 | 9 => Order::SetMode(self.pick(&[
                Mode::Make,
                Mode::Solve,
                Mode::Edit,
                Mode::Edit,
                Mode::Play,
            ])),
            10 | 11 => Order::Transport(Transport::Seek(self.random.below(300).into())),
            12 | 13 => Order::Transport(self.pick(&[
                Transport::PlayOrPause,
                Transport::StepBack,
                Transport::StepForward,
                Transport::Finish,
            ])),
            14 | 15 => {
                options.solvers =
                    (0..=self.random.below(4)).map(|_| self.pick(Solver::ALL)).collect();
                Order::Solve
            }
            16 | 17 => Order::MoveEnd(self.pick(&End::BOTH), self.random.below(150)),
            18 | 19 => {
                options.tool = self.pick(&Tool::ALL);
                Order::Press(self.spot())
            }
            20..=22 => Order::Drag(self.spot()),
            23 => Order::Release,
            24 | 25 => Order::Undo,
            26 => Order::Redo,
            27 | 28 => Order::Walk(self.random.below(4) as u8),
            _ => {
                options.heat_map ^= true;
                [Order::Hint, Order::WalkAgain, Order::StopSolving, Order::Cancel]
                    [self.random.below(4) as usize]
                    .clone()
            }
        }
    }
}

#[test]
fn random_actions_never_panic_and_leave_the_entities_equal_to_the_model() {
    let folder = tempfile::tempdir().unwrap();
    let mut monkey =
        Monkey { random: Random::new(7, Stream::Passages), file: folder.path().join("maze.json") };
    let mut app = standing(Recipe::new(10, 10));
    for _ in 0..ACTIONS {
        let order = monkey.order(&mut app.options());
        app.world_mut().write_message(order);
        for _ in 0..monkey.random.below(3) {
            app.update();
        }
        if monkey.random.below(6) == 0 {
            app.rest();
            app.assert_in_step();
        }
    }
}
