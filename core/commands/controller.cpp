#include "core/commands/controller.h"

#include "core/math/functions.h"

#include <algorithm>
#include <utility>

namespace stirrup {

void Pawn::addMovementInput(const Vec3& direction, double scale, bool isForced) {
    if (isForced || !ignoresInput)
        pendingInput += direction * scale;
}

Vec3 Pawn::consumeMovementInput() {
    return std::exchange(pendingInput, Vec3{});
}

void TickCommands::note(Command command) {
    requests.set(command);
    if (const CommandInfo& info = infoOf(command); info.kind == CommandKind::toggle)
        held.set(info.subject, !holds(info.subject));
    else if (infoOf(info.subject).lasts())
        held.set(info.subject, info.kind != CommandKind::stop);
}

void TickCommands::note(const AbilityRequest& request) {
    for (AbilityRequest& slot : abilities) {
        if (slot.ability < 0 || (slot.ability == request.ability && slot.command == request.command)) {
            slot = request;
            return;
        }
    }
}

void Controller::give(Command command, const Vec3& value) {
    pending.note(command);
    switch (command) {
    case Command::move: pawn.addMovementInput(math::Yaw(pending.yaw).turn({value.y, value.x, 0})); break;
    case Command::moveForward: give(Command::move, {0, value.x, 0}); break;
    case Command::lookUp: give(Command::look, {0, value.x, 0}); break;
    case Command::moveWorld: pawn.addMovementInput(value); break;
    case Command::ascend: pawn.addMovementInput(worldUp, value.x); break;
    case Command::look: pendingTurn += Vec2(value.x, -value.y) * degreesPerLookUnit; break;
    default: break;
    }
}

TickCommands Controller::take(const PitchLimits& limits) {
    pending.move = pawn.consumeMovementInput();
    pending.yaw = math::wrapAngle(pending.yaw + pendingTurn.x);
    pending.pitch = limits.clamp(pending.pitch + pendingTurn.y);
    const TickCommands commands = pending;
    pendingTurn = {};
    pending.requests = {};
    pending.abilities = {};
    pending.sector = 0;
    return commands;
}

} // namespace stirrup
