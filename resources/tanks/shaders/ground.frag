// With no GPU, a pixel's time goes by its longest chain of steps. The vertex shader takes every step that it can.

in vec2 on_map;
flat in vec3 soil;
flat in vec3 to_road;
flat in vec3 to_field;

// r and a: distance into a road and into a field or pavement, which never overlap. g: sun. b: soot and shade.
uniform sampler2D ground_map;

void main() {
    vec4 map = texture(ground_map, on_map);
    vec2 inside = clamp(map.ra, EDGE_START, EDGE_END);
    show(soil + to_road * inside.x + to_field * inside.y, light(min(map.g * 1.6, 1.0)), map.b);
}
