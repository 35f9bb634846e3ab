#pragma once

#include "tests/support/random.h"

#include <string>

namespace stirrup::test {

/// GA_A and so on. The first three have keys.
inline constexpr int randomAbilityCount = 7;
std::string nameOfRandomAbility(int index);

/// The fields of an ability that may use any window, and name any of the others, the attribute "mana", the montage AM,
/// the table DT, the context IMC_Menu and the action IA_Move.
std::string randomAbility(Random& random);
/// The fields of that montage.
std::string randomMontage(Random& random);

} // namespace stirrup::test
