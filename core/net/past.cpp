#include "core/net/past.h"

#include "core/gameplay/abilities/book.h"
#include "core/net/moving_floors.h"

#include <algorithm>
#include <utility>

namespace stirrup::net {

namespace {

template <class... Lists>
bool haveSameNames(const Rules& old, const Rules& now, Lists... lists) {
    const auto isSame = [](const auto& a, const auto& b) { return a.name == b.name; };
    return (std::ranges::equal(old.*lists, now.*lists, isSame) && ...);
}

bool haveSameAttributes(const Rules& old, const Rules& now) {
    if (!old.book || !now.book)
        return old.book == now.book;
    return std::ranges::equal(old.book->attributes, now.book->attributes, {}, &Attribute::name, &Attribute::name);
}

bool haveSameLayout(const Definitions& old, const Definitions& now) {
    const auto sizesOf = [](const Definitions& definitions) {
        const Stage& stage = *definitions.stage;
        return std::array{stage.placed.size(), stage.scene.bodies().size(), definitions.input->contexts.size(),
                          definitions.input->actions.size()};
    };
    const auto hasAsManySections = [](const Named<CompiledMontage>& a, const Named<CompiledMontage>& b) {
        return a->sections.size() == b->sections.size();
    };
    const auto countOf = [](const Stage::OfKind& kind) { return kind.objects.size(); };
    return sizesOf(old) == sizesOf(now) &&
           std::ranges::equal(old.stage->kinds, now.stage->kinds, {}, countOf, countOf) &&
           old.stage->isSameLevelAs(*now.stage) &&
           haveSameNames(*old.rules, *now.rules, &Rules::tables, &Rules::montages, &Rules::mounts, &Rules::riders,
                         &Rules::weapons, &Rules::airDrops, &Rules::effects, &Rules::abilities) &&
           haveSameAttributes(*old.rules, *now.rules) &&
           std::ranges::equal(old.rules->montages, now.rules->montages, hasAsManySections);
}

} // namespace

bool Past::noteEdit(const World& world, const Definitions& old, const Definitions& now) {
    if (!haveSameLayout(old, now)) {
        eras_.clear();
        ++layout_;
        return true;
    }
    std::erase_if(eras_, [&](const Era& era) {
        return era.lastTick < world.ticksPlayed - static_cast<long long>(longestWait) * world.tickRate;
    });
    if (eras_.empty() || eras_.back().lastTick < world.ticksPlayed)
        eras_.push_back({world.ticksPlayed, old});
    return false;
}

void Past::run(const Move& move, long long tick, World& world, int player, const Definitions& now, Role role,
               StepLog* log) const {
    const long long present = std::exchange(world.ticksPlayed, tick);
    const Scene& scene = now.stage->scene;
    carryEveryone(world, present, tick, scene);
    carryPlayer(world, player, tick, tick - 1, scene);
    world.players[player].commands = fromMove(move);
    if (const auto era = std::ranges::lower_bound(eras_, tick, {}, &Era::lastTick); era == eras_.end()) {
        movePlayer(world, player, now, role, log);
    } else {
        Definitions then = era->definitions;
        then.input = now.input; // The player's input lines up with that.
        // A decision names a row, and is read against the present table.
        const auto isSameTable = [](const Named<LiveTable>& a, const Named<LiveTable>& b) {
            return a->table == b->table;
        };
        // Likewise the state of abilities is read against the present book.
        if (then.rules->book != now.rules->book ||
            !std::ranges::equal(then.rules->tables, now.rules->tables, isSameTable))
            then.rules = now.rules;
        movePlayer(world, player, then, role, log);
        limitVitals(world.players[player], now);
    }
    carryEveryone(world, tick, present, scene);
    world.ticksPlayed = present;
}

} // namespace stirrup::net
