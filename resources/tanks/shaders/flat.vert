// The sky, glows and marks: colours that take no light, with premultiplied alpha.

in vec3 position;
in vec4 colour;

uniform mat4 view_projection;

out vec4 tint;

void main() {
    gl_Position = view_projection * vec4(position, 1.0);
    tint = colour;
}
