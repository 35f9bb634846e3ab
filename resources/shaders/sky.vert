in vec3 vertexPosition; // A corner of the screen.

uniform mat4 clipToDirection;

out float rise;

void main() {
    vec4 direction = clipToDirection * vec4(vertexPosition.xy, 0.0, 1.0);
    rise = normalize(direction.xyz / direction.w).z;
    gl_Position = vec4(vertexPosition.xy, 0.9999999, 1.0);
}
