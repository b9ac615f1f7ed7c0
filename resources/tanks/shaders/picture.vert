// A texture over the whole viewport.

// -1 turns it upside down.
uniform float upward;
// How much of it is cut off at each edge.
uniform vec2 margin;

out vec2 on_image;

void main() {
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
    on_image = mix(margin, 1.0 - margin, corner);
    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1.0, upward), 0.0, 1.0);
}
