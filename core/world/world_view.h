// What views ask of a world. None of it changes anything.
#pragma once

#include "core/gameplay/hud.h"
#include "core/gameplay/survey.h"
#include "core/world/world.h"

namespace stirrup {

CameraView viewOf(const World& world, int player, const Definitions& definitions);

/// A player or a dummy.
const Performer& performerOf(const World& world, const Target& target);
inline Performer& performerOf(World& world, const Target& target) {
    return const_cast<Performer&>(performerOf(std::as_const(world), target));
}
inline bool isPerformer(const Target& target) {
    return target.kind == Target::Kind::player || target.kind == Target::Kind::dummy;
}

/// Whether it is a player, a dummy, a horse or a drop that the world has.
bool exists(const Target& target, const World& world);

/// Its name in the level. Empty for a player and for the endless floor. It ends in a null character.
std::string_view nameOfObject(const Target& target, const World& world, const Stage& stage);

struct Foresight {
    std::optional<Survey> survey; ///< While seated.
    Decision decision;
};

/// What a dismount to that side would sense and choose now or, on foot, what a landing would.
Foresight foresee(const World& world, int player, const Definitions& definitions, Side asked = Side::left);
/// What a table would answer if an ability asked it now. Nothing if no ability does.
std::optional<Decision> foreseeForAbility(const World& world, int player, const Definitions& definitions,
                                          const LiveTable& table);

/// What `interact` would act on: the nearer of a box and a horse.
Target targetInReach(const World& world, int player, const Definitions& definitions);

/// Whether any action is bound to the command. A player is armed, and a HUD has a button, only if one is.
bool isBound(Command command, const Definitions& definitions);

/// A key that gives a command now, with rebinds and consumption: on that device if there is one, where keyboard and
/// mouse count as one.
std::optional<Key> keyFor(Command command, const Player& player, const Definitions& definitions, Device device);
/// The same for the action that feeds an element, or that starts the ability that does.
std::optional<Key> keyFor(const OwnElement& element, const Player& player, const Definitions& definitions,
                          Device device);

} // namespace stirrup
