in vec3 vertexPosition; // Where the sign stands.
in vec3 vertexNormal;   // This corner's offset, in sign heights.
in vec4 vertexColor;    // Its place in the atlas.

uniform vec2 lensScale;

out vec2 atlasPosition;

// A sign faces the camera, and grows with distance so that it stays legible.
void main() {
    gl_Position = worldToClip * vec4(vertexPosition, 1.0);
    gl_Position.xy += vertexNormal.xy * lensScale * clamp(gl_Position.w * 0.052, 24.0, 130.0);
    atlasPosition = vertexColor.xy;
}
