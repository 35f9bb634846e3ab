// What New Ability offers. They are data, in resources/starting_points.json, where $ stands for the chosen name.
#pragma once

#include "editors/document/document.h"

namespace stirrup {

/// Each has a `name`, `help`, `assets`, the first of which is the ability, and an `input`: "press", "hold", "toggle" or
/// "listed". It can have `keys`, and `practice`, which says what its level `objects` and `practiceAssets` are.
const Json::Array& startingPoints();

struct NewAbility {
    const Json* point;
    std::string name; ///< Without a prefix.
    std::vector<Key> keys;
    std::string context; ///< If it is empty, a new one is made.
    bool addsPractice = false;
};

/// The one that is active at the start with the lowest priority, or else any.
std::string usualContext(const Project& project);

/// The action that the context gives a key to, or nothing.
std::string actionOnKey(const Project& project, const std::string& context, Key key);

/// For the keyboard and for the pad. Unless the point `sharesKeys`, one that the context uses gives way to a free one,
/// or to None.
std::vector<Key> usualKeys(const Project& project, const std::string& context, const Json& point);

/// Whether its practice objects would clutter no level that the designer has built, and are not there yet.
bool suitsPractice(const Project& project, const Json& point);

/// Why the name will not do.
std::optional<QString> problemOf(const Project& project, const NewAbility& wanted);

/// With its action, mappings and bindings, as one undo step. Returns the ability's path. There must be no problem.
std::string createAbility(Document& document, const NewAbility& wanted);

} // namespace stirrup
