#include "core/animation/steed.h"

#include "core/animation/built_in.h"
#include "core/animation/clip_names.h"
#include "core/assets/names.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr std::array<std::string_view, mountMotionCount> wordsOfGaits{
    "idle, stand, stand idle", "walk", "trot, jog, canter", "gallop, run, sprint, canter",
    "jump, gallop jump, run jump, fall"};

/// Where the skin meets an upright plane across it. Points are to the right and up.
class Slice {
public:
    Slice(const Steed& steed, double ahead) {
        const Skin& skin = *steed.figure->skin;
        const glm::dmat3 turn = mat3_cast(steed.toAhead);
        for (size_t part = 0; part < skin.parts.size(); ++part) {
            if (!steed.shown.empty() && !steed.shown[part])
                continue;
            for (size_t at = skin.parts[part].first; at < skin.parts[part].first + skin.parts[part].count; at += 3)
                cut({turn * skin.positionOf(skin.corners[at]), turn * skin.positionOf(skin.corners[at + 1]),
                     turn * skin.positionOf(skin.corners[at + 2])},
                    ahead, skin.corners[at]);
        }
    }

    struct Top {
        double height = 0;
        std::uint32_t vertex = 0;
    };
    Top topAt(double right) const {
        Top top;
        for (const Edge& edge : edges_)
            if (const auto met = crossing(edge, 0, right); met && met->y > top.height)
                top = {met->y, edge.vertex};
        return top;
    }

    double halfWidthAt(double height, double middle) const {
        double widest = 0;
        for (const Edge& edge : edges_)
            if (const auto met = crossing(edge, 1, height))
                widest = std::max(widest, std::abs(met->x - middle));
        return widest;
    }

private:
    struct Edge {
        std::array<Vec2, 2> ends;
        std::uint32_t vertex;
    };

    void cut(const std::array<Vec3, 3>& corners, double ahead, std::uint32_t vertex) {
        Edge edge{{}, vertex};
        size_t found = 0;
        for (size_t side = 0; side < 3; ++side) {
            const Vec3& from = corners[side];
            const Vec3& to = corners[(side + 1) % 3];
            if ((from.x < ahead) == (to.x < ahead))
                continue;
            const Vec3 met = mix(from, to, (ahead - from.x) / (to.x - from.x));
            edge.ends[found++] = {met.y, met.z};
        }
        if (found == 2)
            edges_.push_back(edge);
    }

    static std::optional<Vec2> crossing(const Edge& edge, int axis, double at) {
        const auto& [from, to] = edge.ends;
        if ((from[axis] < at) == (to[axis] < at))
            return std::nullopt;
        return mix(from, to, (at - from[axis]) / (to[axis] - from[axis]));
    }

    std::vector<Edge> edges_;
};

void measureGirth(Steed& steed, const Slice& slice) {
    double widest = 0;
    for (size_t step = 0; step < Steed::girthSteps; ++step) {
        const double depth = steed.stirrupDepth() * static_cast<double>(step + 1) / Steed::girthSteps;
        widest = std::max(widest, slice.halfWidthAt(steed.saddle.z - depth, (steed.toAhead * steed.saddle).y));
        steed.girth[step] = widest;
    }
}

/// The figure stands with the middle of its feet on the origin.
void findSaddle(Steed& steed, const std::string& boneName) {
    const Figure& figure = *steed.figure;
    int bone = boneName.empty() ? -1 : figure.rig->find(boneName);
    for (int index = 0; boneName.empty() && bone < 0 && index < std::ssize(figure.rig->bones); ++index)
        if (figure.rig->plainNames[index] == "saddle" && figure.rig->bones[index].position.z > 0)
            bone = index;
    const Vec3 under = bone >= 0 ? steed.toAhead * figure.rig->bones[bone].position : Vec3{};
    const Slice slice(steed, under.x);
    Slice::Top top = slice.topAt(under.y);
    for (size_t vertex = 0; top.height == 0 && under.z <= 0 && vertex < figure.skin->vertices.size(); ++vertex)
        if (figure.skin->positionOf(vertex).z > figure.skin->positionOf(top.vertex).z) // It has a gap there.
            top.vertex = static_cast<std::uint32_t>(vertex);
    if (top.height == 0 && under.z <= 0)
        top.height = figure.skin->positionOf(top.vertex).z;
    steed.saddle = conjugate(steed.toAhead) * Vec3(under.x, under.y, std::max({top.height, under.z, 1e-3}));
    steed.saddleBone = bone >= 0 ? bone : figure.skin->boneOf(top.vertex);
    measureGirth(steed, slice);
}

using Gaits = std::array<const NamedClip*, mountMotionCount>;

double speedOf(const NamedClip& named) {
    return named.clip->length > 0 ? named.clip->stride / named.clip->length : 0;
}

/// Where names say nothing, the stillest clip stands, and the slowest and the fastest that move walk and gallop.
void guessBySpeed(Gaits& gaits, std::vector<const NamedClip*> usable) {
    std::ranges::stable_sort(usable, {}, [](const NamedClip* named) { return speedOf(*named); });
    const auto moving = std::ranges::find_if(usable, [](const NamedClip* named) { return speedOf(*named) > 0; });
    const auto still = std::find_if(usable.begin(), moving, [&](const NamedClip* named) {
        return std::ranges::count(gaits, named) == 0 && named->clip->length > 0.2;
    });
    if (!gaits[0] && still != moving)
        gaits[0] = *still;
    if (gaits[1] || gaits[2] || gaits[3] || moving == usable.end())
        return;
    gaits[1] = *moving;
    gaits[3] = usable.back();
}

Gaits chooseGaits(const MountLook& look, const FigureFile& file) {
    std::vector<const NamedClip*> usable;
    std::vector<std::string> names;
    for (const NamedClip& named : file.clips) {
        if (named.clip) {
            usable.push_back(&named);
            names.push_back(named.name);
        }
    }
    Gaits gaits{};
    for (size_t gait = 0; gait < gaits.size(); ++gait) {
        const auto given = std::ranges::find(look.motions, static_cast<MountMotion>(gait), &MountClip::motion);
        if (const int own = given != look.motions.end() ? findOwnClip(file, given->clip) : -1;
            own >= 0 && file.clips[own].clip)
            gaits[gait] = &file.clips[own];
        else if (const int found = findByWords(names, wordsOfGaits[gait]); found >= 0)
            gaits[gait] = usable[found];
    }
    guessBySpeed(gaits, usable);
    return gaits;
}

/// Between the nearest slower and faster gaits that have a clip, or else the one of them that there is.
Steed::Pace paceOf(const Gaits& gaits, size_t gait, double height) {
    constexpr size_t walk = 1;
    constexpr size_t gallop = 3;
    size_t slower = gait;
    size_t faster = gait;
    while (slower > walk && !gaits[slower])
        --slower;
    while (faster < gallop && !gaits[faster])
        ++faster;
    if (!gaits[slower] && !gaits[faster])
        return gaits[0] ? Steed::Pace{{*gaits[0]}} : Steed::Pace{};
    const NamedClip& first = *gaits[gaits[slower] ? slower : faster];
    const NamedClip& second = *gaits[gaits[faster] ? faster : slower];
    // A clip whose feet could not be followed strides as the built-in horse does.
    const auto strideOfOne = [&](const Clip& clip) {
        constexpr std::array<double, 4> heights{0, 1.1, 1.7, 2.8};
        return clip.stride > 0 ? clip.stride / clip.cycles : heights[gait] * height;
    };
    const double share = &first == &second ? 0 : 0.5;
    return {{first, share > 0 ? second : NamedClip{}},
            share,
            glm::mix(strideOfOne(*first.clip), strideOfOne(*second.clip), share)};
}

} // namespace

bool Steed::isBuiltIn() const {
    return figure == builtInHorse().figure;
}

const std::shared_ptr<const Steed>& builtInSteed() {
    static const std::shared_ptr<const Steed> steed = [] {
        auto made =
            std::make_shared<Steed>(Steed{.figure = builtInHorse().figure, .saddle = worldUp * standardSaddleHeight});
        for (size_t gait = 0; const char* name : {"Stand", "Walk", "Trot", "Gallop", "Jump"}) {
            const auto& clip = builtInHorse().clips.at(name);
            made->paces[gait++] = {{NamedClip{name, clip}}, 0, clip->stride};
        }
        measureGirth(*made, Slice(*made, 0));
        return made;
    }();
    return steed;
}

int findOwnClip(const FigureFile& file, std::string_view name) {
    const int whole = indexOfName(file.clips, name, &NamedClip::name);
    return whole >= 0 ? whole : indexOfName(file.clips, name.substr(name.find('/') + 1), &NamedClip::name);
}

Steed compileSteed(const MountLook& look, const FigureFile& file) {
    Steed steed{.figure = file.figure,
                .shown = allPartsBut(look.hiddenParts, *file.figure->skin),
                .toAhead = turnAbout(worldUp, look.fileYaw)};
    findSaddle(steed, look.saddleBone);
    const Gaits gaits = chooseGaits(look, file);
    if (gaits[0])
        steed.paces[0] = {{*gaits[0]}};
    for (size_t gait = 1; gait <= 3; ++gait)
        steed.paces[gait] = paceOf(gaits, gait, steed.saddle.z);
    steed.paces[4] = gaits[4] ? Steed::Pace{{*gaits[4]}} : steed.paces[3];
    return steed;
}

} // namespace stirrup
