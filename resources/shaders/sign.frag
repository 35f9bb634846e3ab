in vec2 atlasPosition;

uniform sampler2D atlas;

out vec4 fragment;

void main() { fragment = texture(atlas, atlasPosition); }
