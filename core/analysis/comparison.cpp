#include "core/analysis/comparison.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/replay/trace.h"
#include "core/replay/trace_combat.h"
#include "core/state/world_state.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr double leastGap = 1;

bool isVector(const Json& value) {
    return value.items().size() == 3 && std::ranges::all_of(value.items(), &Json::isNumber);
}

Json comparableStateOf(const Moment& moment) {
    return writeComparableState(moment.whole(), moment.definitions);
}

class TraceDiffer {
public:
    TraceDiffer(const Catalog& first, const Catalog& second) : catalogs_{&first, &second} {}

    std::optional<Difference> find(const Json& a, const Json& b, const std::string& path = {}) const {
        if (a == b || (a.isText() && b.isText() && isSameAsset(a.text(), b.text())))
            return std::nullopt;
        if (a.isObject() && b.isObject()) {
            for (const Json::Member& member : b.members())
                if (auto found = find(memberOf(a, member.name), member.value, pointer::child(path, member.name)))
                    return found;
            for (const Json::Member& member : a.members())
                if (memberOf(b, member.name).isNull())
                    if (auto found = find(member.value, {}, pointer::child(path, member.name)))
                        return found;
            return std::nullopt;
        }
        if (!a.isArray() || !b.isArray())
            return Difference{.path = path, .first = a, .second = b};
        const auto itemOf = [](const Json& list, size_t index) {
            return index < list.items().size() ? list.items()[index] : Json();
        };
        for (size_t index = 0; index < std::max(a.items().size(), b.items().size()); ++index) {
            if (auto found = find(itemOf(a, index), itemOf(b, index), pointer::child(path, static_cast<int>(index)))) {
                found->isAxis = found->isAxis || isVector(a);
                return found;
            }
        }
        return std::nullopt;
    }

private:
    bool isSameAsset(const std::string& a, const std::string& b) const {
        return std::ranges::any_of(catalogs_, [&](const Catalog* catalog) {
            return catalog->find(a) && catalog->find(a) == catalog->find(b);
        });
    }

    const Json& memberOf(const Json& object, const std::string& name) const {
        const auto renamed = object.find(name)
                                 ? object.members().end()
                                 : std::ranges::find_if(object.members(), [&](const Json::Member& member) {
                                       return isSameAsset(member.name, name);
                                   });
        return renamed != object.members().end() ? renamed->value : object[name];
    }

    std::array<const Catalog*, 2> catalogs_;
};

/// Whether the trace has the same of two levels, where the worlds' hashes are the same.
bool tracesAlike(const Stage& a, const Stage& b) {
    const auto movesAlike = [](const Body& one, const Body& other) {
        return (!one.moves() && !other.moves()) ||
               std::tie(one.object, one.position, one.travel, one.speed) ==
                   std::tie(other.object, other.position, other.travel, other.speed);
    };
    const auto nameOfObject = [](const auto& object) -> const std::string& { return baseOf(object).name; };
    return &a == &b || (std::ranges::equal(a.scene.bodies(), b.scene.bodies(), movesAlike) &&
                        std::ranges::equal(a.level->objects, b.level->objects, {}, nameOfObject, nameOfObject));
}

/// Whether a trace can tell no more of two worlds than their hashes and their events do.
bool isTraceInHash(const Moment& a, const Moment& b) {
    const Rules& one = *a.definitions.rules;
    const Rules& other = *b.definitions.rules;
    const auto isSame = [](const auto& x, const auto& y) { return x.asset == y.asset; };
    const auto hasSameName = [](const auto& x, const auto& y) { return x.name == y.name; };
    return !a.network && !b.network &&
           (a.world.events.empty() || std::ranges::equal(one.effects, other.effects, hasSameName)) &&
           std::ranges::equal(one.mounts, other.mounts, isSame) &&
           std::ranges::equal(one.airDrops, other.airDrops, isSame) &&
           std::ranges::equal(a.world.horses, b.world.horses, {}, &Horse::mount, &Horse::mount);
}

/// Follows two plays at one rate, tick by tick. Traces cost far more than ticks, so it makes them only in doubt.
class DifferenceFinder {
public:
    void look(const Playback& a, const Playback& b, double time) {
        if (inTrace_)
            return;
        const bool isEdited = follow(a.definitions, known_[0]) + follow(b.definitions, known_[1]) > 0;
        if (isEdited)
            areLevelsAlike_ = tracesAlike(*a.definitions.stage, *b.definitions.stage);
        const bool haveOneHash = hashOf(a) == hashOf(b);
        const bool haveSameEvents =
            a.world.events == b.world.events && a.world.decisions.empty() && b.world.decisions.empty();
        if (haveOneHash && haveSameEvents && !isEdited && areLevelsAlike_ && isTraceInHash(a, b))
            return;
        const TraceDiffer differ(a.project().catalog(), b.project().catalog());
        const auto stamped = [&](std::optional<Difference> found) {
            if (found)
                std::tie(found->tick, found->time) = std::pair(b.world.nextTick() - 1, time);
            return found;
        };
        inTrace_ = stamped(differ.find(traceWithoutHash(a), traceWithoutHash(b)));
        // The hash also changes with a name, or with the order of a list, which the state does not.
        if (!inTrace_ && !inState_ && !haveOneHash)
            inState_ = stamped(differ.find(comparableStateOf(a), comparableStateOf(b), "/state"));
    }

    /// One in the trace says more to a designer, even if it comes later.
    const std::optional<Difference>& found() const { return inTrace_ ? inTrace_ : inState_; }

private:
    /// Returns 1 if they have changed.
    static int follow(const Definitions& now, Definitions& known) {
        if (now == known)
            return 0;
        known = now;
        return 1;
    }

    std::array<Definitions, 2> known_;
    bool areLevelsAlike_ = false;
    std::optional<Difference> inTrace_;
    std::optional<Difference> inState_;
};

/// Each player's path, as their own machine has it. One who is not in the game stays where they last were.
void addPoints(std::vector<Path>& paths, const Moment& moment) {
    const double time = paths.empty() ? 0 : paths.front().points.back().time + moment.world.dt();
    paths.resize(std::max(paths.size(), moment.world.players.size()));
    for (int player = 0; player < std::ssize(moment.world.players); ++player) {
        const CharacterState& state = moment.seenBy(player).players[player].character;
        paths[player].points.push_back({time, state.position, state.facing, state.isCrouched});
    }
}

/// Keeps the paths of the player who gets furthest apart. Gives the first point at which any is over `leastGap` apart.
std::optional<Difference> measureGaps(std::vector<Path> first, std::vector<Path> second, Comparison& result) {
    std::optional<Difference> earliest;
    for (int player = 0; player < std::min(std::ssize(first), std::ssize(second)); ++player) {
        double widest = 0;
        double gap = 0;
        long long tick = std::ranges::lower_bound(second.front().points, second[player].points.front().time, {},
                                                  &Path::Point::time) -
                         second.front().points.begin() - 1;
        for (const Path::Point& point : second[player].points) {
            const Vec3 other = first[player].at(point.time).feet;
            gap = distance(other, point.feet);
            widest = std::max(widest, gap);
            if (gap > leastGap && (!earliest || point.time < earliest->time))
                earliest = {tick, point.time, fmt::format("/players/{}/position", player), toJson(other),
                            toJson(point.feet)};
            ++tick;
        }
        if (player == 0 || widest > result.widestGap)
            std::tie(result.player, result.widestGap, result.finalGap) = std::tuple(player, widest, gap);
    }
    result.first = std::move(first[result.player]);
    result.second = std::move(second[result.player]);
    return earliest;
}

Comparison compareOnce(const Variant& first, const Variant& second, const std::atomic<bool>* stop) {
    Playback a(first.take, first.project, first.tickRate);
    Playback b(second.take, second.project, second.tickRate);
    Comparison result{.isOfPositionsOnly = first.tickRate != second.tickRate && a.world.tickRate != b.world.tickRate};
    DifferenceFinder finder;
    std::vector<Path> pathsOfA;
    std::vector<Path> pathsOfB;
    addPoints(pathsOfA, a);
    addPoints(pathsOfB, b);
    while ((!a.isOver() || !b.isOver()) && !(stop && *stop)) {
        for (const auto& [playback, paths] : {std::pair(&a, &pathsOfA), std::pair(&b, &pathsOfB)}) {
            if (!playback->isOver()) {
                playback->tick();
                addPoints(*paths, *playback);
            }
        }
        if (!result.isOfPositionsOnly)
            finder.look(a, b, pathsOfB.front().points.back().time);
    }
    result.ticks = b.world.nextTick();
    const std::optional<Difference> apart = measureGaps(std::move(pathsOfA), std::move(pathsOfB), result);
    result.difference = result.isOfPositionsOnly ? apart : finder.found();
    return result;
}

/// Positions that agree at two rates say nothing of health, ammunition or the rest.
Comparison compareAtEachRate(const Variant& first, const Variant& second, const std::atomic<bool>* stop) {
    Comparison result = compareOnce(first, second, stop);
    if (result.difference || !result.isOfPositionsOnly)
        return result;
    Comparison atOneRate = compareOnce(first, {second.project, second.take, first.tickRate}, stop);
    return atOneRate.difference ? std::move(atOneRate) : std::move(result);
}

std::string valueText(const Json& value) {
    return value.isNull() ? "absent" : writeJsonLine(value).substr(0, 120);
}

} // namespace

Path::Point Path::at(double time) const {
    const auto after = std::ranges::lower_bound(points, time - 1e-9, {}, &Point::time);
    if (after == points.end() || after == points.begin() || after->time <= time + 1e-9)
        return after == points.end() ? points.back() : *after;
    const Point& before = *std::prev(after);
    return {time, mix(before.feet, after->feet, (time - before.time) / (after->time - before.time)), after->facing,
            after->isCrouched};
}

std::shared_ptr<const Take> withoutEdits(const std::shared_ptr<const Take>& take) {
    if (take->edits.empty())
        return take;
    auto stripped = std::make_shared<Take>(*take);
    stripped->edits.clear();
    return stripped;
}

Comparison compare(const Variant& first, const Variant& second, TryFirst order, const std::atomic<bool>* stop) {
    if (first.take->edits.empty() && second.take->edits.empty())
        return compareAtEachRate(first, second, stop);
    const auto compareWith = [&](bool keepsEdits) {
        const auto variantOf = [&](const Variant& given) {
            return Variant{given.project, keepsEdits ? given.take : withoutEdits(given.take), given.tickRate};
        };
        Comparison found = compareAtEachRate(variantOf(first), variantOf(second), stop);
        found.leavesEditsOut = !keepsEdits;
        return found;
    };
    Comparison preferred = compareWith(order == TryFirst::asPlayed);
    if (preferred.difference)
        return preferred;
    Comparison other = compareWith(order != TryFirst::asPlayed);
    return other.difference ? std::move(other) : std::move(preferred);
}

std::string describe(const Difference& difference, std::string_view firstName, std::string_view secondName) {
    return fmt::format("{} is {} {} and {} {}", difference.path, valueText(difference.first), firstName,
                       valueText(difference.second), secondName);
}

} // namespace stirrup
