#pragma once

#include "core/animation/animation_assets.h"
#include "core/animation/blend_space.h"

#include <functional>

namespace stirrup {

/// For each part of a skin, whether it is drawn. Empty for all.
using ShownParts = std::vector<bool>;

struct Prop {
    Attachment settings;
    std::shared_ptr<const Figure> figure;
    int bone = 0;
};

/// A rider with its clips, ready to pose.
struct CompiledRider {
    Rider settings;
    std::shared_ptr<const Figure> figure;
    std::array<std::shared_ptr<const Clip>, motionCount> clips;
    CompiledSpace standing;
    CompiledSpace crouching;
    std::vector<Prop> props;
    std::array<std::string, motionCount> clipNames;

    /// The one that plays a motion, or null for a motion with a clip of its own.
    const CompiledSpace* spaceOf(Motion motion) const;
};

/// The built-in figure with the built-in clips.
const std::shared_ptr<const CompiledRider>& plainRider();

/// Of the things that hang in one hand only the first is shown, and none beside a weapon, unless the rider lists it.
ShownParts shownPartsOf(const Rider& rider, const Skin& skin, bool isArmed);

/// All but those with these names.
ShownParts allPartsBut(std::span<const std::string> hidden, const Skin& skin);

/// A rider's clips by their names, so that a bundle can carry just those.
struct ClipPlan {
    std::array<std::string, motionCount> motions;
    std::vector<BlendSample> standing;
    std::vector<BlendSample> crouching;
};

struct ClipOffer {
    std::string prefix;                ///< Of the rider's own clips, such as "Soldier/".
    std::vector<std::string> takes;    ///< Their names after that.
    std::vector<std::string> replaced; ///< The built-in clips that a clip folder has a file for.
};

/// Each motion has the clip that the rider names, or else a clip folder's of the motion's name, or else one of the
/// rider's own that is named like it, or else the built-in one. The spaces are those that it has if it names none.
ClipPlan planClips(const Rider& rider, const ClipOffer& offer);

using FindClip = std::function<std::shared_ptr<const Clip>(std::string_view name)>;

SpaceClips findClips(std::span<const BlendSample> samples, const FindClip& find);

/// The bone for a joint of the humanoid skeleton, or else by its own name. -1 if there is none.
int findSocket(const Figure& figure, std::string_view name);

/// A clip that `find` lacks is left out of a space, and is the built-in one for a motion.
CompiledRider compileRider(const Rider& rider, std::shared_ptr<const Figure> figure, const ClipPlan& plan,
                           const FindClip& find);

} // namespace stirrup
