in vec2 position;
in vec2 uv;

uniform mat4 projection;
uniform float half_viewport;
uniform vec4 line_colour;
uniform vec4 frame_colour;
// In pixels: where the bright line starts, where the frame starts, and where it ends.
uniform vec3 frame_radii;

out vec2 on_image;
out vec2 on_disc;
flat out vec3 line;
flat out vec3 frame;
flat out vec3 radii;

void main() {
    gl_Position = projection * vec4(position, 0.0, 1.0);
    on_image = uv;
    on_disc = gl_Position.xy * half_viewport;
    line = line_colour.rgb;
    frame = frame_colour.rgb;
    radii = frame_radii;
}
