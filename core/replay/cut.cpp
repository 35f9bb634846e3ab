#include "core/replay/cut.h"

#include "core/assets/pointer.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"
#include "core/sim/world_state.h"

#include <algorithm>
#include <set>
#include <utility>

namespace stirrup {

namespace {

/// Assets by the names that they have now, so that a rename is no edit.
class Versions {
public:
    explicit Versions(const Project& project) : catalog_(project.catalog()) {}

    /// Adds the edits that lead from one set of files to another. Null is a file that is not there.
    void addEdits(Json::Array& edits, int tick, const History::Files& from, const History::Files& to) const {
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

    static void addDifferences(Json::Array& edits, const Json& edit, const std::string& path, const Json& from,
                               const Json& to) {
        if (from == to)
            return;
        if (from.isObject() && to.isObject()) {
            for (const Json::Member& member : from.members())
                addDifferences(edits, edit, pointer::child(path, member.name), member.value, to[member.name]);
            for (const Json::Member& member : to.members())
                if (!from.find(member.name))
                    addDifferences(edits, edit, pointer::child(path, member.name), {}, member.value);
        } else if (from.isArray() && from.items().size() == to.items().size() && !to.items().empty() &&
                   to.items()[0].isObject()) {
            for (int index = 0; index < std::ssize(to.items()); ++index)
                addDifferences(edits, edit, pointer::child(path, index), from.items()[index], to.items()[index]);
        } else {
            Json& added = edits.emplace_back(edit);
            added.set("path", path);
            added.set("value", to);
        }
    }

    const Catalog& catalog_;
};

/// First those that take the project back to the start of the span, and then those that were made during it.
Json::Array editsOf(const History& history, long long first, long long last, const Project& project) {
    const Versions versions(project);
    std::vector<Json::Array> latestFirst;
    History::Files files = history.latestFiles();
    for (auto segment = history.segments().rbegin(); segment->first > first; ++segment) {
        History::Files after;
        for (const auto& [path, file] : segment->replaced)
            after[path] = std::exchange(files[path], file);
        if (segment->first <= last)
            versions.addEdits(latestFirst.emplace_back(), static_cast<int>(segment->first - first), segment->replaced,
                              after);
    }
    Json::Array edits;
    versions.addEdits(edits, 0, filesOf(project), files);
    for (auto some = latestFirst.rbegin(); some != latestFirst.rend(); ++some)
        std::ranges::move(*some, std::back_inserter(edits));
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

/// At the start of a tick, before its events.
Moment momentAt(const History& history, long long tick) {
    const History::Segment& segment = history.segmentAt(tick);
    if (segment.first == tick)
        return segment.start;
    Moment moment = history.before(tick - 1);
    moment.tick();
    return moment;
}

/// The take's events, with a state at each of `restated`.
Json::Array eventsOf(const History& history, long long first, long long last, const std::set<long long>& restated,
                     const Catalog& catalog) {
    Json::Array events;
    for (long long tick = first; tick <= last; ++tick) {
        const History::Segment& segment = history.segmentAt(tick);
        if (restated.contains(tick))
            events.emplace_back(
                Json::Object{{"tick", static_cast<int>(tick - first)}, {"state", stateOf(segment.start)}});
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
    for (long long tick = first; tick <= last; ++tick) {
        playback.tick();
        if (tick == first || history.segmentAt(tick).first != tick || playback.network)
            continue;
        Moment truth = history.before(tick);
        truth.tick();
        if (hashOf(playback) == hashOf(truth))
            continue;
        strays.insert(tick);
        Diagnostics ignored;
        playback.world =
            readState(stateOf(truth), playback.definitions, playback.project().catalog(), Checker(ignored, ""));
        playback.world.firstTick = playback.world.ticksDone - (tick + 1 - first);
    }
    return strays;
}

} // namespace

long long exactStartFor(const History& history, long long first) {
    if (!history.segmentAt(first).start.network)
        return first;
    long long start = first;
    for (const History::Segment& segment : history.segments())
        start = segment.isBreak && segment.first <= first ? segment.first : start;
    return start;
}

Json cutTake(const History& history, long long first, long long last, const Project& project, CutValues values) {
    const Moment start = momentAt(history, first);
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
