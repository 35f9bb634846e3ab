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

// Lit per vertex: on a software renderer every operation per pixel counts.
void main() {
    position = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(modelMatrix) * vertexNormal);
    gl_Position = worldToClip * vec4(position, 1.0);
    shadowPosition = (worldToShadow * vec4(position + normal * shadowTexel * 1.6, 1.0)).xyz * 0.5 + 0.5;

    vec2 along = normalize(vec2(-normal.y, normal.x) + vec2(1e-6, 0.0));
    gridPosition = (abs(normal.z) > 0.3 ? position.xy : vec2(dot(position.xy, along), position.z)) / 100.0;

    vec3 ambient = mix(vec3(0.50, 0.47, 0.46), vec3(0.64, 0.68, 0.77), normal.z * 0.5 + 0.5) + normal.y * 0.04;
    shade = vec4(vertexColor.rgb * ambient, vertexColor.a);
    sunlight = vertexColor.rgb * vec3(0.56, 0.50, 0.38) * max(dot(normal, towardSun), 0.0);
}
