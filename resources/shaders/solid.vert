in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor; // Alpha is how strongly the grid shows.

uniform mat4 modelMatrix;
uniform float shadowTexel;

out vec3 position;
out vec3 shadowPosition;
out vec2 gridPosition;
out vec4 shade;
out vec3 sunlight;

#ifdef SKINNED
in vec4 joints;
in vec4 weights;
uniform vec4 turns[20];  // Quaternions.
uniform vec4 places[20]; // Where each joint takes the figure's origin, and its scale.

vec3 turned(vec4 turn, vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }
#endif

// Lit per vertex: on a software renderer every operation per pixel counts.
void main() {
    vec3 normal = vec3(0.0);
#ifdef SKINNED
    position = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        int joint = int(joints[i]);
        position += weights[i] * (places[joint].xyz + turned(turns[joint], vertexPosition) * places[joint].w);
        normal += weights[i] * turned(turns[joint], vertexNormal);
    }
    float grid = 0.0;
#else
    position = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(modelMatrix) * vertexNormal;
    float grid = vertexColor.a;
#endif
    normal = normalize(normal);
    gl_Position = worldToClip * vec4(position, 1.0);
    shadowPosition = (worldToShadow * vec4(position + normal * shadowTexel * 1.6, 1.0)).xyz * 0.5 + 0.5;

    vec2 along = normalize(vec2(-normal.y, normal.x) + vec2(1e-6, 0.0));
    gridPosition = (abs(normal.z) > 0.3 ? position.xy : vec2(dot(position.xy, along), position.z)) / 100.0;

    vec3 ambient = mix(vec3(0.50, 0.47, 0.46), vec3(0.64, 0.68, 0.77), normal.z * 0.5 + 0.5) + normal.y * 0.04;
    shade = vec4(vertexColor.rgb * ambient, grid);
    sunlight = vertexColor.rgb * vec3(0.56, 0.50, 0.38) * max(dot(normal, towardSun), 0.0);
}
