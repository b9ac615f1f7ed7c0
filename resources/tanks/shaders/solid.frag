in vec3 base;

void main() {
#if defined(SHADOW_MAP) || defined(LAMPS_BY_PIXEL)
    show(base, light(1.0), 1.0);
#else
    pixel = vec4(base, 1.0);
#endif
}
