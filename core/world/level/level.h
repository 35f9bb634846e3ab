#pragma once

#include "core/world/level/kinds.h"

#include <variant>
#include <vector>

namespace stirrup {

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

struct UnknownObject : LevelObjectBase {
    static constexpr std::string_view help = "It is kept, and left out of the world";
};

using LevelObject =
    LevelKinds::Objects<UnknownObject, BoxObject, RampObject, StairsObject, WaterObject, RegionObject, MeshObject>;

/// Its kind's place among the `LevelKinds`. Nothing for an object that has no state.
inline std::optional<size_t> kindOf(const LevelObject& object) {
    constexpr size_t firstKind = std::variant_size_v<LevelObject> - LevelKinds::systems.size();
    return object.index() >= firstKind ? std::optional(object.index() - firstKind) : std::nullopt;
}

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
