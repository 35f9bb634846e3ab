#include "core/analysis/abilities/frame_data.h"

#include "core/assets/names.h"
#include "core/world/level/stage.h"

namespace stirrup {

namespace {

/// That of the level's first dummy that has one, or else the character's.
int findReaction(const Definitions& definitions) {
    const auto among = [&](const std::vector<AssetRef>& listed) {
        const auto found = std::ranges::find_if(listed, [&](const AssetRef& one) {
            return one.index >= 0 && definitions.rules->book->abilities[one.index].occurrence == Occurrence::hit;
        });
        return found != listed.end() ? found->index : -1;
    };
    for (const DummyObject& dummy : definitions.stage->dummies)
        if (const int reaction = among(dummy.abilities); reaction >= 0)
            return reaction;
    return among(definitions.character->abilities);
}

/// What the blow does not decide is taken to be the input's first value.
double valueUnder(const HitWindow& hit, const TableInput& input, const Feed& feed) {
    const auto isFedBy = [&](Condition condition) {
        return feed.from == Feed::From::condition && feed.condition == condition;
    };
    if (isFedBy(Condition::hitDamage))
        return std::min(std::max(hit.damage, input.lowest()), input.highest());
    if (isFedBy(Condition::hitDirection))
        return indexOfName(input.values, "front");
    if (isFedBy(Condition::hitTag))
        return indexOfName(input.values, hit.hitTag.name.empty() ? "none" : hit.hitTag.name);
    return input.firstValue();
}

std::optional<Playing> reactionTo(const HitWindow& hit, const Ability& reaction, const Rules& rules) {
    if (reaction.table.index < 0)
        return rules.find(reaction.montage, reaction.section);
    const LiveTable& live = *rules.tables[reaction.table.index].asset;
    std::vector<double> values(live.feeds.size());
    for (size_t input = 0; input < values.size(); ++input)
        values[input] = valueUnder(hit, live.table->inputs[input], live.feeds[input]);
    const TableResult* result = live.table->resultOf(live.index.lookUp(values));
    return result ? std::optional(rules.find(*result, live.table->isMirrored(*result, values))) : std::nullopt;
}

} // namespace

long long ticksOf(const Course& course, int tickRate) {
    return std::max(firstTickAt(course.length, tickRate), 1LL);
}

std::optional<FrameData> frameDataOf(const Course& course, int tickRate, const Definitions& definitions) {
    if (course.length == forEver)
        return std::nullopt;
    const long long total = ticksOf(course, tickRate);
    const HitWindow* firstHit = nullptr;
    long long first = total;
    long long end = 0;
    for (const TimedWindow& timed : course.windows) {
        const auto* hit = std::get_if<HitWindow>(timed.window);
        const long long opens = firstTickAt(timed.from, tickRate);
        if (!hit || opens >= total)
            continue;
        if (opens < first)
            std::tie(first, firstHit) = std::pair(opens, hit);
        end = std::max(end, std::clamp(firstTickAt(timed.to, tickRate), opens + 1, total));
    }
    if (!firstHit)
        return std::nullopt;

    FrameData data{first, end - first, total - end};
    const Rules& rules = *definitions.rules;
    const int reaction = firstHit->damage > 0 ? findReaction(definitions) : -1;
    const std::optional<Playing> playing =
        reaction >= 0 ? reactionTo(*firstHit, rules.book->abilities[reaction], rules) : std::nullopt;
    if (const Course reeling = playing ? courseOf(reaction, *playing, rules) : Course{};
        playing && reeling.length != forEver) {
        data.advantage =
            first + 1 + ticksOf(reeling, tickRate) - total; // A reaction starts in the tick after the blow.
        data.reaction = rules.abilities[reaction].name;
    }
    return data;
}

} // namespace stirrup
