// Tells what a clip is for by its name, as animators write them: "Running_A", "Jog_Fwd_Loop", "HorseGallop".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stirrup {

/// The place of the name that best fits `patterns`, or -1. They are sets of words between commas, the best first:
/// "crouch idle, crouch". A name fits if it has a set's words, and besides only those that say nothing, such as "loop"
/// or one that all the names share.
int findByWords(std::span<const std::string> names, std::string_view patterns);

} // namespace stirrup
