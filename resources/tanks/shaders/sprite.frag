in vec2 on_sprite;
in vec2 on_noise;
in vec4 tint;
// How much has been eaten away, and how far a flame narrows and sways here.
in vec2 shape;
flat in float heat;

// r: billows. g: their light. b: smooth swells.
uniform sampler2D noise;

out vec4 pixel;

void main() {
    vec3 billows = texture(noise, on_noise).rgb;
    float x = on_sprite.x + shape.y * (1.1 * on_sprite.x + 2.0 * billows.b - 1.0);
    float density = max(1.0 - x * x - on_sprite.y * on_sprite.y, 0.0) * (0.3 + billows.r) - shape.x;
    float cover = clamp(density * (1.25 + 4.0 * heat), 0.0, 1.0) * tint.a;
    // Fire goes from red at its edge, through orange and yellow, to white.
    vec3 fire = clamp(density * heat * vec3(5.0, 1.25, 1.1) + vec3(0.0, 0.0, -0.65), 0.0, 1.0);
    vec3 smoke = tint.rgb * (0.72 + 0.56 * billows.g);
    pixel = vec4((smoke + fire * (1.0 - smoke)) * cover, cover);
}
