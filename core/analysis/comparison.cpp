#include "core/analysis/comparison.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/replay/trace.h"
#include "core/replay/trace_combat.h"

#include <algorithm>
#include <fmt/core.h>

namespace stirrup {

namespace {

constexpr double leastGap = 1;

class TraceDiffer {
public:
    TraceDiffer(const Catalog& first, const Catalog& second) : catalogs_{&first, &second} {}

    std::optional<Difference> find(const Json& a, const Json& b, const std::string& path = {}) const {
        if (a == b || path == "/hash" || (a.isText() && b.isText() && isSameAsset(a.text(), b.text())))
            return std::nullopt;
        if (a.isObject() && b.isObject()) {
            for (const Json::Member& member : b.members())
                if (auto found = find(memberOf(a, member.name), member.value, pointer::child(path, member.name)))
                    return found;
            for (const Json::Member& member : a.members())
                if (!member.value.isNull() && memberOf(b, member.name).isNull())
                    return Difference{.path = pointer::child(path, member.name), .first = member.value};
            return std::nullopt;
        }
        if (!a.isArray() || !b.isArray())
            return Difference{.path = path, .first = a, .second = b};
        const auto itemOf = [](const Json& list, size_t index) {
            return index < list.items().size() ? list.items()[index] : Json();
        };
        for (size_t index = 0; index < std::max(a.items().size(), b.items().size()); ++index)
            if (auto found = find(itemOf(a, index), itemOf(b, index), pointer::child(path, static_cast<int>(index))))
                return found;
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

/// False also for those whose trace has words from an asset.
bool tracesAlike(const Event& a, const Event& b) {
    return a == b && a.decision < 0 && a.type != EventType::effect && a.type != EventType::pickup;
}

/// A moving box's place follows from the level alone.
bool haveSameMovers(const Moment& a, const Moment& b) {
    const auto movesAlike = [](const Body& one, const Body& other) {
        return (!one.moves() && !other.moves()) ||
               std::tie(one.position, one.travel, one.speed) == std::tie(other.position, other.travel, other.speed);
    };
    return a.definitions.stage == b.definitions.stage ||
           std::ranges::equal(a.definitions.stage->scene.bodies(), b.definitions.stage->scene.bodies(), movesAlike);
}

/// Traces cost far more than ticks. What the hash leaves out of them is events, and what definitions alone decide.
bool mayDiffer(const Moment& a, const Moment& b) {
    return a.network || a.world.nextTick() == 1 || !std::ranges::equal(a.world.events, b.world.events, tracesAlike) ||
           hashOf(a) != hashOf(b);
}

void addPoint(Path& path, const World& world) {
    const CharacterState& state = world.players.front().character;
    path.points.push_back({path.points.empty() ? 0 : path.points.back().time + world.dt(), state.position, state.facing,
                           state.isCrouched});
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

Comparison compare(const Variant& first, const Variant& second, const std::atomic<bool>* stop) {
    Comparison result;
    Playback a(withoutEdits(first.take), first.project, first.tickRate);
    Playback b(withoutEdits(second.take), second.project, second.tickRate);
    const bool hasOneRate = a.world.tickRate == b.world.tickRate;
    const bool movesAlike = haveSameMovers(a, b);
    addPoint(result.first, a.seenBy(0));
    addPoint(result.second, b.seenBy(0));
    while ((!a.isOver() || !b.isOver()) && !(stop && *stop)) {
        for (const auto& [playback, path] : {std::pair(&a, &result.first), std::pair(&b, &result.second)}) {
            if (!playback->isOver()) {
                playback->tick();
                addPoint(*path, playback->seenBy(0));
            }
        }
        if (!hasOneRate || result.difference || (movesAlike && !mayDiffer(a, b)))
            continue;
        result.difference = TraceDiffer(a.project().catalog(), b.project().catalog()).find(traceOf(a), traceOf(b));
        if (result.difference)
            std::tie(result.difference->tick, result.difference->time) =
                std::pair(b.world.nextTick() - 1, result.second.points.back().time);
    }
    long long tick = -1;
    for (const Path::Point& point : result.second.points) {
        const Vec3 other = result.first.at(point.time).feet;
        result.finalGap = distance(other, point.feet);
        result.widestGap = std::max(result.widestGap, result.finalGap);
        if (!hasOneRate && !result.difference && result.finalGap > leastGap)
            result.difference = {tick, point.time, "/players/0/position", toJson(other), toJson(point.feet)};
        ++tick;
    }
    return result;
}

std::string describe(const Difference& difference, std::string_view firstName, std::string_view secondName) {
    return fmt::format("{} is {} {} and {} {}", difference.path, valueText(difference.first), firstName,
                       valueText(difference.second), secondName);
}

} // namespace stirrup
