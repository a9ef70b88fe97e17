// shape.wgsl in WebGL's language. One of VERTEX, FRAGMENT and PLAIN is defined.
precision highp float;

#ifdef VERTEX
layout(location = 0) in vec3 place;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec2 point;
layout(location = 3) in vec2 edge;
layout(location = 4) in vec4 tint;
out vec2 local;
out vec4 color;
flat out vec4 outline;

void main() {
    gl_Position = vec4(place.xy, edge.y, 1.0) * place.z;
    local = point;
    color = tint;
    outline = vec4(shape, edge.x);
}
#else
in vec2 local;
in vec4 color;
flat in vec4 outline;
out vec4 painted;

void main() {
    painted = color;
#ifdef FRAGMENT
    vec2 beyond = abs(local) - outline.xy;
    float away = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - outline.z;
    painted.a *= smoothstep(0.0, 1.0, 0.5 - away * outline.w);
#endif
}
#endif
