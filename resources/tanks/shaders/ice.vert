uniform float map_size;

out vec2 on_map;
out vec2 on_frost;
out float glance;

void main() {
    place_and_light(position, vec3(0.0, 1.0, 0.0), 1.0, 0.0);
    on_map = position.xz / map_size + 0.5;
    on_frost = position.xz * vec2(0.016, 0.034);
    float level = 1.0 - normalize(eye - position).y;
    glance = 0.5 * level * level * level * level;
}
