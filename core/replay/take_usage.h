#pragma once

#include "core/replay/moment.h"

namespace stirrup {

/// What happens in a take, as far as that decides which assets have a part in its trace.
class TakeUsage {
public:
    /// Until it is played, nothing has happened.
    explicit TakeUsage(std::shared_ptr<const Take> take) : take_(std::move(take)) {}

    void play(const Project& project, const std::atomic<bool>* stop);

    /// Whether an asset that the take needs makes it need the one that it names at `place`. In doubt it does.
    bool needs(const Asset& owner, const std::string& place, const Asset& named) const;

private:
    void noteWorld(const World& world, const Definitions& definitions);
    void notePlayer(const Player& player, const Definitions& definitions);
    bool isInProjectsLevel() const;
    bool mayFire(const Asset& context, int mapping, const Asset& action) const;
    bool projectNeeds(const Asset& settings, const std::vector<std::string>& steps) const;
    bool levelNeeds(const std::string& field, const Asset& named) const;

    std::shared_ptr<const Take> take_;
    std::set<Key> keys_;
    std::set<std::string> actions_;
    std::set<std::string> effects_; ///< An empty name stands for any that could not be read.
    std::set<EventType> events_;
    bool hasRebinds_ = false;
    bool hasRidden_ = false;
    bool hasFallen_ = false;
    bool hasUsedWeapon_ = false;
    bool hasHostileDummy_ = false;
    bool hasReachedDoor_ = false;
};

} // namespace stirrup
