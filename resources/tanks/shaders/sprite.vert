// Smoke, dust and fire: patches that face the camera, lit from the sun's side.

in vec2 corner; // From -1 to 1.
in vec2 uv;
in vec3 burn; // erosion, heat, lick

out vec2 on_sprite;
out vec2 on_noise;
out vec4 tint;
out vec2 shape;
flat out float heat;

void main() {
    place_and_light(position, normal.xyz, 1.0, normal.w);
    on_sprite = corner;
    on_noise = uv;
    tint = vec4(lit_early(colour.rgb), colour.a);
    shape = burn.xz;
    heat = burn.y;
}
