// The ground round the player, in a frame. As triangles, the frame's rings would be a quarter of the HUD's.

in vec2 on_image;
in vec2 on_disc;

uniform sampler2D image;
uniform vec3 line_colour;
uniform vec3 frame_colour;
// In pixels: where the line starts, where the frame starts, and where it ends.
uniform vec3 radii;

out vec4 pixel;

const vec3 DIMMING = vec3(0.88, 0.88, 0.9);

void main() {
    vec3 past = clamp(length(on_disc) - radii + 0.5, 0.0, 1.0);
    vec3 colour = mix(mix(texture(image, on_image).rgb * DIMMING, line_colour, past.x), frame_colour, past.y);
    pixel = vec4(colour, 1.0) * (1.0 - past.z);
}
