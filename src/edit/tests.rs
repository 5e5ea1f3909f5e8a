use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::generate::tests::{any_recipe, seeded};
use crate::maze::{Grid, GridKind, Shape};
use crate::solve::tests::fewest_moves;
use crate::solve::{LivePath, Measure};
use crate::{Ends, Recipe};

fn editor_of(maze: Maze) -> Editor {
    Editor { document: Document::new(maze, "test"), ..Editor::default() }
}

fn room(shape: Shape, reading: GridKind) -> Editor {
    let mut maze = Recipe::new(12, 12).shape(shape).ends(Ends::Corners).generate().unwrap();
    maze.open_all();
    editor_of(Maze { reading, recipe: None, ..maze })
}

/// Draws through spots that are given as shares of the maze's extent.
fn draw(editor: &mut Editor, tool: Tool, shares: &[[f64; 2]]) -> Vec<Cell> {
    let extent = editor.document.maze.grid.extent();
    let mut spots = shares.iter().map(|share| [share[0] * extent[0], share[1] * extent[1]]);
    let mut changed = editor.press(tool, spots.next().unwrap());
    spots.for_each(|spot| changed.extend(editor.drag(spot)));
    changed.extend(editor.release());
    changed
}

fn any_strokes() -> impl Strategy<Value = Vec<(Tool, Vec<[f64; 2]>)>> {
    prop::collection::vec(
        (select(&Tool::ALL[1..]), prop::collection::vec([-0.2..1.2, -0.2..1.2], 1..4)),
        1..8,
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn edits_keep_a_maze_sound_and_can_all_be_undone_and_redone(recipe in any_recipe(), as_tiles: bool, strokes in any_strokes()) {
        let mut original = recipe.generate().unwrap();
        if as_tiles && original.shape() == Shape::Square {
            original.open_all();
            (original.reading, original.recipe) = (GridKind::Tiles, None);
        }
        let (mut editor, mut live) = (editor_of(original.clone()), LivePath::default());
        for (tool, shares) in strokes {
            let before = Arc::clone(&editor.document.maze);
            let changed = draw(&mut editor, tool, &shares);
            let maze = &editor.document.maze;
            for cell in 0..maze.grid.cell_count() {
                prop_assert!(maze.bits(cell) == before.bits(cell) || changed.contains(&cell));
                prop_assert!(maze.linked(cell).all(|next| !maze.bits(next).is_solid() && maze.linked(next).any(|back| back == cell)));
            }
            if !changed.is_empty() {
                prop_assert!(maze.recipe.is_none());
                live = LivePath::default();
            }
            let path = live.find(maze, maze.both_ends().unwrap(), Measure::Moves, u32::MAX).unwrap();
            prop_assert_eq!((path.len() as u32).checked_sub(1), fewest_moves(maze));
        }
        let edited = Arc::clone(&editor.document.maze);
        while editor.undo().is_some() {}
        prop_assert_eq!(&*editor.document.maze, &original);
        prop_assert!(!editor.document.is_unsaved());
        while editor.redo().is_some() {}
        prop_assert_eq!(&editor.document.maze, &edited);
    }

    #[test]
    fn one_leap_of_the_pointer_draws_a_wall_with_no_leak(shape in select(&[Shape::Square, Shape::Hex, Shape::Triangle, Shape::Circle][..]), left in 0.2..0.8, right in 0.2..0.8) {
        let mut editor = room(shape, GridKind::Cells);
        draw(&mut editor, Tool::Wall, &[[-0.1, left], [1.1, right]]);
        prop_assert_eq!(fewest_moves(&editor.document.maze), None);
        draw(&mut editor, Tool::Erase, &[[0.45, 0.05], [0.55, 0.95]]);
        prop_assert!(fewest_moves(&editor.document.maze).is_some());
    }
}

#[test]
fn on_tiles_the_wall_tool_makes_cells_solid_but_spares_the_ends() {
    let mut editor = room(Shape::Square, GridKind::Tiles);
    draw(&mut editor, Tool::Wall, &[[0.01, 0.01], [0.99, 0.01]]);
    assert_eq!(editor.document.maze.open_cells().take(2).collect::<Vec<_>>(), [0, 12]);
}

#[test]
fn a_click_puts_up_the_nearest_wall() {
    let mut editor = room(Shape::Square, GridKind::Cells);
    assert_eq!(draw(&mut editor, Tool::Wall, &[[0.9 / 12.0, 0.4 / 12.0]]), [0, 1]);
}

#[test]
fn an_edited_maze_comes_back_after_new_ones_and_an_unedited_one_does_not() {
    let new = |seed| Document::new(Recipe::new(4, 4).seed(seed).generate().unwrap(), "new");
    let mut editor = Editor { document: new(0), ..Editor::default() };
    editor.replace(new(1));
    assert!(!editor.can_undo());
    draw(&mut editor, Tool::SLOW, &[[0.5, 0.5]]);
    let edited = Arc::clone(&editor.document.maze);
    editor.replace(new(2));
    editor.replace(new(3));
    assert!(editor.unsaved_documents().count() == 1);
    assert_eq!(editor.undo(), Some(Altered::Document));
    assert!(editor.document.maze == edited && editor.document.is_unsaved());
    editor.redo();
    assert_eq!(editor.document.maze, new(3).maze);
}

#[test]
fn the_oldest_strokes_are_dropped_at_the_limit() {
    let mut editor = room(Shape::Square, GridKind::Cells);
    for column in 0..10 {
        draw(&mut editor, Tool::SLOW, &[[(f64::from(column) + 0.5) / 12.0, 0.01]]);
    }
    editor.history.trim(3 * (size_of::<Undoable>() + 8));
    while editor.undo().is_some() {}
    assert_eq!(editor.document.maze.stats().slow_cells, 7);
    assert!(editor.document.maze.bits(6).is_slow());
}

#[test]
fn an_unsaved_document_outlives_the_limit_and_a_new_stroke_after_undo() {
    let mut editor = room(Shape::Square, GridKind::Cells);
    draw(&mut editor, Tool::SLOW, &[[0.5, 0.5]]);
    let first = editor.document.id;
    let recovered =
        Document { baseline: Baseline::None, ..room(Shape::Hex, GridKind::Cells).document };
    let second = recovered.id;
    editor.replace(recovered);
    editor.history.trim(0);
    assert_eq!((editor.undo(), editor.document.id), (Some(Altered::Document), first));
    draw(&mut editor, Tool::SLOW, &[[0.1, 0.1]]);
    while editor.undo().is_some() {}
    assert_eq!((editor.document.id, editor.unsaved_documents().count()), (second, 2));
}

#[test]
fn the_eraser_digs_a_corridor_through_rock_and_undo_fills_it() {
    let dungeon = Recipe::new(30, 30).seed(7).rooms(5).terrain(20).max_cost(9).generate().unwrap();
    let row = dungeon.grid.row(14);
    assert!(row.clone().any(|cell| dungeon.bits(cell).is_rock()));
    let mut editor = editor_of(dungeon.clone());
    draw(&mut editor, Tool::Erase, &[[0.01, 14.5 / 30.0], [0.99, 14.5 / 30.0]]);
    let dug = &editor.document.maze;
    assert_eq!(dug.distance_field(row.start)[row.end as usize - 1], 29);
    assert_eq!(crate::json::read(&dug.to_bytes(crate::Format::Json).unwrap()).unwrap().0, **dug);
    editor.undo();
    assert_eq!(*editor.document.maze, dungeon);
}
