// Everything is triangles in window pixels. Colours are premultiplied, and blend in gamma space as the SVG art does.

struct Vertex {
    @location(0) position: vec2<f32>,
    @location(1) texel: vec2<f32>,
    @location(2) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Down, then across: Mesa takes its quick way with rectangles only if the pixel puts the two together itself.
    @location(0) texel: vec2<f32>,
    @location(1) colour: vec4<f32>,
}

// Only xy is used; uniforms come in blocks of 16 bytes.
@group(0) @binding(0) var<uniform> window_size: vec4<f32>;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var image_sampler: sampler;

fn to_clip(position: vec2<f32>) -> vec4<f32> {
    return vec4(position / window_size.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

@vertex
fn still(vertex: Vertex) -> Fragment {
    return Fragment(to_clip(vertex.position), vertex.texel.yx, vertex.colour);
}

@fragment
fn plain(fragment: Fragment) -> @location(0) vec4<f32> {
    return fragment.colour;
}

@fragment
fn textured(fragment: Fragment) -> @location(0) vec4<f32> {
    return textureSample(image, image_sampler, fragment.texel.yx) * fragment.colour;
}
