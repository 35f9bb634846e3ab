in vec3 vertexPosition;
in vec3 vertexNormal; // For a soft patch, this corner's place from -1 to 1. Otherwise zero.
in vec4 vertexColor;

out vec4 color;
out vec2 fromMiddle;

void main() {
    gl_Position = worldToClip * vec4(vertexPosition, 1.0);
    color = vertexColor;
    fromMiddle = vertexNormal.xy;
}
