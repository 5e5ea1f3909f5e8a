// Fragment shaders for egui's shapes and text, without the six powers a pixel that bevy_egui's takes.
// It follows srgb.wgsl.

@group(1) @binding(0) var font: texture_2d<f32>;
@group(1) @binding(1) var font_sampler: sampler;

@fragment
fn plain(@location(0) colour: vec4<f32>, @location(1) uv: vec2<f32>) -> @location(0) vec4<f32> {
    return vec4(to_linear(colour.rgb), colour.a);
}

// The font's texture is white, so only its alpha is read.
@fragment
fn text(@location(0) colour: vec4<f32>, @location(1) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let covered = colour * textureSample(font, font_sampler, uv).a;
    return vec4(to_linear(covered.rgb), covered.a);
}
