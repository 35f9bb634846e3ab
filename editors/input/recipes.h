#pragma once

#include "editors/document/document.h"

// Common set-ups, each added to the context at `path` as one undo step. An action or a context that is named but
// does not exist is created.
namespace stirrup::recipes {

void addWasd(Document& document, const std::string& path, const std::string& action);

/// `stick` is Gamepad_Left2D or Gamepad_Right2D.
void addStick(Document& document, const std::string& path, const std::string& action, Key stick);

/// Both triggers get the same threshold, so every press is exactly one of the two.
void addTapAndHold(Document& document, const std::string& path, const std::string& key, const std::string& tapAction,
                   const std::string& holdAction);

void addContextWhileHeld(Document& document, const std::string& path, const std::string& key,
                         const std::string& context);

} // namespace stirrup::recipes
