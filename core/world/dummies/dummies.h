#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/abilities/ability_state.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

struct DummyObject : LevelObjectBase {
    static constexpr std::string_view typeName = "dummy";
    static constexpr std::string_view help = "A character to fight. It can patrol, shoot back and use abilities";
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
    std::vector<AssetRef> abilities;
    AssetRef repeat;
    double repeatInterval = 2;
    double chaseRange = 0;
    double fightDistance = 140;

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
        placeField("patrol", &DummyObject::patrol, "Points to walk to in turn and then back, each from its position"),
        field("abilities", &DummyObject::abilities, listedAbilitiesHelp).refersTo("ability"),
        field("repeat", &DummyObject::repeat, "An ability that it asks for again and again, such as an attack to parry")
            .refersTo("ability"),
        field("repeatInterval", &DummyObject::repeatInterval,
              "How long it waits before the first, and from one to the next")
            .seconds()
            .between(0.01, 3600),
        field("chaseRange", &DummyObject::chaseRange,
              "It walks up to an enemy player this near, and repeats only once it is there. With 0 it stays")
            .centimetres()
            .between(0, 100'000),
        field("fightDistance", &DummyObject::fightDistance, "How near it comes").centimetres().between(0, 100'000));
};

struct Dummy : Performer {
    size_t nextPoint = 0; ///< Of its patrol.
    double sinceRepeat = 0;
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

} // namespace stirrup
