#include "editors/animation/auditioner.h"

#include "core/math/functions.h"
#include "editors/services/services.h"
#include "editors/widgets/theme.h"

#include <QPushButton>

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
    Bounds all = Bounds::around(worldUp * 105.0, {descends ? 110 : 50, 50, 120});
    for (int step = 0; shown && step <= 12; ++step)
        all = all.joined(Bounds::around(feetAt(shown->length() * step / 12) + worldUp * 105.0, {50, 50, 120}));
    const Definitions& definitions = preview_.definitions();
    if (audition_) {
        for (const TimedWindow& timed : courseOf(*audition_, *definitions.rules).windows) {
            Audition then = *audition_;
            then.time = timed.from;
            if (const auto* hit = std::get_if<HitWindow>(timed.window))
                all = all.joined(Bounds::around(hit->centerOn(actorOf(then, *definitions.character, *definitions.rules),
                                                              *definitions.character, *definitions.rules) /
                                                    scaleOf(*definitions.character),
                                                Vec3(hit->radius)));
        }
    }
    const double scale = scaleOf(*preview_.definitions().character);
    const Vec3 size = all.max - all.min;
    // From the front, on the side that it goes to.
    const double yaw = (all.center().y > 1 ? -120 : 120) + yaw_;
    const double distance = (std::max(size.z * 1.4, size.x * 0.95) + size.y * 0.6) / nearness_;
    Vec3 eye = (all.center() - math::viewDirection(yaw, pitch_) * distance) * scale;
    eye.z = std::max(eye.z, 10.0);
    return {eye, yaw, pitch_, 60};
}

void Auditioner::orbit(double yaw, double pitch) {
    yaw_ = math::wrapAngle(yaw_ + yaw);
    pitch_ = std::clamp(pitch_ + pitch, -89.0, 12.0);
    emit changed();
}

void Auditioner::zoom(double notches) {
    nearness_ = std::clamp(nearness_ * math::exp2(notches / 5), 0.2, 4.0);
    emit changed();
}

void Auditioner::advance() {
    if (!audition_)
        return;
    const Course course = courseOf(*audition_, *preview_.definitions().rules);
    const bool shown = course.ability >= 0 || course.section >= 0;
    constexpr double endlessFor = 3;
    const double length = course.length != forEver ? course.length : endlessFor;
    // The pad's hand has gone back to the game.
    if (!shown || (!isZero(preview_.world().players.front().commands.move) && !preview_.transport.isHeld() &&
                   !preview_.transport.currentLoop()))
        return stop();
    if (mode_ == Mode::still)
        return;
    const double dt = preview_.world().dt();
    audition_->time = std::min(audition_->time + dt, length);
    lingered_ += audition_->time == length ? dt : 0;
    if (mode_ == Mode::once && lingered_ > 1.2)
        return stop();
    if (mode_ == Mode::looping && lingered_ > 0.4)
        audition_->time = lingered_ = 0;
    emit changed();
}

Audition auditionOf(const Course& course, const Rules& rules) {
    Audition audition;
    if (course.section >= 0)
        audition = {rules.montages[course.montage].name,
                    rules.montages[course.montage]->sections[course.section].name()};
    if (course.ability >= 0)
        audition.ability = rules.abilities[course.ability].name;
    return audition;
}

Course courseOf(const Audition& audition, const Rules& rules) {
    return courseOf(audition.ability.empty() ? -1 : findByName(rules.abilities, audition.ability),
                    rules.find({.index = findByName(rules.montages, audition.montage)}, audition.section), rules);
}

QPushButton* makePlayButton(const Auditioner& auditioner, std::function<void()> toggle) {
    QPushButton* play = textButton("play", QObject::tr("Play"), std::move(toggle));
    play->setObjectName("play section");
    play->setToolTip(QObject::tr("Loops it in the view, also while you edit it"));
    QObject::connect(&auditioner, &Auditioner::changed, play, [play, &auditioner] {
        if (const QString text = auditioner.isPlaying() ? QObject::tr("Pause") : QObject::tr("Play");
            text != play->text()) {
            play->setText(text);
            play->setIcon(iconNamed(auditioner.isPlaying() ? "pause" : "play"));
        }
    });
    return play;
}

} // namespace stirrup
