in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;
in vec2 vertexTexCoord;
in vec4 vertexBones;
in vec4 vertexWeights;

// A tint and its share. Then for each bone a quaternion, and where it takes the figure's origin, with its scale.
layout(std140) uniform Bones { vec4 values[1 + 2 * MOST_BONES]; };

out vec4 paint;
out vec2 texturePosition;
#ifndef WORLD_TO_MAP
out vec3 shadowPosition;
out vec3 nearPosition;
flat out vec4 tint;
#ifdef BUMPED
out vec3 position;
out vec3 normal;
#else
out vec4 light; // The ambient light, and how squarely the sun falls. Per vertex, as for the level.
#endif
#endif

vec3 turned(vec4 turn, vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

void main() {
    vec3 point = vec3(0.0);
    vec3 facing = vec3(0.0);
    for (int i = 0; i < MOST_WEIGHTS; ++i) {
        vec4 turn = values[1 + 2 * int(vertexBones[i])];
        vec4 place = values[2 + 2 * int(vertexBones[i])];
        point += vertexWeights[i] * (place.xyz + turned(turn, vertexPosition) * place.w);
        facing += vertexWeights[i] * turned(turn, vertexNormal);
    }
    paint = vertexColor;
    texturePosition = vertexTexCoord;
#ifdef WORLD_TO_MAP
    gl_Position = WORLD_TO_MAP * vec4(point, 1.0);
#else
    gl_Position = worldToClip * vec4(point, 1.0);
    // A cape or a leaf is lit on the side that is seen. The rim of a round shape faces away only a little.
    facing = normalize(facing);
    if (dot(facing, normalize(eye - point)) < -0.55)
        facing = -facing;
    shadowPosition = inMap(worldToShadow, shadowTexels.x, point, facing);
    nearPosition = inMap(worldToNear, shadowTexels.y, point, facing);
    tint = values[0];
#ifdef BUMPED
    position = point;
    normal = facing;
#else
    light = vec4(ambientOn(facing, point), max(dot(facing, towardSun), 0.0));
#endif
#endif
}
