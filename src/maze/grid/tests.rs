use pathfinding::prelude::dijkstra_all;

use super::*;
use crate::names::Named;

fn grids() -> impl Iterator<Item = AnyGrid> {
    let sizes = [(1, 1), (2, 1), (1, 6), (2, 5), (7, 2), (9, 13)];
    Shape::ALL.iter().flat_map(move |&shape| {
        sizes.into_iter().filter_map(move |(w, h)| AnyGrid::new(shape, w, h).ok())
    })
}

#[test]
fn every_side_leads_back_and_both_cells_draw_it_in_one_place() {
    for grid in grids() {
        for cell in 0..grid.cell_count() {
            assert_eq!(grid.cell(grid.point(cell)), Some(cell));
            assert!(grid.sides(cell).without(grid.outline(cell)).is_empty());
            for side in grid.sides(cell) {
                let (neighbour, back) = grid.across(cell, side);
                assert_eq!(grid.neighbour(neighbour, back), Some((cell, side)), "{grid:?}");
                let middles = (grid.edge(cell, side).at(0.5), grid.edge(neighbour, back).at(0.5));
                assert!(distance(middles.0, middles.1) < 1e-9, "{grid:?} {cell} {side}");
            }
        }
    }
}

#[test]
fn picking_a_cells_centre_or_near_any_of_its_sides_gives_that_cell() {
    for grid in grids() {
        for cell in 0..grid.cell_count() {
            let centre = grid.centre(cell);
            assert_eq!(grid.nearest(centre), cell, "{grid:?}");
            for side in grid.outline(cell) {
                for along in [0.2, 0.5, 0.8] {
                    let inside = Edge::Line(centre, grid.edge(cell, side).at(along)).at(0.9);
                    assert_eq!(grid.nearest(inside), cell, "{grid:?} {side}");
                }
            }
        }
        for far in [[-1e9, 1e9], [1e30, -3.0], [f64::NAN, 0.0]] {
            assert!(grid.nearest(far) < grid.cell_count());
        }
    }
}

#[test]
fn estimates_never_exceed_the_distance_and_change_by_one_a_move() {
    for grid in grids() {
        let grid = &grid;
        let around = |cell: Cell| grid.sides(cell).map(move |side| grid.across(cell, side).0);
        for goal in (0..grid.cell_count()).step_by(5) {
            for (cell, (_, moves)) in
                dijkstra_all(&goal, |&cell| around(cell).map(|next| (next, 1)))
            {
                let estimate = grid.estimate(cell, goal);
                assert!(estimate <= moves, "{grid:?} {cell} {goal}");
                assert!(
                    estimate == moves || grid.shape() == Shape::Circle,
                    "{grid:?} {cell} {goal}"
                );
                assert!(around(cell).all(|next| grid.estimate(next, goal).abs_diff(estimate) <= 1));
            }
        }
    }
}

#[test]
fn a_circles_cells_stay_within_a_factor_of_two_in_width() {
    let grid = AnyGrid::new(Shape::Circle, 0, 500).unwrap();
    for ring in 1..500 {
        let width = std::f64::consts::TAU * f64::from(ring) / grid.row(ring).len() as f64;
        assert!((0.74..1.5).contains(&width), "ring {ring}: {width}");
    }
}

/// [`AnyGrid`] overrides none of these, so it takes the general way even on squares.
#[test]
fn the_squares_shortcuts_agree_with_the_general_way() {
    for any in grids() {
        let AnyGrid::Square(square) = &any else { continue };
        assert_eq!(square.all_sides(), any.all_sides());
        for cell in 0..any.cell_count() {
            let sides = any.sides(cell);
            assert_eq!(
                sides.without(square.backward_sides(cell)),
                sides.without(any.backward_sides(cell))
            );
            let (mut short, mut general) = (any.all_sides(), any.all_sides());
            square.cut_off(cell, &mut short);
            any.cut_off(cell, &mut general);
            assert_eq!(short, general, "{any:?} {cell}");
        }
    }
}

#[test]
fn every_set_of_sides_splits_the_shares_evenly_and_in_order() {
    for set in (1..64).map(Sides) {
        let each = Sides::SHARES as usize / set.count();
        let expected = set.flat_map(|side| std::iter::repeat_n(side, each));
        assert!((0..Sides::SHARES).map(|share| set.member_at(share)).eq(expected), "{set:?}");
        assert_eq!(set.len() as usize, set.count());
    }
}

#[test]
fn a_lattice_leads_where_the_grid_does() {
    let mut regular = 0;
    for grid in grids().chain(AnyGrid::new(Shape::Circle, 30, 30)) {
        let is_regular = |cell| grid.is_regular(cell, grid.sides(cell));
        for first in (0..grid.cell_count()).filter(|&cell| is_regular(cell)) {
            regular += 1;
            for sides in (0..64).map(|pair| [pair / 8, pair % 8]) {
                let (mut cell, mut cursor) = (first, grid.lattice_at(first));
                for side in sides {
                    let next = cell.wrapping_add_signed(cursor.cross(side));
                    assert_eq!(next, grid.neighbour(cell, side).map_or(cell, |it| it.0));
                    assert!(distance(grid.centre(cell), grid.centre(next)) < 1.6);
                    cell = next;
                    if !is_regular(cell) {
                        break;
                    }
                }
            }
        }
    }
    assert!(regular > 1000);
}
