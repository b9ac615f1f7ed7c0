in vec3 base;
flat in float damage;

const vec3 CHARCOAL = vec3(0.1, 0.1, 0.11);
const vec3 RUST = vec3(0.24, 0.16, 0.11);

// Each hit takes a plain step toward charcoal. Bright paint burns to rust, so that the shape of a wreck still shows.
vec3 blacken(vec3 paint, float damage) {
    return mix(paint, CHARCOAL + RUST * dot(paint, vec3(0.33)) + 0.05 * paint, damage);
}

void main() {
    show(blacken(base, damage) * light(1.0));
}
