in vec3 base;

void main() {
#ifdef SHADOW_MAP
    show(base, light(1.0), 1.0);
#else
    pixel = vec4(base, 1.0);
#endif
}
