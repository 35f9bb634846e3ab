// What a world's handle and its players' handles share.
#pragma once

#include "core/api/own_keys.h"
#include "core/api/window_watch.h"
#include "core/api/world_ground.h"

namespace stirrup::api {

/// All that a game has chosen. The definitions follow from it.
struct Setup {
    std::shared_ptr<const LoadedBundle> bundle;
    std::vector<OwnKeys> keys; ///< For each seat.
    NameId character = 0;
    std::optional<GroundPlan> ground; ///< None for a player with no world.
};

/// A player with no world has one of these too, with one seat, which is never ticked.
struct Game {
    Setup setup;
    BuiltGround ground;
    Definitions definitions;
    std::vector<int> profiles; ///< For each seat.
    World world;
    WindowWatch windows;
    /// The rules that `windows` saw in the latest tick, and in the one before.
    std::array<std::shared_ptr<const Rules>, 2> watched;

    bool isWorld() const { return setup.ground.has_value(); }
    const LoadedBundle& bundle() const { return *setup.bundle; }
    const Rules& rules() const { return *definitions.rules; }

    // These throw a Failure, and then have changed nothing.
    /// Moves the state over. Without `rebuildsGround` the ground stays the very same.
    void change(Setup next, bool rebuildsGround);
    Player& seat(int index);
    /// It exists, and is of one of these kinds.
    Target checked(const StirrupTarget& target, std::initializer_list<Target::Kind> kinds) const;
    /// A player who is there, or a dummy.
    Target checkedPerformer(const StirrupTarget& target) const;

    const char* nameOf(const Target& target) const;
};

inline StirrupTarget toC(const Target& target) {
    return {static_cast<int32_t>(target.kind), target.index};
}

} // namespace stirrup::api

struct StirrupPlayer {
    std::shared_ptr<stirrup::api::Game> game;
    int index = 0;
    double fieldOfView = stirrup::InputFrame{}.fieldOfView;

    stirrup::Player& state() const { return game->seat(index); }
    const stirrup::Definitions& definitions() const { return game->definitions; }
    int indexOf(StirrupId id, std::string_view type) const { return game->bundle().asset(id, type).index; }
};

struct StirrupWorld {
    std::shared_ptr<stirrup::api::Game> game;

    // Room that calls keep from one time to the next.
    std::string saved;
    std::string traced;
    stirrup::Definitions blankFor;
    stirrup::World blank; ///< What a restore starts from.
    stirrup::World restored;
    std::vector<stirrup::BodyDrive> drives;
};
