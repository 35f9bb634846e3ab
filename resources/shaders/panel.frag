in vec2 picturePosition;
uniform sampler2D picture;
out vec4 fragment;

void main() { fragment = texture(picture, picturePosition); }
