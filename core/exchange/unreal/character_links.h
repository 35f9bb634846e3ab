// Which property of a character Blueprint each of a character's fields is, for both directions.
#pragma once

#include "core/assets/json.h"

#include <array>

namespace stirrup {

/// The objects of a Blueprint that are exchanged, as the export's script calls them.
inline constexpr std::array<std::string_view, 5> characterParts{"pawn", "movement", "capsule", "arm", "camera"};

/// What a Blueprint and its parents store.
struct StoredCharacter {
    Json parts; ///< By part, its properties. One that the Blueprint lacks is null.
    /// The parts for which a property that is not stored has Unreal's default, and not that of the game's C++.
    std::vector<std::string_view> withKnownDefaults;
};

struct ConvertedCharacter {
    Json tree;
    std::vector<std::string> guessedFields;
    std::vector<std::string> clampedFields;
};

ConvertedCharacter characterFrom(const StoredCharacter& stored);

/// A value for each property, by its path in Unreal's Python, such as "movement.rotation_rate.yaw".
Json engineValuesOf(const Json& tree);

/// Those values, with no more digits than Unreal keeps.
Json sharedPartOfCharacter(const Json& tree);

/// `existing` with the shared fields of `incoming`, but for a guess that the designer has since corrected.
Json updatedCharacter(const Json& existing, const Json& incoming);
/// That, with the fields that were edited only here left as they are. Null if one has changed on both sides.
Json mergedCharacter(const Json& existing, const Json& incoming);

} // namespace stirrup
