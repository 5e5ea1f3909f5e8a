//! Lays out a level as sprites, with treasure in the farthest dead ends:
//! `cargo run --release --example bevy_level`.
//!
//! Only the library's plain API is used, so a game can do this with any version of Bevy.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use mazewright::{Ends, Point, Recipe, TileLayout};

const WIDTH: u32 = 20;
const HEIGHT: u32 = 12;
/// In the strip, in pixels.
const TILE: u32 = 64;
/// On screen.
const CELL: f32 = 52.0;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, lay_out_level).run()
}

fn lay_out_level(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let maze = Recipe::new(WIDTH, HEIGHT).seed(7).ends(Ends::Longest).generate()?;
    let strip = assets.load("looks/hedges.png");
    let layout = layouts.add(TextureAtlasLayout::from_grid(UVec2::splat(TILE), 6, 1, None, None));
    commands.spawn(Camera2d);

    for point in maze.points() {
        let tile = maze.tile(point, TileLayout::Six).ok_or("the maze is not square")?;
        let atlas = TextureAtlas { layout: layout.clone(), index: tile.index.into() };
        let sprite = Sprite {
            custom_size: Some(Vec2::splat(CELL)),
            ..Sprite::from_atlas_image(strip.clone(), atlas)
        };
        // Tiles turn clockwise, and Bevy's angles run the other way.
        let turn = Quat::from_rotation_z(-FRAC_PI_2 * f32::from(tile.quarter_turns));
        commands.spawn((sprite, place(point, 0.0).with_rotation(turn)));
    }

    let start = maze.start().ok_or("the maze has no start")?;
    let dead_ends: Vec<_> = maze.dead_ends().collect();
    let farthest_first = maze.distances(start).into_iter().rev().map(|(point, _)| point);
    for point in farthest_first.filter(|point| dead_ends.contains(point)).take(8) {
        commands.spawn((
            Sprite::from_color(Color::srgb(0.95, 0.7, 0.1), Vec2::splat(CELL / 3.0)),
            place(point, 1.0),
        ));
    }
    commands.spawn((
        Sprite::from_color(Color::srgb(0.1, 0.4, 0.9), Vec2::splat(CELL / 2.5)),
        place(start, 1.0),
    ));
    Ok(())
}

/// The maze's y runs down, and Bevy's runs up.
fn place(point: Point, depth: f32) -> Transform {
    let from_middle = Vec2::new(point.x as f32, point.y as f32)
        - Vec2::new((WIDTH - 1) as f32, (HEIGHT - 1) as f32) / 2.0;
    Transform::from_xyz(from_middle.x * CELL, -from_middle.y * CELL, depth)
}
