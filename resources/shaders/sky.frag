in float rise;

out vec4 fragment;

void main() { fragment = vec4(mix(horizonColor, vec3(0.33, 0.55, 0.84), clamp(rise * 2.2, 0.0, 1.0)), 1.0); }
