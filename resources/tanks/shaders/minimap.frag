// The ground round the player, in a frame. As triangles, the frame's rings would be a quarter of the HUD's.

in vec2 on_image;
in vec2 on_disc;
flat in vec3 line;
flat in vec3 frame;
flat in vec3 radii;

uniform sampler2D image;

out vec4 pixel;

const vec4 DIMMING = vec4(0.88, 0.88, 0.9, 0.0);

void main() {
    vec3 past = clamp(length(on_disc) - radii + 0.5, 0.0, 1.0);
    vec4 over = vec4(line * (past.x - past.y) + frame * (past.y - past.z), 1.0 - past.z);
    pixel = texture(image, on_image) * (DIMMING * (1.0 - past.x)) + over;
}
