in vec3 base;
flat in float damage;

const vec3 CHARCOAL = vec3(0.1, 0.1, 0.11);
const vec3 RUST = vec3(0.24, 0.16, 0.11);

// Each hit darkens the paint by a plain step, and the last ones burn it to charcoal and rust, where facets still show.
vec3 blacken(vec3 paint, float damage) {
    vec3 burnt = CHARCOAL + RUST * dot(paint, vec3(0.33)) + 0.05 * paint;
    return mix(paint * (1.0 - 0.62 * damage), burnt, damage * damage * damage);
}

void main() {
    show(blacken(base, damage), light(1.0), 1.0);
}
