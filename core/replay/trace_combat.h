#pragma once

#include "core/world/world.h"

namespace stirrup {

// The parts of a trace that combat adds.
Json toJson(const Vec3& v);
void addCombat(Json& traced, const Player& player, const World& world, const Definitions& definitions);
void addProjectiles(Json& trace, const World& world, const Definitions& definitions);
void addCombatObjects(Json::Object& objects, const World& world, const Definitions& definitions);
void addCombat(Json& traced, const Event& event, const World& world, const Definitions& definitions);

} // namespace stirrup
