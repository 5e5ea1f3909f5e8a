//! What the window makes of its room, and what it says under the maze.

use super::*;
use crate::algorithm::{Mark, Observer};
use crate::maze::Starts;

fn in_a_window(recipe: Recipe) -> Parts {
    let mut parts = launched(Launch { recipe, speed: Some(Speed::Instant), ..Launch::new(0) });
    (parts.options.room, parts.options.picks_starts) = (Some([728.0, 688.0]), true);
    parts
}

#[test]
fn a_new_maze_of_any_shape_fills_the_room_unless_a_size_or_a_seed_was_chosen() {
    let mut parts = in_a_window(Recipe::new(40, 25).seed(7));
    assert_eq!(parts.maze(), Recipe::new(40, 25).seed(7).generate().unwrap());
    parts.run([Request::Load(Load::New(None))]);
    assert_eq!(parts.maze().recipe.unwrap().starts, Starts::Random);
    for shape in [Shape::Hex, Shape::Triangle, Shape::Circle, Shape::Square] {
        parts.run([Request::Load(Load::Recipe(parts.loading.draft.clone().shape(shape)))]);
        let [width, height] = parts.maze().grid.extent().map(|side| 20.0 * side);
        assert!((660.0..=728.0).contains(&width) && (660.0..=688.0).contains(&height), "{shape}");
    }
    parts.options.size_chosen = true;
    parts.run([Recipe::new(9, 5)].map(Load::Recipe).map(Request::Load));
    parts.run([Request::Load(Load::New(None))]);
    assert_eq!((parts.maze().width(), parts.maze().height()), (9, 5));
}

#[test]
fn undoing_the_only_stroke_brings_the_timeline_back() {
    let mut parts = launched(instant(Recipe::new(8, 6)));
    let length = |parts: &Parts| parts.view().timeline().map(|timeline| timeline.length);
    let whole = length(&parts).unwrap();
    parts.run(stroke(Tool::SLOW, [0.5, 0.5], [3.5, 0.5]));
    for (request, wanted) in [(Request::Undo, Some(whole)), (Request::Redo, None)] {
        assert_ne!(length(&parts), wanted);
        parts.run([request]);
        assert_eq!(length(&parts), wanted);
    }
}

#[test]
fn a_step_is_told_only_while_it_can_be_read() {
    let mut parts = launched(instant(Recipe::new(8, 6).seed(3)));
    assert_eq!(parts.view().last_step(), None);
    parts.run([Request::Transport(Transport::Seek(2))]);
    assert_eq!(parts.view().last_step().unwrap(), "Wilson's starts a walk at 0,0.");
    parts.generation.playback.as_mut().unwrap().paused = false;
    for (rate, is_told) in [(3.0, true), (50.0, false)] {
        parts.options.speed = Speed::StepsPerSecond(rate);
        assert_eq!(parts.view().last_step().is_some(), is_told);
    }
}

#[test]
fn the_walk_that_is_listed_has_as_many_cells_as_are_counted() {
    let mut parts = launched(instant(Recipe::new(8, 6).seed(3)));
    for step in 0..parts.view().timeline().unwrap().length {
        parts.run([Request::Transport(Transport::Seek(step))]);
        let counted = parts.view().run_state(0).unwrap().count_of(Mark::WALK);
        assert_eq!(parts.view().front(0, 48).len(), counted as usize, "step {step}");
    }
}

#[test]
fn wilsons_example_opens_on_the_walk_that_its_caption_points_at() {
    let mut parts = launched(instant(Recipe::new(2, 2)));
    parts.run([Request::Load(Load::Example(0))]);
    assert!(parts.view().highlights(1.0).walk.len() > 3);
    parts.run([Request::Transport(Transport::StepForward)]);
    assert!(parts.view().last_step().unwrap().contains("erases a loop"));
}
