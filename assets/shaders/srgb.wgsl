// The sRGB curve to within half a level of 255. `pow` is slow on a software renderer.
fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    let t = (colour + 0.055) / 1.055;
    let curve = t * t * (0.08211 + 1.04560 * sqrt(t) - 0.12771 * t);
    return select(curve, colour / 12.92, colour <= vec3(0.04045));
}

