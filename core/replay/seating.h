#pragma once

#include "core/replay/lineup.h"
#include "core/replay/stand_in.h"

namespace stirrup {

/// Who the players of live play are: people with their rebinds, and stand-ins with their takes.
class Seating {
public:
    const Lineup& lineup() const { return lineup_; }
    void setLineup(const Lineup& lineup);

    /// Whether it is anything but one person on the project's own keys, which is what any take leaves.
    bool isUnusual() const { return lineup_.people + lineup_.standIns > 1 || !profiles_[0].empty(); }
    int standInCount() const { return static_cast<int>(standIns_.size()); }

    /// Makes a world's players these. The people go on from where they are, and the stand-ins start over.
    void seat(World& world, const Definitions& definitions, const std::shared_ptr<const Take>& standInsTake);
    /// For a take, which brings its own players.
    void dismissStandIns() { standIns_.clear(); }

    void setProfile(World& world, const Definitions& definitions, int player, const std::string& name);

    /// What the stand-ins do in the next tick.
    std::vector<TakeEvent> nextEvents(int tickRate);

private:
    PlayerStart addStandIn(int player, const Definitions& definitions, const std::shared_ptr<const Take>& take);

    Lineup lineup_;
    std::array<std::string, 2> profiles_; ///< The people's own, which a take sets aside.
    std::vector<StandIn> standIns_;
};

} // namespace stirrup
