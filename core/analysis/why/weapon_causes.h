#pragma once

#include "core/analysis/why/cause.h"
#include "core/analysis/why/logged_tick.h"

namespace stirrup {

/// For a reason that lies with the weapons.
Cause describeWeaponRefusal(const Refusal& refusal, const LoggedTick& tick);

/// The player's switches, rounds and hits in this tick, and what decided them. Nothing if there were none.
std::optional<Explanation> explainShooting(const LoggedTick& tick);

} // namespace stirrup
