// An owning handle and exceptions over world.h, which documents each call. It needs C++17.
#pragma once

#include <stirrup/stirrup.hpp>
#include <stirrup/world.h>

namespace stirrup::runtime {

inline StirrupTarget playerAt(int32_t index) {
    return {STIRRUP_PLAYER, index};
}

inline void giveCommand(Player& player, Id command, StirrupVector value = {}, Id asset = {}, Id section = {}) {
    detail::call(stirrupGiveCommand, player.handle(), command, asset, section, value);
}

inline StirrupSection sectionOf(const Bundle& bundle, Id montage, Id section = {}) {
    return detail::get<StirrupSection>(stirrupReadSection, bundle.handle(), montage, section);
}
inline StirrupWindow windowOf(const Bundle& bundle, Id montage, Id section, int32_t index) {
    return detail::get<StirrupWindow>(stirrupReadWindow, bundle.handle(), montage, section, index);
}
inline StirrupRootMotion rootMotionOf(const Bundle& bundle, Id montage, Id section, double from, double to) {
    return detail::get<StirrupRootMotion>(stirrupReadRootMotion, bundle.handle(), montage, section, from, to);
}

class World : public detail::Owner<StirrupWorld> {
public:
    explicit World(const Bundle& bundle, const StirrupGround& ground = {}, int32_t tickRate = 60, int64_t seed = 1,
                   Id character = {})
        : Owner(detail::get<StirrupWorld*>(stirrupCreateWorld, bundle.handle(), &ground, character, tickRate, seed),
                stirrupFreeWorld) {}

    void swapBundle(const Bundle& bundle) { detail::call(stirrupSwapWorldBundle, handle(), bundle.handle()); }
    void swapGround(const StirrupGround& ground) { detail::call(stirrupSwapWorldGround, handle(), &ground); }
    int32_t addPlayer(const char* start = nullptr) { return detail::get<int32_t>(stirrupAddPlayer, handle(), start); }
    void removePlayer(int32_t index) { detail::call(stirrupRemovePlayer, handle(), index); }
    Player player(int32_t index) { return Player(detail::get<StirrupPlayer*>(stirrupOpenPlayer, handle(), index)); }

    StirrupSummary tick() { return detail::get<StirrupSummary>(stirrupTickWorld, handle()); }
    StirrupSummary summary() const { return detail::get<StirrupSummary>(stirrupReadSummary, handle()); }
    StirrupTarget find(Id name) const { return detail::get<StirrupTarget>(stirrupFindTarget, handle(), name); }
    StirrupActor actor(StirrupTarget target) const {
        return detail::get<StirrupActor>(stirrupReadActor, handle(), target);
    }
    StirrupPose pose(StirrupTarget target) const { return detail::get<StirrupPose>(stirrupReadPose, handle(), target); }
    StirrupView view(int32_t index) const { return detail::get<StirrupView>(stirrupReadView, handle(), index); }
    StirrupEvent event(int32_t index) const { return detail::get<StirrupEvent>(stirrupReadEvent, handle(), index); }
    const char* trace() { return detail::get<const char*>(stirrupTraceWorld, handle()); }

    StirrupState state(StirrupTarget target, const char* pointer) const {
        return detail::get<StirrupState>(stirrupReadState, handle(), target, pointer);
    }
    void setState(StirrupTarget target, const char* pointer, const StirrupState& value) {
        detail::call(stirrupWriteState, handle(), target, pointer, &value);
    }
    /// It lasts until the next save.
    std::string_view save() {
        const void* bytes = nullptr;
        const auto size = detail::get<size_t>(stirrupSaveWorld, handle(), &bytes);
        return {static_cast<const char*>(bytes), size};
    }
    void restore(std::string_view bytes) { detail::call(stirrupRestoreWorld, handle(), bytes.data(), bytes.size()); }

    void moveBox(Id name, StirrupVector center) { detail::call(stirrupMoveBox, handle(), name, center); }
    void teleport(StirrupTarget target, StirrupVector feet, double facing = 0) {
        detail::call(stirrupTeleport, handle(), target, feet, facing);
    }
    void dealDamage(StirrupTarget target, const StirrupDamage& damage) {
        detail::call(stirrupDealDamage, handle(), target, &damage);
    }
    void setTag(StirrupTarget target, Id tag, bool isGranted) {
        detail::call(stirrupSetTag, handle(), target, tag, isGranted);
    }
    bool hasTag(StirrupTarget target, Id tag) const {
        return detail::get<int32_t>(stirrupHasTag, handle(), target, tag) != 0;
    }
    /// `conditions` is an array or a vector of StirrupCondition.
    template <class Conditions>
    void setConditions(StirrupTarget target, const Conditions& conditions) {
        detail::call(stirrupSetConditions, handle(), target, std::data(conditions), std::size(conditions));
    }
    void setBody(StirrupTarget target, const StirrupMovement& body) {
        detail::call(stirrupSetBody, handle(), target, &body);
    }
    void releaseBody(StirrupTarget target) { detail::call(stirrupSetBody, handle(), target, nullptr); }
    StirrupWish wish(StirrupTarget target) const { return detail::get<StirrupWish>(stirrupReadWish, handle(), target); }
};

} // namespace stirrup::runtime
