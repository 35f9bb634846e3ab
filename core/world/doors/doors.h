// Doors: level objects with an input instance of their own, and no player.
#pragma once

#include "core/collision/oriented_box.h"
#include "core/input/input_instance.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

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

struct Door {
    InputInstance input;
    bool isListening = false;
    double openLeft = 0; ///< It is shut at 0.
};

struct Doors {
    using Object = DoorObject;

    struct InStage {
        std::vector<DoorObject> doors;
        std::vector<Body> doorBodies;
    };
    struct InWorld {
        std::vector<Door> doors;
    };

    static const System system;
};

OrientedBox addToStage(Stage& stage, const DoorObject& object, int index);

/// Does nothing unless the player is in its reach.
void openDoor(World& world, int player, int door, const Definitions& definitions);

} // namespace stirrup
