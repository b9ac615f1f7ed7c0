in vec2 on_pool;
in float width;
flat in vec3 tint;

out vec4 pixel;

void main() {
    vec2 place = vec2(on_pool.x / width, on_pool.y);
    float near = max(1.0 - dot(place, place), 0.0);
    // A beam is brightest where it is narrow.
    pixel = vec4(min(tint * (near * near * (0.45 + 0.55 * near) / width), 1.0), 0.0);
}
