#include "core/gameplay/recoil.h"

#include <utility>

namespace stirrup {

void Recoil::noteKick(const Vec2& kick, const Weapon& weapon) {
    if (weapon.recoil.empty())
        return;
    due = kick;
    wait = weapon.recoveryDelay;
    recovery = weapon.recoilRecovery;
}

void Recoil::turn(Controller& controller, const PitchLimits& limits, double dt) {
    if (due == Vec2{} && owed == Vec2{})
        return;
    const Vec2 look = controller.pendingTurn;
    const double pitch = limits.clamp(controller.pending.pitch + look.y);
    const Vec2 kick(due.x, limits.clamp(pitch + due.y) - pitch);
    due = {};
    owed = recovery > 0 ? owed + kick : Vec2{};
    for (int axis = 0; axis < 2; ++axis)
        owed[axis] = std::clamp(owed[axis] + look[axis], std::min(owed[axis], 0.0), std::max(owed[axis], 0.0));

    const double resting = std::max(dt - std::exchange(wait, std::max(wait - dt, 0.0)), 0.0);
    const Vec2 back(capLength(Vec3(owed, 0), recovery * resting));
    owed -= back;
    controller.pendingTurn += kick - back;
}

} // namespace stirrup
