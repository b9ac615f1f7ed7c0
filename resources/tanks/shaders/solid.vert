out vec3 base;

const vec3 WHITE_HEAT = vec3(0.1, 0.5, 0.3);

void main() {
    place_instance(position, normal.xyz, max(normal.w, state.x));
    base = painted();
    // Blue shade on a warm wall would make grey, so colours deepen as they turn from the sun.
    float turned = clamp(0.7 - 1.4 * dot(normalize(to_world(vec4(normal.xyz, 0.0))), sun_direction), 0.0, 0.7) * (1.0 - state.x);
    base *= mix(vec3(1.0), base / (max(base.r, max(base.g, base.b)) + 0.001), turned);
    if (state.y > 0.0) {
        // A ball of fire is hottest where the eye looks deepest into it.
        float depth = dot(normalize(to_world(vec4(position, 0.0))), normalize(eye - to_world(vec4(position, 1.0))));
        base += WHITE_HEAT * (state.y * depth * depth * depth);
    }
    base = lit_early(base);
}
