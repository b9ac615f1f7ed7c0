// Goes before the vertex shaders that draw instances.

in vec4 row_x;
in vec4 row_y;
in vec4 row_z;
in vec4 paint; // a: sun
in vec3 state; // glow; a tank's damage; how far a track has run

// A coat of 1 is stored as this, which leaves room for highlights.
const float PLAIN_COAT = 0.8;

vec3 to_world(vec4 local) {
    return vec3(dot(row_x, local), dot(row_y, local), dot(row_z, local));
}

vec3 painted() {
    return colour.rgb * mix(vec3(1.0), paint.rgb / PLAIN_COAT, colour.a);
}

void place_instance(vec3 local, vec3 facing, float glow) {
    place_and_light(to_world(vec4(local, 1.0)), normalize(to_world(vec4(facing, 0.0))), paint.a, glow);
}
