#include "core/animation/figure.h"

namespace stirrup {

JointPlaces placeJoints(const Figure& figure, const Pose& pose) {
    JointPlaces places;
    std::array<Quat, mostJoints> turns;
    for (size_t i = 0; i < figure.joints.size(); ++i) {
        const Joint& joint = figure.joints[i];
        turns[i] = joint.parent < 0 ? pose.turns[i] : turns[joint.parent] * pose.turns[i];
        places[i] = {turns[i] * joint.toRest, joint.parent < 0 ? joint.position + pose.shift * figure.shiftScale
                                                               : carried(joint.position, figure, places, joint.parent)};
    }
    return places;
}

BonePlaces placeBones(const Figure& figure, const Pose& pose, const Detail& detail) {
    const JointPlaces joints = placeJoints(figure, pose);
    const std::vector<RigBone>& bones = figure.rig->bones;
    BonePlaces places(bones.size());
    places[0] = {joints[0].turn, joints[0].position + worldUp * figure.standingLift,
                 detail.empty() ? 1 : detail[0].scale};
    for (size_t index = 1; index < bones.size(); ++index) {
        const RigBone& bone = bones[index];
        const JointPlace& above = places[bone.parent];
        const BoneMove move = detail.empty() ? BoneMove{} : detail[index];
        // Moves are as they would be with the arms down, whatever pose the skin has.
        const Quat& toRest = figure.joints[bones[bone.parent].owner].toRest;
        const Vec3 offset = conjugate(toRest) * Vec3(move.offset) * figure.shiftScale;
        places[index] = {bone.joint >= 0 ? joints[bone.joint].turn
                                         : above.turn * conjugate(toRest) * Quat(move.turn) * toRest,
                         above.carry(bone.position - bones[bone.parent].position + offset), above.scale * move.scale};
    }
    return places;
}

Vec3 placeOfJoint(int joint, const Figure& figure, const BonePlaces& places) {
    int owner = joint;
    while (figure.rig->boneOfJoint[owner] < 0)
        owner = figure.joints[owner].parent;
    return carried(figure.joints[joint].position, *figure.rig, places, figure.rig->boneOfJoint[owner]);
}

Vec3 placeOfVertex(size_t vertex, const Figure& figure, const BonePlaces& places) {
    const Skin& skin = *figure.skin;
    const SkinVertex& own = skin.vertices[vertex];
    Vec3 sum{};
    for (size_t i = 0; i < own.weights.size() && own.weights[i] > 0; ++i)
        sum += carried(skin.positionOf(vertex), *figure.rig, places, skin.bones[static_cast<size_t>(own.bones[i])]) *
               static_cast<double>(own.weights[i]);
    return sum;
}

std::shared_ptr<const Rig> rigOfJoints(std::span<const Joint> joints) {
    auto rig = std::make_shared<Rig>();
    for (int index = 0; const Joint& joint : joints)
        rig->bones.push_back(
            {.name = joint.name, .parent = joint.parent, .joint = index++, .position = joint.position});
    rig->complete(joints.size());
    return rig;
}

} // namespace stirrup
