// Goes before every vertex shader of the world. Light adds up in linear space. Its square root, a gamma of 2, is
// what colours are multiplied by, so no pixel has to convert anything.

in vec3 position;
in vec4 normal; // w: glow
in vec4 colour; // a: how much of the instance's paint it takes

uniform mat4 view_projection;
uniform vec3 eye;
uniform vec3 sun_direction;
uniform vec3 sun_light;
uniform vec3 sky_light;
uniform vec3 bounce_light;
uniform vec3 haze_colour;
uniform float haze_distance;

invariant gl_Position;
flat out vec3 shaded;
// What the sun adds.
flat out vec3 sunshine;
out float haze;
// Mesa's pixels read a flat input more quickly than a uniform.
flat out vec3 horizon;

#ifdef SHADOW_MAP
uniform mat4 to_shadow_map;
uniform float shadow_texel;
out vec3 in_shadow_map;
#endif

#ifdef EVERY_SHADOW
out vec3 in_world;
flat out vec3 outward;
#endif

// `sun` is how much of the sun reaches the vertex, as far as is known without the shadow map.
void place_and_light(vec3 world, vec3 facing, float sun, float glow) {
    gl_Position = view_projection * vec4(world, 1.0);

    float toward_sun = dot(facing, sun_direction);
    // Walls that face away from the sun get what the sunlit world throws back, which also tells one wall from the next.
    float fill = max(-dot(facing.xz, sun_direction.xz), 0.0);
    vec3 ambient = mix(bounce_light, sky_light, 0.66 + 0.34 * facing.y) * (1.0 + 0.08 * facing.x + 0.15 * min(facing.y, 0.0));
    ambient += 0.3 * fill * bounce_light;
    shaded = mix(sqrt(ambient), vec3(1.0), glow);
    sunshine = mix(sqrt(ambient + sun_light * (sun * max(toward_sun, 0.0))), vec3(1.0), glow) - shaded;

    float far = min(distance(world, eye) / haze_distance, 1.0);
    haze = far * sqrt(far);
    horizon = haze_colour;

#ifdef SHADOW_MAP
    in_shadow_map = (to_shadow_map * vec4(world + facing * (1.5 * shadow_texel), 1.0)).xyz;
#endif
#ifdef EVERY_SHADOW
    in_world = world;
    outward = facing;
#endif
}

// For solid.frag. With no shadow map, nothing is left for the pixels to work out.
vec3 lit_early(vec3 paint) {
#ifdef SHADOW_MAP
    return paint;
#else
    return mix(paint * (shaded + sunshine), haze_colour, haze);
#endif
}
