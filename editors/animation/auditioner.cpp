#include "editors/animation/auditioner.h"

#include "core/math/functions.h"
#include "editors/services/services.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPushButton>

namespace stirrup {

Auditioner::Auditioner(Preview& preview) : preview_(preview) {
    connect(&preview, &Preview::ticked, this, &Auditioner::advance);
}

void Auditioner::show(const Audition& audition, Mode mode) {
    audition_ = audition;
    if (audition.ability.empty() && audition.montage == ghost_.first)
        audition_->ghost = ghost_.second;
    mode_ = mode;
    lingered_ = 0;
    emit changed();
}

void Auditioner::setPace(Audition audition) {
    const auto rateAt = [&](const Vec2& pace) {
        const double stride = strideOf(riderOf(audition).standing.sharesAt(pace));
        return stride > 0 ? length(pace) / stride : 0;
    };
    if (audition_ && rateAt(audition.pace) > 0)
        audition.time = audition_->time * rateAt(audition_->pace) / rateAt(audition.pace);
    show(audition, Mode::looping);
}

void Auditioner::setGhost(const std::string& montage, const std::string& section) {
    ghost_ = {montage, section};
    if (audition_ && audition_->montage == montage && !montage.empty())
        show(*audition_, mode_);
}

const CompiledRider& Auditioner::riderOf(const Audition& audition) {
    return view_.riderOf(audition, *preview_.definitions().character, preview_.definitions().rules);
}

QString Auditioner::title() const {
    const Audition& shown = audition_.value();
    if (const Section* own = shown.ability.empty() ? section() : nullptr)
        return tr("%1, frame %2")
            .arg(qs(own->name()))
            .arg(qRound(shown.time * own->settings().playRate * framesPerSecond));
    return qs(shown.ability + shown.look + shown.blendSpace);
}

std::vector<PlacedFigure> Auditioner::figures() {
    return view_.figuresOf(audition_.value(), *preview_.definitions().character, preview_.definitions().rules);
}

void Auditioner::drawPaths(Drawing& drawing) const {
    const Audition& shown = audition_.value();
    const Definitions& definitions = preview_.definitions();
    for (const auto& [name, color] :
         {std::pair(shown.section, vivid::blue.darker(130)), {shown.ghost, vivid::amber.darker(115)}}) {
        const std::vector<Vec3> path =
            name.empty() ? std::vector<Vec3>()
                         : rootPathOf({shown.montage, name}, *definitions.character, *definitions.rules);
        drawing.path(path, color, 2);
        for (const Vec3& point : path)
            drawing.dot(point, color, 5);
    }
    if (const Section* own = section(); own && own->turnAt(own->length()) != 0) { // An arrow for the way that it faces.
        const CharacterState body = actorOf(shown, *definitions.character, *definitions.rules).character;
        const auto at = [&](double ahead, double right) {
            return body.position + math::Yaw(body.facing).turn({ahead, right, 0});
        };
        drawing.path(std::array{at(0, 0), at(70, 0), at(52, 12), at(70, 0), at(52, -12)}, vivid::red, 3);
    }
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
        if (const int mount = audition_->look.empty() ? -1 : findByName(definitions.rules->mounts, audition_->look);
            mount >= 0) {
            const double height = definitions.rules->mountAt(mount).saddleOffset.z / scaleOf(*definitions.character);
            all = all.joined(Bounds::around(worldUp * (height / 2 + 70), {height * 1.4, 80, height / 2 + 120}));
        }
        if (!audition_->ghost.empty())
            for (const Vec3& point : rootPathOf({audition_->montage, audition_->ghost}, {}, *definitions.rules))
                all = all.joined(Bounds::around(point + worldUp * 105.0, {50, 50, 120}));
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
    const bool isOfPace = !audition_->look.empty() || !audition_->blendSpace.empty();
    const bool shown = isOfPace || course.ability >= 0 || course.section >= 0;
    constexpr double endlessFor = 3;
    double length = course.length != forEver ? course.length : endlessFor;
    if (isOfPace)
        length = forEver;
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
