// Where both the starter and the sample have these.
#pragma once

#include <string>

namespace stirrup::test {

inline const std::string hero = "characters/Hero.json";
inline const std::string contextPath = "input/IMC_Default.json";
inline const std::string jump = "input/IA_Jump.json";

} // namespace stirrup::test
