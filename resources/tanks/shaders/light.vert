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
uniform float haze_curve;
uniform vec3 figure_light;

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

#ifdef LAMP_MAP
uniform sampler2D lamp_map;
// Its middle on the map, 1 over its width, and the height of the street.
uniform vec4 lamp_window;
// How brightly lamps light the ground, and everything else.
uniform vec2 lamp_strength;
#ifdef LAMPS_BY_PIXEL
out vec3 on_lamp_map;
#endif

// Where a vertex reads the lamp map, and how much of that light it takes. A face reads it a little way before itself,
// and so is brighter toward a lamp.
vec3 lamp_lookup(vec3 world, vec3 facing) {
    vec2 place = (world.xz + facing.xz * 2.0 - lamp_window.xy) * lamp_window.z + 0.5;
#ifdef GROUND
    return vec3(place, lamp_strength.x);
#else
    return vec3(place, lamp_strength.y * clamp(1.15 - (world.y - lamp_window.w) / 10.0, 0.08, 1.0));
#endif
}
#endif

// `sun` is how much of the sun reaches the vertex, as far as is known without the shadow map.
void place_and_light(vec3 world, vec3 facing, float sun, float glow) {
    gl_Position = view_projection * vec4(world, 1.0);

    float toward_sun = dot(facing, sun_direction);
    // Walls that face away from the sun get what the sunlit world throws back, which also tells one wall from the next.
    float fill = max(-dot(facing.xz, sun_direction.xz), 0.0);
    vec3 ambient = mix(bounce_light, sky_light, 0.66 + 0.34 * facing.y) * (1.0 + 0.08 * facing.x + 0.15 * min(facing.y, 0.0));
    ambient += 0.3 * fill * bounce_light;
#ifdef FIGURE
    ambient += figure_light * (0.7 + 0.3 * facing.y + 0.25 * toward_sun);
#endif
    shaded = mix(sqrt(ambient), vec3(1.0), glow);
    sunshine = mix(sqrt(ambient + sun_light * (sun * max(toward_sun, 0.0))), vec3(1.0), glow) - shaded;
#ifdef LAMP_MAP
    vec3 lookup = lamp_lookup(world, facing) * vec3(1.0, 1.0, 1.0 - glow);
#ifdef FIGURE
    lookup.z *= 0.55;
#endif
#ifdef LAMPS_BY_PIXEL
    on_lamp_map = lookup;
#else
    shaded += textureLod(lamp_map, lookup.xy, 0.0).rgb * lookup.z;
#endif
#endif

    float far = min(distance(world, eye) / haze_distance, 1.0);
    haze = pow(far, haze_curve);
    horizon = haze_colour;

#ifdef SHADOW_MAP
    in_shadow_map = (to_shadow_map * vec4(world + facing * (1.5 * shadow_texel), 1.0)).xyz;
#endif
#ifdef EVERY_SHADOW
    in_world = world;
    outward = facing;
#endif
}

// For solid.frag. With no map to read, nothing is left for the pixels to work out.
vec3 lit_early(vec3 paint) {
#if defined(SHADOW_MAP) || defined(LAMPS_BY_PIXEL)
    return paint;
#else
    return mix(paint * (shaded + sunshine), haze_colour, haze);
#endif
}
