uniform float map_size;
uniform vec3 road_colour;
uniform vec3 field_colour;

flat out vec3 facet;
out vec2 on_map;
flat out vec3 road;
flat out vec3 field;

void main() {
    place_and_light(position, normal.xyz, 1.0, 0.0);
    facet = colour.rgb;
    road = road_colour;
    field = field_colour;
    on_map = position.xz / map_size + 0.5;
}
