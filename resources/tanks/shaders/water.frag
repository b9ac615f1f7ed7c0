in vec2 on_map;
in vec2 drift;
in float depth;
in float glance;

uniform sampler2D ground_map;
uniform vec3 water_colour;

const vec3 FOAM = vec3(0.93, 0.98, 1.0);

void main() {
    vec3 base = mix(water_colour + vec3(0.2, 0.2, 0.05), water_colour, clamp(depth * 1.9, 0.0, 1.0));
    // Each row of the stream carries thin diamonds of light, at an offset of its own.
    float row = floor(drift.y);
    vec2 ripple = abs(fract(drift + vec2(row * row * 0.37, 0.0)) - 0.5);
    float glint = clamp((1.0 - ripple.x * 5.0 - ripple.y * 11.0) * 3.0, 0.0, 0.3);
    float foam = clamp((0.14 - depth) * 40.0, 0.0, 0.85);
    base = mix(mix(base, horizon, glance), FOAM, max(glint, foam));
    show(base, light(texture(ground_map, on_map).g), 1.0);
}
