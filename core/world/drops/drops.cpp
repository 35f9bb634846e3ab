#include "core/world/drops/drops.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/purse.h"
#include "core/world/crowd.h"
#include "core/world/drops/drop_state.h"
#include "core/world/level/match_objects.h"
#include "core/world/shots/shots.h"
#include "core/world/systems.h"
#include <set>
#include <utility>

namespace stirrup {

namespace {

constexpr const char* calledPrefix = "Called";

/// Crates that have come, gone or changed. Whatever stood on one or in its way has to look again. Any number of changes
/// share one rebuilding of `world.props`.
class CrateChanges {
public:
    CrateChanges(World& world, const Definitions& definitions) : world_(world), definitions_(definitions) {}

    /// `boxesScene` is the one that the boxes came to rest in.
    void noteAll(const Scene& boxesScene) {
        for (Drop& drop : world_.drops)
            wakeBoxes(drop, boxesScene, world_.time());
        isPending_ = true;
    }

    void note(const Drop& changed) {
        const Rules& rules = *definitions_.rules;
        // Only a crate that has just exploded adds to them.
        if (!std::exchange(hasFoundBoxes_, true) || !changed.boxes.empty())
            findBoxes();
        for (Drop* drop : withBoxes_) {
            const double reach = length(rules.airDropAt(changed.asset).size) + rules.airDropAt(drop->asset).boxRadius;
            if (drop->reach.overlaps(Bounds::around(changed.position, Vec3(reach))))
                wakeBoxes(*drop, definitions_.stage->scene, world_.time());
        }
        isPending_ = true;
    }

    /// Before anything moves.
    void apply() {
        if (!std::exchange(isPending_, false))
            return;
        gatherProps(world_, definitions_);
        disturbAll(world_);
    }

private:
    void findBoxes() {
        withBoxes_.clear();
        for (Drop& drop : world_.drops)
            if (!drop.boxes.empty())
                withBoxes_.push_back(&drop);
    }

    World& world_;
    const Definitions& definitions_;
    std::vector<Drop*> withBoxes_;
    bool hasFoundBoxes_ = false;
    bool isPending_ = false;
};

void rebuildProps(World& world, const Definitions& definitions, const Scene& boxesScene) {
    CrateChanges changes(world, definitions);
    changes.noteAll(boxesScene);
    changes.apply();
}

void rebuildPropsAround(const Drop& changed, World& world, const Definitions& definitions) {
    CrateChanges changes(world, definitions);
    changes.note(changed);
    changes.apply();
}

void report(World& world, EventType type, int drop, int player = -1) {
    world.events.push_back(
        {.type = type, .player = player, .target = {Target::Kind::drop, drop}, .position = world.drops[drop].position});
}

void blowUp(World& world, int index, const Definitions& definitions) {
    Drop& drop = world.drops[index];
    const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
    explode(drop, asset, world.seed);
    report(world, EventType::explosion, index);
    if (asset.destroyEffect.index >= 0) {
        report(world, EventType::effect, index);
        world.events.back().effect = asset.destroyEffect.index;
        world.events.back().position.z += asset.size.z / 2;
    }
}

void obeyOrder(World& world, int index, const Definitions& definitions, CrateChanges& changes) {
    Drop& drop = world.drops[index];
    const DropOrder order = std::exchange(drop.order, DropOrder::none);
    if (order != DropOrder::destroy || drop.state != DropState::active)
        release(drop, definitions.rules->airDropAt(drop.asset));
    if (order != DropOrder::drop && drop.state == DropState::falling)
        settle(drop, *definitions.stage);
    if (order == DropOrder::destroy && drop.state == DropState::active) {
        blowUp(world, index, definitions);
        changes.note(drop);
    } else {
        changes.noteAll(definitions.stage->scene);
    }
}

void giveSupply(Player& player, const Supply& supply, const Definitions& definitions) {
    const double maxHealth = definitions.character->maxHealth;
    const bool addsHealth = sameName(supply.attribute.name, healthAttribute);
    player.health = std::min(player.health + supply.health + (addsHealth ? supply.amount : 0), maxHealth);
    if (supply.weapon.index >= 0)
        player.arsenal(*definitions.rules).give(supply.weapon.index, supply.ammo);
    else
        addAmmo(player.weapon, definitions.weaponIn(player.weapon), supply.ammo);
    const AbilityBook* book = definitions.rules->book.get();
    if (const int attribute = book ? indexOfName(book->attributes, supply.attribute.name, &Attribute::name) : -1;
        attribute >= 0)
        Purse{player, *book, maxHealth}.add(book->attributes[attribute].name, supply.amount);
}

/// The next that no object of the level has.
std::string nameNextCalledDrop(World& world, const Level& level) {
    std::set<std::string_view> taken;
    for (const LevelObject& object : level.objects)
        if (baseOf(object).name.starts_with(calledPrefix))
            taken.insert(baseOf(object).name);
    std::string name;
    do
        name = nameOfCalledDrop(++world.dropsCalled);
    while (taken.contains(name));
    return name;
}

} // namespace

Drop dropFor(const AirDropObject& object, const Rules& rules) {
    Drop drop{object.name, object.airDrop.index, object.position, object.yaw};
    release(drop, rules.airDropAt(drop.asset));
    return drop;
}

bool settle(Drop& drop, const Stage& stage) {
    const double height = drop.position.z;
    const bool hasLanded = descend(drop, 4 * farthest, stage.scene, stage.killHeight);
    drop.position.z = hasLanded ? drop.position.z : height;
    return hasLanded;
}

std::string nameOfCalledDrop(long long number) {
    return calledPrefix + std::to_string(number);
}

long long calledNumberOf(const Drop& drop) {
    const size_t digits = std::min(drop.name.find_first_of("0123456789"), drop.name.size());
    return static_cast<long long>(std::min(parseNumber(drop.name.substr(digits)).value_or(0), largestNumber));
}

Drop& callDrop(World& world, int index, int asset, const Definitions& definitions) {
    const auto firstCalled = world.drops.begin() + std::ssize(definitions.stage->drops);
    if (world.drops.end() - firstCalled >= mostCalledDrops) {
        const bool wasSolid = firstCalled->state != DropState::falling;
        const auto gone = static_cast<int>(firstCalled - world.drops.begin());
        world.drops.erase(firstCalled);
        // This tick's events know drops by their places.
        for (Event& event : world.events)
            if (event.target.kind == Target::Kind::drop && event.target.index >= gone)
                event.target = event.target.index == gone
                                   ? Target{}
                                   : Target{Target::Kind::drop, event.target.index - 1, event.target.slot};
        if (wasSolid)
            rebuildProps(world, definitions, definitions.stage->scene);
    }
    const Player& player = world.players[index];
    AirDropObject object{{nameNextCalledDrop(world, *definitions.stage->level), player.commands.yaw}};
    object.airDrop.index = asset;
    object.position = player.character.position +
                      math::viewDirection(player.commands.yaw, 0) * definitions.rules->airDropAt(asset).callDistance;
    world.drops.push_back(dropFor(object, *definitions.rules));
    report(world, EventType::airDropCalled, static_cast<int>(world.drops.size()) - 1, index);
    return world.drops.back();
}

void destroyDrop(World& world, int index, const Definitions& definitions) {
    blowUp(world, index, definitions);
    rebuildPropsAround(world.drops[index], world, definitions);
}

std::optional<std::pair<Target, double>> boxInReach(const World& world, int player, const Definitions& definitions) {
    const Capsule body = capsuleOf(world.players[player].character, *definitions.character);
    std::optional<std::pair<Target, double>> nearest;
    for (int index = 0; index < std::ssize(world.drops); ++index) {
        const Drop& drop = world.drops[index];
        const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
        const auto consider = [&](const Vec3& point, int slot) {
            const Vec3 way = point - body.center;
            const Vec3 beside{way.x, way.y, std::max(0.0, std::abs(way.z) - body.halfAxis - body.radius)};
            const double farthestAllowed =
                nearest ? std::min(nearest->second, asset.pickupDistance) : asset.pickupDistance;
            if (lengthSquared(beside) <= farthestAllowed * farthestAllowed &&
                !definitions.stage->scene.castRay(body.center, way * 0.99, world.time()))
                nearest = {{Target::Kind::drop, index, slot}, length(beside)};
        };
        if (drop.state == DropState::active && carriedBy(drop, asset) > 0) {
            const OrientedBox extent = extentOf(drop, asset);
            consider(extent.toWorld(glm::clamp(extent.toLocal(body.center), extent.local.min, extent.local.max)),
                     carriedBy(drop, asset) - 1);
        } else if (drop.reach.overlaps(
                       Bounds::around(body.center, Vec3(asset.pickupDistance + body.halfAxis + body.radius)))) {
            const double time = world.time();
            for (const SupplyBox& box : drop.boxes)
                if (box.phase == SupplyBox::Phase::resting &&
                    (box.mover >= 0 || std::abs(box.position.x - body.center.x) <= asset.pickupDistance))
                    consider(centerOf(box, definitions.stage->scene, time), box.slot);
        }
    }
    return nearest;
}

Supply supplyIn(const Target& box, const World& world, const Rules& rules) {
    const Drop& drop = world.drops[box.index];
    const AirDrop& asset = rules.airDropAt(drop.asset);
    return asset.supplyOf(asset.kindIn(box.slot, world.seed, drop.lot));
}

void takeBox(World& world, int index, const Target& box, const Definitions& definitions) {
    Player& player = world.players[index];
    Drop& drop = world.drops[box.index];
    const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
    giveSupply(player, supplyIn(box, world, *definitions.rules), definitions);
    world.events.push_back(
        {.type = EventType::pickup, .player = index, .target = box, .position = player.character.position});
    if (drop.state == DropState::destroyed) {
        std::erase_if(drop.boxes, [&](const SupplyBox& one) { return one.slot == box.slot; });
    } else if (++drop.taken >= asset.boxCount()) {
        drop.state = DropState::emptied;
        rebuildPropsAround(drop, world, definitions);
    }
}

OrientedBox addToStage(Stage& stage, const AirDropObject& object, int) {
    stage.drops.push_back(object);
    return {object.position, math::Yaw(object.yaw), Bounds::around(worldUp * 100.0, Vec3(100))};
}

namespace {

void placeDrops(World& world, const Definitions& definitions) {
    for (const AirDropObject& object : definitions.stage->drops)
        world.drops.push_back(dropFor(object, *definitions.rules));
}

void stepDrops(World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    CrateChanges changes(world, definitions);
    for (int index = 0; index < std::ssize(world.drops); ++index) {
        Drop& drop = world.drops[index];
        if (drop.order != DropOrder::none)
            obeyOrder(world, index, definitions, changes);
        if (drop.state == DropState::falling &&
            descend(drop, definitions.rules->airDropAt(drop.asset).descentSpeed * world.dt(), stage.scene,
                    stage.killHeight)) {
            report(world, EventType::airDropLanded, index);
            changes.note(drop);
        }
        if (drop.flying > 0) {
            changes.apply();
            stepBoxes(drop, definitions.rules->airDropAt(drop.asset), placeIn(world, definitions), stage.killHeight,
                      world.dt());
        }
    }
    changes.apply();
}

void adoptDrops(World& world, const Definitions& old, const Definitions& now) {
    if (old.stage == now.stage && old.rules == now.rules)
        return;
    const std::vector<int> assets = matchByName(old.rules->airDrops, now.rules->airDrops);
    const std::vector<AirDropObject>& objects = now.stage->drops;
    const std::vector<int> sources = sourcesOf(matchObjects(*old.stage, *now.stage, &Stage::drops), objects.size());
    const auto isSame = [](const Named<AirDrop>& a, const Named<AirDrop>& b) { return a.asset == b.asset; };
    if ((world.drops.empty() && objects.empty()) ||
        (old.stage == now.stage && std::ranges::equal(old.rules->airDrops, now.rules->airDrops, isSame)))
        return;
    std::vector<Drop> before = std::exchange(world.drops, {});
    const auto keep = [&](Drop& drop) {
        const AirDrop& was = old.rules->airDropAt(drop.asset);
        const AirDrop& asset = now.rules->airDropAt(drop.asset = follow(assets, drop.asset));
        drop.health *= asset.health / was.health;
        if (drop.state == DropState::falling)
            drop.position.z = std::min(drop.position.z, drop.spot.z + asset.dropHeight);
        if (drop.state == DropState::active && drop.taken > 0 && carriedBy(drop, asset) == 0)
            drop.state = DropState::emptied;
        // The ground under it may have moved, or gone. With none, it waits where it is for an undo.
        if (old.stage != now.stage) {
            Drop probe{.position = drop.spot + worldUp * std::max(asset.dropHeight, asset.size.z)};
            if (settle(probe, *now.stage))
                drop.position.z =
                    drop.state == DropState::falling ? std::max(drop.position.z, probe.position.z) : probe.position.z;
        }
        world.drops.push_back(std::move(drop));
    };
    for (size_t index = 0; index < objects.size(); ++index) {
        const AirDropObject& object = objects[index];
        Drop* was = sources[index] >= 0 ? &before[sources[index]] : nullptr;
        if (was && was->spot == object.position && was->yaw == object.yaw &&
            follow(assets, was->asset) == object.airDrop.index) {
            was->name = object.name;
            keep(*was);
            continue;
        }
        // One that is being dragged stays on the ground.
        world.drops.push_back(dropFor(object, *now.rules));
        if (was && was->state != DropState::falling)
            settle(world.drops.back(), *now.stage);
    }
    for (Drop& called : std::span(before).subspan(old.stage->drops.size()))
        if (old.stage->isSameLevelAs(*now.stage))
            keep(called);
    for (Drop& drop : world.drops)
        wakeBoxes(drop, old.stage->scene, world.time());
    disturbAll(world);
}

/// What flies goes on flying.
void guessDrops(World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    for (Drop& drop : world.drops) {
        const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
        if (drop.state == DropState::falling &&
            descend(drop, asset.descentSpeed * world.dt(), stage.scene, stage.killHeight))
            drop.state = DropState::falling; // Landing is the server's to say.
        if (drop.flying > 0)
            stepBoxes(drop, asset, placeIn(world, definitions), stage.killHeight, world.dt());
    }
}

void recountAllBoxes(World& world, const Definitions& definitions) {
    for (Drop& drop : world.drops)
        recountBoxes(drop, definitions.stage->scene);
}

void addCrates(std::vector<Body>& bodies, const World& world, const Definitions& definitions) {
    for (const Drop& drop : world.drops)
        if (drop.state != DropState::falling)
            bodies.push_back(bodyOf(drop, definitions.rules->airDropAt(drop.asset)));
}

} // namespace

const System Drops::system{
    .name = "drops",
    .place = placeDrops,
    .step = stepDrops,
    .guess = guessDrops,
    .adopt = adoptDrops,
    .describe = describeDrops,
    .hasOwnRecords = true,
    .rebuild = recountAllBoxes,
    .addSolids = addCrates,
};

} // namespace stirrup
