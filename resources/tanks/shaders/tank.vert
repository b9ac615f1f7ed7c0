in vec3 motion; // A wheel: its hub's y and z, and 1 / radius. A cleat: the step to the next, and 0.

out vec3 base;
flat out float damage;

const float CLEAT_PITCH = 0.36;
const float DEEPEST_DENT = 0.13;

// Depends on nothing but the place on the part, so a dent never flickers and vertices that meet stay together.
vec3 dent(vec3 local) {
    return sin(local.yzx * 5.3 + local.zxy * 3.1 + vec3(0.7, 2.9, 4.4)) * 0.75 + sin(local.zxy * 7.7 - local * 4.1) * 0.25;
}

vec3 run_track(vec3 local, float run) {
    if (motion.z == 0.0) {
        return local + vec3(0.0, motion.xy * fract(run / CLEAT_PITCH));
    }
    float turn = run * motion.z;
    vec2 spoke = local.yz - motion.xy;
    return vec3(local.x, motion.xy + spoke * cos(turn) + vec2(-spoke.y, spoke.x) * sin(turn));
}

void main() {
    damage = state.y;
    vec3 local = run_track(position, state.z);
    vec3 push = damage * dent(local);
    // A wreck's lamps are out.
    float glow = max(normal.w * float(damage < 1.0), state.x);
    place_instance(local + DEEPEST_DENT * push, normal.xyz + 0.6 * push, glow);
    base = mix(painted(), vec3(1.0, 0.95, 0.8), state.x);
}
