// Put in front of the fragment shaders of lit surfaces.

uniform sampler2DShadow shadowMap;
uniform sampler2DShadow nearMap;

// Each lookup blends four texels. More of them, in a ring, widen the soft edge.
float lightIn(sampler2DShadow map, vec3 place) {
    place.z = min(place.z, 1.0);
#if SOFTNESS == 0
    return texture(map, place);
#else
    float sum = 0.0;
    for (int i = 0; i < SOFTNESS; ++i) {
        float angle = 2.39996 * float(i);
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / float(SOFTNESS)) * 1.8;
        sum += texture(map, place + vec3(offset / vec2(textureSize(map, 0)), 0.0));
    }
    return sum / float(SOFTNESS);
#endif
}

float sunAt(vec3 inShadowMap, vec3 inNearMap) { return lightIn(shadowMap, inShadowMap) * lightIn(nearMap, inNearMap); }

vec4 inHaze(vec3 color) {
    float away = 1.0 / gl_FragCoord.w;
    return vec4(mix(color, horizonColor, away / (away + 22000.0)), 1.0);
}
