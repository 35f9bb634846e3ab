#pragma once

#include "core/analysis/press_timing.h"
#include "editors/document/document.h"

// Common set-ups, each added to the context at `path` as one undo step. An action or a context that is named but
// does not exist is created.
namespace stirrup::recipes {

/// A command on the event that suits it and the action's mappings, and its stop if it has one.
Json::Array bindingsFor(const std::string& action, const std::string& command, std::span<const PressTiming> timings);

enum class Use { press, hold, toggle };

/// Those that start an ability and, unless a press is all that it takes, stop it.
Json::Array bindingsForAbility(const std::string& action, const std::string& ability, Use use,
                               std::span<const PressTiming> timings);

void addWasd(Document& document, const std::string& path, const std::string& action);

/// `stick` is Gamepad_Left2D or Gamepad_Right2D.
void addStick(Document& document, const std::string& path, const std::string& action, Key stick);

void addMouseLook(Document& document, const std::string& path, const std::string& action);

/// The view turns as far as the pad does.
void addGyro(Document& document, const std::string& path, const std::string& action);
/// In place of this context's other mappings of the right stick to that action.
void addFlickStick(Document& document, const std::string& path, const std::string& action);

/// An action, and the command to bind it to, if any.
struct Deed {
    std::string action;
    std::string command;
    Json::Object subject; ///< What the command needs besides, such as its montage.
};

/// Both triggers get the same threshold, so every press is exactly one of the two.
void addTapAndHold(Document& document, const std::string& path, const std::string& key, const Deed& tap,
                   const Deed& hold);

void addContextWhileHeld(Document& document, const std::string& path, const std::string& key,
                         const std::string& context);

} // namespace stirrup::recipes
