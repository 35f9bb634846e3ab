#pragma once

#include "core/animation/animation_assets.h"
#include "core/animation/rig.h"

#include <memory>

namespace stirrup {

/// How a table's row has a section played, on top of the section's own settings.
struct Manner {
    bool isMirrored = false;
    double playRate = 1;

    bool operator==(const Manner&) const = default;
};

/// A montage's section with its clip, ready to play. Times count from its start, at its play rate.
class Section {
public:
    /// How long one with no clip lasts, and how long a rider takes to the ground if the clip does not say.
    static constexpr double plainLength = 0.5;

    /// `clip` is null if it is missing.
    Section(const MontageSection& settings, std::shared_ptr<const Clip> clip);

    /// The section of its montage that plays at its end, which can be itself, or -1.
    int following = -1;
    /// Its own place in its montage or, for a variant, that of the section that it was made of.
    int source = 0;

    /// The same in another manner.
    Section varied(const Manner& manner) const;

    /// No other section of its montage has it: a variant's tells its manner, as in "Roll (mirrored)".
    const std::string& name() const { return name_; }
    const Manner& manner() const { return manner_; }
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
    // There must be a clip for these three.
    double clipTime(double time) const;
    /// Without the travel and the turn.
    Pose poseAt(double time) const;
    DetailLayer layerAt(double time, double share) const {
        return {*clip_, clipTime(time), share, settings_.upperBodyOnly, settings_.mirrored};
    }

private:
    void followHeading();
    /// The part of the hips' shift that is travel, and not pose.
    Vec3 carriedAt(double time) const;

    MontageSection settings_;
    std::string name_;
    Manner manner_;
    std::shared_ptr<const Clip> clip_;
    std::vector<double> turns_; ///< At even steps of its time, before any mirroring. Empty if it does not turn.
    double length_ = plainLength;
    double landingTime_ = plainLength;
    double clearTime_ = plainLength / 2;
    bool descends_ = false;
    bool travels_ = false;
};

/// A clip with which the section plays all of `standIn`, forward and at its own length.
std::shared_ptr<const Clip> stretchedFor(const MontageSection& section, const Clip& standIn);

struct CompiledMontage {
    std::vector<Section> sections; ///< Those that were written, and then the variants that tables ask for.
    double blendOutTime = 0;
    double blendInTime = 0;

    std::span<const Section> written() const;
    /// Adds the variant of a section, and of those that follow it.
    void addVariant(int section, const Manner& manner);
    /// The section itself, if it has no such variant.
    int findVariant(int section, const Manner& manner) const;
    /// The one that stands for a section from before an edit, or -1.
    int findLike(const Section& earlier) const;

    /// By its name in any letter case, or with no name the first. -1 if there is none.
    int findSection(std::string_view name) const;
};

} // namespace stirrup
