#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/actor.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

struct DummyObject : LevelObjectBase {
    static constexpr std::string_view typeName = "dummy";
    static constexpr std::string_view help = "A character to shoot at. It can patrol, and shoot back";
    static constexpr double grudgeTime = 5;

    Vec3 position{};
    double health = 100;
    int team = 1;
    double respawnTime = 5;
    bool shootsBack = false;
    bool shootsOnSight = false;
    AssetRef weapon;
    double patrolSpeed = 200;
    std::vector<Vec3> patrol;

    static constexpr auto fields = beingFields(
        placeField("position", &DummyObject::position, "Where its feet go"),
        field("health", &DummyObject::health, "The damage that kills it").above(0).step(0.5),
        field("team", &DummyObject::team, "Shots pass through teammates. Players are team 0").between(0, 1000),
        field("respawnTime", &DummyObject::respawnTime, "How long after dying it starts again").seconds().atLeast(0),
        field("shootsBack", &DummyObject::shootsBack,
              "For 5 s after it is hurt, it fires at enemy players that it can see"),
        field("shootsOnSight", &DummyObject::shootsOnSight, "It fires at them without being hurt"),
        field("weapon", &DummyObject::weapon, "Its weapon. With none, the player's")
            .refersTo("weapon")
            .whenUnset("The player's"),
        field("patrolSpeed", &DummyObject::patrolSpeed, "Its speed on patrol, up to the character's walk speed")
            .speed()
            .between(0, 10000),
        placeField("patrol", &DummyObject::patrol, "Points to walk to in turn and then back, each from its position"));
};

struct Dummy : Actor {
    size_t nextPoint = 0; ///< Of its patrol.
};

struct Dummies {
    using Object = DummyObject;

    struct InStage {
        std::vector<DummyObject> dummies;
    };
    struct InWorld {
        std::vector<Dummy> dummies; ///< In the level's order.
    };

    static const System system;
};

OrientedBox addToStage(Stage& stage, const DummyObject& object, int index);

void visitState(StateVisitor& visitor, Dummy& dummy, const Definitions& definitions);

const Weapon& weaponOf(const DummyObject& dummy, const Definitions& definitions);

} // namespace stirrup
