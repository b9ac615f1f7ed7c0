in vec3 base;
flat in float damage;

const vec3 CHARCOAL = vec3(0.1, 0.1, 0.11);
const vec3 RUST = vec3(0.24, 0.16, 0.11);

// Each hit darkens the paint by a plain step, and a living tank keeps its hue.
// A wreck is burnt to charcoal and rust, where facets still show.
vec3 blacken(vec3 paint, float damage) {
    vec3 burnt = CHARCOAL + RUST * dot(paint, vec3(0.33)) + 0.05 * paint;
    return mix(paint * (1.0 - 0.58 * damage), burnt, damage < 1.0 ? 0.12 * damage * damage : 1.0);
}

void main() {
    show(blacken(base, damage), light(1.0), 1.0);
#ifdef FINE_LIGHT
    // Sound paint has a sheen: the sun's glint, and the sky at a glancing angle.
    vec3 toward_eye = normalize(eye - in_world);
    float glint = pow(max(dot(outward, normalize(toward_eye + sun_direction)), 0.0), 24.0) * mapped_sun();
    float glance = pow(1.0 - abs(dot(outward, toward_eye)), 4.0);
    pixel.rgb += (sunshine * (0.9 * glint) + horizon * (0.16 * glance)) * (1.0 - damage) * (1.0 - haze);
#endif
}
