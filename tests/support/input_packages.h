#pragma once

#include <string>

namespace stirrup::test {

/// /Game/In/IA_Move: a 2D action with a hold.
std::string actionPackage(int version, float holdTime = 0.1F);

/// /Game/In/IMC_Foot: W for `action`, with a modifier of the game's own, and a mapping with no action.
std::string contextPackage(int version, const std::string& action);

} // namespace stirrup::test
