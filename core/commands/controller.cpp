#include "core/commands/controller.h"

#include "core/math/functions.h"

#include <algorithm>
#include <utility>

namespace stirrup {
namespace {

constexpr double degreesPerLookUnit = 2.5;
constexpr double steepestPitch = 89.9;

} // namespace

void Pawn::addMovementInput(const Vec3& direction, double scale, bool isForced) {
    if (isForced || !ignoresInput)
        pendingInput += direction * scale;
}

Vec3 Pawn::consumeMovementInput() {
    return std::exchange(pendingInput, Vec3{});
}

void Controller::give(Command command, const Vec3& value) {
    pending.requests |= TickCommands::bitOf(command);
    switch (command) {
    case Command::move: pawn.addMovementInput(math::Yaw(pending.yaw).turn({value.y, value.x, 0})); break;
    case Command::moveForward: give(Command::move, {0, value.x, 0}); break;
    case Command::lookUp: give(Command::look, {0, value.x, 0}); break;
    case Command::moveWorld: pawn.addMovementInput(value); break;
    case Command::ascend: pawn.addMovementInput(worldUp, value.x); break;
    case Command::look: pendingTurn += Vec2(value.x, -value.y) * degreesPerLookUnit; break;
    case Command::jump:
    case Command::stopJumping: pending.holdsJump = command == Command::jump; break;
    case Command::sprint:
    case Command::stopSprinting: pending.holdsSprint = command == Command::sprint; break;
    case Command::crouch:
    case Command::uncrouch: pending.holdsCrouch = command == Command::crouch; break;
    case Command::toggleCrouch: pending.holdsCrouch = !pending.holdsCrouch; break;
    case Command::startAim:
    case Command::stopAim: pending.holdsAim = command == Command::startAim; break;
    case Command::startFire:
    case Command::stopFire: pending.holdsFire = command == Command::startFire; break;
    case Command::toggleView: pending.facesView = !pending.facesView; break;
    default: break;
    }
}

TickCommands Controller::take() {
    pending.move = pawn.consumeMovementInput();
    pending.yaw = math::wrapAngle(pending.yaw + pendingTurn.x);
    pending.pitch = std::clamp(pending.pitch + pendingTurn.y, -steepestPitch, steepestPitch);
    const TickCommands commands = pending;
    pendingTurn = {};
    pending.requests = 0;
    return commands;
}

} // namespace stirrup
