// The fields of what moves. Takes store them under these names, so a name or a meaning can only change with
// `stateVersion`.
#pragma once

#include "core/world/state_visitor.h"
#include "core/world/world.h"

#include <map>

namespace stirrup {

void visitState(StateVisitor& visitor, Actor& actor, const Definitions& definitions);
void visitState(StateVisitor& visitor, Horse& horse, const Definitions& definitions);
/// Without its name and its boxes.
void visitState(StateVisitor& visitor, Drop& drop, const Definitions& definitions);
void visitState(StateVisitor& visitor, SupplyBox& box, const Definitions& definitions);

/// A name for each of a level's objects of one kind, which tells those of the same name apart: "Bay", "Bay#2", "#1".
template <class Object>
std::vector<std::string> uniqueNames(const std::vector<Object>& objects) {
    std::map<std::string, int> uses;
    std::vector<std::string> names;
    names.reserve(objects.size());
    for (const Object& object : objects) {
        const int use = ++uses[object.name];
        names.push_back(use > 1 || object.name.empty() ? object.name + '#' + std::to_string(use) : object.name);
    }
    return names;
}

/// Makes riders and horses agree, after their states were read one by one.
void reconcileRiders(World& world);

} // namespace stirrup
