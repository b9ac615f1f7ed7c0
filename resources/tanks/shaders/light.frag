// Goes before every fragment shader of the world.

flat in vec3 sunshine;
flat in vec3 shaded;
in float haze;
flat in vec3 horizon;

out vec4 pixel;

#ifdef SHADOW_MAP
in vec3 in_shadow_map;
uniform sampler2DShadow shadow_map;

// 1 where the shadow map reaches, easing to 0 at its border.
float mapped() {
    vec2 from_middle = abs(in_shadow_map.xy - 0.5);
    return clamp((0.5 - max(from_middle.x, from_middle.y)) * 14.0, 0.0, 1.0);
}

float mapped_sun() {
#ifdef EVERY_SHADOW
    float sum = 0.0;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            sum += texture(shadow_map, in_shadow_map + vec3(vec2(x, y) * texel, 0.0));
        }
    }
    return sum / 9.0;
#else
    return texture(shadow_map, in_shadow_map);
#endif
}
#endif

// `baked_sun` is what the arena's still things leave of the sun.
vec3 light(float baked_sun) {
#if defined(EVERY_SHADOW)
    float sun = mix(baked_sun, mapped_sun(), mapped());
#elif defined(SHADOW_MAP)
    float sun = min(baked_sun, max(mapped_sun(), 1.0 - mapped()));
#else
    float sun = baked_sun;
#endif
    return shaded + sunshine * sun;
}

void show(vec3 paint, vec3 light, float brightness) {
    pixel = vec4(paint * (light * (brightness * (1.0 - haze))) + horizon * haze, 1.0);
}
