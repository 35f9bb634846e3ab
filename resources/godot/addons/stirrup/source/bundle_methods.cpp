// StirrupRuntime's methods on the bundle and on players' input.
#include "runtime.h"

namespace stirrup::godot {

const runtime::Bundle& Runtime::loaded() const {
    if (!bundle)
        throw std::runtime_error("no export is loaded.");
    return *bundle;
}

runtime::World& Runtime::world(const Variant& number) {
    const auto found = worlds.find(number.whole());
    if (found == worlds.end())
        throw std::runtime_error("the world is not running. It starts with the first physics frame.");
    return found->second;
}

runtime::Player& Runtime::player(const Variant& number) {
    const auto found = players.find(number.whole());
    if (found == players.end())
        throw std::runtime_error("this node is not playing. It starts with its first physics frame.");
    return found->second.player;
}

Variant toGodot(const StirrupVector& vector, double scale) {
    return Variant::make(GDEXTENSION_VARIANT_TYPE_VECTOR3, {vector.y * scale, vector.z * scale, -vector.x * scale});
}

StirrupVector fromGodot(const Variant& vector, double scale) {
    return {-vector[2].number() * scale, vector[0].number() * scale, vector[1].number() * scale};
}

runtime::Id idOf(const Variant& name) {
    const std::string text = name.text();
    return text.empty() ? runtime::Id() : runtime::Id(text);
}

std::vector<StirrupCondition> conditionsOf(const Variant& dictionary) {
    const Variant names = dictionary.call("keys");
    const Variant values = dictionary.call("values");
    std::vector<StirrupCondition> conditions(names.size());
    for (std::int64_t index = 0; StirrupCondition & condition : conditions) {
        condition = {idOf(names[index]), idOf(values[index]), values[index].number()};
        ++index;
    }
    return conditions;
}

namespace {

/// Gives "", or why it was refused. What runs then keeps the export that it had.
Variant load(Runtime& self, Arguments given) {
    try {
        runtime::Bundle next = runtime::Bundle::parse(given[0].bytes());
        for (auto& [number, world] : self.worlds)
            world.swapBundle(next);
        for (auto& [number, seat] : self.players)
            if (seat.isAlone)
                seat.player.swapBundle(next);
        self.actions = next.assets("inputAction");
        self.bundle = std::move(next);
        return "";
    } catch (const runtime::Error& error) {
        return error.what();
    }
}

/// Null if it has no such value.
Variant field(Runtime& self, Arguments given) {
    StirrupValue value{};
    if (stirrupReadField(self.loaded().handle(), idOf(given[0]), given[1].text().c_str(), &value, nullptr) !=
        STIRRUP_OK)
        return {};
    return *value.text != '\0' ? Variant(value.text) : Variant(value.number);
}

Variant lookUp(Runtime& self, Arguments given) {
    const std::vector<StirrupCondition> conditions = conditionsOf(given[1]);
    const StirrupRow row = self.loaded().lookUp(idOf(given[0]), conditions);
    const StirrupManner manner = self.loaded().lookUpManner(idOf(given[0]), conditions);
    if (row.index == STIRRUP_NO_ROW)
        return Variant::dictionary({});
    return Variant::dictionary({{"index", row.index},
                                {"name", row.name},
                                {"montage", row.montage},
                                {"section", row.section},
                                {"transition_time", row.transitionTime},
                                {"control_return_time", row.controlReturnTime},
                                {"mirrored", manner.isMirrored != 0},
                                {"play_rate", manner.playRate}});
}

Variant addLonePlayer(Runtime& self, Arguments) {
    self.players.emplace(++self.latestNumber, Runtime::Seat{runtime::Player(self.loaded()), true});
    return self.latestNumber;
}

Variant release(Runtime& self, Arguments given) {
    self.players.erase(given[0].whole());
    self.worlds.erase(given[0].whole());
    self.scenes.erase(given[0].whole());
    return {};
}

Variant setKey(Runtime& self, Arguments given) {
    self.player(given[0]).setKey(idOf(given[1]), given[2].number(), given[3].number());
    return {};
}

Variant setContext(Runtime& self, Arguments given) {
    if (given[3].whole() != 0)
        self.player(given[0]).addContext(idOf(given[1]), static_cast<int32_t>(given[2].whole()));
    else
        self.player(given[0]).removeContext(idOf(given[1]));
    return {};
}

Variant rebind(Runtime& self, Arguments given) {
    self.player(given[0]).rebind(idOf(given[1]), static_cast<int32_t>(given[2].whole()), idOf(given[3]));
    return {};
}

Variant give(Runtime& self, Arguments given) {
    runtime::giveCommand(self.player(given[0]), idOf(given[1]), {}, idOf(given[2]), idOf(given[3]));
    return {};
}

Variant move(Runtime& self, Arguments given) {
    static const runtime::Id command("moveWorld");
    runtime::giveCommand(self.player(given[0]), command, fromGodot(given[1], 1));
    return {};
}

Variant tickLonePlayer(Runtime& self, Arguments given) {
    self.player(given[0]).tick(given[1].number(), given[2].whole() != 0);
    return {};
}

/// An action's value has no axes of a world, so it stays as it is.
Variant valueOf(const StirrupAction& action) {
    return Variant::make(GDEXTENSION_VARIANT_TYPE_VECTOR3, {action.value.x, action.value.y, action.value.z});
}

Variant action(Runtime& self, Arguments given) {
    const StirrupAction state = self.player(given[0]).action(idOf(given[1]));
    return Variant::dictionary({{"state", state.state},
                                {"events", static_cast<int32_t>(state.events)},
                                {"value", valueOf(state)},
                                {"elapsed", state.elapsedTime}});
}

Variant actionEvents(Runtime& self, Arguments given) {
    const runtime::Player& player = self.player(given[0]);
    Variant all = Variant::make(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const char* name : self.actions)
        if (const StirrupAction state = player.action(name); state.events != 0)
            all.call("push_back", {Variant::dictionary({{"action", name},
                                                        {"events", static_cast<int32_t>(state.events)},
                                                        {"value", valueOf(state)}})});
    return all;
}

constexpr auto none = GDEXTENSION_VARIANT_TYPE_NIL;

constexpr auto methods = std::to_array<Method>({
    {"load", 1, GDEXTENSION_VARIANT_TYPE_STRING, load},
    {"field", 2, none, field},
    {"look_up", 2, GDEXTENSION_VARIANT_TYPE_DICTIONARY, lookUp},
    {"add_lone_player", 0, GDEXTENSION_VARIANT_TYPE_INT, addLonePlayer},
    {"release", 1, none, release},
    {"set_key", 4, none, setKey},
    {"set_context", 4, none, setContext},
    {"rebind", 4, none, rebind},
    {"give", 4, none, give},
    {"move", 2, none, move},
    {"tick_lone_player", 3, none, tickLonePlayer},
    {"action", 2, GDEXTENSION_VARIANT_TYPE_DICTIONARY, action},
    {"action_events", 1, GDEXTENSION_VARIANT_TYPE_ARRAY, actionEvents},
});

} // namespace

std::span<const Method> bundleMethods() {
    return methods;
}

} // namespace stirrup::godot
