#include "core/world/abilities/local_windows.h"

#include "core/gameplay/abilities/book.h"
#include "core/world/abilities/world_arena.h"

namespace stirrup {

void followContextWindows(Player& player, const Definitions& definitions) {
    const AbilityBook* book = definitions.rules->book.get();
    const auto forEachWindow = [&](auto visit) {
        if (book)
            book->forEachOpen<ContextWindow>(player.abilities,
                                             [&](const ContextWindow& window, const OpenWindow&) { visit(window); });
    };
    std::erase_if(player.windowContexts, [&](int context) {
        bool isWanted = false;
        forEachWindow([&](const ContextWindow& window) { isWanted = isWanted || window.context.index == context; });
        if (!isWanted)
            removeContext(player.input, context);
        return !isWanted;
    });
    forEachWindow([&](const ContextWindow& window) {
        const int context = window.context.index;
        if (context < 0 || std::ranges::count(player.windowContexts, context) > 0 ||
            std::ranges::count(player.input.contexts, context, &ActiveContext::context) > 0)
            return;
        addContext(player.input, *definitions.input, context, window.priority.value_or(priorityAboveAll(player.input)));
        player.windowContexts.push_back(context);
    });
}

void steerByWindows(World& world, int index, const Definitions& definitions) {
    Player& player = world.players[index];
    if (player.abilities.open.empty() || world.isPaused)
        return;
    const AbilityBook& book = *definitions.rules->book;
    book.forEachOpen<WheelWindow>(player.abilities, [&](const WheelWindow& wheel, const OpenWindow&) {
        if (wheel.action.index >= 0)
            player.controller.pending.sector = wheel.sectorAt(player.input.actions[wheel.action.index].value);
    });
    const WorldView others(world, {Target::Kind::player, index}, definitions);
    book.forEachOpen<LockOnWindow>(player.abilities, [&](const LockOnWindow& lockOn, const OpenWindow& open) {
        if (const std::optional<Vec3> center = others.centerOf(open.target))
            lockOn.steer(player.controller, *center - eyeOf(player, *definitions.character), world.dt());
    });
}

CommandSet heldAfter(CommandSet held, CommandSet given) {
    TickCommands commands{.held = held};
    for (const CommandInfo& info : commandTable)
        if (given.has(info.command) && info.kind != CommandKind::pressed) // No release would come to end a press.
            commands.note(info.command);
    return commands.held;
}

std::optional<Character> cameraUnderWindows(const Player& player, const Definitions& definitions) {
    std::optional<Character> tuned;
    const AbilityBook* book = definitions.rules->book.get();
    if (!book || !book->overridesCamera)
        return tuned;
    const Character& own = *definitions.character;
    book->forEachOpen<OverrideWindow>(player.abilities, [&](const OverrideWindow& window, const OpenWindow&) {
        if (!tuned)
            tuned = Character{.pawn = own.pawn,
                              .crouchedHalfHeight = own.crouchedHalfHeight,
                              .capsuleRadius = own.capsuleRadius,
                              .capsuleHalfHeight = own.capsuleHalfHeight,
                              .eyeHeight = own.eyeHeight,
                              .thirdPersonCamera = own.thirdPersonCamera,
                              .firstPersonCamera = own.firstPersonCamera,
                              .aimCamera = own.aimCamera};
        window.applyTo(*tuned);
    });
    return tuned;
}

Framing framingIn(const Player& player, const Definitions& definitions) {
    const std::optional<Character> tuned = cameraUnderWindows(player, definitions);
    return framingOf(player.camera, tuned ? *tuned : *definitions.character);
}

CameraChange::CameraChange(Player& player, const Definitions& definitions)
    : player_(player), definitions_(definitions), shown_(framingIn(player, definitions)), goal_(goal()) {}

Framing CameraChange::goal() const {
    const std::optional<Character> tuned = cameraUnderWindows(player_, definitions_);
    return framingOf({.kind = player_.camera.kind}, tuned ? *tuned : *definitions_.character);
}

void CameraChange::blend() const {
    if (goal() == goal_)
        return;
    player_.camera.blendsFrom = shown_;
    player_.camera.blended = 0;
}

} // namespace stirrup
