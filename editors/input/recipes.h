#pragma once

#include "editors/document/document.h"

// Common set-ups, each added to the context at `path` as one undo step. An action or a context that is named but
// does not exist is created.
namespace stirrup::recipes {

/// A command on its usual event, and its stop if it has one. A plain key is Triggered on every tick, so a one-off
/// command goes on Started; but a tap or a hold sends Started on any press, so there it waits for Triggered.
Json::Array bindingsFor(const std::string& action, const std::string& command, bool hasTriggers);

void addWasd(Document& document, const std::string& path, const std::string& action);

/// `stick` is Gamepad_Left2D or Gamepad_Right2D.
void addStick(Document& document, const std::string& path, const std::string& action, Key stick);

/// An action, and the command to bind it to, if any.
struct Deed {
    std::string action;
    std::string command;
};

/// Both triggers get the same threshold, so every press is exactly one of the two.
void addTapAndHold(Document& document, const std::string& path, const std::string& key, const Deed& tap,
                   const Deed& hold);

void addContextWhileHeld(Document& document, const std::string& path, const std::string& key,
                         const std::string& context);

} // namespace stirrup::recipes
