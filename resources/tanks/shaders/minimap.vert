in vec2 position;
in vec2 uv;

uniform mat4 projection;
uniform float half_viewport;

out vec2 on_image;
out vec2 on_disc;

void main() {
    gl_Position = projection * vec4(position, 0.0, 1.0);
    on_image = uv;
    on_disc = gl_Position.xy * half_viewport;
}
