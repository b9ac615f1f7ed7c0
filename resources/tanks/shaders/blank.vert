// Ground with nothing painted on it, which has no need of the ground map.

out vec3 base;

void main() {
    place_and_light(position, normal.xyz, 1.0, 0.0);
    base = lit_early(colour.rgb);
}
