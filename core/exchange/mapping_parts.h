// What another engine's bindings are rebuilt from.
#pragma once

#include "core/exchange/imported_input.h"
#include "core/math/vec.h"

#include <map>

namespace stirrup {

/// Past these an import is refused.
inline constexpr size_t mostImportedActions = 2'000;
inline constexpr size_t mostImportedBindings = 20'000;

Json negateModifier();
Json scalarModifier(const Vec3& factors);
Json clampModifier(double least, double most);
Json deadZoneModifier(std::string_view shape, double lower, double upper);

/// For a stick that looks. At 60 Hz they change nothing.
Json::Array sameAtAnyTickRate();

/// Makes an axis give only its positive half or, for a negative `sign`, only the size of the other.
Json::Array halfOfAxis(double sign);
/// Takes a value on X to another axis, or to the other side.
void pointAlong(int axis, double sign, Json::Array& modifiers);

/// Actions that are held while any of some keys is, for chords to name. One for each set of keys.
class HeldKeys {
public:
    HeldKeys(ImportedInput& input, std::string file) : input_(input), file_(std::move(file)) {}

    /// The trigger. The first time for a context, it adds the held action's own mappings to that one's.
    Json chordOn(const std::vector<std::string>& keys, int context, Json::Array& mappings);

private:
    ImportedInput& input_;
    std::string file_;
    std::map<std::vector<std::string>, std::string> actions_;
    std::set<std::pair<std::string, int>> mapped_;
};

} // namespace stirrup
