uniform float map_size;
uniform vec3 road_colour;
uniform vec3 field_colour;

out vec2 on_map;
flat out vec3 soil;
flat out vec3 to_road;
flat out vec3 to_field;

void main() {
    place_and_light(position, normal.xyz, 1.0, 0.0);
    on_map = position.xz / map_size + 0.5;
    to_road = (road_colour - colour.rgb) / (EDGE_END - EDGE_START);
    to_field = (field_colour - colour.rgb) / (EDGE_END - EDGE_START);
    soil = colour.rgb - (to_road + to_field) * EDGE_START;
}
