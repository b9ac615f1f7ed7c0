// Waves the record flag and the writing on it. Compiled together with paint.wgsl.

struct Cloth {
    // Left, top, width and height at rest, in pixels.
    @location(3) area: vec4<f32>,
    // Pixels up and down.
    @location(4) amplitude: f32,
    // Waves along the cloth.
    @location(5) frequency: f32,
    // Waves a second.
    @location(6) speed: f32,
    // 0 with the pole on the left, 1 with it on the right.
    @location(7) pole_side: f32,
    @location(8) seconds: f32,
}

const TAU = 6.2831853;
// How much of the cloth's length the pole holds back.
const PINNED = 0.45;
// The lower edge trails the upper by this part of a wave.
const SLANT = 0.12;
const FOLD_SHADE = 0.16;

@vertex
fn waving(vertex: Vertex, cloth: Cloth) -> Fragment {
    let uv = (vertex.position - cloth.area.xy) / cloth.area.zw;
    let from_pole = abs(uv.x - cloth.pole_side);
    let phase = TAU * (from_pole * cloth.frequency + uv.y * SLANT - cloth.seconds * cloth.speed);
    let freedom = smoothstep(0.0, PINNED, from_pole);
    let position = vertex.position + vec2(0.0, sin(phase) * cloth.amplitude * freedom);
    let light = 1.0 - FOLD_SHADE * freedom * (0.5 + 0.5 * cos(phase));
    return Fragment(to_clip(position), vertex.texel.yx, vec4(vertex.colour.rgb * light, vertex.colour.a));
}
