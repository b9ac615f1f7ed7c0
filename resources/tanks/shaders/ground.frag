flat in vec3 facet;
in vec2 on_map;
flat in vec3 road;
flat in vec3 field;

// r and a: distance into a road and into a field or pavement, with 0.5 on the edge. g: sun. b: soot and shade.
uniform sampler2D ground_map;

const float EDGE_SHARPNESS = 22.0;

void main() {
    vec4 map = texture(ground_map, on_map);
    vec2 inside = clamp((map.ra - 0.5) * EDGE_SHARPNESS + 0.5, 0.0, 1.0);
    vec3 base = mix(mix(facet, road, inside.x), field, inside.y);
    show(base * map.b * light(min(map.g * 1.6, 1.0)));
}
