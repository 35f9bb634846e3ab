#include "core/state/state_marks.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/state/world_state.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <xxhash.h>

namespace stirrup {

namespace {

using Renames = std::map<std::string, std::string>;

std::uint64_t digestOf(std::initializer_list<Vec3> vectors, std::string_view name = {}) {
    std::vector<double> numbers;
    for (const Vec3& v : vectors)
        numbers.insert(numbers.end(), {v.x + 0.0, v.y + 0.0, v.z + 0.0});
    return XXH64(numbers.data(), numbers.size() * sizeof(double), XXH64(name.data(), name.size(), 0));
}

std::string asMark(std::uint64_t digest) {
    return fmt::format("{:016x}", digest);
}

struct SolidMarks {
    std::vector<std::string> each;
    std::string all;     ///< With the capsule's size, whatever their order.
    std::string ordered; ///< Changes with their order too.
};

SolidMarks marksOfSolids(const Definitions& definitions) {
    SolidMarks marks;
    std::uint64_t sum = digestOf({{definitions.character->capsuleRadius, definitions.character->capsuleHalfHeight, 0}});
    std::uint64_t chain = 0;
    for (const Body& body : definitions.stage->scene.bodies()) {
        const std::uint64_t digest = digestOf({body.bounds().min, body.bounds().max, body.travel});
        marks.each.push_back(asMark(digest));
        sum += digest;
        chain = XXH64(&digest, sizeof digest, chain);
    }
    marks.all = asMark(sum);
    marks.ordered = asMark(chain);
    return marks;
}

/// Calls `visit(group, field)` for each field that holds a solid's number. A 0 is not written, so it may be absent.
template <class Visit>
void forEachSolidNumber(Json& value, std::string_view name, const Visit& visit) {
    if (value.isArray()) {
        for (Json& item : value.editItems())
            forEachSolidNumber(item, name, visit);
    } else if (value.isObject() && name != "marks") {
        if (name == "floor" && value.find("normal"))
            visit(value, "body");
        else if (name == "boxes" && !value.find("boxes") && !value.find("spot"))
            visit(value, "mover");
        for (Json::Member& member : value.editMembers())
            forEachSolidNumber(member.value, member.name, visit);
    }
}

/// By the names that a state has for them. Those whose name is theirs alone need none.
Json::Object marksOfNamesakes(const Stage& stage, const Stage::OfKind& kind, bool isForAll = false) {
    const auto nameAt = [&](int object) -> const std::string& { return baseOf(stage.level->objects[object]).name; };
    std::map<std::string_view, int> uses;
    for (const int object : kind.objects)
        ++uses[nameAt(object)];
    Json::Object marks;
    for (size_t i = 0; i < kind.objects.size(); ++i)
        if (const std::string& name = nameAt(kind.objects[i]); isForAll || name.empty() || uses[name] > 1)
            marks.push_back({kind.names[i], asMark(digestOf({stage.placed[kind.objects[i]].extent.origin}, name))});
    return marks;
}

template <class Visit>
void forEachKind(const Stage& stage, Visit visit) {
    for (size_t kind = 0; kind < stage.kinds.size(); ++kind)
        visit(std::string(LevelKinds::systems[kind]->name), stage.kinds[kind]);
}

Renames renamesFrom(const Json& recorded, const Json::Object& now) {
    std::multimap<std::string, std::string> byMark;
    for (const Json::Member& object : now)
        byMark.emplace(object.value.text(), object.name);
    Renames renames;
    std::set<std::string> taken;
    std::vector<std::string> lost;
    for (const Json::Member& object : recorded.members()) {
        if (const auto same = byMark.lower_bound(object.value.text());
            same != byMark.end() && same->first == object.value.text()) {
            taken.insert(renames[object.name] = same->second);
            byMark.erase(same);
        } else {
            lost.push_back(object.name);
        }
    }
    // One that was moved keeps its number. If another has that now, it is reported as gone.
    for (const std::string& name : lost)
        if (taken.contains(name))
            renames[name] = name + " (as it was placed then)";
    return renames;
}

void followRenamed(std::string& name, const Renames& renames) {
    if (const auto found = renames.find(name); found != renames.end())
        name = found->second;
}

/// In a field of each item of one of the state's lists.
void followRenamedIn(Json& state, const std::string& list, const std::string& field, const Renames& renames) {
    for (int index = 0; index < std::ssize(state[list].items()); ++index) {
        const std::string place = fmt::format("/{}/{}/{}", list, index, field);
        if (const Json* found = pointer::find(state, place); found && found->isText()) {
            std::string name = found->text();
            followRenamed(name, renames);
            pointer::make(state, place) = std::move(name);
        }
    }
}

void followNamesakes(Json& state, const Json& marks, const Stage& stage) {
    forEachKind(stage, [&](const std::string& kind, const auto& objects) {
        if (!marks.find(kind))
            return;
        const Renames renames = renamesFrom(marks[kind], marksOfNamesakes(stage, objects, true));
        if (state[kind].isObject())
            for (Json::Member& object : pointer::make(state, "/" + kind).editMembers())
                followRenamed(object.name, renames);
        if (kind == "horses")
            followRenamedIn(state, "players", "riding/horse", renames);
        if (kind == "zones")
            followRenamedIn(state, "playingZones", "zone", renames);
    });
}

/// A world keeps them in the level's order.
void sortPlayingZones(Json& state, const Stage& stage) {
    if (state["playingZones"].items().size() < 2)
        return;
    std::map<std::string, size_t> order;
    for (const std::string& name : stage.all<Zones>().names)
        order.emplace(name, order.size());
    std::ranges::stable_sort(pointer::make(state, "/playingZones").editItems(), {}, [&](const Json& playing) {
        const auto found = order.find(playing["zone"].text());
        return found != order.end() ? found->second : order.size();
    });
}

void followSolids(Json& state, const Json& marks, const Definitions& definitions) {
    const SolidMarks now = marksOfSolids(definitions);
    if (marks["order"].text() == now.ordered)
        return;
    std::map<std::string, int> numbers;
    for (int body = 0; body < std::ssize(now.each); ++body)
        numbers.emplace(now.each[body], body);
    forEachSolidNumber(state, "", [&](Json& group, const char* field) {
        const Json& mark = marks["numbered"][fmt::format("{}", group[field].number())];
        if (const auto same = numbers.find(mark.text()); same != numbers.end())
            group.set(field, same->second);
    });
    // Only their order has changed, so no one need find their floor again.
    if (marks["solids"].text() == now.all)
        state.set("shapes", writeState(makeWorld(definitions), definitions)["shapes"]);
}

} // namespace

void addMarks(Json& state, const Definitions& definitions) {
    const SolidMarks solids = marksOfSolids(definitions);
    std::map<size_t, std::string> inUse;
    forEachSolidNumber(state, "", [&](const Json& group, const char* field) {
        if (const double number = group[field].number();
            number >= 0 && number < static_cast<double>(solids.each.size()))
            inUse[static_cast<size_t>(number)] = solids.each[static_cast<size_t>(number)];
    });
    Json::Object numbered;
    for (const auto& [number, mark] : inUse)
        numbered.push_back({std::to_string(number), mark});
    Json marks = Json::Object{{"solids", solids.all}, {"order", solids.ordered}, {"numbered", std::move(numbered)}};
    forEachKind(*definitions.stage, [&](const std::string& kind, const auto& objects) {
        if (Json::Object namesakes = marksOfNamesakes(*definitions.stage, objects); !namesakes.empty())
            marks.set(kind, std::move(namesakes));
    });
    state.set("marks", std::move(marks));
}

Json followMarks(Json state, const Definitions& definitions) {
    if (const Json marks = state["marks"]; marks.isObject()) {
        followNamesakes(state, marks, *definitions.stage);
        followSolids(state, marks, definitions);
    }
    sortPlayingZones(state, *definitions.stage);
    return state;
}

} // namespace stirrup
