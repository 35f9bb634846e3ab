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
};

/// The bundle's input with those changes, and the index of the profile to use. A change to what is gone is passed over.
std::pair<std::shared_ptr<const InputDefinitions>, int> inputWith(const OwnKeys& own, const LoadedBundle& bundle);

} // namespace stirrup::api
