in vec4 color;
in vec2 fromMiddle;

out vec4 fragment;

void main() {
    float left = max(1.0 - dot(fromMiddle, fromMiddle), 0.0);
    fragment = vec4(color.rgb, color.a * left * left * (3.0 - 2.0 * left));
}
