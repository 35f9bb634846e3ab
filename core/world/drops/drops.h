// A world's air drops: the level's, and after them those that were called.
#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/drop.h"
#include "core/gameplay/events.h"
#include "core/gameplay/rules.h"
#include "core/world/level/level_object.h"
#include "core/world/system.h"

namespace stirrup {

inline constexpr int mostCalledDrops = 16;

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

struct Drops {
    using Object = AirDropObject;

    struct InStage {
        std::vector<AirDropObject> drops;
    };
    struct InWorld {
        std::vector<Drop> drops;
        int dropsCalled = 0;
    };

    static const System system;
};

OrientedBox addToStage(Stage& stage, const AirDropObject& object, int index);

Drop dropFor(const AirDropObject& object, const Rules& rules);

/// Lands a drop at once. Returns false, and leaves it at its height, if no ground is under it.
bool settle(Drop& drop, const Stage& stage);

std::string nameOfCalledDrop(long long number);
long long calledNumberOf(const Drop& drop);

/// Ahead of a player. The oldest called drop makes room for it.
Drop& callDrop(World& world, int player, int asset, const Definitions& definitions);
void destroyDrop(World& world, int drop, const Definitions& definitions);

/// The nearest box that a player could take, from a crate or the ground, and how far it is.
std::optional<std::pair<Target, double>> boxInReach(const World& world, int player, const Definitions& definitions);
/// What a box holds, in its crate or out of it.
Supply supplyIn(const Target& box, const World& world, const Rules& rules);
void takeBox(World& world, int player, const Target& box, const Definitions& definitions);

} // namespace stirrup
