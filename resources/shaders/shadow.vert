in vec3 vertexPosition;

uniform mat4 modelMatrix;

void main() { gl_Position = WORLD_TO_MAP * modelMatrix * vec4(vertexPosition, 1.0); }
