#include "editors/overlays/ability_overlay.h"

#include "core/gameplay/abilities/course.h"
#include "editors/animation/auditioner.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

void drawSphere(Drawing& drawing, const Vec3& center, double radius, bool isOpen) {
    const QColor color = isOpen ? vivid::red : QColor(255, 255, 255, 130);
    const double width = isOpen ? 2.5 : 1;
    for (const double yaw : {0, 60, 120})
        drawing.circle(center, math::viewDirection(yaw, 0) * radius, worldUp * radius, color, width);
    drawing.circle(center, {radius, 0, 0}, {0, radius, 0}, color, width);
}

void drawGuard(Drawing& drawing, const GuardWindow& guard, const Actor& actor, const Character& character) {
    const Vec3 center = capsuleOf(actor.character, character).center;
    for (const double height : {-20, 20, 60}) {
        std::vector<Vec3> arc;
        for (int step = -12; step <= 12; ++step)
            arc.push_back(center + worldUp * height +
                          math::viewDirection(actor.character.facing + guard.angle * step / 12, 0) *
                              (character.capsuleRadius + 20));
        drawing.path(arc, vivid::blue, 2.5);
    }
}

} // namespace

AbilityOverlay::AbilityOverlay(Preview& preview, Viewpoint viewpoint) : preview_(preview), viewpoint_(viewpoint) {
    connect(&preview, &Preview::stepped, this, &AbilityOverlay::listen);
    connect(&preview, &Preview::jumped, this, [this] { shake_ = {}; });
}

void AbilityOverlay::listen() {
    const World& world = viewpoint_.in(preview_);
    const AbilityBook* book = preview_.definitions().rules->book.get();
    for (const Event& event : world.events)
        if (book && event.cue >= 0 && event.cue < std::ssize(book->cues) &&
            event.player == viewpoint_.playerIn(preview_) && book->cues[event.cue].shake > 0)
            shake_ = {world.time(), book->cues[event.cue].duration, book->cues[event.cue].shake};
}

CameraView AbilityOverlay::shaken(CameraView camera) const {
    const double age = viewpoint_.in(preview_).time() - shake_.start;
    if (age < 0 || age >= shake_.duration)
        return camera;
    const double angle = shake_.angle * (1 - age / shake_.duration);
    camera.pitch += angle * math::cos(age * 360 * 17);
    camera.yaw += angle * 0.6 * math::sin(age * 360 * 13);
    return camera;
}

void AbilityOverlay::drawHitSpheres(Drawing& drawing) const {
    const Definitions& definitions = preview_.definitions();
    const AbilityBook* book = definitions.rules->book.get();
    if (!book)
        return;
    drawing.showsThrough = true;
    const auto draw = [&](const Performer& actor) {
        book->forEachOpen<HitWindow>(actor.abilities, [&](const HitWindow& hit, const OpenWindow&) {
            drawSphere(drawing, hit.centerOn(actor, *definitions.character, *definitions.rules), hit.radius, true);
        });
        book->forEachOpen<GuardWindow>(actor.abilities, [&](const GuardWindow& guard, const OpenWindow&) {
            drawGuard(drawing, guard, actor, *definitions.character);
        });
    };
    std::ranges::for_each(viewpoint_.in(preview_).players, draw);
    std::ranges::for_each(viewpoint_.in(preview_).dummies, draw);
}

void drawHitSpheres(Drawing& drawing, const Audition& audition, const Definitions& definitions) {
    const Rules& rules = *definitions.rules;
    const Character& character = *definitions.character;
    for (const TimedWindow& timed : courseOf(audition, rules).windows) {
        const bool isOpen = audition.time >= timed.from - microsecond &&
                            audition.time < std::max(timed.to, timed.from + 0.001) - microsecond;
        Audition then = audition;
        then.time = isOpen ? audition.time : timed.from;
        if (const auto* hit = std::get_if<HitWindow>(timed.window))
            drawSphere(drawing, hit->centerOn(actorOf(then, character, rules), character, rules), hit->radius, isOpen);
        else if (const auto* guard = std::get_if<GuardWindow>(timed.window); guard && isOpen)
            drawGuard(drawing, *guard, actorOf(then, character, rules), character);
    }
}

} // namespace stirrup
