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

#ifdef EVERY_SHADOW
// Other shaders use the following only if this is defined, since a mod's light.frag may lack them.
#define FINE_LIGHT
in vec3 in_world;
flat in vec3 outward;
uniform sampler2D noise;
uniform float seconds;
uniform vec3 eye;
uniform vec3 sun_direction;
// A column for each flash or fire: its place and reach, and its colour.
uniform mat4 lamp_places;
uniform mat4 lamp_colours;

// Grass gives back so much green that firelight on it would look lemon.
const vec3 LAMP_TINT = vec3(0.9, 0.4, 0.5);

vec3 lamplight() {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < 4; lamp++) {
        vec3 way = lamp_places[lamp].xyz - in_world;
        float near = max(1.0 - length(way) / lamp_places[lamp].w, 0.0);
        sum += lamp_colours[lamp].rgb * (near * near * clamp(dot(normalize(way), outward) + 0.5, 0.0, 1.0));
    }
    return sum;
}

float between_clouds() {
    return 1.0 - 0.7 * smoothstep(0.52, 0.66, texture(noise, in_world.xz / 420.0 + seconds * vec2(0.004, 0.002)).b);
}

// Clumps and crumbs in the ground, from near.
float grain() {
    vec2 lumps = vec2(texture(noise, in_world.xz * 0.045).r, texture(noise, in_world.zx * 0.31).g) - 0.5;
    return 1.0 + dot(lumps, vec2(0.17, 0.13)) * smoothstep(90.0, 20.0, distance(eye, in_world));
}
#endif

// `baked_sun` is what the arena's still things leave of the sun.
vec3 light(float baked_sun) {
#if defined(EVERY_SHADOW)
    vec3 total = shaded + sunshine * (mix(baked_sun, mapped_sun(), mapped()) * between_clouds()) + lamplight() * LAMP_TINT;
#ifdef GROUND
    total *= grain();
#endif
    return total;
#elif defined(SHADOW_MAP)
    return shaded + sunshine * min(baked_sun, max(mapped_sun(), 1.0 - mapped()));
#else
    return shaded + sunshine * baked_sun;
#endif
}

#ifdef LAMPS_BY_PIXEL
in vec3 on_lamp_map;
uniform sampler2D lamp_map;
#endif

void show(vec3 paint, vec3 light, float brightness) {
#ifdef LAMPS_BY_PIXEL
    // Where many lights meet they are held back, and keep their warmth.
    vec3 lamps = texture(lamp_map, on_lamp_map.xy).rgb;
    light += lamps * (vec3(1.1) - vec3(0.36, 0.48, 0.55) * lamps.g) * on_lamp_map.z;
#endif
    pixel = vec4(paint * (light * (brightness * (1.0 - haze))) + horizon * haze, 1.0);
}
