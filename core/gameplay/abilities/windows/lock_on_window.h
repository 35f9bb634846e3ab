#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

/// It remembers the enemy in `target`.
struct LockOnWindow : WindowSpan {
    static constexpr std::string_view typeName = "lockOn";
    static constexpr std::string_view help = "Turns the view and the body to an enemy, or only helps the aim";

    double range = 1500;
    double viewTurnRate = 540;
    double viewPitch = -12;
    bool assist = false;
    double assistAngle = 8;
    double slowdown = 0.5;
    double pull = 20;

    void tick(const WindowRun& run) const {
        const Perception sees = run.sees();
        std::optional<Vec3> center = sees.arena.centerOf(run.memory.target);
        if (assist || !center || distance(*center, eyeOf(run.actor, run.character)) > range) {
            run.memory.target = sees.enemyWithin(range);
            center = sees.arena.centerOf(run.memory.target);
        }
        if (assist)
            return;
        if (center)
            run.guidance.faces = center;
        else
            run.finish(RunningAbility::Ending::completed);
    }

    /// On the player's own machine, between their input and the turning of the view.
    void steer(Controller& controller, const Vec3& toEnemy, double dt) const {
        const double pitch = math::atan2(toEnemy.z, length(horizontal(toEnemy))) + (assist ? 0 : viewPitch);
        const Vec2 lacking(math::wrapAngle(math::atan2(toEnemy.y, toEnemy.x) - controller.pending.yaw),
                           pitch - controller.pending.pitch);
        const auto capped = [&](double rate) { return Vec2(capLength(Vec3(lacking, 0), rate * dt)); };
        if (!assist)
            controller.pendingTurn = capped(viewTurnRate);
        else if (length(lacking) <= assistAngle)
            controller.pendingTurn = controller.pendingTurn * (1 - slowdown) + capped(pull);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("range", &LockOnWindow::range, "How far off the enemy can be. With none that near, the ability ends")
            .centimetres()
            .between(0, 100'000),
        field("viewTurnRate", &LockOnWindow::viewTurnRate, "How fast the view turns to the enemy").in("°/s").atLeast(0),
        field("viewPitch", &LockOnWindow::viewPitch,
              "The view's tilt against the line to the enemy. Negative looks down")
            .degrees()
            .between(-89, 89),
        field("assist", &LockOnWindow::assist,
              "Aim assist: it only slows and pulls the look, and never ends the ability"),
        field("assistAngle", &LockOnWindow::assistAngle, "With assist, how near the enemy the view must be")
            .degrees()
            .between(0, 180),
        field("slowdown", &LockOnWindow::slowdown, "With assist, the share of the look that is taken away")
            .between(0, 1)
            .step(0.01),
        field("pull", &LockOnWindow::pull, "With assist, how fast the view is drawn to the enemy").in("°/s").atLeast(0),
    };
};

} // namespace stirrup
