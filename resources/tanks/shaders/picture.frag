// Mesa has a quick way to stretch a picture, which it takes only if the shader does no more than this.

in vec2 on_image;

uniform sampler2D image;

out vec4 pixel;

void main() {
    pixel = texture(image, on_image);
}
