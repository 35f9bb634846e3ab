in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor; // Alpha is how strongly the grid shows.

uniform mat4 modelMatrix;

out vec3 shadowPosition;
out vec3 nearPosition;
out vec2 gridPosition;
out vec4 shade;
out vec3 sunlight;

// Lit per vertex: on a software renderer every operation per pixel counts.
void main() {
    vec3 position = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(modelMatrix) * vertexNormal);
    gl_Position = worldToClip * vec4(position, 1.0);
    shadowPosition = inMap(worldToShadow, shadowTexels.x, position, normal);
    nearPosition = inMap(worldToNear, shadowTexels.y, position, normal);

    vec2 along = normalize(vec2(-normal.y, normal.x) + vec2(1e-6, 0.0));
    gridPosition = (abs(normal.z) > 0.3 ? position.xy : vec2(dot(position.xy, along), position.z)) / 100.0;

    shade = vec4(vertexColor.rgb * ambientOn(normal, position), vertexColor.a);
    sunlight = vertexColor.rgb * sunColor * max(dot(normal, towardSun), 0.0);
}
