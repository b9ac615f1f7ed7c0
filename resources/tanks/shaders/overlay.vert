// Menus and the HUD.

in vec2 position;
in vec2 uv;
in vec4 colour;

uniform mat4 projection;

out vec2 on_image;
out vec4 tint;

void main() {
    gl_Position = projection * vec4(position, 0.0, 1.0);
    on_image = uv;
    tint = colour;
}
