#include "core/world/drops/drop_state.h"

namespace stirrup {

void visitState(StateVisitor& v, Drop& drop, const Definitions& definitions) {
    v.sent({crateSlot::asset}).reference("airDrop", drop.asset, definitions.rules->airDrops);
    v.vector("spot", drop.spot);
    v.sent({crateSlot::yaw, stepsPerDegree}).number("yaw", drop.yaw);
    v.sent({crateSlot::position, stepsPerCentimetre}).vector("position", drop.position);
    v.sent({crateSlot::state}).choice("state", drop.state, {"falling", "active", "emptied", "destroyed"});
    v.sent({.slot = crateSlot::health, .isExact = true}).number("health", drop.health, 0);
    v.sent({crateSlot::taken}).count("taken", drop.taken, 0, mostSlots);
    v.count("explosions", drop.explosions);
    v.choice("order", drop.order, {"none", "drop", "land", "destroy"});
    v.sent().count("lot", drop.lot);
}

void visitState(StateVisitor& v, SupplyBox& box, const Definitions& definitions) {
    v.sent({boxSlot::position, stepsPerCentimetre}).vector("position", box.position);
    v.sent({boxSlot::velocity}).vector("velocity", box.velocity);
    v.sent({boxSlot::slot}).count("slot", box.slot, 0, mostSlots - 1);
    v.sent({boxSlot::phase}).choice("phase", box.phase, {"flying", "resting", "lost"});
    v.sent({.slot = boxSlot::mover, .zero = -1}).placeInLevel("mover", box.mover, -1);
    v.number("flightTime", box.flightTime);
    v.number("stuckTime", box.stuckTime);
    if (v.isReading() && box.mover >= std::ssize(definitions.stage->scene.bodies()))
        box.mover = -1;
}

void describeDrops(StateVisitor& v, World& world, const Definitions& definitions) {
    const auto visitDrop = [&](Drop& drop) {
        visitState(v, drop, definitions);
        v.list("boxes", drop.boxes, mostSlots, [&](SupplyBox& box) { visitState(v, box, definitions); });
    };
    v.each(Drops::system.name, definitions.stage->all<Drops>().names,
           [&](int index) { visitDrop(world.drops[index]); });
    const size_t placed = definitions.stage->drops.size();
    v.items(
        "calledDrops", world.drops.size() - placed, mostCalledDrops,
        [&](size_t count) { world.drops.resize(placed + count); },
        [&](size_t index) {
            v.text("name", world.drops[placed + index].name);
            visitDrop(world.drops[placed + index]);
        });
    v.count("dropsCalled", world.dropsCalled);
}

} // namespace stirrup
