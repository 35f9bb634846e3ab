#include "core/animation/compiled_rider.h"

#include "core/animation/built_in.h"
#include "core/animation/clip_names.h"
#include "core/assets/names.h"

#include <algorithm>
#include <map>

namespace stirrup {
namespace {

// In cm/s.
constexpr double walkingSpeed = 160;
constexpr double runningSpeed = 380;
constexpr double crouchedSpeed = 100;

/// In the order of Motion.
constexpr std::array<std::string_view, motionCount> wordsOfMotions{
    "idle, stand, stand idle, idle breathing, idle unarmed",
    "walk",
    "run, jog, sprint",
    "jump, jump up, jump idle",
    "fall, fall idle, jump idle, jump loop, jump air",
    "crouch idle, crouch",
    "crouch walk, crouch forward, sneak",
    "swim forward, swim",
    "tread, tread water, swim idle",
    "climb, climb up",
    "mount",
    "ride, ride idle",
    "ride fast, ride gallop",
    "aim, aim rifle, aim idle, aim rifle idle",
    "die",
};

/// A rider's own clips for going other ways than ahead.
struct Sideways {
    std::string_view left;
    std::string_view right;
    std::string_view back;
};

class SpacePlanner {
public:
    SpacePlanner(std::vector<BlendSample>& samples, const ClipOffer& offer) : samples_(samples), offer_(offer) {}

    /// All round at one speed. What the rider lacks is made of its forward clip.
    void addRing(const std::string& forward, double speed, const Sideways& words) {
        samples_.push_back({forward, speed});
        for (const double side : {-1, 1}) {
            if (!addOwn(side < 0 ? words.left : words.right, speed, 90 * side))
                samples_.push_back({forward, speed, 90 * side, 75 * side});
        }
        const bool hasOwnBack = addOwn(words.back, speed, 180);
        const std::string back = hasOwnBack ? samples_.back().clip : forward;
        if (!hasOwnBack)
            samples_.push_back({back, speed, 180, 0, true});
        // Close behind the strafes, since legs that go opposite ways blend badly.
        for (const double side : {-1, 1})
            samples_.push_back({back, speed, 115 * side, -60 * side, !hasOwnBack});
    }

private:
    bool addOwn(std::string_view words, double speed, double direction) {
        const int take = findByWords(offer_.takes, words);
        if (take >= 0)
            samples_.push_back({offer_.prefix + offer_.takes[take], speed, direction});
        return take >= 0;
    }

    std::vector<BlendSample>& samples_;
    const ClipOffer& offer_;
};

std::shared_ptr<const Clip> builtInClip(std::string_view name) {
    for (const auto& [known, clip] : builtInRider().clips)
        if (known.size() == name.size() && sameName(known, name))
            return clip;
    return nullptr;
}

} // namespace

const CompiledSpace* CompiledRider::spaceOf(Motion motion) const {
    if (motion == Motion::idle || motion == Motion::walk || motion == Motion::run)
        return &standing;
    return motion == Motion::crouch || motion == Motion::crouchWalk ? &crouching : nullptr;
}

const std::shared_ptr<const CompiledRider>& plainRider() {
    static const std::shared_ptr<const CompiledRider> rider =
        std::make_shared<CompiledRider>(compileRider({}, nullptr, planClips({}, {}), builtInClip));
    return rider;
}

ShownParts allPartsBut(std::span<const std::string> hidden, const Skin& skin) {
    ShownParts shown;
    for (const SkinPart& part : skin.parts)
        shown.push_back(indexOfName(hidden, part.name) < 0);
    return shown;
}

ShownParts shownPartsOf(const Rider& rider, const Skin& skin, bool isArmed) {
    ShownParts shown = allPartsBut(rider.hiddenParts, skin);
    const auto isListed = [&](const SkinPart& part) { return indexOfName(rider.shownParts, part.name) >= 0; };
    std::map<int, std::string_view> inHand;
    for (const SkinPart& part : skin.parts)
        if (part.heldBy >= 0 && isListed(part))
            inHand.try_emplace(part.heldBy, part.name);
    for (size_t index = 0; index < shown.size(); ++index)
        if (const SkinPart& part = skin.parts[index]; part.heldBy >= 0 && !isListed(part))
            shown[index] =
                inHand.try_emplace(part.heldBy, part.name).first->second == part.name && shown[index] && !isArmed;
    return shown;
}

ClipPlan planClips(const Rider& rider, const ClipOffer& offer) {
    ClipPlan plan;
    for (size_t motion = 0; motion < motionCount; ++motion) {
        std::string& name = plan.motions[motion];
        name = displayName(choicesOf(Motion{})[motion].name);
        std::erase(name, ' ');
        const auto named = std::ranges::find(rider.motions, static_cast<Motion>(motion), &MotionClip::motion);
        if (named != rider.motions.end()) {
            const bool isOwn =
                indexOfName(offer.takes, named->clip) >= 0 && indexOfName(offer.replaced, named->clip) < 0;
            name = (isOwn ? offer.prefix : "") + named->clip;
        } else if (const int take = findByWords(offer.takes, wordsOfMotions[motion]);
                   take >= 0 && indexOfName(offer.replaced, name) < 0) {
            name = offer.prefix + offer.takes[take];
        }
    }
    const auto clipOf = [&](Motion motion) { return plan.motions[static_cast<size_t>(motion)]; };
    plan.standing.push_back({clipOf(Motion::idle)});
    SpacePlanner standing(plan.standing, offer);
    standing.addRing(clipOf(Motion::walk), walkingSpeed,
                     {"walk strafe left, walk left", "walk strafe right, walk right", "walk back"});
    standing.addRing(clipOf(Motion::run), runningSpeed,
                     {"run strafe left, run left, jog left, strafe left",
                      "run strafe right, run right, jog right, strafe right", "run back, jog back"});
    plan.crouching.push_back({clipOf(Motion::crouch)});
    SpacePlanner(plan.crouching, offer)
        .addRing(clipOf(Motion::crouchWalk), crouchedSpeed,
                 {"crouch walk left, crouch left", "crouch walk right, crouch right", "crouch walk back, crouch back"});
    return plan;
}

SpaceClips findClips(std::span<const BlendSample> samples, const FindClip& find) {
    SpaceClips clips;
    for (const BlendSample& sample : samples)
        if (auto clip = find(sample.clip))
            clips.emplace_back(sample, std::move(clip));
    return clips;
}

int findSocket(const Figure& figure, std::string_view name) {
    int joint = indexOfName(figure.joints, name, &Joint::name);
    if (joint < 0)
        return figure.rig->find(name);
    while (figure.rig->boneOfJoint[joint] < 0)
        joint = figure.joints[joint].parent;
    return figure.rig->boneOfJoint[joint];
}

CompiledRider compileRider(const Rider& rider, std::shared_ptr<const Figure> figure, const ClipPlan& plan,
                           const FindClip& find) {
    CompiledRider compiled{rider, std::move(figure)};
    compiled.clipNames = plan.motions;
    if (!compiled.figure)
        compiled.figure = rider.builtIn == BuiltInLook::mannequin ? builtInMannequin() : builtInRider().figure;
    for (size_t motion = 0; motion < motionCount; ++motion)
        if (!(compiled.clips[motion] = find(plan.motions[motion])))
            compiled.clips[motion] = builtInClip(choicesOf(Motion{})[motion].name);
    const auto findOrStandIn = [&](std::string_view name) {
        const auto* motion = std::ranges::find(plan.motions, name);
        return motion != plan.motions.end() ? compiled.clips[motion - plan.motions.begin()] : find(name);
    };
    const auto clipOf = [&](Motion motion) { return compiled.clips[static_cast<size_t>(motion)]; };
    compiled.standing = {findClips(plan.standing, findOrStandIn), clipOf(Motion::idle), *compiled.figure};
    compiled.crouching = {findClips(plan.crouching, findOrStandIn), clipOf(Motion::crouch), *compiled.figure};
    return compiled;
}

} // namespace stirrup
