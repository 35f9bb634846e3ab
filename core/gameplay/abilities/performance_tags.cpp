// The tags that an actor holds, and what tables can ask of it.
#include "core/gameplay/abilities/performance.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/game_tags.h"

#include <cmath>

namespace stirrup {

namespace {

/// What a table is told when there is no enemy.
constexpr double noTargetDistance = 1e6;

double inMillimetres(double length) {
    return std::round(length * 10) / 10;
}

} // namespace

bool Performance::holds(int tag) const {
    if (tag < 0)
        return false;
    return book_.isGranted(tag, state_, leaving_) ||
           (book_.tags[tag].gameTags != 0 && holdsAnyOf(book_.tags[tag].gameTags, sees(), book_.lockedTarget(state_)));
}

int Performance::firstHeld(const std::vector<NameRef>& tags, bool isHeld) const {
    for (int place = 0; place < std::ssize(tags); ++place)
        if (holds(tags[place].index) == isHeld)
            return place;
    return -1;
}

/// So that one which is granted again in the same tick counts as gained.
void Performance::forgetLostTags() {
    std::erase_if(state_.triggerTags, [&](int tag) { return book_.tags[tag].gameTags == 0 && !holds(tag); });
}

void Performance::noteGainedTags() {
    std::vector<int>& known = state_.triggerTags;
    std::erase_if(known, [&](int tag) { return !holds(tag); });
    const auto note = [&](int tag) {
        if (std::ranges::count(known, tag) > 0)
            return;
        known.push_back(tag);
        for (const AssetRef& listed : cast_.listed)
            if (listed.index >= 0 && book_.abilities[listed.index].on.index == tag &&
                std::ranges::count(state_.due, listed.index, &DueStart::ability) == 0)
                state_.due.push_back({listed.index, DueStart::Manner::over});
    };
    if (cast_.listed.empty())
        return;
    for (const int tag : book_.tags.gameTriggers())
        if (holds(tag))
            note(tag);
    book_.forEachGranted(state_, [&](int tag, int) {
        for (; tag >= 0; tag = book_.tags[tag].parent)
            if (book_.tags[tag].startsAbilities)
                note(tag);
    });
}

ConditionValue Performance::senseCondition(Condition condition) {
    const Blow& blow = state_.blow;
    switch (condition) {
    case Condition::hitDirection: return {0, nameOfBearing(blow.from, actor_.character.facing)};
    case Condition::hitDamage: return {blow.damage};
    case Condition::hitTag: return {0, blow.tag >= 0 ? std::string_view(book_.tags[blow.tag].name) : "none"};
    case Condition::heldTime: return {std::round(heldTime_ / microsecond) / 1e6};
    case Condition::weapon: return {0, cast_.weapon};
    case Condition::ledgeHeight: return {inMillimetres(sees().ledge().value_or(Ledge{}).height)};
    case Condition::ledgeDepth: {
        const std::optional<Ledge> ledge = sees().ledge();
        return {ledge ? sees().depthOf(*ledge) : 0};
    }
    case Condition::targetDistance: {
        const std::optional<Vec3> center = arena_.centerOf(enemy());
        return {center ? inMillimetres(distance(*center, sees().center())) : noTargetDistance};
    }
    case Condition::random: {
        const std::string_view owner = cast_.self.kind == Target::Kind::player ? "player's table" : "dummy's table";
        const int draw = std::exchange(state_.randomDraws, (state_.randomDraws + 1) % 1'000'000'000);
        return {RandomStream(cast_.seed, owner, draw * 1'000'003LL + cast_.self.index).between(0, 1)};
    }
    default: return {};
    }
}

ConditionValue Performance::sense(int table, int input) {
    const Feed& feed = turn_.rules.tables[table]->feeds[input];
    const NameRef& subject = book_.tableSubjects[table][input];
    if (feed.from == Feed::From::tag)
        return {holds(subject.index) ? 1.0 : 0.0};
    if (feed.from == Feed::From::attribute)
        return {purse().valueOf(subject.name)};
    if (feed.condition == Condition::hitTag) // The nearest that the table lists: Heavy for Heavy.Slam.
        for (int tag = state_.blow.tag; tag >= 0; tag = book_.tags[tag].parent)
            if (indexOfName(turn_.rules.tables[table]->table->inputs[input].values, book_.tags[tag].name) >= 0)
                return {0, book_.tags[tag].name};
    return senseCondition(feed.condition);
}

} // namespace stirrup
