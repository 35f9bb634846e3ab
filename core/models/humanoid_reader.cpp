#include "core/assets/files.h"
#include "core/models/body_shape.h"
#include "core/models/clip_reader.h"
#include "core/models/figure_readers.h"
#include "core/models/rest_pose.h"
#include "core/models/rig_reader.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

/// Fills in the limbs that names did not find, each pair from the shape alone. Returns whether it did any.
bool completeMatch(BoneMatch& match, const BoneMatch& byShape, const NodeTree& tree, std::span<const BoneName> map) {
    using enum Bone;
    const BoneMatch byName = match;
    const auto lacks = [&](Bone bone) { return byName[indexOf(bone)] < 0; };
    const bool lacksLegs = lacks(leftThigh) || lacks(rightThigh);
    const bool lacksArms = lacks(leftUpperArm) || lacks(rightUpperArm);
    for (int bone = 0; bone < boneCount; ++bone) {
        bool isOpen = byName[bone] < 0 && (lacksLegs || lacksArms);
        if (bone >= indexOf(leftShoulder))
            isOpen = bone >= indexOf(leftThigh) ? lacksLegs : lacksArms;
        const bool isGiven = byName[bone] >= 0 && std::ranges::count(map, static_cast<Bone>(bone), &BoneName::bone) > 0;
        if (isOpen && !isGiven && byShape[0] >= 0)
            match[bone] = byShape[bone];
    }
    const bool hasUsedShape = match != byName;
    if (const int left = match[indexOf(leftThigh)], right = match[indexOf(rightThigh)];
        match[0] < 0 && left >= 0 && right >= 0)
        match[0] = tree.commonAncestor(left, right);
    return hasUsedShape;
}

/// A node is one bone only, such as the one part of a body that is both its spine and its chest.
void dropRepeats(BoneMatch& match) {
    for (auto* bone = match.begin(); bone != match.end(); ++bone)
        if (std::find(match.begin(), bone, *bone) != bone)
            *bone = -1;
    // A trunk of one piece carries the arms, and so must face where they do.
    if (match[indexOf(Bone::chest)] < 0)
        std::swap(match[indexOf(Bone::chest)], match[indexOf(Bone::spine)]);
}

/// Each bone gets the turn that it has made in the scene, so that bones which we lack still have their effect.
Pose retarget(const std::vector<Matrix>& nodes, const NodeTree& tree, const RestPose& rest) {
    Pose pose;
    std::array<Quat, boneCount> turns;
    for (int bone = 0; bone < boneCount; ++bone) {
        const Quat parent = bone == 0 ? noTurn : turns[boneParents[bone]];
        turns[bone] = parent;
        if (const int node = rest.match[bone]; node >= 0) {
            const glm::dmat3 made = withoutScale(nodes[node]) * transpose(withoutScale(tree.rest[node]));
            turns[bone] = normalize(quat_cast(rest.axes * made * transpose(rest.axes))) * conjugate(rest.toRest[bone]);
        }
        pose.turns[bone] = conjugate(parent) * turns[bone];
    }
    pose.shift =
        (rest.axes * Vec3(nodes[rest.match[0]][3]) - rest.standingHips()) * (standardLegLength / rest.legLength);
    if (!std::isfinite(length(pose.shift)) || length(pose.shift) > largestNumber ||
        std::ranges::any_of(pose.turns, [](const Quat& turn) { return !std::isfinite(dot(turn, turn)); }))
        throw FileError("its animation holds numbers that are no numbers, or vast ones. Export it again.");
    return pose;
}

/// Whether a rigid part hangs from a hand of a figure that bends.
bool isHeld(const FileSkin& file, size_t part, const NodeTree& tree, const BoneMatch& match) {
    for (int node = file.isBent ? file.rigidOn[part] : -1; node >= 0; node = tree.parents[node])
        if (node == match[indexOf(Bone::leftHand)] || node == match[indexOf(Bone::rightHand)])
            return true;
    return false;
}

/// Its lowest and its highest point, without what it holds.
std::pair<double, double> heightsOf(const FileSkin& file, const NodeTree& tree, const RestPose& rest) {
    std::pair heights(largestNumber, -largestNumber);
    for (size_t index = 0; index < file.skin.parts.size(); ++index) {
        const SkinPart& part = file.skin.parts[index];
        for (const std::uint32_t vertex :
             std::span(file.skin.corners).subspan(part.first, isHeld(file, index, tree, rest.match) ? 0 : part.count)) {
            const double height = (rest.axes * file.skin.positionOf(vertex)).z;
            heights = {std::min(heights.first, height), std::max(heights.second, height)};
        }
    }
    return heights;
}

/// Sorts each part's triangles into the arms, the legs and the rest.
void splitByRegion(Skin& skin, const Rig& rig) {
    std::vector<std::uint32_t> corners;
    std::vector<SkinPart> parts;
    for (const SkinPart& whole : skin.parts) {
        std::array<std::vector<std::uint32_t>, 3> sorted;
        for (size_t at = whole.first; at < whole.first + whole.count; at += 3) {
            const auto triangle = std::span(skin.corners).subspan(at, 3);
            SkinPart::Region region = SkinPart::Region::trunk;
            for (const std::uint32_t vertex : triangle)
                region = std::max(region, regionOf(rig.bones[skin.boneOf(vertex)].owner));
            std::ranges::copy(triangle, std::back_inserter(sorted[static_cast<size_t>(region)]));
        }
        for (size_t region = 0; region < sorted.size(); ++region) {
            if (!sorted[region].empty())
                parts.push_back({whole.name, whole.material, static_cast<SkinPart::Region>(region), whole.heldBy,
                                 corners.size(), sorted[region].size()});
            std::ranges::copy(sorted[region], std::back_inserter(corners));
        }
    }
    skin.corners = std::move(corners);
    skin.parts = std::move(parts);
}

/// Finds the figure's outline, and what it sits on.
void measureBody(Figure& figure) {
    constexpr size_t directionCount = 14;
    const auto directionOf = [](size_t index) {
        if (index < 8)
            return Vec3((index & 1) != 0 ? 1 : -1, (index & 2) != 0 ? 1 : -1, (index & 4) != 0 ? 1 : -1);
        Vec3 axis{};
        axis[static_cast<int>(index % 3)] = index < 11 ? 1 : -1;
        return axis;
    };
    const Skin& skin = *figure.skin;
    const double thighs = figure.joints[indexOf(Bone::leftThigh)].position.z;
    std::array<std::array<std::optional<std::uint32_t>, directionCount>, boneCount> furthest;
    double seat = thighs - 4;
    for (const SkinPart& part : skin.parts) {
        for (const std::uint32_t vertex :
             std::span(skin.corners).subspan(part.first, part.heldBy < 0 ? part.count : 0)) {
            const RigBone& bone = figure.rig->bones[skin.boneOf(vertex)];
            const Vec3 position = skin.positionOf(vertex);
            if (bone.joint < 0 && bone.owner != indexOf(Bone::head) && bone.owner < indexOf(Bone::leftThigh))
                continue; // A cape or a tail may trail through the ground.
            if (bone.owner <= indexOf(Bone::chest))
                seat = std::min(seat, position.z);
            for (size_t index = 0; index < directionCount; ++index)
                if (auto& best = furthest[bone.owner][index];
                    !best || dot(position - skin.positionOf(*best), directionOf(index)) > 0)
                    best = vertex;
        }
    }
    figure.seatHeight = std::max(seat, thighs - 9) + figure.standingLift;
    for (const auto& ofJoint : furthest)
        for (const auto& vertex : ofJoint)
            if (vertex && std::ranges::count(figure.outline, *vertex) == 0)
                figure.outline.push_back(*vertex);
}

} // namespace

void readHumanoid(FigureFile& result, const SceneFile& source, const NodeTree& tree, std::optional<FileSkin> skin,
                  std::span<const BoneName> map) {
    const Matrix fileAxes = axesOf(source.scene(), source.format);
    const std::span<const Bounds> extents = skin ? std::span<const Bounds>(skin->extents) : std::span<const Bounds>();
    result.match = matchBones(tree.names, map);
    if (const auto misnamed = misnamedBone(result.match, tree.names, map))
        throw FileError(*misnamed);
    if (!hasAllLimbs(result.match))
        result.isMatchedByShape = completeMatch(result.match, matchByShape(tree, extents, fileAxes), tree, map);
    dropRepeats(result.match);
    if (const auto problem = matchProblem(result.match))
        throw FileError(*problem);
    const RestPose rest(tree, result.match, extents, transpose(glm::dmat3(fileAxes)) * worldUp);

    double scale = standardLegLength / rest.legLength;
    Vec3 origin = rest.standingHips() - worldUp * (standardHipsHeight / scale);
    if (skin) {
        const auto [lowest, highest] = heightsOf(*skin, tree, rest);
        if (highest - lowest > rest.legLength / 2 && highest - lowest < rest.legLength * 50) {
            scale = standardHeight / (highest - lowest);
            origin.z = lowest;
        } else {
            result.skinProblem =
                "its mesh and its skeleton are of very different sizes. Apply their scale, and export it again.";
            skin.reset();
        }
    }
    Matrix toFigure(rest.axes * scale);
    toFigure[3] = glm::dvec4(-origin * scale, 1);

    Figure figure{.shiftScale = rest.legLength * scale / standardLegLength,
                  .standingLift = (rest.standingHips().z - rest.positionOf(0).z) * scale,
                  .fileScale = scale / source.centimetresPerUnit()};
    for (int bone = 0; bone < boneCount; ++bone)
        figure.joints.push_back({std::string(choicesOf(Bone{})[bone].name), boneParents[bone],
                                 (rest.positionOf(bone) - origin) * scale, rest.toRest[bone]});
    const FileRig rig = makeRig(tree, figure.joints, rest.match, toFigure, fileAxes);
    figure.rig = rig.rig;
    result.clips = readClips(source.scene(), tree, [&](const Sampler& sampler) {
        Clip clip{sampler.length};
        TrackWriter tracks(tree, rig, figure.joints, figure.shiftScale);
        for (int step = 0; step <= sampler.steps; ++step) {
            const std::vector<Matrix> nodes = sampler.nodesAt(step);
            clip.frames.push_back(retarget(nodes, tree, rest));
            if (sampler.hasRoomForTracks)
                tracks.add(nodes);
        }
        if (const double travel = length(horizontal(clip.frames.back().shift - clip.frames.front().shift)); travel > 20)
            clip.stride = travel;
        if (sampler.hasRoomForTracks)
            clip.tracks = tracks.finish();
        return clip;
    });
    if (!skin)
        return;
    for (size_t part = 0; part < skin->skin.parts.size(); ++part)
        if (isHeld(*skin, part, tree, rest.match))
            skin->skin.parts[part].heldBy = rig.boneOfNode[tree.parents[skin->rigidOn[part]]];
    Skin fitted = fitSkin(std::move(*skin), toFigure, *rig.rig, rig.boneOfNode);
    splitByRegion(fitted, *rig.rig);
    figure.skin = std::make_shared<Skin>(std::move(fitted));
    measureBody(figure);
    result.figure = std::make_shared<Figure>(std::move(figure));
}

} // namespace stirrup
