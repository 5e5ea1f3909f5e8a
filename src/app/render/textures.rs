//! The data textures. Bevy would upload a changed image whole, so changed rows are written here.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension,
    TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};

use crate::app::model::cells::{Layer, ROW, Texels};

#[derive(Resource, Default)]
pub(super) struct Textures {
    pub(super) cells: Handle<Image>,
    pub(super) costs: Handle<Image>,
    pub(super) overlays: Vec<Handle<Image>>,
    pub(super) palette: Handle<Image>,
    rows: usize,
    cost_rows: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(Startup, make_palette);
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, upload);
}

pub(super) fn picture(
    width: u32,
    height: u32,
    format: TextureFormat,
    bytes: Option<Vec<u8>>,
) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image {
        data: bytes,
        ..Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD)
    }
}

fn make_palette(mut textures: ResMut<Textures>, mut images: ResMut<Assets<Image>>) {
    textures.palette = images.add(picture(ROW as u32, 1, TextureFormat::Rgba8Unorm, None));
}

/// Keeps a texture for each layer, of its size. A new one is blank, like a new layer.
pub(super) fn match_layers(
    mut texels: ResMut<Texels>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
) {
    if std::mem::replace(&mut textures.cost_rows, texels.costs.rows()) != texels.costs.rows() {
        let rows = textures.cost_rows as u32;
        textures.costs = images.add(picture(ROW as u32, rows, TextureFormat::R8Uint, None));
    }
    let rows = texels.cells.rows();
    let mut new_texture = |format| images.add(picture(ROW as u32, rows as u32, format, None));
    if textures.rows != rows {
        textures.rows = rows;
        textures.cells = new_texture(TextureFormat::Rg8Uint);
        textures.overlays.clear();
        texels.cells.replaces_another = false;
    }
    for layer in texels.overlays.iter_mut().skip(textures.overlays.len()) {
        layer.replaces_another = false;
    }
    textures.overlays.resize_with(texels.overlays.len(), || new_texture(TextureFormat::R8Uint));
}

fn upload(
    mut main_world: ResMut<MainWorld>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    main_world.resource_scope(|world, mut texels: Mut<Texels>| {
        let textures = world.resource::<Textures>();
        // A new texture is not on the GPU before the next frame. Its rows wait until then.
        if let Some(image) = images.get(&textures.cells) {
            write_changes(&mut texels.cells, image, &queue);
        }
        if let Some(image) = images.get(&textures.costs) {
            write_changes(&mut texels.costs, image, &queue);
        }
        if let Some(image) = images.get(&textures.palette) {
            write_changes(&mut texels.palettes, image, &queue);
        }
        for (layer, handle) in texels.overlays.iter_mut().zip(&textures.overlays) {
            if let Some(image) = images.get(handle) {
                write_changes(layer, image, &queue);
            }
        }
    });
}

fn write_changes<const BYTES: usize>(
    layer: &mut Layer<BYTES>,
    image: &GpuImage,
    queue: &RenderQueue,
) {
    layer.take_changes(|first_row, bytes| {
        let place = TexelCopyTextureInfo {
            origin: Origin3d { x: 0, y: first_row as u32, z: 0 },
            ..image.texture.as_image_copy()
        };
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some((ROW * BYTES) as u32),
            rows_per_image: None,
        };
        let size = Extent3d {
            width: ROW as u32,
            height: (bytes.len() / (ROW * BYTES)) as u32,
            depth_or_array_layers: 1,
        };
        queue.write_texture(place, bytes, layout, size);
    });
}
