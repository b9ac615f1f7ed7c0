in vec2 on_image;
in vec4 tint;

uniform sampler2D image;

out vec4 pixel;

void main() {
    pixel = tint * texture(image, on_image);
}
