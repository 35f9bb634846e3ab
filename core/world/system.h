#pragma once

#include "core/assets/json.h"
#include "core/collision/scene.h"
#include "core/world/function_ref.h"

#include <optional>
#include <variant>

namespace stirrup {

struct Definitions;
struct Stage;
class StateVisitor;
struct World;

/// All that one kind of level object does in a world. Any of its functions may be left out.
struct System {
    std::string_view name; ///< Of its group in a take's state.

    /// After `addToStage` has been called for each of its objects.
    void (*finishStage)(Stage&) = nullptr;
    /// Makes its state in a new world.
    void (*place)(World&, const Definitions&) = nullptr;
    /// After the players' own input, with that of all of them or of `only` one.
    void (*listen)(World&, const Definitions&, std::optional<int> only) = nullptr;

    // Each tick, after the players have moved.
    /// Offline, and on a server.
    void (*step)(World&, const Definitions&) = nullptr;
    /// On a client, between snapshots.
    void (*guess)(World&, const Definitions&) = nullptr;
    /// What only a player sees: offline for all of them, and on a client for `only` its own.
    void (*show)(World&, const Definitions&, std::optional<int> only) = nullptr;

    /// Carries its state over to edited definitions.
    void (*adopt)(World&, const Definitions& old, const Definitions& now) = nullptr;

    /// Its state, with `each` for its objects. Snapshots carry what that marks as `sent`.
    void (*describe)(StateVisitor&, World&, const Definitions&) = nullptr;
    /// Its objects move or come and go, so core/net lays out their records itself.
    bool hasOwnRecords = false;
    /// Makes again what follows from its state, and is no part of it.
    void (*rebuild)(World&, const Definitions&) = nullptr;

    /// Adds what is solid of it now. Call `gatherProps` when that changes.
    void (*addSolids)(std::vector<Body>&, const World&, const Definitions&) = nullptr;
    /// Has the view draw some of the level's objects as their boxes, filled or in outline.
    void (*draw)(const World&, const Definitions&, FunctionRef<void(int object, bool isFilled)>) = nullptr;
    /// Adds to a trace's "objects".
    void (*trace)(Json::Object&, const World&, const Definitions&) = nullptr;
};

/// A kind has an `Object`, as a level stores it, with an `addToStage`; what it adds to a stage, `InStage`, and to a
/// world, `InWorld`; and its `system`.
template <class... Kinds>
struct KindList {
    template <class... Others>
    using Objects = std::variant<Others..., typename Kinds::Object...>;

    struct InStage : Kinds::InStage... {};
    struct InWorld : Kinds::InWorld... {};

    static constexpr std::array systems{&Kinds::system...};

    template <class Kind>
    static constexpr size_t indexOf() {
        size_t index = 0;
        (void)((std::is_same_v<Kind, Kinds> || (++index, false)) || ...);
        return index;
    }
};

} // namespace stirrup
