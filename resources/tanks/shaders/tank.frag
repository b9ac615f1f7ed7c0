in vec3 base;
flat in float damage;

const vec3 SOOT = vec3(0.085, 0.075, 0.075);

// Each hit takes a plain step toward soot; a trace of the paint is left on a wreck, so that its shape still shows.
vec3 blacken(vec3 paint, float damage) {
    return mix(paint, SOOT + 0.13 * paint, damage * (0.7 + 0.3 * damage));
}

void main() {
    show(blacken(base, damage) * light(1.0));
}
