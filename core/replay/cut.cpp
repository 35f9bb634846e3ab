#include "core/replay/cut.h"

#include "core/assets/pointer.h"
#include "core/project/edit_path.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"
#include "core/state/world_state.h"

#include <algorithm>
#include <set>
#include <utility>

namespace stirrup {

namespace {

/// Each selector costs a pass over its list.
constexpr int mostItemsEditedSingly = 50;

/// Assets by the names that they have now, so that a rename is no edit.
class Versions {
public:
    explicit Versions(const Project& project) : catalog_(project.catalog()) {}

    /// Adds the edits that lead from one set of files to another. Null is a file that is not there.
    void addEdits(Json::Array& edits, int tick, const RunningFiles& from, const RunningFiles& to) const {
        std::map<std::string, std::pair<AssetFilePtr, AssetFilePtr>> changes;
        for (const auto& [path, file] : from)
            if (file)
                changes[nameOf(*file)].first = file;
        for (const auto& [path, file] : to)
            if (file)
                changes[nameOf(*file)].second = file;
        for (const auto& [name, change] : changes)
            if (change.first != change.second)
                addDifferences(edits, Json::Object{{"tick", tick}, {"asset", name}}, "", treeOf(change.first),
                               treeOf(change.second));
    }

private:
    std::string nameOf(const AssetFile& file) const {
        const Catalog::Entry* entry = catalog_.find(file.name());
        return entry ? entry->name : file.name();
    }

    Json treeOf(const AssetFilePtr& file) const {
        if (!file)
            return {};
        Json tree = canonicalize(file->tree, *file->type->shape, catalog_).tree;
        for (const char* idle :
             {"formerNames", "description", "exports", "waive", "expect", "engineFingerprint", "importFingerprint"})
            tree.erase(idle);
        return tree;
    }

    void addDifferences(Json::Array& edits, const Json& edit, const std::string& path, const Json& from,
                        const Json& to) const {
        if (from == to)
            return;
        if (from.isObject() && to.isObject()) {
            for (const Json::Member& member : from.members())
                addDifferences(edits, edit, pointer::child(path, member.name), member.value, to[member.name]);
            for (const Json::Member& member : to.members())
                if (!from.find(member.name))
                    addDifferences(edits, edit, pointer::child(path, member.name), {}, member.value);
        } else if (auto ofItems = differencesOfItems(edit, path, from.items(), to.items())) {
            std::ranges::move(*ofItems, std::back_inserter(edits));
        } else {
            edits.push_back(setting(edit, path, to));
        }
    }

    /// Each record goes by a selector, so that the edits outlive a reordering. Nothing if only the whole list will do.
    std::optional<Json::Array> differencesOfItems(const Json& edit, const std::string& path, Json::Array items,
                                                  const Json::Array& to) const {
        if (items.size() != to.size() || to.empty() || !to.front().isObject())
            return std::nullopt;
        Json::Array edits;
        int changed = 0;
        for (size_t index = 0; index < to.size(); ++index) {
            if (items[index] == to[index])
                continue;
            const std::string selector = selectorOf(items, index, to[index], catalog_);
            if (selector.empty() || ++changed > mostItemsEditedSingly)
                return std::nullopt;
            const std::string place = pointer::child(path, selector);
            Json::Array own;
            addDifferences(own, edit, place, items[index], to[index]);
            // After an edit of a field in the selector, the next would not find the item.
            if (own.size() > 1 && !isSelectedBy(to[index], selector, catalog_))
                own = {setting(edit, place, to[index])};
            std::ranges::move(own, std::back_inserter(edits));
            items[index] = to[index];
        }
        return edits;
    }

    static Json setting(Json edit, const std::string& path, const Json& value) {
        edit.set("path", path);
        edit.set("value", value);
        return edit;
    }

    const Catalog& catalog_;
};

/// First those that take the project back to the start of the span, and then those that were made during it.
Json::Array editsOf(const History& history, long long first, long long last, const Project& project) {
    const Versions versions(project);
    Json::Array edits;
    versions.addEdits(edits, 0, filesOf(project), history.edits().filesAt(first));
    const std::deque<EditLog::Entry>& entries = history.edits().entries();
    const auto fileOf = [](const AssetVersionPtr& version) { return version ? version->file() : nullptr; };
    for (size_t index = history.edits().firstAfter(first); index < entries.size() && entries[index].tick <= last;) {
        const long long tick = entries[index].tick;
        RunningFiles before;
        RunningFiles after;
        for (; index < entries.size() && entries[index].tick == tick; ++index) {
            before.try_emplace(entries[index].base().path, fileOf(entries[index].before));
            after[entries[index].base().path] = fileOf(entries[index].after);
        }
        versions.addEdits(edits, static_cast<int>(tick - first), before, after);
    }
    return edits;
}

Json writeEvent(const TakeEvent& event, int tick) {
    Json written = Json::Object{{"tick", tick}, {"player", event.player}};
    const Vec3& value = event.value.value;
    if (event.key)
        written.set("key", nameOf(*event.key));
    if (event.network)
        written.set("network", toJson(*event.network));
    if (event.paused)
        written.set("paused", *event.paused);
    for (const auto& [field, name] : {std::pair("action", &event.action.name),
                                      {"addContext", &event.addContext.name},
                                      {"removeContext", &event.removeContext.name},
                                      {"toggle", &event.toggle}})
        if (!name->empty())
            written.set(field, *name);
    if (value != Amount{}.value)
        written.set("value", value.y == 0 && value.z == 0 ? Json(value.x) : Json::Array{value.x, value.y, value.z});
    written.set("priority", event.priority);
    written.set("ignoreHeldKeys", event.ignoreHeldKeys);
    written.set("to", event.to);
    return written;
}

/// Whether anything but input came just before this tick.
bool isDisturbedAt(const History& history, long long tick) {
    return history.segmentAt(tick).first == tick ||
           history.edits().firstAfter(tick) != history.edits().firstAfter(tick - 1);
}

/// The take's events, with a state at each of `restated`.
Json::Array eventsOf(const History& history, long long first, long long last, const std::set<long long>& restated,
                     const Catalog& catalog) {
    Json::Array events;
    for (long long tick = first; tick <= last; ++tick) {
        const History::Segment& segment = history.segmentAt(tick);
        if (restated.contains(tick))
            events.emplace_back(
                Json::Object{{"tick", static_cast<int>(tick - first)}, {"state", stateOf(history.startOf(tick))}});
        for (const TakeEvent& event : segment.eventsAt(tick)) {
            const auto isGone = [&](const AssetRef& asset) { return !asset.name.empty() && !catalog.find(asset.name); };
            if (!isGone(event.action) && !isGone(event.addContext) && !isGone(event.removeContext))
                events.push_back(writeEvent(event, static_cast<int>(tick - first)));
        }
    }
    return events;
}

/// Where replaying the take strays from the history. Adopting several edits at once can differ by a rounding from
/// adopting them one by one, and a save disturbs what no edit would.
std::set<long long> findStrays(const Json& tree, const History& history, long long first, long long last,
                               const Project& project) {
    std::set<long long> strays;
    Playback playback(project.compileAlone(assetFileFromTree("cut.json", tree)).as<Take>(), project);
    Moment truth;
    history.replay(first, last, truth, {}, [&] {
        const long long tick = first + playback.world.nextTick();
        playback.tick();
        if (tick == first || !isDisturbedAt(history, tick) || playback.network || hashOf(playback) == hashOf(truth))
            return;
        strays.insert(tick);
        Diagnostics ignored;
        playback.world =
            readState(stateOf(truth), playback.definitions, playback.project().catalog(), Checker(ignored, ""));
        playback.world.firstTick = playback.world.ticksDone - (tick + 1 - first);
    });
    return strays;
}

/// By what has no name in it, since a rename changes the hash and nothing else.
bool playsAlike(const Moment& a, const Moment& b) {
    const auto isAlike = [](const Player& one, const Player& other) {
        return std::tie(one.character.position, one.character.velocity, one.health, one.weapon.ammo) ==
               std::tie(other.character.position, other.character.velocity, other.health, other.weapon.ammo);
    };
    if (a.network.has_value() != b.network.has_value() ||
        !std::ranges::equal(a.world.players, b.world.players, isAlike))
        return false;
    for (int player = 0; a.network && player < std::ssize(a.world.players); ++player)
        if (!std::ranges::equal(a.seenBy(player).players, b.seenBy(player).players, isAlike))
            return false;
    return true;
}

} // namespace

bool canStartAt(const History& history, long long first) {
    const History::Segment& segment = history.segmentAt(first);
    return !segment.start.network || (segment.isBreak && segment.first == first);
}

std::optional<long long> firstTickAstray(const std::shared_ptr<const Take>& take, const History& history,
                                         long long first, const Project& project) {
    const long long last = first + take->length() - 1;
    Playback playback(take, project);
    std::optional<long long> astray;
    Moment truth;
    history.replay(first, last, truth, {}, [&] {
        const long long tick = first + playback.world.nextTick();
        playback.tick();
        if (!astray && (tick == last || isDisturbedAt(history, tick)) && !playsAlike(playback, truth))
            astray = tick;
    });
    return astray;
}

long long exactStartFor(const History& history, long long first) {
    if (!history.segmentAt(first).start.network)
        return first;
    long long start = first;
    for (const History::Segment& segment : history.segments())
        start = segment.isBreak && segment.first <= first ? segment.first : start;
    return start;
}

Json cutTake(const History& history, long long first, long long last, const Project& project, CutValues values) {
    const Moment start = history.startOf(first);
    std::set<long long> restated;
    for (const History::Segment& segment : history.segments())
        if (segment.isBreak && segment.first > first && segment.first <= last)
            restated.insert(segment.first);
    Json tree = Json::Object{{"type", Take::typeName},
                             {"tickRate", start.world.tickRate},
                             {"ticks", static_cast<int>(last - first + 1)},
                             {"start", stateOf(start)}};
    Json& state = pointer::make(tree, "/start");
    const Json link = state["network"];
    state.erase("network");
    tree.set("network", link);
    tree.set("events", eventsOf(history, first, last, restated, project.catalog()));
    if (values == CutValues::recorded) {
        tree.set("edits", editsOf(history, first, last, project));
        const size_t known = restated.size();
        restated.merge(findStrays(tree, history, first, last, project));
        if (restated.size() > known)
            tree.set("events", eventsOf(history, first, last, restated, project.catalog()));
    }
    return canonicalize(tree, *findAssetType(Take::typeName)->shape, project.catalog()).tree;
}

} // namespace stirrup
