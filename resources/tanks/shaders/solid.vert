out vec3 base;

void main() {
    place_instance(position, normal.xyz, max(normal.w, state.x));
    base = painted();
    // Blue shade on a warm wall would make grey, so colours deepen as they turn from the sun.
    float turned = clamp(0.7 - 1.4 * dot(normalize(to_world(vec4(normal.xyz, 0.0))), sun_direction), 0.0, 0.7) * (1.0 - state.x);
    base *= mix(vec3(1.0), base / (max(base.r, max(base.g, base.b)) + 0.001), turned);
    base = lit_early(base);
}
