// Put in front of every shader. Positions are the simulation's own: centimetres, Z up.

uniform mat4 worldToClip;
uniform mat4 worldToShadow; // The level's map, which is drawn once per edit.
uniform mat4 worldToNear;   // The map of all that moves, around the view.
uniform mat4 worldToRim;    // The part of that which is drawn in.
uniform vec2 shadowTexels;  // The length of a texel in each.
uniform vec3 towardSun;
uniform vec3 eye;

const vec3 horizonColor = vec3(0.80, 0.86, 0.91);
const vec3 sunColor = vec3(0.56, 0.50, 0.38);

// With a faint light from the camera, so that the walls of a room that the sun misses still differ.
vec3 ambientOn(vec3 normal, vec3 position) {
    vec3 sky = mix(vec3(0.45, 0.42, 0.41), vec3(0.60, 0.64, 0.73), normal.z * 0.5 + 0.5);
    return sky + dot(normal.xy, vec2(-0.06, 0.04)) + 0.1 * max(dot(normal, normalize(eye - position)), 0.0);
}

vec3 inMap(mat4 worldToMap, float texel, vec3 position, vec3 normal) {
    return (worldToMap * vec4(position + normal * texel * (SOFTNESS > 0 ? 2.6 : 1.6), 1.0)).xyz * 0.5 + 0.5;
}
