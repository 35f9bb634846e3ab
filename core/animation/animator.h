#pragma once

#include "core/animation/compiled_rider.h"
#include "core/animation/section.h"
#include "core/assets/named.h"

namespace stirrup {

/// Shares that add up to 1, and that ease toward the ones asked for.
template <size_t Count>
struct Mix {
    std::array<double, Count> weights{1};

    /// Toward `share` of `second`, and the rest of `first`. `step` is the part of a whole change to make.
    void approach(size_t first, size_t second, double share, double step) {
        std::array<double, Count> wanted{};
        wanted[first] = 1 - share;
        wanted[second] += share;
        double widestGap = 0;
        for (size_t i = 0; i < Count; ++i)
            widestGap = std::max(widestGap, std::abs(wanted[i] - weights[i]));
        for (size_t i = 0; i < Count && widestGap > step; ++i)
            wanted[i] = glm::mix(weights[i], wanted[i], step / widestGap);
        weights = wanted;
    }
};

using Montages = std::vector<Named<CompiledMontage>>;

/// A section being played.
struct Playing {
    static constexpr double usualBlendTime = 0.15;

    int montage = -1;
    int section = -1;
    double time = 0;
    double blendInTime = 0;
    double weight = 0;
    bool isStopping = false;
    /// It only shows: it moves nothing, and goes on whatever the player does.
    bool isCosmetic = false;

    /// Null if nothing is playing.
    const Section* in(const Montages& montages) const {
        return section >= 0 ? &montages[montage]->sections[section] : nullptr;
    }
};

/// All that a rider's pose depends on.
struct Animator {
    Mix<motionCount> motions;
    double clock = 0;    ///< For motions that repeat in time, such as breathing.
    double cycle = 0;    ///< From 0 to 1, for those that repeat with each stride.
    Vec3 pace{};         ///< Its point in a blend space: its eased velocity, ahead and to the right.
    double progress = 0; ///< From 0 to 1, for a jump, a climb or a mounting.
    double aim = 0;      ///< The weight of the aiming pose.
    Playing playing;
    Playing fading; ///< What `playing` cut short.
};

/// Does nothing if there is no such section.
void play(Animator& animator, const Playing& started);

/// Moves its montages on, and ends them.
void advanceMontages(Animator& animator, const Montages& montages, double dt);

/// Carries what is playing over to edited montages, by name.
void adopt(Animator& animator, const Montages& old, const Montages& now);

/// Blends clips one over another: a pose, and with a rig also the bones that a pose does not have.
class Poser {
public:
    explicit Poser(const Rig* rig = nullptr) : rig_(rig) {}

    Pose pose;
    Detail detail;

    /// Adds one of several whose weights make up a whole. `made` is the clip's pose at that time, however adjusted.
    void add(const Pose& made, const Clip& clip, double time, double weight);
    void layOver(const Pose& made, const DetailLayer& layer);

private:
    const Rig* rig_;
    double sum_ = 0;
};

/// Without a rig it allocates nothing.
Poser poseOf(const Animator& animator, const CompiledRider& rider, const Montages& montages, const Rig* rig = nullptr);

} // namespace stirrup
