flat in vec3 facet;
in vec2 on_map;

// r and a: distance into a road and into a field or pavement, with 0.5 on the edge. g: sun. b: soot and shade.
uniform sampler2D ground_map;
uniform vec3 road_colour;
uniform vec3 field_colour;

const float EDGE_SHARPNESS = 22.0;

void main() {
    vec4 map = texture(ground_map, on_map);
    vec2 inside = clamp((map.ra - 0.5) * EDGE_SHARPNESS + 0.5, 0.0, 1.0);
    vec3 base = mix(mix(facet, road_colour, inside.x), field_colour, inside.y);
    show(base * map.b * light(clamp(map.g * 1.6, 0.0, 1.0)));
}
