// Owning handles and exceptions over stirrup.h, which documents each call. It needs C++17.
#pragma once

#include <stirrup/stirrup.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace stirrup::runtime {

struct Error : std::runtime_error {
    explicit Error(const StirrupError& error) : std::runtime_error(error.message), result(error.result) {}
    StirrupResult result;
};

/// A name, or its constant from stirrup_ids.h.
struct Id {
    Id() = default;
    Id(StirrupId id) : value(id) {}
    Id(int id) : value(static_cast<StirrupId>(id)) {}
    Id(const char* name) : value(stirrupId(name)) {}
    Id(const std::string& name) : Id(name.c_str()) {}
    operator StirrupId() const { return value; }

    StirrupId value = 0;
};

namespace detail {

template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    StirrupError error;
    if (function(arguments..., &error) != STIRRUP_OK)
        throw Error(error);
}

template <class Result, class Function, class... Arguments>
Result get(Function function, Arguments... arguments) {
    Result result{};
    call(function, arguments..., &result);
    return result;
}

template <class Type>
class Owner {
public:
    Type* handle() const { return handle_.get(); }

protected:
    Owner(Type* made, void (*release)(Type*)) : handle_(made, release) {}

private:
    std::unique_ptr<Type, void (*)(Type*)> handle_;
};

} // namespace detail

class Bundle : public detail::Owner<StirrupBundle> {
public:
    static Bundle load(const std::string& path) {
        return Bundle(detail::get<StirrupBundle*>(stirrupLoadBundle, path.c_str()));
    }
    static Bundle parse(std::string_view bytes) {
        return Bundle(detail::get<StirrupBundle*>(stirrupParseBundle, bytes.data(), bytes.size()));
    }

    std::vector<const char*> assets(const char* type) const {
        std::vector<const char*> names;
        while (const char* name =
                   detail::get<const char*>(stirrupListAsset, handle(), type, static_cast<int32_t>(names.size())))
            names.push_back(name);
        return names;
    }
    StirrupValue field(Id asset, const char* pointer) const {
        return detail::get<StirrupValue>(stirrupReadField, handle(), asset, pointer);
    }
    /// `conditions` is an array or a vector of StirrupCondition.
    template <class Conditions>
    StirrupRow lookUp(Id table, const Conditions& conditions) const {
        return detail::get<StirrupRow>(stirrupLookUp, handle(), table, std::data(conditions), std::size(conditions));
    }
    template <class Conditions>
    StirrupManner lookUpManner(Id table, const Conditions& conditions) const {
        return detail::get<StirrupManner>(stirrupLookUpManner, handle(), table, std::data(conditions),
                                          std::size(conditions));
    }
    std::vector<const char*> drawLoot(Id airDrop, int64_t seed, size_t count) const {
        std::vector<const char*> kinds(count);
        detail::call(stirrupDrawLoot, handle(), airDrop, seed, kinds.data(), count);
        return kinds;
    }
    std::vector<StirrupVector> drawLaunches(Id airDrop, int64_t seed, size_t count) const {
        std::vector<StirrupVector> velocities(count);
        detail::call(stirrupDrawLaunches, handle(), airDrop, seed, velocities.data(), count);
        return velocities;
    }

private:
    explicit Bundle(StirrupBundle* made) : Owner(made, stirrupFreeBundle) {}
};

class Player : public detail::Owner<StirrupPlayer> {
public:
    explicit Player(const Bundle& bundle)
        : Owner(detail::get<StirrupPlayer*>(stirrupCreatePlayer, bundle.handle()), stirrupFreePlayer) {}
    /// Takes a handle over.
    explicit Player(StirrupPlayer* made) : Owner(made, stirrupFreePlayer) {}

    void swapBundle(const Bundle& bundle) { detail::call(stirrupSwapPlayerBundle, handle(), bundle.handle()); }
    void addContext(Id context, int32_t priority = 0, bool ignoreHeldKeys = true) {
        detail::call(stirrupAddContext, handle(), context, priority, ignoreHeldKeys);
    }
    void removeContext(Id context, bool ignoreHeldKeys = true) {
        detail::call(stirrupRemoveContext, handle(), context, ignoreHeldKeys);
    }
    void mapKey(Id context, Id action, Id key) { detail::call(stirrupMapKey, handle(), context, action, key); }
    void unmapKey(Id context, Id action, Id key) { detail::call(stirrupUnmapKey, handle(), context, action, key); }
    void rebind(Id rebindName, int32_t slot, Id key) { detail::call(stirrupRebind, handle(), rebindName, slot, key); }
    void useRebinds(Id rebinds) { detail::call(stirrupUseRebinds, handle(), rebinds); }
    void setOption(Id action, int32_t device, const StirrupOption& option) {
        detail::call(stirrupSetOption, handle(), action, device, &option);
    }
    void clearOption(Id action, int32_t device) { detail::call(stirrupSetOption, handle(), action, device, nullptr); }
    void setKey(Id key, double x, double y = 0) { detail::call(stirrupSetKey, handle(), key, x, y); }
    void feedAction(Id action, StirrupVector value) { detail::call(stirrupFeedAction, handle(), action, value); }
    void setView(double yaw, double pitch, double fieldOfView = 90) {
        detail::call(stirrupSetView, handle(), yaw, pitch, fieldOfView);
    }
    StirrupCommands tick(double dt, bool isPaused = false) {
        return detail::get<StirrupCommands>(stirrupTick, handle(), dt, isPaused);
    }
    StirrupCue cue() const { return detail::get<StirrupCue>(stirrupReadCue, handle()); }
    const char* equip() const { return detail::get<const char*>(stirrupReadEquip, handle()); }
    StirrupAction action(Id name) const { return detail::get<StirrupAction>(stirrupReadAction, handle(), name); }
};

class Scene : public detail::Owner<StirrupScene> {
public:
    Scene(const StirrupVector* corners, size_t triangles)
        : Owner(detail::get<StirrupScene*>(stirrupCreateScene, corners, triangles), stirrupFreeScene) {}
    Scene(const StirrupVector* corners, const char* const* surfaces, size_t triangles)
        : Owner(detail::get<StirrupScene*>(stirrupCreateTaggedScene, corners, surfaces, triangles), stirrupFreeScene) {}
};

class Character : public detail::Owner<StirrupCharacter> {
public:
    explicit Character(const Bundle& bundle, Id asset = {})
        : Owner(detail::get<StirrupCharacter*>(stirrupCreateCharacter, bundle.handle(), asset), stirrupFreeCharacter) {}

    void swapBundle(const Bundle& bundle) { detail::call(stirrupSwapCharacterBundle, handle(), bundle.handle()); }
    void swapScene(const Scene& scene) { detail::call(stirrupSwapCharacterScene, handle(), scene.handle()); }
    void place(const Scene& scene, StirrupVector feet, double facing = 0) {
        detail::call(stirrupPlaceCharacter, handle(), scene.handle(), feet, facing);
    }
    StirrupMovement step(const StirrupCommands& commands, double dt) {
        return detail::get<StirrupMovement>(stirrupStepCharacter, handle(), &commands, dt);
    }
    StirrupMontage montage() const { return detail::get<StirrupMontage>(stirrupReadMontage, handle()); }
    StirrupManner manner() const { return detail::get<StirrupManner>(stirrupReadManner, handle()); }
};

} // namespace stirrup::runtime
