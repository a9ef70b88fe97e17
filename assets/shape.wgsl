// The one shape that the board is drawn with: a rounded rectangle with an edge of any softness.
// Its edge is smoothed here, so the window needs no multisampling, which is slow without a GPU.

struct Vertex {
    // Device coordinates, and the distance from the eye.
    @location(0) place: vec3<f32>,
    // Half the size less the corner radius, and that radius.
    @location(1) outline: vec3<f32>,
    @location(2) local: vec2<f32>,
    // One over the width of the edge, and the layer for the depth test.
    @location(3) edge: vec4<f32>,
    @location(4) color: vec4<f32>,
};

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) color: vec4<f32>,
    @location(2) @interpolate(flat) outline: vec4<f32>,
};

@vertex
fn vertex(in: Vertex) -> Fragment {
    let depth = in.place.z;
    let position = vec4(in.place.xy * depth, in.edge.y * depth, depth);
    return Fragment(position, in.local, in.color, vec4(in.outline, in.edge.x));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let beyond = abs(in.local) - in.outline.xy;
    let distance = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.outline.z;
    let inside = clamp(0.5 - distance * in.outline.w, 0.0, 1.0);
    return vec4(in.color.rgb, in.color.a * inside * inside * (3.0 - 2.0 * inside));
}

// For large opaque areas, which need no outline.
@fragment
fn plain(in: Fragment) -> @location(0) vec4<f32> {
    return in.color;
}
