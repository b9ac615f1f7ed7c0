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
    float density = (1.0 - x * x - on_sprite.y * on_sprite.y) * (0.6 + 0.6 * billows.r) + (0.75 * billows.r - 0.68 - shape.x);
    float cover = clamp(density * (1.7 + 2.0 * heat), 0.0, 1.0) * tint.a;
    // Fire goes from red in the creases, through orange and yellow, to white.
    vec3 fire = clamp(density * billows.r * heat * vec3(7.0, 1.9, 1.3) - vec3(0.25, 0.08, 0.8), 0.0, 1.0);
    vec3 smoke = tint.rgb * (0.7 + 0.6 * billows.g);
    pixel = vec4(max(smoke * (1.0 - 0.5 * fire.r), fire) * cover, cover * (1.0 - 0.2 * fire.g));
}
