#pragma once

#include "core/assets/fields.h"
#include "core/math/random_stream.h"

namespace stirrup {

struct Effect {
    static constexpr std::string_view typeName = "effect";
    static constexpr std::string_view help = "A burst of particles";

    std::string description;
    int count = 40;
    double life = 1;
    double speed = 400;
    double gravity = 0;
    double size = 20;
    std::string color = "#ffb347";
    std::string endColor;
    double growth = 1;
    double drag = 0;
    double spread = 180;
    double radius = 0;

    static constexpr auto fields = FieldList{
        descriptionField(&Effect::description),
        field("count", &Effect::count, "How many particles").between(0, 5000).step(0.5),
        field("life", &Effect::life, "How long the last of them lives. Others live down to half of it")
            .seconds()
            .between(0.01, 60),
        field("speed", &Effect::speed, "How fast the fastest starts").speed().between(0, 100'000).startsGroup("Motion"),
        field("spread", &Effect::spread, "How far from straight up, or from a surface's normal, they go")
            .degrees()
            .between(0, 180),
        field("radius", &Effect::radius, "How far from its middle they start").centimetres().between(0, 10'000),
        field("gravity", &Effect::gravity, "Their downward acceleration. Negative rises")
            .acceleration()
            .between(-100'000, 100'000),
        field("drag", &Effect::drag, "How many times a second their starting speed halves").between(0, 100).step(0.02),
        field("size", &Effect::size, "Their width at the start").centimetres().between(0, 10'000).startsGroup("Look"),
        field("growth", &Effect::growth, "Multiplies their width by the end").between(0, 100),
        field("color", &Effect::color, "Their colour at the start").color(),
        field("endColor", &Effect::endColor, "Their colour at the end. Without it, the same").color(),
    };
};

struct Particle {
    Vec3 offset{}; ///< From where the effect plays.
    double size = 0;
    double age = 0; ///< From 0 to 1. At 1 it is gone.
};

/// A particle has no state: it is a function of the time since its burst. Call it `count` times on one stream.
Particle nextParticle(const Effect& effect, const Vec3& axis, double time, RandomStream& random);

} // namespace stirrup
