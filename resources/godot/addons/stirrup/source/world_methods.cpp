// StirrupRuntime's methods on a world. Each takes the world's number first, and a target as a Vector2i of kind and
// index.
#include "runtime.h"

#include <numbers>

namespace stirrup::godot {

namespace {

/// Godot turns the other way, in radians.
constexpr double radiansPerYaw = -std::numbers::pi / 180;

StirrupTarget targetOf(const Variant& pair) {
    return {static_cast<int32_t>(pair[0].whole()), static_cast<int32_t>(pair[1].whole())};
}

Variant pairOf(const StirrupTarget& target) {
    return Variant::make(GDEXTENSION_VARIANT_TYPE_VECTOR2I, {target.kind, target.index});
}

class TextList {
public:
    explicit TextList(const Variant& array) : texts_(array.size()) {
        for (std::int64_t index = 0; std::string & text : texts_)
            pointers.push_back((text = array[index++].text()).c_str());
    }

    std::vector<const char*> pointers;

private:
    std::vector<std::string> texts_;
};

/// From pairs of a surface's tag and its corners. Both Godot and Stirrup wind them clockwise, as seen from outside.
Variant addScene(Runtime& self, Arguments given) {
    const TextList names(given[0]);
    std::vector<StirrupVector> corners;
    std::vector<const char*> surfaces;
    for (std::int64_t part = 0; const char* name : names.pointers) {
        const Variant own = given[1][part++];
        const std::int64_t count = own.size() / 3 * 3;
        for (std::int64_t corner = 0; corner < count; ++corner)
            corners.push_back(fromGodot(own[corner]));
        surfaces.resize(corners.size() / 3, name);
    }
    self.scenes.emplace(++self.latestNumber, runtime::Scene(corners.data(), surfaces.data(), surfaces.size()));
    return self.latestNumber;
}

/// With 0 for a world it makes one. Gives its number, or why it was refused.
Variant setGround(Runtime& self, Arguments given) {
    const auto scene = self.scenes.find(given[2].whole());
    const std::string additions = given[3].text();
    const TextList boxes(given[4]);
    const StirrupGround ground{idOf(given[1]), scene != self.scenes.end() ? scene->second.handle() : nullptr,
                               additions.c_str(), boxes.pointers.data(), boxes.pointers.size()};
    try {
        if (given[0].whole() != 0) {
            self.world(given[0]).swapGround(ground);
            return given[0];
        }
        runtime::World world(self.loaded(), ground, static_cast<int32_t>(given[5].whole()), given[6].whole(),
                             idOf(given[7]));
        self.worlds.emplace(++self.latestNumber, std::move(world));
        return self.latestNumber;
    } catch (const runtime::Error& error) {
        return error.what();
    }
}

/// Gives the seat, and the number of its input.
Variant addPlayer(Runtime& self, Arguments given) {
    runtime::World& world = self.world(given[0]);
    const int32_t seat = world.addPlayer(given[1].text().c_str());
    self.players.emplace(++self.latestNumber, Runtime::Seat{world.player(seat), false});
    return Variant::make(GDEXTENSION_VARIANT_TYPE_VECTOR2I, {seat, self.latestNumber});
}

Variant removePlayer(Runtime& self, Arguments given) {
    self.world(given[0]).removePlayer(static_cast<int32_t>(given[1].whole()));
    return {};
}

Variant eventOf(const StirrupEvent& event) {
    const auto has = [&](unsigned flag) { return (event.flags & flag) != 0; };
    return Variant::dictionary({{"type", event.type},
                                {"actor", pairOf(event.actor)},
                                {"target", pairOf(event.target)},
                                {"target_name", event.targetName},
                                {"ability", event.ability},
                                {"name", event.name},
                                {"detail", event.detail},
                                {"effect", event.effect},
                                {"table", event.table},
                                {"index", event.index},
                                {"amount", event.amount},
                                {"most", event.most},
                                {"position", toGodot(event.position)},
                                {"normal", toGodot(event.normal, 1)},
                                {"velocity", toGodot(event.velocity)},
                                {"canceled", has(STIRRUP_IS_CANCELED)},
                                {"guarded", has(STIRRUP_IS_GUARDED)},
                                {"headshot", has(STIRRUP_IS_HEADSHOT)},
                                {"melee", has(STIRRUP_IS_MELEE)},
                                {"active", has(STIRRUP_IS_ACTIVE)}});
}

/// Gives its events.
Variant tick(Runtime& self, Arguments given) {
    runtime::World& world = self.world(given[0]);
    const StirrupSummary summary = world.tick();
    Variant events = Variant::make(GDEXTENSION_VARIANT_TYPE_ARRAY);
    events.call("resize", {summary.events});
    for (int32_t index = 0; index < summary.events; ++index)
        events.setItem(index, eventOf(world.event(index)));
    return events;
}

/// Four numbers for each of a kind: its feet and its turn.
Variant places(Runtime& self, Arguments given) {
    const runtime::World& world = self.world(given[0]);
    const StirrupSummary summary = world.summary();
    const std::array counts{0, 0, summary.players, summary.dummies, summary.horses, summary.drops};
    const auto kind = static_cast<int32_t>(given[1].whole());
    Variant numbers = Variant::make(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY);
    numbers.call("resize", {4 * counts.at(kind)});
    std::int64_t place = 0;
    for (int32_t index = 0; index < counts.at(kind); ++index) {
        const StirrupMovement body = world.actor({kind, index}).movement;
        for (const double number :
             {body.feet.y / 100, body.feet.z / 100, -body.feet.x / 100, body.facing * radiansPerYaw})
            numbers.setItem(place++, number);
    }
    return numbers;
}

Variant actor(Runtime& self, Arguments given) {
    const StirrupActor one = self.world(given[0]).actor(targetOf(given[1]));
    return Variant::dictionary({{"velocity", toGodot(one.movement.velocity)},
                                {"mode", one.movement.mode},
                                {"crouched", one.movement.isCrouched != 0},
                                {"health", one.health},
                                {"present", one.isPresent != 0},
                                {"montage", one.montage.montage},
                                {"section", one.montage.section},
                                {"weight", one.montage.weight},
                                {"mirrored", one.manner.isMirrored != 0},
                                {"clip", one.clip},
                                {"clip_time", one.clipTime},
                                {"motion", one.motion},
                                {"motion_clip", one.motionClip}});
}

Variant view(Runtime& self, Arguments given) {
    const StirrupView seen = self.world(given[0]).view(static_cast<int32_t>(given[1].whole()));
    return Variant::dictionary({{"position", toGodot(seen.position)},
                                {"yaw", seen.yaw * radiansPerYaw},
                                {"pitch", -seen.pitch * radiansPerYaw},
                                {"fov", seen.fieldOfView}});
}

Variant find(Runtime& self, Arguments given) {
    return pairOf(self.world(given[0]).find(idOf(given[1])));
}

/// Empty if there is no such state now.
Variant state(Runtime& self, Arguments given) {
    StirrupState value{};
    if (stirrupReadState(self.world(given[0]).handle(), targetOf(given[1]), given[2].text().c_str(), &value, nullptr) !=
        STIRRUP_OK)
        return Variant::dictionary({});
    return Variant::dictionary({{"number", value.number}, {"text", value.text}, {"vector", toGodot(value.vector)}});
}

Variant setState(Runtime& self, Arguments given) {
    const bool isVector = given[3].type() == GDEXTENSION_VARIANT_TYPE_VECTOR3;
    self.world(given[0]).setState(targetOf(given[1]), given[2].text().c_str(),
                                  {given[3].number(), "", isVector ? fromGodot(given[3]) : StirrupVector{}});
    return {};
}

Variant moveBox(Runtime& self, Arguments given) {
    self.world(given[0]).moveBox(idOf(given[1]), fromGodot(given[2]));
    return {};
}

Variant teleport(Runtime& self, Arguments given) {
    self.world(given[0]).teleport(targetOf(given[1]), fromGodot(given[2]), given[3].number() / radiansPerYaw);
    return {};
}

Variant dealDamage(Runtime& self, Arguments given) {
    self.world(given[0]).dealDamage(
        targetOf(given[1]), {given[2].number(), {}, fromGodot(given[3]), fromGodot(given[4]), 0, idOf(given[5])});
    return {};
}

Variant setTag(Runtime& self, Arguments given) {
    self.world(given[0]).setTag(targetOf(given[1]), idOf(given[2]), given[3].whole() != 0);
    return {};
}

Variant hasTag(Runtime& self, Arguments given) {
    return self.world(given[0]).hasTag(targetOf(given[1]), idOf(given[2]));
}

Variant setConditions(Runtime& self, Arguments given) {
    self.world(given[0]).setConditions(targetOf(given[1]), conditionsOf(given[2]));
    return {};
}

Variant save(Runtime& self, Arguments given) {
    return Variant::ofBytes(self.world(given[0]).save());
}

Variant restore(Runtime& self, Arguments given) {
    self.world(given[0]).restore(given[1].bytes());
    return true;
}

Variant trace(Runtime& self, Arguments given) {
    return self.world(given[0]).trace();
}

constexpr auto nothing = GDEXTENSION_VARIANT_TYPE_NIL;
constexpr auto fields = GDEXTENSION_VARIANT_TYPE_DICTIONARY;

constexpr auto methods = std::to_array<Method>({
    {"add_scene", 2, GDEXTENSION_VARIANT_TYPE_INT, addScene},
    {"set_ground", 8, GDEXTENSION_VARIANT_TYPE_INT, setGround},
    {"add_player", 2, GDEXTENSION_VARIANT_TYPE_VECTOR2I, addPlayer},
    {"remove_player", 2, nothing, removePlayer},
    {"tick", 1, GDEXTENSION_VARIANT_TYPE_ARRAY, tick},
    {"places", 2, GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY, places},
    {"actor", 2, fields, actor},
    {"view", 2, fields, view},
    {"find", 2, GDEXTENSION_VARIANT_TYPE_VECTOR2I, find},
    {"state", 3, fields, state},
    {"set_state", 4, nothing, setState},
    {"move_box", 3, nothing, moveBox},
    {"teleport", 4, nothing, teleport},
    {"deal_damage", 6, nothing, dealDamage},
    {"set_tag", 4, nothing, setTag},
    {"has_tag", 3, GDEXTENSION_VARIANT_TYPE_BOOL, hasTag},
    {"set_conditions", 3, nothing, setConditions},
    {"save", 1, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, save},
    {"restore", 2, GDEXTENSION_VARIANT_TYPE_BOOL, restore},
    {"trace", 1, GDEXTENSION_VARIANT_TYPE_STRING, trace},
});

} // namespace

std::span<const Method> worldMethods() {
    return methods;
}

} // namespace stirrup::godot
