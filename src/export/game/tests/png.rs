//! A `png` from a strip, decoded by `image`.

use image::imageops;

use super::*;

#[test]
fn a_png_shows_all_16_cases_turned_the_right_way() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), every_case());
    for (openings, turns) in [(SIX.to_vec(), 4), ((0..16).collect(), 1)] {
        let (art, strip) = asymmetric_strip(folder.path(), "art.png", &openings);
        let cut = |from: &RgbaImage, x, y| {
            imageops::crop_imm(from, x * TILE, y * TILE, TILE, TILE).to_image()
        };
        let allowed: Vec<_> = (0..openings.len() as u32)
            .flat_map(|index| {
                std::iter::successors(Some(cut(&art, index, 0)), |tile| {
                    Some(imageops::rotate90(tile))
                })
                .take(turns)
            })
            .collect();
        let drawn = picture(&maze, &[], &options(Format::Png, Some(&strip)));
        assert_eq!(drawn.dimensions(), (14 * TILE, 12 * TILE));
        for cell in maze.open_cells() {
            let tile = cut(&drawn, cell % 14, cell / 14);
            assert!(allowed.contains(&tile));
            for (side, (x, y)) in (0..).zip(DOORS) {
                assert_eq!(tile.get_pixel(x, y)[2] == 255, maze.openings(cell).contains(side));
            }
        }
    }
}

#[test]
fn a_png_is_enlarged_crisply_and_is_clear_outside_the_mask() {
    let mut options = options(Format::Png, Some(&Look::Dungeon.strip()));
    let plain = picture(&masked(), &[], &options);
    options.style.cell_size = Some(96);
    let large = picture(&masked(), &[], &options);
    assert_eq!(large.dimensions(), (15 * 96, 13 * 96));
    assert!(large.enumerate_pixels().all(|(x, y, pixel)| pixel == plain.get_pixel(x / 3, y / 3)));
    assert_eq!(plain.get_pixel(0, 0)[3], 0);
}

#[test]
fn a_png_draws_the_solution_through_its_cells_and_no_others() {
    let maze = Recipe::new(9, 7).seed(3).generate().unwrap();
    let path = maze.shortest_path().unwrap();
    for (look, pitch, first) in [(Look::Hedges, 64, 32), (Look::Bricks, 32, 24)] {
        let drawn = picture(&maze, &path, &options(Format::Png, Some(&look.strip())));
        let between = |a: Cell, b: Cell| {
            let [x, y] = [a % 9 + b % 9, a / 9 + b / 9].map(|sum| first + sum * pitch / 2);
            drawn.get_pixel(x, y).0[..3].to_vec()
        };
        assert!(path.windows(2).all(|pair| between(pair[0], pair[1]) == palette::PATH));
        let middles = |colour| {
            maze.open_cells().filter(|&cell| between(cell, cell) == colour).collect::<Vec<_>>()
        };
        assert_eq!(middles(palette::PATH).len(), path.len() - 2);
        assert_eq!(middles(palette::START), path[..1]);
        assert_eq!(middles(palette::GOAL), path[path.len() - 1..]);
    }
}
