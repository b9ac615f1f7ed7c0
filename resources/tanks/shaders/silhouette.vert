// A tank that is behind something, in one flat colour.

out vec4 tint;

void main() {
    gl_Position = view_projection * vec4(to_world(vec4(position, 1.0)), 1.0);
    tint = vec4(paint.rgb, 1.0);
}
