in vec3 base;

void main() {
    show(base * light(1.0));
}
