#include "core/animation/section.h"

#include "core/assets/names.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {
namespace {

// In cm: hips that start this far over standing height are in a saddle, and hips that end this far off have travelled.
constexpr double seatedRise = 20;
constexpr double leastTravel = 20;
/// Hips that are this far beside, behind or over where they sat are out of reach of the saddle.
constexpr double armsReach = 65;

bool isClearOfSaddle(const Vec3& travel) {
    return std::max({std::abs(travel.y), -travel.x, travel.z}) > armsReach;
}

} // namespace

Section::Section(const MontageSection& settings, std::shared_ptr<const Clip> clip)
    : settings_(settings), name_(settings.name), clip_(std::move(clip)) {
    const double end = clip_ ? std::min(settings.end.value_or(clip_->length), clip_->length)
                             : settings.end.value_or(settings.start + plainLength);
    length_ = std::max(end - settings.start, 0.0) / settings.playRate;
    landingTime_ = std::min(plainLength, length_);
    if (!clip_)
        return;
    const Vec3 first = clip_->shiftAt(clipTime(0));
    travels_ = settings.rootMotion ||
               glm::length(horizontal(clip_->shiftAt(settings.reversed ? settings.start : end) - first)) > leastTravel;
    descends_ = first.z > seatedRise;
    if (!descends_ && settings.rootMotion && settings.rootMotionTurns && !settings.upperBodyOnly)
        followHeading();
    if (!descends_)
        return;
    const double step = 0.5 / framesPerSecond / settings.playRate;
    landingTime_ = 0;
    while (landingTime_ < length_ && clip_->shiftAt(clipTime(landingTime_)).z > 1)
        landingTime_ = std::min(landingTime_ + step, length_);
    clearTime_ = 0;
    while (clearTime_ < landingTime_ && !isClearOfSaddle(clip_->shiftAt(clipTime(clearTime_)) - first))
        clearTime_ = std::min(clearTime_ + step, landingTime_);
}

Section Section::varied(const Manner& manner) const {
    MontageSection changed = settings_;
    changed.mirrored = changed.mirrored != manner.isMirrored;
    changed.playRate *= manner.playRate;
    for (std::optional<double>* time : {&changed.controlReturnTime, &changed.letGoTime})
        if (*time)
            **time /= manner.playRate;
    Section variant(changed, clip_);
    variant.source = source;
    variant.manner_ = manner;
    if (manner.isMirrored)
        variant.name_ += " (mirrored)";
    if (manner.playRate != 1)
        variant.name_ += fmt::format(" (×{})", manner.playRate);
    return variant;
}

void Section::followHeading() {
    const auto steps = static_cast<int>(length_ * settings_.playRate * framesPerSecond) + 1;
    double heading = 0;
    for (int step = 0; step <= steps; ++step) {
        const double now = headingOf(clip_->poseAt(clipTime(length_ * step / steps))).value_or(heading);
        turns_.push_back(step == 0 ? 0 : turns_.back() + math::wrapAngle(now - heading));
        heading = now;
    }
}

double Section::turnAt(double time) const {
    if (turns_.empty() || length_ == 0)
        return 0;
    const double place = std::clamp(time / length_, 0.0, 1.0) * static_cast<double>(turns_.size() - 1);
    const auto step = static_cast<size_t>(place);
    const double turn =
        glm::mix(turns_[step], turns_[std::min(step + 1, turns_.size() - 1)], place - static_cast<double>(step));
    return settings_.mirrored ? -turn : turn;
}

Vec3 Section::rootBetween(double from, double to) const {
    const Vec3 travel = rootAt(to) - rootAt(from);
    return turns_.empty() ? travel : math::Yaw(turnAt(from)).turnBack(travel);
}

double Section::clipTime(double time) const {
    const double played = std::clamp(time, 0.0, length_);
    return settings_.start + (settings_.reversed ? length_ - played : played) * settings_.playRate;
}

Vec3 Section::carriedAt(double time) const {
    if (!clip_)
        return {};
    // On the way down the capsule goes with the hips. Once it is on the ground they bob and crouch within it.
    const Vec3 shift = clip_->shiftAt(clipTime(time));
    Vec3 carried = horizontal(travels_ ? shift : clip_->shiftAt(clipTime(0)));
    carried.z = descends_ ? std::max(0.0, clip_->shiftAt(clipTime(std::min(time, landingTime_))).z) : 0;
    return carried;
}

Vec3 Section::travelAt(double time) const {
    const Vec3 travel = carriedAt(time) - carriedAt(0);
    return {travel.x, settings_.mirrored ? -travel.y : travel.y, travel.z};
}

Pose Section::poseAt(double time) const {
    Pose pose = clip_->poseAt(clipTime(time));
    pose.shift -= carriedAt(time);
    if (settings_.mirrored)
        pose = mirrored(pose);
    if (!turns_.empty())
        pose.turns[0] = turnAbout(worldUp, -turnAt(time)) * pose.turns[0];
    return pose;
}

std::shared_ptr<const Clip> stretchedFor(const MontageSection& section, const Clip& standIn) {
    const double end = section.end.value_or(section.start + standIn.length);
    const double span = std::max(end - section.start, 1 / framesPerSecond);
    const auto last = static_cast<int>(end * framesPerSecond) + 1;
    auto stretched = std::make_shared<Clip>(Clip{end});
    for (int frame = 0; frame <= last; ++frame) {
        const double share = (end * frame / last - section.start) / span;
        stretched->frames.push_back(standIn.poseAt((section.reversed ? 1 - share : share) * standIn.length));
    }
    return stretched;
}

std::span<const Section> CompiledMontage::written() const {
    return {sections.begin(),
            std::ranges::partition_point(sections, [](const Section& one) { return one.manner() == Manner{}; })};
}

void CompiledMontage::addVariant(int section, const Manner& manner) {
    if (manner == Manner{})
        return;
    const size_t first = sections.size();
    for (int at = section; at >= 0 && findVariant(at, manner) == at; at = sections[at].following)
        sections.push_back(sections[at].varied(manner));
    for (Section& variant : std::span(sections).subspan(first))
        if (const int next = sections[variant.source].following; next >= 0)
            variant.following = findVariant(next, manner);
}

int CompiledMontage::findVariant(int section, const Manner& manner) const {
    if (manner == Manner{})
        return section;
    const auto found = std::ranges::find_if(
        sections, [&](const Section& one) { return one.source == section && one.manner() == manner; });
    return found != sections.end() ? static_cast<int>(found - sections.begin()) : section;
}

int CompiledMontage::findLike(const Section& earlier) const {
    const int source = findSection(earlier.settings().name);
    if (source < 0 || earlier.manner() == Manner{})
        return source;
    if (const int same = findVariant(source, earlier.manner()); same != source)
        return same;
    // Its row's play rate is being dragged.
    const auto alike = std::ranges::find_if(sections, [&](const Section& one) {
        return one.source == source && one.manner() != Manner{} &&
               one.manner().isMirrored == earlier.manner().isMirrored;
    });
    return alike != sections.end() ? static_cast<int>(alike - sections.begin()) : source;
}

int CompiledMontage::findSection(std::string_view name) const {
    return name.empty() && !sections.empty() ? 0 : indexOfName(sections, name, &Section::name);
}

} // namespace stirrup
