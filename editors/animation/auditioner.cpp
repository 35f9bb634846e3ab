#include "editors/animation/auditioner.h"

#include "core/math/functions.h"
#include "editors/services.h"

namespace stirrup {

Auditioner::Auditioner(Preview& preview) : preview_(preview) {
    connect(&preview, &Preview::ticked, this, &Auditioner::advance);
}

void Auditioner::show(const Audition& audition, Mode mode) {
    audition_ = audition;
    mode_ = mode;
    lingered_ = 0;
    emit changed();
}

void Auditioner::stop() {
    if (std::exchange(audition_, std::nullopt))
        emit changed();
}

const Section* Auditioner::section() const {
    const Rules& rules = *preview_.definitions().rules;
    return audition_ ? rules.find({.index = findByName(rules.montages, audition_->montage)}, audition_->section)
                           .in(rules.montages)
                     : nullptr;
}

CameraView Auditioner::camera() const {
    const Section* shown = section();
    const bool descends = shown && shown->descends();
    const Vec3 way =
        !shown ? Vec3{} : horizontal(descends ? shown->travelAt(shown->length()) : shown->rootAt(shown->length()));
    const double scale = scaleOf(*preview_.definitions().character);
    const Vec3 target = (way / 2.0 + worldUp * (descends ? 130.0 : 90.0)) * scale;
    // From the front, on the side that it goes to.
    const double yaw = way.y > 1 ? -120 : 120;
    return {target - math::viewDirection(yaw, -12) * ((descends ? 400 : 280) + length(way) * 0.55) * scale, yaw, -12,
            60};
}

void Auditioner::advance() {
    const Section* shown = section();
    if (!audition_)
        return;
    // The pad's hand has gone back to the game.
    if (!shown || !isZero(preview_.world().players.front().commands.move))
        return stop();
    if (mode_ == Mode::still)
        return;
    const double dt = preview_.world().dt();
    audition_->time = std::min(audition_->time + dt, shown->length());
    lingered_ += audition_->time == shown->length() ? dt : 0;
    if (mode_ == Mode::once && lingered_ > 1.2)
        return stop();
    if (mode_ == Mode::looping && lingered_ > 0.4)
        audition_->time = lingered_ = 0;
    emit changed();
}

} // namespace stirrup
