#include "editors/animation/auditioner.h"

#include "core/math/functions.h"
#include "editors/services/services.h"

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
    // What the feet pass through, with room for a rider above them and for the horse.
    const auto feetAt = [&](double time) {
        return !shown     ? Vec3{}
               : descends ? shown->travelAt(time) - worldUp * shown->travelAt(shown->landingTime()).z
                          : shown->rootAt(time);
    };
    Bounds all = Bounds::around(worldUp * 90.0, descends ? Vec3(110, 40, 90) : Vec3(40, 40, 90));
    for (int step = 0; shown && step <= 12; ++step)
        all = all.joined(Bounds::around(feetAt(shown->length() * step / 12) + worldUp * 105.0, {50, 50, 120}));
    const double scale = scaleOf(*preview_.definitions().character);
    const Vec3 size = all.max - all.min;
    // From the front, on the side that it goes to.
    const double yaw = all.center().y > 1 ? -120 : 120;
    const double distance = std::max(size.z * 1.4, size.x * 0.95) + size.y * 0.6;
    return {(all.center() - math::viewDirection(yaw, -10) * distance) * scale, yaw, -10, 60};
}

void Auditioner::advance() {
    const Section* shown = section();
    if (!audition_)
        return;
    // The pad's hand has gone back to the game.
    if (!shown || (!isZero(preview_.world().players.front().commands.move) && !preview_.transport.isHeld() &&
                   !preview_.transport.currentLoop()))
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
