// The level's horses in a world.
#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/horse.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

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

struct Horses {
    using Object = HorseObject;

    struct InStage {
        std::vector<HorseObject> horses;
    };
    struct InWorld {
        std::vector<Horse> horses; ///< In the level's order.
    };

    static const System system;
};

OrientedBox addToStage(Stage& stage, const HorseObject& object, int index);

/// Puts a horse where the level has it, or at another place. Its rider, if any, must be placed afterward.
void placeHorse(World& world, int horse, const Definitions& definitions, const std::optional<Vec3>& position = {},
                std::optional<double> yaw = {});

/// Keeps the context of the horse that a player sits on, and no other's, above the rest.
void syncMountContext(World& world, int player, const Definitions& definitions);

/// Makes riders and horses agree, after their states were read one by one.
void reconcileRiders(World& world);

} // namespace stirrup
