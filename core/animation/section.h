#pragma once

#include "core/animation/animation_assets.h"
#include "core/animation/rig.h"

#include <memory>

namespace stirrup {

/// A montage's section with its clip, ready to play. Times count from its start, at its play rate.
class Section {
public:
    /// How long one with no clip lasts, and how long a rider takes to the ground if the clip does not say.
    static constexpr double plainLength = 0.5;

    /// `clip` is null if it is missing.
    Section(const MontageSection& settings, std::shared_ptr<const Clip> clip);

    /// The section of its montage that plays at its end, which can be itself, or -1.
    int following = -1;

    const std::string& name() const { return settings_.name; }
    const MontageSection& settings() const { return settings_; }
    const Clip* clip() const { return clip_.get(); }
    double length() const { return length_; }
    double controlReturnTime() const { return settings_.controlReturnTime.value_or(length_); }

    /// Whether it starts high, as in a saddle, and comes down.
    bool descends() const { return descends_; }
    /// When a rider who gets off with it is on the ground.
    double landingTime() const { return landingTime_; }
    /// When such a rider stops going along with the horse.
    double letGoTime() const { return settings_.letGoTime.value_or(clearTime_); }

    /// How far the clip has taken a rider of the standard size: ahead, to the right and up.
    Vec3 travelAt(double time) const;
    /// That, if it has root motion.
    Vec3 rootAt(double time) const { return settings_.rootMotion ? travelAt(time) : Vec3{}; }
    /// How far its root motion has turned the character to the right, in degrees.
    double turnAt(double time) const;
    /// The root motion from one time to another, as the character faces at the first.
    Vec3 rootBetween(double from, double to) const;
    // There must be a clip for these two.
    /// Without the travel and the turn.
    Pose poseAt(double time) const;
    DetailLayer layerAt(double time, double share) const {
        return {*clip_, clipTime(time), share, settings_.upperBodyOnly, settings_.mirrored};
    }

private:
    double clipTime(double time) const;
    void followHeading();
    /// The part of the hips' shift that is travel, and not pose.
    Vec3 carriedAt(double time) const;

    MontageSection settings_;
    std::shared_ptr<const Clip> clip_;
    std::vector<double> turns_; ///< At even steps of its time, before any mirroring. Empty if it does not turn.
    double length_ = plainLength;
    double landingTime_ = plainLength;
    double clearTime_ = plainLength / 2;
    bool descends_ = false;
    bool travels_ = false;
};

struct CompiledMontage {
    std::vector<Section> sections;
    double blendOutTime = 0;

    /// By its name in any letter case, or with no name the first. -1 if there is none.
    int findSection(std::string_view name) const;
};

} // namespace stirrup
