#pragma once

#include "core/project/project.h"

namespace stirrup {

/// How an imported asset stays tied to the one in an engine, so that a later import finds it again and can tell on
/// which side it has changed. An asset stores the place as `enginePath`, and the fingerprint as `engineFingerprint`.
struct EngineLink {
    std::string_view engine; ///< As messages name it.
    /// Empty if the asset has none in this engine, or is only a copy of the one that is there.
    std::string (*placeOf)(const Asset&, const Project&);
    /// What stays of a place when the asset moves to another part of the game, such as a plugin.
    std::string_view (*lastingPart)(std::string_view place);
    /// What the engine's assets call an action. No rename in the project changes it.
    std::string (*idOf)(const Asset&, const Project&);
    /// A hash of as much of the asset as the engine can hold.
    std::string (*fingerprintOf)(const Asset&, const Project&);
    /// As much of an asset's tree as an import sets.
    Json (*sharedPartOf)(const Asset&);
    /// What an asset becomes when it is imported again. It keeps what the engine knows nothing of.
    Json (*updated)(const Asset& existing, Json incoming);
    /// For one that has changed on both sides: a tree with both sides' changes, or null if they clash. Optional.
    Json (*merged)(const Asset& existing, const Json& incoming) = nullptr;
    /// Whether something has changed in the engine that its fingerprint only points to. Optional.
    bool (*hasOtherNews)(const Json& existing, const Json& incoming) = nullptr;
};

} // namespace stirrup
