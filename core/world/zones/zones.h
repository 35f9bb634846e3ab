// Effect zones. They do no work between the times at which their timers are due.
#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/weapon.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

struct EffectZoneObject : LevelObjectBase {
    static constexpr std::string_view typeName = "effectZone";
    static constexpr std::string_view help = "A sphere in which an effect plays at the player, such as falling ash";

    AssetRef effect;
    Vec3 position{};
    double radius = 500;
    double checkInterval = 1;
    double duration = 2;

    static constexpr auto fields = FieldList{
        objectNameField,
        field("effect", &EffectZoneObject::effect, "What plays").refersTo("effect"),
        placeField("position", &EffectZoneObject::position, "Its middle"),
        sizeField("radius", &EffectZoneObject::radius, "How near to that the player's feet must be"),
        field("checkInterval", &EffectZoneObject::checkInterval, "How often it looks for the player")
            .seconds()
            .atLeast(shortestInterval),
        field("duration", &EffectZoneObject::duration, "How often the effect plays again")
            .seconds()
            .atLeast(shortestInterval),
        objectLabelField,
    };
};

/// The effect zones that share a timer, since they share an interval.
struct ZoneGroup {
    struct Sphere {
        Vec3 center;
        double radius;
        int zone;
    };

    double checkInterval;
    std::vector<Sphere> spheres; ///< In the order of their zones.
};

struct ZoneTimer {
    double due;
    int group;
};

struct PlayingZone {
    int zone;
    int player;
    double due; ///< When its effect plays next.
};

struct Zones {
    using Object = EffectZoneObject;

    struct InStage {
        std::vector<EffectZoneObject> zones;
        std::vector<ZoneGroup> zoneGroups;
    };
    struct InWorld {
        std::vector<ZoneTimer> zoneTimers; ///< A heap, soonest first.
        std::vector<PlayingZone> playingZones;
    };

    static const System system;
};

OrientedBox addToStage(Stage& stage, const EffectZoneObject& object, int index);

} // namespace stirrup
