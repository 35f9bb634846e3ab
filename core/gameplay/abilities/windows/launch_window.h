#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

enum class LaunchPart { replace, add, keep };

constexpr auto choicesOf(LaunchPart) {
    return std::to_array<Choice>({
        {"replace", "It takes the place of the character's own"},
        {"add", "It is added to the character's own"},
        {"keep", "The character's own is left alone"},
    });
}

struct LaunchWindow : WindowSpan {
    static constexpr std::string_view typeName = "launch";
    static constexpr std::string_view help = "Gives a velocity, once: a second jump, a ground pound";

    Vec3 velocity{0, 0, 600};
    Frame frame = Frame::body;
    LaunchPart level = LaunchPart::replace;
    LaunchPart upward = LaunchPart::replace;
    bool turnsBody = false;

    void mirror() { velocity.y = frame == Frame::wall ? velocity.y : -velocity.y; }

    void open(const WindowRun& run) const {
        Vec3& own = run.actor.character.velocity;
        const Vec3 given = toWorld(velocity, frame, run);
        if (level != LaunchPart::keep)
            own = capLength(horizontal(level == LaunchPart::add ? own + given : given), fastestSpeed) + worldUp * own.z;
        if (upward != LaunchPart::keep)
            run.setVerticalSpeed(std::min(upward == LaunchPart::add ? own.z + given.z : given.z, fastestSpeed));
        if (turnsBody)
            run.face(given);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("velocity", &LaunchWindow::velocity, "In its frame. Upward, it leaves the ground")
            .speed()
            .between(-fastestSpeed, fastestSpeed),
        field("frame", &LaunchWindow::frame, "What the velocity's X, Y and Z mean"),
        field("horizontal", &LaunchWindow::level, "What becomes of the velocity over the ground"),
        field("vertical", &LaunchWindow::upward, "What becomes of the vertical velocity"),
        field("turnsBody", &LaunchWindow::turnsBody, "The body turns at once to face that way"),
    };
};

} // namespace stirrup
