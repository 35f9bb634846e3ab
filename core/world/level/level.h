#pragma once

#include "core/assets/fields.h"

#include "core/gameplay/weapon.h"
#include <variant>
#include <vector>

namespace stirrup {

/// Ten kilometres: farther out, doubles would be too coarse for the sweeps' tolerances.
inline constexpr double farthest = 1e6;
inline constexpr double thinnest = 0.01;

enum class WeaponTrace { block, overlap, ignore };

constexpr auto choicesOf(WeaponTrace) {
    return std::to_array<Choice>({
        {"block", "A shot stops at it"},
        {"overlap", "A shot is reported, and goes on"},
        {"ignore", "A shot goes through unnoticed"},
    });
}

/// What every level object has.
struct LevelObjectBase {
    std::string name;
    double yaw = 0;
    std::string surface;
    std::string label;
    std::string color;
    WeaponTrace weaponTrace = WeaponTrace::block;
};

template <class Owner>
constexpr auto traceField(WeaponTrace Owner::*member) {
    return field("weaponTrace", member, "What it does to a shot");
}

inline constexpr auto objectNameField =
    field("name", &LevelObjectBase::name, "What takes and traces call it").headline();
inline constexpr auto objectYawField = field("yaw", &LevelObjectBase::yaw, "Its turn from +X toward +Y").degrees();
inline constexpr auto objectLabelField =
    field("label", &LevelObjectBase::label, "A sign shown over it in the viewport").forTheTeam();

/// The common fields, around an object's own.
template <class... Own>
constexpr auto objectFields(Own... own) {
    return FieldList{
        objectNameField,
        own...,
        objectYawField,
        field("surface", &LevelObjectBase::surface, "A tag for what it is made of, such as \"stairs\""),
        objectLabelField,
        field("color", &LevelObjectBase::color, "Its colour in the viewport, as #rrggbb").color(),
    };
}

template <class... Own>
constexpr auto solidFields(Own... own) {
    return FieldList{objectFields(own...), traceField(&LevelObjectBase::weaponTrace)};
}

/// Those for an object that is no surface. Its own come last, since they may have headings.
template <class Place, class... Own>
constexpr auto beingFields(Place place, Own... own) {
    return FieldList{
        objectNameField, place, objectYawField, objectLabelField, traceField(&LevelObjectBase::weaponTrace), own...};
}

template <class Owner, class Value>
constexpr auto placeField(std::string_view name, Value Owner::*member, std::string_view help) {
    return field(name, member, help).centimetres().between(-farthest, farthest);
}

template <class Owner, class Value>
constexpr auto sizeField(std::string_view name, Value Owner::*member, std::string_view help) {
    return field(name, member, help).centimetres().between(thinnest, 2 * farthest);
}

struct BoxPath {
    Vec3 offset{};
    double speed = 200;

    static constexpr auto fields = FieldList{
        placeField("offset", &BoxPath::offset, "From where it starts to where it turns back. Zero keeps it still"),
        field("speed", &BoxPath::speed, "Its speed, both ways").speed().between(0, 10000),
    };
};

struct BoxObject : LevelObjectBase {
    static constexpr std::string_view typeName = "box";
    static constexpr std::string_view help = "A solid box: a floor, a wall or a step";

    Vec3 center{};
    Vec3 size{100, 100, 100};
    BoxPath path;

    static constexpr auto fields =
        FieldList(solidFields(placeField("center", &BoxObject::center, "Its middle"),
                              sizeField("size", &BoxObject::size, "Its full length, width and height")),
                  FieldList{field("path", &BoxObject::path, "With an offset, it is a lift or a moving platform")});
};

struct RampObject : LevelObjectBase {
    static constexpr std::string_view typeName = "ramp";
    static constexpr std::string_view help = "A solid slope that rises along its yaw";

    Vec3 position{};
    double length = 400;
    double width = 300;
    double angle = 30;

    static constexpr auto fields =
        solidFields(placeField("position", &RampObject::position, "The middle of its low edge"),
                    sizeField("length", &RampObject::length, "Its length over the ground"),
                    sizeField("width", &RampObject::width, "Its width"),
                    field("angle", &RampObject::angle, "Its slope").degrees().above(0).atMost(89.9));
};

struct StairsObject : LevelObjectBase {
    static constexpr std::string_view typeName = "stairs";
    static constexpr std::string_view help = "A solid flight of steps that rises along its yaw";

    Vec3 position{};
    int steps = 10;
    double rise = 18;
    double run = 30;
    double width = 300;

    static constexpr auto fields =
        solidFields(placeField("position", &StairsObject::position, "The middle of its low edge"),
                    field("steps", &StairsObject::steps, "How many steps").between(1, 1000),
                    sizeField("rise", &StairsObject::rise, "The height of each step"),
                    sizeField("run", &StairsObject::run, "The depth of each step"),
                    sizeField("width", &StairsObject::width, "Its width"));
};

/// A box that nothing collides with.
struct VolumeObject : LevelObjectBase {
    Vec3 center{};
    Vec3 size{400, 400, 400};
    WeaponTrace volumeTrace = WeaponTrace::ignore;

    static constexpr auto fields =
        objectFields(placeField("center", &VolumeObject::center, "Its middle"),
                     sizeField("size", &VolumeObject::size, "Its full length, width and height"),
                     traceField(&VolumeObject::volumeTrace));
};

struct WaterObject : VolumeObject {
    static constexpr std::string_view typeName = "water";
    static constexpr std::string_view help = "A box of water. A character swims while its centre is inside";
};

struct RegionObject : VolumeObject {
    static constexpr std::string_view typeName = "region";
    static constexpr std::string_view help = "A named box with no collision, to mark an area";
};

enum class MeshUnits { automatic, metres, centimetres };

constexpr auto choicesOf(MeshUnits) {
    return std::to_array<Choice>({
        {"automatic", "As the file says. An OBJ does not: it is taken as metres if it is under 300 across"},
        {"metres", "One unit is a metre"},
        {"centimetres", "One unit is a centimetre"},
    });
}

enum class UpAxis { automatic, y, z };

constexpr auto choicesOf(UpAxis) {
    return std::to_array<Choice>({
        {"automatic", "As the file says. An OBJ does not: it is taken as Y up"},
        {"y", "Y is up in the file"},
        {"z", "Z is up in the file"},
    });
}

struct MeshObject : LevelObjectBase {
    static constexpr std::string_view typeName = "mesh";
    static constexpr std::string_view help = "Your own blockout, from a glTF, GLB, FBX or OBJ file";

    std::string file;
    Vec3 position{};
    double scale = 1;
    MeshUnits units = MeshUnits::automatic;
    UpAxis upAxis = UpAxis::automatic;

    static constexpr auto fields = solidFields(
        field("file", &MeshObject::file, "Its path from the level's folder, or else from the project's").file(),
        placeField("position", &MeshObject::position, "Where the file's origin goes"),
        field("scale", &MeshObject::scale, "Multiplies its size").between(0.001, 1000),
        field("units", &MeshObject::units, "What the file's numbers measure"),
        field("upAxis", &MeshObject::upAxis, "Which of the file's axes is up"));
};

struct HorseObject : LevelObjectBase {
    static constexpr std::string_view typeName = "horse";
    static constexpr std::string_view help = "A horse to ride. The interact command mounts it";

    AssetRef mount;
    Vec3 position{};

    static constexpr auto fields = beingFields(
        field("mount", &HorseObject::mount, "How it moves, and its dismount table. With none, the defaults apply")
            .refersTo("mount"),
        placeField("position", &HorseObject::position, "The ground under its middle"));
};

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

struct AirDropObject : LevelObjectBase {
    static constexpr std::string_view typeName = "airDrop";
    static constexpr std::string_view help = "An air drop that starts to come down when play does";

    AssetRef airDrop;
    Vec3 position{};

    static constexpr auto fields =
        beingFields(field("airDrop", &AirDropObject::airDrop,
                          "What it carries, and how that scatters. With none, the defaults apply")
                        .refersTo("airDrop"),
                    placeField("position", &AirDropObject::position, "The spot that it starts above"));
};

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

struct DoorObject : LevelObjectBase {
    static constexpr std::string_view typeName = "door";
    static constexpr std::string_view help =
        "A solid that an action opens. It has input of its own, and hears the buttons of whoever is near";

    Vec3 center{};
    Vec3 size{20, 160, 240};
    AssetRef context;
    AssetRef action;
    double reach = 300;
    double openTime = 5;

    static constexpr auto fields = solidFields(
        placeField("center", &DoorObject::center, "Its middle"),
        sizeField("size", &DoorObject::size, "Its thickness, width and height"),
        field("context", &DoorObject::context, "Its own mapping context, which no player needs to have")
            .refersTo("mappingContext"),
        field("action", &DoorObject::action, "It opens when this triggers, such as on a combo").refersTo("inputAction"),
        field("reach", &DoorObject::reach, "How near to its middle a player's feet must be")
            .centimetres()
            .between(0, 10000),
        field("openTime", &DoorObject::openTime, "How long it stays open, unless someone is in the doorway")
            .seconds()
            .between(0.1, 3600));
};

struct UnknownObject : LevelObjectBase {
    static constexpr std::string_view help = "It is kept, and left out of the world";
};

using LevelObject = std::variant<UnknownObject, BoxObject, RampObject, StairsObject, WaterObject, RegionObject,
                                 MeshObject, HorseObject, DummyObject, AirDropObject, EffectZoneObject, DoorObject>;

inline const LevelObjectBase& baseOf(const LevelObject& object) {
    return std::visit([](const LevelObjectBase& base) -> const LevelObjectBase& { return base; }, object);
}

struct Spawn {
    Vec3 position{};
    double yaw = 0;
    double pitch = 0;

    static constexpr auto fields = FieldList{
        placeField("position", &Spawn::position, "Where the feet go"),
        field("yaw", &Spawn::yaw, "The way that the player faces").degrees(),
        field("pitch", &Spawn::pitch, "The view's tilt. Positive looks up").degrees().between(-90, 90),
    };
};

struct Level {
    static constexpr std::string_view typeName = "level";
    static constexpr std::string_view help =
        "A place to try movement in. It holds only its objects, so give it a floor";

    std::string description;
    Spawn spawn;
    std::vector<LevelObject> objects;

    /// Refuses a level that is too large to play.
    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        descriptionField(&Level::description),
        field("spawn", &Level::spawn, "Where players start, and come back to after a long fall"),
        field("objects", &Level::objects, "What is in the level").mostItems(200'000),
    };
};

} // namespace stirrup
