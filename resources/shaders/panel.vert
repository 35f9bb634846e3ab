in vec3 vertexPosition; // A corner, from -1 to 1.
uniform vec4 place;     // The centre and half the size, in clip space.
out vec2 picturePosition;

void main() {
    gl_Position = vec4(place.xy + vertexPosition.xy * place.zw, 0.0, 1.0);
    picturePosition = vertexPosition.xy * vec2(0.5, -0.5) + 0.5;
}
