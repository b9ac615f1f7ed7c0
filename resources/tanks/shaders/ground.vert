uniform float map_size;

flat out vec3 facet;
out vec2 on_map;

void main() {
    place_and_light(position, normal.xyz, 1.0, 0.0);
    facet = colour.rgb;
    on_map = position.xz / map_size + 0.5;
}
