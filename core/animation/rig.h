// A file's own skeleton, with every bone. A pose turns those that are joints, and a clip's tracks move the rest.
#pragma once

#include "core/animation/pose.h"

#include <string>
#include <unordered_map>

namespace stirrup {

struct RigBone {
    std::string name;
    int parent = -1;    ///< Always before it.
    int joint = -1;     ///< The figure's joint that it is, if any.
    int owner = 0;      ///< That, or else the nearest above it.
    int opposite = 0;   ///< Its twin on the other side, or itself.
    Vec3 position{};    ///< Where the skin has it.
    Quat axes = noTurn; ///< Its own, as the skin has them: what a prop on it is turned by.
};

/// Immutable once shared.
struct Rig {
    std::vector<RigBone> bones;
    std::vector<int> boneOfJoint; ///< -1 for a joint that it lacks.
    /// By `plainBoneName`, so that two downloads of one rig agree.
    std::unordered_map<std::string, int> byPlainName;
    std::vector<std::string> plainNames;

    /// Fills in all that follows from the bones' names, parents, joints and positions.
    void complete(size_t jointCount);
    /// By its name in any letter case, or -1.
    int find(std::string_view name) const;
};

/// Folded, and without separators or a namespace such as "mixamorig:", which differs from one download to the next.
std::string plainBoneName(std::string_view name);

/// How a bone differs from its rest, against its parent. It does not depend on the bone's own axes.
struct BoneMove {
    glm::quat turn{1, 0, 0, 0}; ///< A joint's comes from the pose instead.
    glm::vec3 offset{};         ///< In cm, for a figure of the standard size.
    float scale = 1;
};

/// What a clip does to every bone of the rig that it was made on.
struct Tracks {
    std::shared_ptr<const Rig> rig;
    /// For each bone, moves at even steps of time. A still bone has one.
    std::vector<std::vector<BoneMove>> moves;
};

/// All of a rig's moves at one moment. Empty for a rig at rest.
using Detail = std::vector<BoneMove>;

struct DetailLayer {
    const Clip& clip;
    double time = 0;
    double share = 1;
    bool isUpperBodyOnly = false;
    bool isMirrored = false;
};

/// Takes `detail` a share of the way to a clip's. A clip from another rig leaves the bones at rest.
void blendDetail(Detail& detail, const Rig& rig, const DetailLayer& layer);

BoneMove blendMoves(const BoneMove& from, const BoneMove& to, double share);

} // namespace stirrup
