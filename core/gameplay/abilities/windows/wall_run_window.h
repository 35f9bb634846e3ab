#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

/// It remembers the wall's normal in `way`, and its speed in `amount`.
struct WallRunWindow : WindowSpan {
    static constexpr std::string_view typeName = "wallRun";
    static constexpr std::string_view help =
        "Keeps the velocity along the wall beside, and ends the ability where the wall does";

    double gravityScale = 0.2;
    double leastSpeed = 0;

    void open(const WindowRun& run) const {
        const std::optional<Vec3> left = run.sees().wall(-90);
        run.memory.way = left ? *left : run.sees().wall(90).value_or(Vec3{});
        const Vec3 along = alongPlane(horizontal(run.actor.character.velocity), run.memory.way);
        run.memory.amount = std::max(length(along), leastSpeed);
    }

    void tick(const WindowRun& run) const {
        const std::optional<Vec3> normal =
            isZero(run.memory.way) ? std::nullopt : run.sees().wallToward(-run.memory.way);
        if (!normal)
            return run.finish(RunningAbility::Ending::completed);
        run.memory.way = *normal;
        const CharacterState& body = run.actor.character;
        Vec3 along = unit(alongPlane(horizontal(body.velocity), *normal));
        if (isZero(along))
            along = unit(alongPlane(math::viewDirection(body.facing, 0), *normal));
        run.guidance.levelVelocity = along * run.memory.amount;
        run.tuned().gravityScale = gravityScale;
        run.tuned().fallGravityMultiplier = run.tuned().releaseGravityMultiplier = 1;
        run.face(along);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("gravityScale", &WallRunWindow::gravityScale, "Multiplies gravity, in place of the character's own")
            .between(0, 100)
            .step(0.01),
        field("leastSpeed", &WallRunWindow::leastSpeed, "It runs at least this fast").speed().between(0, fastestSpeed),
    };
};

} // namespace stirrup
