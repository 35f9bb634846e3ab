#pragma once

#include "core/api/loaded_bundle.h"

namespace stirrup::api {

/// What one player has changed of the project's keys. It is kept by name, so that it outlives a new export.
struct OwnKeys {
    struct Change {
        NameId context;
        NameId action;
        Key key;
        bool isMapped;
    };
    std::vector<Change> changes; ///< In order, so that the latest wins.
    NameId profile = 0;
    std::map<std::pair<NameId, int>, Key> rebinds;        ///< By rebind name and slot.
    std::vector<std::pair<NameId, PlayerOption>> options; ///< Each after its action.

    /// The seat has a profile of its own. It keeps that for good, so that every earlier snapshot's profile exists.
    bool hasOwnProfile = false;
};

struct OwnInput {
    std::shared_ptr<const InputDefinitions> definitions;
    std::vector<int> profiles; ///< The one for each player to use.
};

/// The bundle's input with each player's changes. A change to what is gone is passed over.
OwnInput inputWith(std::span<const OwnKeys> players, const LoadedBundle& bundle);

} // namespace stirrup::api
