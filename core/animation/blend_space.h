#pragma once

#include "core/animation/footfalls.h"
#include "core/assets/fields.h"

namespace stirrup {

struct BlendSample {
    std::string clip;
    double speed = 0;
    double direction = 0;
    double hipsTurn = 0;
    bool reversed = false;

    static constexpr auto fields = FieldList{
        field("clip", &BlendSample::clip, "A cycle of two steps, or at speed 0 a standing clip")
            .names("clip")
            .headline(),
        field("speed", &BlendSample::speed,
              "The speed at which it has all the weight. It is played as fast as its feet need")
            .speed()
            .between(0, 100'000),
        field("direction", &BlendSample::direction, "The way that it goes: 0 is ahead, 90 is right and 180 is back")
            .degrees()
            .between(-180, 180),
        field("hipsTurn", &BlendSample::hipsTurn,
              "Turns the legs to the right while the chest faces on, which makes a strafe of a forward clip")
            .degrees()
            .between(-90, 90),
        field("reversed", &BlendSample::reversed, "Plays it backward, which makes a retreat of a forward clip"),
    };
};

struct BlendSpace {
    static constexpr std::string_view typeName = "blendSpace";
    static constexpr std::string_view help = "Clips for moving on foot, blended by speed and direction";

    std::string description;
    std::vector<BlendSample> samples;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("samples", &BlendSpace::samples, "With none at speed 0, the rider's own standing clip is there")
            .mostItems(64),
        descriptionField(&BlendSpace::description),
    };
};

/// A blend space's samples, each with its clip. Those whose clip is missing are left out.
using SpaceClips = std::vector<std::pair<BlendSample, std::shared_ptr<const Clip>>>;

/// A blend space with its clips, fitted to one figure.
class CompiledSpace {
public:
    struct Sample {
        BlendSample settings;
        std::shared_ptr<const Clip> clip; ///< Turned and reversed already.
        Footfalls footfalls;

        bool moves() const { return settings.speed > 0; }
        /// Where its clip is at a phase of the space's cycle, in which the left foot is down at `leftFootPhase`.
        double phaseAt(double cycle) const;
    };

    struct Share {
        const Sample* sample = nullptr;
        double weight = 0;
    };
    /// They add up to 1. Those that are not needed have no weight.
    using Shares = std::array<Share, 4>;

    static constexpr double leftFootPhase = 0.25;

    CompiledSpace() = default;
    /// `standing` is for a space with no sample at speed 0.
    CompiledSpace(const SpaceClips& clips, const std::shared_ptr<const Clip>& standing, const Figure& figure);

    /// The standing one first.
    const std::vector<Sample>& samples() const { return samples_; }
    /// Between the two nearest directions, and in each between the two nearest speeds. `pace` is ahead and to the
    /// right.
    Shares sharesAt(const Vec2& pace) const;

private:
    struct Spoke {
        double direction;
        std::vector<size_t> samples; ///< By speed, from the standing one.
    };

    std::array<Share, 2> sharesAlong(const Spoke& spoke, double speed, double weight) const;

    std::vector<Sample> samples_;
    std::vector<Spoke> spokes_; ///< By direction.
};

/// How far one cycle of a blend goes, in the figure's own lengths.
double strideOf(const CompiledSpace::Shares& shares);

/// The blend of one foot's falls, with its middle in the space's cycle. Its span is 0 if nothing moves.
Footfalls::Foot footOf(const CompiledSpace::Shares& shares, size_t side);

/// With the hips turned to the right by `degrees` under a chest that faces on, and perhaps played backward.
Clip sidestepped(const Clip& clip, double degrees, bool isReversed);

} // namespace stirrup
