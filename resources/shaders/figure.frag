in vec4 paint;
in vec2 texturePosition;

uniform sampler2D baseTexture;
uniform sampler2D normalTexture;
uniform float cutoff;

#ifndef WORLD_TO_MAP
in vec3 shadowPosition;
in vec3 nearPosition;
flat in vec4 tint;

out vec4 fragment;

#ifdef BUMPED
in vec3 position;
in vec3 normal;

// The directions in which the texture runs come from the triangle itself, so a file needs no tangents.
vec3 bumped(vec3 facing) {
    vec3 across = dFdx(position);
    vec3 down = dFdy(position);
    vec2 first = dFdx(texturePosition);
    vec2 second = dFdy(texturePosition);
    float side = first.x * second.y - first.y * second.x < 0.0 ? -1.0 : 1.0;
    vec3 right = (across * second.y - down * first.y) * side;
    vec3 up = (across * second.x - down * first.x) * side;
    right -= facing * dot(right, facing);
    up -= facing * dot(up, facing);
    vec3 given = texture(normalTexture, texturePosition).xyz * 2.0 - 1.0;
    return normalize(right * given.x / max(length(right), 1e-20) + up * given.y / max(length(up), 1e-20) + facing * given.z);
}
#else
in vec4 light;
#endif
#endif

void main() {
    vec4 color = paint;
#ifdef TEXTURED
    color *= texture(baseTexture, texturePosition);
#endif
#ifndef WORLD_TO_MAP
#ifdef BUMPED
    vec3 facing = bumped(normalize(normal));
    vec4 light = vec4(ambientOn(facing, position), max(dot(facing, towardSun), 0.0));
#endif
    color.rgb = mix(color.rgb, tint.rgb * (0.45 + 0.6 * color.g), tint.a);
    fragment = inHaze(color.rgb * (light.rgb + sunColor * light.a * sunAt(shadowPosition, nearPosition)));
#endif
#ifdef CUT_OUT
    if (color.a < cutoff)
        discard;
#endif
#ifdef GHOST
    if (mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0) < 0.5)
        discard;
#endif
}
