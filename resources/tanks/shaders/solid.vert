out vec3 base;

void main() {
    place_instance(position, normal.xyz, max(normal.w, state.x));
    base = painted();
}
