in vec3 position;
in vec3 shadowPosition;
in vec2 gridPosition;
in vec4 shade;
in vec3 sunlight;

uniform sampler2DShadow shadowMap;
uniform vec4 feet; // And the capsule's radius.

out vec4 fragment;

void main() {
    vec3 color = shade.rgb + sunlight * texture(shadowMap, min(shadowPosition, vec3(1.0)));

    // A line every metre, fading where the lines would crowd.
    vec2 width = fwidth(gridPosition);
    vec2 line = clamp(1.0 - abs(fract(gridPosition + 0.5) - 0.5) / (width + 0.004), 0.0, 1.0) * clamp(1.0 - width * 5.0, 0.0, 1.0);
    // The character's shadow falls straight down, so that it tells where a jump will land.
    vec2 offset = (position.xy - feet.xy) / feet.w;
    float under = clamp(2.6 - 2.0 * dot(offset, offset), 0.0, 1.0) * step(position.z, feet.z + feet.w * 0.8);
    color *= 1.0 - shade.a * (0.2 * max(line.x, line.y) + 0.35 * under);

    float haze = 1.0 / gl_FragCoord.w;
    fragment = vec4(mix(color, horizonColor, haze / (haze + 22000.0)), 1.0);
}
