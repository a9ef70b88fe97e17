// Copies the finished frame, which holds sRGB values, to a window that takes linear ones.

@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

@fragment
fn fragment(@location(0) place: vec2<f32>) -> @location(0) vec4<f32> {
    let srgb = textureSampleLevel(frame, nearest, place, 0.0).rgb;
    // A fit of sRGB's power curve, within a twentieth of a step at each of the 256 values.
    let curve = (((-0.115376 * srgb + 0.523839) * srgb + 0.561956) * srgb + 0.028083) * srgb + 0.001063;
    return vec4(select(curve, srgb / 12.92, srgb <= vec3(0.04045)), 1.0);
}
