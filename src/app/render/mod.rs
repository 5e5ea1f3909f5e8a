//! Drawing the maze: one quad per lane, whose shader reads the cells from data textures.

mod art;
mod material;
mod relief;
mod textures;

pub(super) use art::Art;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use material::MazeMaterial;
use textures::Textures;

use super::camera;
use super::canvas::{Canvas, Viewpoint};
use crate::app::model::look::Tiles;
use crate::app::model::parts::Part;
use crate::app::model::schedule::AppSystems;
use crate::edit::Editor;

/// Each lane's entity, and its material.
#[derive(Resource, Default)]
struct Quads(Vec<(Entity, Handle<MazeMaterial>)>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, textures::plugin))
        .init_resource::<Art>()
        .init_resource::<Quads>()
        .add_systems(
            Update,
            (art::prepare, relief::prepare, textures::match_layers, draw)
                .chain()
                .in_set(AppSystems::Draw)
                .after(camera::update_camera),
        );
}

fn draw(
    (editor, canvas, viewpoint): (Res<Part<Editor>>, Res<Canvas>, Res<Viewpoint>),
    (art, tiles, textures): (Res<Art>, Res<Tiles>, Res<Textures>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut quads: ResMut<Quads>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<MazeMaterial>>),
    mut commands: Commands,
) {
    let maze = &editor.document.maze;
    let count = canvas.lanes.len().min(textures.overlays.len());
    let kept = count.min(quads.0.len());
    for (entity, _) in quads.0.drain(kept..) {
        commands.entity(entity).despawn();
    }
    for (index, &lane) in canvas.lanes[..count].iter().enumerate() {
        let wanted =
            MazeMaterial::new(maze, (&art, &tiles.strip), &viewpoint, lane, &textures, index);
        if index == quads.0.len() {
            let material = materials.add(wanted);
            let quad =
                (Mesh2d(meshes.add(Rectangle::new(1.0, 1.0))), MeshMaterial2d(material.clone()));
            quads.0.push((commands.spawn(quad).id(), material));
        } else if materials.get(&quads.0[index].1) != Some(&wanted)
            && let Some(mut material) = materials.get_mut(&quads.0[index].1)
        {
            *material = wanted;
        }

        // No larger than the maze and its outer wall, since a software renderer pays by the pixel.
        let drawn = Rect::from_corners(
            viewpoint.pixel(lane, [0.0; 2]),
            viewpoint.pixel(lane, maze.grid.extent()),
        );
        let rect = drawn.inflate(2.0 + viewpoint.zoom as f32 / 4.0).intersect(lane);
        let from_middle =
            (rect.center() - window.physical_size().as_vec2() / 2.0).as_dvec2() / viewpoint.zoom;
        let place = (viewpoint.middle + from_middle) * DVec2::new(1.0, -1.0);
        let size = rect.size() / viewpoint.zoom as f32;
        commands.entity(quads.0[index].0).insert(
            Transform::from_translation(place.as_vec2().extend(0.0)).with_scale(size.extend(1.0)),
        );
    }
}
