// The red of a vertex's colour is the water's depth there, from -1 to 1 m.

uniform float map_size;
uniform float seconds;

out vec2 on_map;
out vec2 drift;
out float depth;
out float glance;

void main() {
    float swell = sin(position.x * 0.9 + position.z * 1.7 + seconds * 1.3);
    place_and_light(position, normalize(vec3(0.05 * swell, 1.0, 0.0)), 1.0, 0.0);
    on_map = position.xz / map_size + 0.5;
    drift = position.xz * vec2(0.16, 0.55) + vec2(seconds * 0.14, 0.12 * swell);
    depth = colour.r * 2.0 - 1.0 + 0.05 * swell;
    float level = 1.0 - normalize(eye - position).y;
    glance = 0.45 * level * level * level;
}
