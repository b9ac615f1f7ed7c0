// A pool of light in the lamp map.

in vec2 position;
in vec3 corner; // From -1 to 1, across and along; and how much it tapers toward its start.
in vec3 colour;

out vec2 on_pool;
out float width;
flat out vec3 tint;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    on_pool = corner.xy;
    width = 1.0 - corner.z * (0.5 - 0.5 * corner.y);
    tint = colour;
}
