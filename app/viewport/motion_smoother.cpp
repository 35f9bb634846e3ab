#include "app/viewport/motion_smoother.h"

namespace stirrup {
namespace {

/// What goes further in one tick has been put there, as at a respawn.
constexpr double longestStep = 400;

CameraView between(const CameraView& from, const CameraView& to, double share) {
    return {mix(from.position, to.position, share), from.yaw + math::wrapAngle(to.yaw - from.yaw) * share,
            glm::mix(from.pitch, to.pitch, share), glm::mix(from.fieldOfView, to.fieldOfView, share)};
}

} // namespace

void MotionSmoother::add(const Picture& picture, Time now, double frameLength) {
    const bool isWorthIt = picture.tickLength > frameLength * 1.15;
    const bool follows = to_ && picture.time > to_->time && picture.stage == to_->stage &&
                         distance(picture.camera.position, to_->camera.position) < longestStep;
    from_ = isWorthIt && follows ? std::optional(pictureAt(now)) : std::nullopt;
    to_ = isWorthIt ? std::optional(picture) : std::nullopt;
    arrival_ = now;
}

Picture MotionSmoother::pictureAt(Time now) {
    Picture made = to_.value();
    const double share = std::chrono::duration<double>(now - arrival_).count() / made.tickLength;
    if (share >= 1)
        from_.reset();
    if (!from_)
        return made;
    made.time = glm::mix(from_->time, made.time, share);
    made.camera = between(from_->camera, made.camera, share);
    made.feet = mix(from_->feet, made.feet, share);
    for (size_t index = 0; index < std::min(made.figures.size(), from_->figures.size()); ++index)
        if (const PlacedFigure& was = from_->figures[index];
            was.figure == made.figures[index].figure && distance(was.origin, made.figures[index].origin) < longestStep)
            made.figures[index] = between(was, made.figures[index], share);
    for (size_t index = 0; index < std::min(made.pawns.size(), from_->pawns.size()); ++index) {
        Picture::Pawn& pawn = made.pawns[index];
        pawn.capsule.center = mix(from_->pawns[index].capsule.center, pawn.capsule.center, share);
        pawn.facing -= math::wrapAngle(pawn.facing - from_->pawns[index].facing) * (1 - share);
    }
    return made;
}

} // namespace stirrup
