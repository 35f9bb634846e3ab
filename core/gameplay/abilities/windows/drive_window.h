#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

enum class Easing { out, linear, in, inOut };

constexpr auto choicesOf(Easing) {
    return std::to_array<Choice>({
        {"out", "Fast at first, and slowing"},
        {"linear", "At a steady speed"},
        {"in", "Slow at first, and speeding up"},
        {"inOut", "Slow at both ends"},
    });
}

inline double eased(Easing easing, double share) {
    switch (easing) {
    case Easing::out: return share * (2 - share);
    case Easing::in: return share * share;
    case Easing::inOut: return share * share * (3 - 2 * share);
    case Easing::linear: break;
    }
    return share;
}

enum class DriveGoal { none, aimPoint };

constexpr auto choicesOf(DriveGoal) {
    return std::to_array<Choice>({
        {"none", "It goes its distance, in its direction"},
        {"aimPoint", "It flies to where the view's centre is, and its ability completes on arrival"},
    });
}

/// It remembers its direction in `way`, and `amount` is 1 once it has moved; or its goal in `point`, and how far that
/// was.
struct DriveWindow : WindowSpan {
    static constexpr std::string_view typeName = "drive";
    static constexpr std::string_view help = "Moves a distance, or to the aimed point: a roll, a lunge, a grapple";

    DriveGoal toward = DriveGoal::none;
    double distance = 300;
    Frame frame = Frame::body;
    Vec2 direction{1, 0};
    Easing easing = Easing::out;
    bool isWeightless = false;
    double speed = 2000;
    bool turnsBody = false;
    ExitVelocity exitVelocity = ExitVelocity::none;

    void mirror() { direction.y = frame == Frame::wall ? direction.y : -direction.y; }

    void open(const WindowRun& run) const {
        OpenWindow& memory = run.memory;
        memory.entryVelocity = run.actor.character.velocity;
        if (toward == DriveGoal::none) {
            memory.way = unit(horizontal(toWorld(Vec3(direction, 0), frame, run)));
        } else if (const auto aimed = run.sees().aimPoint()) {
            memory.point = aimed->point;
            memory.way = unit(aimed->point - run.sees().center());
            memory.amount = largestNumber;
        } else {
            run.finish(RunningAbility::Ending::canceled);
        }
        if (turnsBody)
            run.face(memory.way);
    }

    void tick(const WindowRun& run) const {
        if (toward == DriveGoal::aimPoint)
            return fly(run);
        // From the present values alone, so that an edit in mid-move changes the speed and not the place.
        const double done = std::exchange(run.memory.amount, 1) != 0 ? eased(easing, run.shareBeforeTick()) : 0;
        const Vec3 velocity = run.memory.way * (distance * (eased(easing, run.shareAfterTick()) - done) / run.dt);
        if (isWeightless)
            run.carry(velocity);
        else
            run.guidance.levelVelocity = capLength(velocity, fastestSpeed);
    }

    void fly(const WindowRun& run) const {
        if (isZero(run.memory.way))
            return;
        const Vec3 left = run.memory.point - run.sees().center();
        const double away = length(left);
        const bool isBlocked = std::exchange(run.memory.amount, away) - away < speed * run.dt / 10;
        if (isBlocked || away <= run.character.capsuleHalfHeight + speed * run.dt)
            run.finish(RunningAbility::Ending::completed);
        run.carry(unit(left) * speed);
    }

    void leave(const OpenWindow& memory, CharacterState& body) const {
        if (!isZero(memory.way))
            leaveWith(exitVelocity, isWeightless || toward == DriveGoal::aimPoint, memory, body);
    }

    bool continuesAs(const DriveWindow& edited) const { return toward == edited.toward; }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("toward", &DriveWindow::toward, "A point to go to, in place of a distance"),
        field("distance", &DriveWindow::distance, "How far it goes, if nothing is in the way")
            .centimetres()
            .between(0, 100'000)
            .onlyWhen("toward", "none"),
        field("frame", &DriveWindow::frame, "What the direction's X and Y mean").onlyWhen("toward", "none"),
        field("direction", &DriveWindow::direction, "In its frame: [-1, 0] is backward")
            .between(-1, 1)
            .onlyWhen("toward", "none"),
        field("easing", &DriveWindow::easing, "How the distance is spread over the window").onlyWhen("toward", "none"),
        field("isWeightless", &DriveWindow::isWeightless, "In the air it keeps its height").onlyWhen("toward", "none"),
        field("speed", &DriveWindow::speed, "Its speed on the way to the point")
            .speed()
            .between(1, fastestSpeed)
            .onlyWhen("toward", "aimPoint"),
        field("turnsBody", &DriveWindow::turnsBody, "The body turns at once to face that way"),
        field("exitVelocity", &DriveWindow::exitVelocity, exitVelocityHelp),
    };
};

} // namespace stirrup
