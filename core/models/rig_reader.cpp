#include "core/models/rig_reader.h"

#include "core/assets/files.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

double sizeOf(const Matrix& m) {
    return (length(Vec3(m[0])) + length(Vec3(m[1])) + length(Vec3(m[2]))) / 3;
}

/// -1 for the root.
std::vector<int> parentsInRig(const NodeTree& tree, std::span<const Joint> joints, std::span<const int> nodeOfJoint) {
    std::vector<int> parents = tree.parents;
    parents[0] = nodeOfJoint[0];
    for (size_t joint = 0; joint < joints.size(); ++joint) {
        const int node = nodeOfJoint[joint];
        if (node < 0)
            continue;
        int above = joints[joint].parent;
        while (above >= 0 && nodeOfJoint[above] < 0)
            above = joints[above].parent;
        int met = tree.parents[node];
        while (met >= 0 && std::ranges::count(nodeOfJoint, met) == 0)
            met = tree.parents[met];
        if (above < 0)
            parents[node] = -1;
        else if (met != nodeOfJoint[above])
            parents[node] = nodeOfJoint[above];
    }
    return parents;
}

bool isSameMove(const BoneMove& a, const BoneMove& b) {
    return length(a.turn - b.turn) < 1e-5F && distance(a.offset, b.offset) < 1e-3F &&
           std::abs(a.scale - b.scale) < 1e-4F;
}

} // namespace

FileRig makeRig(const NodeTree& tree, std::span<const Joint> joints, std::span<const int> nodeOfJoint,
                const Matrix& toFigure, const Matrix& propAxes) {
    const std::vector<int> parents = parentsInRig(tree, joints, nodeOfJoint);
    std::vector<std::vector<int>> children(parents.size() + 1); // From -1 on.
    for (int node = 0; node < std::ssize(parents); ++node)
        children[parents[node] + 1].push_back(node);

    auto rig = std::make_shared<Rig>();
    FileRig file{rig, std::vector<int>(parents.size()), {nodeOfJoint[0]}, toFigure};
    rig->bones.push_back({.joint = 0});
    for (int bone = 0; bone < std::ssize(rig->bones); ++bone) {
        const int node = file.nodeOfBone[bone];
        for (const int child : children[node + 1]) {
            file.nodeOfBone.push_back(child);
            rig->bones.push_back({.parent = bone});
        }
        if (node < 0)
            continue;
        file.boneOfNode[node] = bone;
        RigBone& own = rig->bones[bone];
        own.name = tree.names[node];
        own.position = Vec3(toFigure * tree.rest[node][3]);
        const glm::dmat3 axes = withoutScale(toFigure * tree.rest[node]) * transpose(glm::dmat3(propAxes));
        own.axes = determinant(axes) > 0.5 ? normalize(quat_cast(axes)) : noTurn;
        if (const auto joint = std::ranges::find(nodeOfJoint, node); joint != nodeOfJoint.end())
            own.joint = static_cast<int>(joint - nodeOfJoint.begin());
    }
    rig->complete(joints.size());
    return file;
}

TrackWriter::TrackWriter(const NodeTree& tree, const FileRig& rig, std::span<const Joint> joints, double shiftScale)
    : tree_(tree), rig_(rig), joints_(joints), shiftScale_(shiftScale), tracks_{rig.rig} {
    tracks_.moves.resize(rig.rig->bones.size());
}

/// The reverse of `placeBones`.
void TrackWriter::add(std::span<const Matrix> nodes, const Vec3& root) {
    const std::vector<RigBone>& bones = rig_.rig->bones;
    const glm::dmat3 axes = withoutScale(rig_.toFigure);
    BonePlaces places(bones.size(), {noTurn, root});
    for (size_t index = 0; index < bones.size(); ++index) {
        JointPlace& place = places[index];
        if (const int node = rig_.nodeOfBone[index]; node >= 0) {
            const glm::dmat3 made = withoutScale(nodes[node]) * transpose(withoutScale(tree_.rest[node]));
            const double restSize = sizeOf(tree_.rest[node]);
            place = {normalize(quat_cast(axes * made * transpose(axes))), Vec3(rig_.toFigure * nodes[node][3]),
                     restSize > 0 ? std::max(sizeOf(nodes[node]) / restSize, 1e-4) : 1};
        }
        BoneMove move{.scale = static_cast<float>(place.scale)};
        if (const RigBone& bone = bones[index]; index > 0) {
            const JointPlace& above = places[bone.parent];
            const Quat& toRest = joints_[bones[bone.parent].owner].toRest;
            const Vec3 way = conjugate(above.turn) * (place.position - above.position) / above.scale;
            move.offset = toRest * (way - (bone.position - bones[bone.parent].position)) / shiftScale_;
            move.scale = static_cast<float>(place.scale / above.scale);
            if (bone.joint < 0)
                move.turn = glm::quat(toRest * conjugate(above.turn) * place.turn * conjugate(toRest));
        }
        if (!std::isfinite(length(move.offset) + length(move.turn) + move.scale))
            throw FileError("its animation holds numbers that are no numbers, or vast ones. Export it again.");
        tracks_.moves[index].push_back(move);
    }
}

std::shared_ptr<const Tracks> TrackWriter::finish() {
    for (std::vector<BoneMove>& moves : tracks_.moves) {
        if (std::ranges::all_of(moves, [&](const BoneMove& move) { return isSameMove(move, moves.front()); }))
            moves.resize(1);
        moves.shrink_to_fit();
    }
    return std::make_shared<Tracks>(std::move(tracks_));
}

} // namespace stirrup
