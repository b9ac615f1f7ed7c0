in vec2 on_map;
in vec2 on_frost;
in float glance;

uniform sampler2D ground_map;
uniform vec3 water_colour;
#ifndef FINE_LIGHT
uniform sampler2D noise;
#endif

const vec3 FROST = vec3(0.93, 0.97, 1.0);

void main() {
    vec4 map = texture(ground_map, on_map);
    vec3 lumps = texture(noise, on_frost).rgb;
    // Two sets of zigzag cracks part it into plates, each with a shade of its own.
    vec2 skewed = mat2(7.3, -2.1, 2.2, 3.9) * on_frost;
    vec2 plates = skewed + 0.55 * abs(fract(skewed.yx * vec2(1.37, 0.83)) - 0.5);
    vec2 inside = 0.5 - abs(fract(plates) - 0.5);
    float crack = (0.95 - min(inside.x, inside.y) * 55.0) * (1.0 - 1.6 * glance);
    float drift = clamp((lumps.b - 0.58) * 5.0, 0.0, 0.8);
    float clouded = 0.12 + 0.3 * fract(dot(floor(plates), vec2(0.37, 0.61)));
    vec3 clear = mix(water_colour, FROST, clouded + glance);
    show(mix(clear, FROST, max(crack, drift)), light(min(map.g * 1.6, 1.0)), map.b);
}
