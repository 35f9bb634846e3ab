in vec3 shadowPosition;
in vec3 nearPosition;
in vec2 gridPosition;
in vec4 shade;
in vec3 sunlight;

out vec4 fragment;

void main() {
    vec3 color = shade.rgb + sunlight * sunAt(shadowPosition, nearPosition);

    // A line every metre, fading where the lines would crowd.
    vec2 width = fwidth(gridPosition);
    vec2 line = clamp(1.0 - abs(fract(gridPosition + 0.5) - 0.5) / (width + 0.004), 0.0, 1.0) * clamp(1.0 - width * 5.0, 0.0, 1.0);
    fragment = inHaze(color * (1.0 - shade.a * 0.2 * max(line.x, line.y)));
}
