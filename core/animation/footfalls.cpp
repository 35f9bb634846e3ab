#include "core/animation/footfalls.h"

#include "core/animation/humanoid.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr int phaseCount = 48;

using FootPath = std::array<Vec3, phaseCount>;

struct Stance {
    Footfalls::Foot foot;
    Vec3 stride{};
};

/// The longest run of phases in which the foot is low and goes backward.
Stance findStance(const FootPath& path, const Vec3& ahead, double legLength) {
    const auto at = [&](int phase) { return path[phase % phaseCount]; };
    const double lowest = std::ranges::min(path, {}, [](const Vec3& place) { return place.z; }).z;
    const auto pushes = [&](int phase) {
        return std::max(at(phase).z, at(phase + 1).z) < lowest + legLength * 0.07 &&
               dot(at(phase + 1) - at(phase), ahead) < 0;
    };
    int first = 0;
    int count = 0;
    for (int start = 0; start < phaseCount; ++start) {
        int run = 0;
        while (run < phaseCount && pushes(start + run))
            ++run;
        if (run > count)
            std::tie(first, count) = std::pair(start, run);
    }
    const Vec3 middle = (at(first + count / 2) + at(first + (count + 1) / 2)) / 2.0;
    const double span = static_cast<double>(count) / phaseCount;
    return {{(first + count / 2.0) / phaseCount, std::clamp(span / 2, 0.04, 0.28), {middle.x, middle.y, lowest}},
            count > 0 ? horizontal(at(first) - at(first + count)) / span : Vec3{}};
}

} // namespace

Footfalls findFootfalls(const Figure& figure, const Clip& clip, const Vec3& ahead) {
    std::array<FootPath, 2> paths;
    for (int phase = 0; phase < phaseCount; ++phase) {
        const JointPlaces places = placeJoints(figure, clip.cycleAt(static_cast<double>(phase) / phaseCount));
        paths[0][phase] = places[indexOf(Bone::leftFoot)].position;
        paths[1][phase] = places[indexOf(Bone::rightFoot)].position;
    }
    const double legLength = standardLegLength * figure.shiftScale;
    const Stance left = findStance(paths[0], ahead, legLength);
    const Stance right = findStance(paths[1], ahead, legLength);
    Footfalls found{{left.foot, right.foot}, (left.stride + right.stride) / 2.0};
    if (length(found.stride) < legLength * 0.3) { // Its feet hardly move, as a hovering figure's.
        found.stride = ahead * (clip.stride > 0 ? clip.stride * figure.shiftScale : 2 * legLength);
        found.feet[1].middle = found.feet[0].middle + 0.5;
    }
    return found;
}

} // namespace stirrup
