in vec3 vertexPosition;

void main() { gl_Position = worldToShadow * vec4(vertexPosition, 1.0); }
