#include "core/assets/files.h"
#include "core/models/clip_reader.h"
#include "core/models/figure_readers.h"
#include "core/models/rig_reader.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace stirrup {
namespace {

Bounds boundsOf(const Skin& skin, const Matrix& transform, const std::function<bool(const Vec3&)>& counts = {}) {
    Bounds bounds = Bounds::empty();
    for (size_t vertex = 0; vertex < skin.vertices.size(); ++vertex)
        if (const Vec3 point(transform * glm::dvec4(skin.positionOf(vertex), 1)); !counts || counts(point))
            bounds = bounds.joined({point, point});
    return bounds;
}

/// Toward its head or, if no bone is called so, along its length toward the end that is higher.
Vec3 findAhead(const Skin& skin, const NodeTree& tree, const Matrix& axes) {
    const Bounds all = boundsOf(skin, axes);
    const Vec3 size = all.max - all.min;
    for (int node = 0; node < std::ssize(tree.names); ++node)
        if (const Vec3 way = horizontal(Vec3(axes * tree.rest[node][3]) - all.center());
            plainBoneName(tree.names[node]).find("head") != std::string::npos &&
            length(way) > std::max(size.x, size.y) / 8)
            return nearestAxis(way);
    const Vec3 along = size.x > size.y ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    const auto topToward = [&](double side) {
        return boundsOf(skin, axes, [&](const Vec3& point) { return dot(point - all.center(), along) * side >= 0; })
            .max.z;
    };
    return topToward(-1) > topToward(1) + size.z / 50 ? -along : along;
}

/// The lowest vertex of each bone that reaches the ground, the foremost first.
std::vector<std::uint32_t> findSoles(const Skin& skin, double height) {
    std::map<int, std::uint32_t> lowest;
    for (std::uint32_t vertex = 0; vertex < skin.vertices.size(); ++vertex) {
        if (skin.positionOf(vertex).z > height * 0.04)
            continue;
        std::uint32_t& known = lowest.try_emplace(skin.boneOf(vertex), vertex).first->second;
        if (skin.positionOf(vertex).z < skin.positionOf(known).z)
            known = vertex;
    }
    std::vector<std::uint32_t> soles;
    soles.reserve(lowest.size());
    for (const auto& [bone, vertex] : lowest)
        soles.push_back(vertex);
    std::ranges::sort(soles, {},
                      [&](std::uint32_t vertex) { return skin.positionOf(vertex).y - skin.positionOf(vertex).x; });
    soles.resize(std::min<size_t>(soles.size(), 16));
    return soles;
}

/// How often a foot swings from behind to in front.
int countSteps(std::span<const Vec3> path) {
    const auto [back, front] = std::ranges::minmax(path, {}, [](const Vec3& place) { return place.x; });
    int steps = 0;
    bool isBehind = false;
    for (size_t at = 0; at < 2 * path.size(); ++at) {
        const double share = (path[at % path.size()].x - back.x) / std::max(front.x - back.x, 1e-12);
        if (share > 0.75 && std::exchange(isBehind, false) && at >= path.size())
            ++steps;
        isBehind = isBehind || share < 0.25;
    }
    return std::max(steps, 1);
}

/// How far back each foot would go in a cycle, at the speed of each moment that it is down. In order.
std::vector<double> pushesOf(std::span<const std::vector<Vec3>> paths) {
    std::vector<double> pushes;
    for (const std::vector<Vec3>& path : paths) {
        const auto [low, high] = std::ranges::minmax(path, {}, [](const Vec3& place) { return place.z; });
        for (size_t at = 0; at + 1 < path.size(); ++at)
            if (path[at].z <= glm::mix(low.z, high.z, 0.2) && path[at + 1].x < path[at].x)
                pushes.push_back((path[at].x - path[at + 1].x) * static_cast<double>(path.size()));
    }
    std::ranges::sort(pushes);
    return pushes;
}

double sumOf(std::span<const double> numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

/// Its stride is how far the ground passes under feet that are down.
void followFeet(Clip& clip, const Figure& figure, std::span<const std::uint32_t> soles, double height) {
    constexpr int phaseCount = 96;
    std::vector<std::vector<Vec3>> paths(soles.size());
    for (int phase = 0; phase < phaseCount; ++phase) {
        Detail detail;
        blendDetail(detail, *figure.rig, {clip, clip.length * phase / phaseCount});
        const BonePlaces places = placeBones(figure, {}, detail);
        for (size_t sole = 0; sole < soles.size(); ++sole)
            paths[sole].push_back(placeOfVertex(soles[sole], figure, places));
    }
    // A model that was taken to face the wrong way, and that its mount turns, still strides as its feet say.
    std::vector<double> pushes = pushesOf(paths);
    std::vector<std::vector<Vec3>> turned = paths;
    for (int quarter = 1; quarter < 4; ++quarter) {
        for (std::vector<Vec3>& path : turned)
            for (Vec3& place : path)
                place = math::Yaw(90).turn(place);
        if (std::vector<double> others = pushesOf(turned); sumOf(others) > 2 * sumOf(pushes)) {
            pushes = std::move(others);
            paths = turned;
        }
    }
    if (clip.stride == 0 && !pushes.empty() && pushes[pushes.size() / 2] > height * 0.25)
        clip.stride = pushes[pushes.size() / 2];
    if (clip.stride == 0 || paths.empty())
        return;
    const std::vector<Vec3>& leading = paths.front();
    clip.cycles = countSteps(leading);
    const auto foremost = std::ranges::max_element(leading, {}, [](const Vec3& place) { return place.x; });
    clip.firstStep = static_cast<double>(foremost - leading.begin()) / phaseCount;
}

/// Of the middle of its bones.
Vec3 travelOf(const Sampler& sampler, const Figure& figure, const FileRig& rig) {
    const std::vector<Matrix> first = sampler.nodesAt(0);
    const std::vector<Matrix> last = sampler.nodesAt(sampler.steps);
    Vec3 sum{};
    for (const int bone : figure.skin->bones)
        if (const int node = rig.nodeOfBone[bone]; node >= 0)
            sum += glm::dmat3(rig.toFigure) * Vec3(last[node][3] - first[node][3]);
    return horizontal(sum) / std::max(static_cast<double>(figure.skin->bones.size()) - 1, 1.0);
}

} // namespace

void readCreature(FigureFile& result, const SceneFile& source, const NodeTree& tree, FileSkin skin) {
    const Matrix fileAxes = axesOf(source.scene(), source.format);
    const Vec3 ahead = findAhead(skin.skin, tree, fileAxes);
    Matrix toFigure(transpose(glm::dmat3(ahead, cross(worldUp, ahead), worldUp)) * glm::dmat3(fileAxes));
    const Bounds all = boundsOf(skin.skin, toFigure);
    if (!(all.max.z - all.min.z > 1e-9))
        throw FileError("its mesh has no height. Check its up axis, and export it again.");
    // Of one height whatever its units, with the middle of its feet on the origin.
    const double scale = standardHeight / (all.max.z - all.min.z);
    const Bounds feet =
        boundsOf(skin.skin, toFigure, [&](const Vec3& point) { return (point.z - all.min.z) * scale < 12; });
    toFigure = Matrix(glm::dmat3(toFigure) * scale);
    toFigure[3] = glm::dvec4(-Vec3(feet.center().x, all.center().y, all.min.z) * scale, 1);

    Figure figure{.joints = {Joint{}}};
    const FileRig rig = makeRig(tree, figure.joints, std::array{-1}, toFigure, fileAxes);
    figure.rig = rig.rig;
    figure.skin = std::make_shared<Skin>(fitSkin(std::move(skin), toFigure, *rig.rig, rig.boneOfNode));
    const std::vector<std::uint32_t> soles = findSoles(*figure.skin, standardHeight);
    result.clips = readClips(source.scene(), tree, [&](const Sampler& sampler) {
        if (!sampler.hasRoomForTracks)
            throw FileError(
                "with it the file's frames times its bones are more than 8 million, the limit. Export fewer clips.");
        Vec3 travel = travelOf(sampler, figure, rig);
        if (!(length(travel) > standardHeight * 0.25))
            travel = {};
        TrackWriter tracks(tree, rig, figure.joints, 1);
        for (int step = 0; step <= sampler.steps; ++step)
            tracks.add(sampler.nodesAt(step), travel * (static_cast<double>(step) / sampler.steps));
        Clip clip{.length = sampler.length, .frames = {Pose{}}, .stride = length(travel), .tracks = tracks.finish()};
        followFeet(clip, figure, soles, standardHeight);
        return clip;
    });
    result.figure = std::make_shared<Figure>(std::move(figure));
}

} // namespace stirrup
