in vec2 on_map;
in vec2 on_frost;
in float glance;

uniform sampler2D ground_map;
uniform vec3 water_colour;
#ifndef EVERY_SHADOW
uniform sampler2D noise;
#endif

const vec3 FROST = vec3(0.93, 0.97, 1.0);

void main() {
    vec4 map = texture(ground_map, on_map);
    vec3 lumps = texture(noise, on_frost).rgb;
    // Cracks follow one contour of the noise, and snow has drifted over its heights.
    float crack = 0.7 - abs(lumps.r - 0.45) * 45.0;
    float drift = clamp((lumps.b - 0.66) * 14.0, 0.0, 0.85);
    vec3 clear = mix(water_colour * (0.8 + 0.35 * lumps.r), FROST, glance);
    show(mix(clear, FROST, max(crack, drift)), light(min(map.g * 1.6, 1.0)), map.b);
}
