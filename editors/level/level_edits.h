#pragma once

#include "core/assets/json.h"
#include "core/world/level/stage.h"

// What the viewport's handles do to an object's fields. No widgets here.
namespace stirrup {

/// An object as it was when a drag began: every step of the drag starts again from this.
struct HeldObject {
    Json fields;
    LevelObject object;
    OrientedBox extent;
};

/// Whether it has a size of its own, and not one that an asset gives it.
bool isResizable(const LevelObject& object);

Json movedBy(const HeldObject& held, const Vec3& offset);
Json turnedBy(const HeldObject& held, double degrees);

/// With one face of its extent pulled out by `distance`, and the opposite face where it was.
/// `side` is +1 or -1. A ramp's height is its angle, a flight's length is its number of steps, and a mesh only scales.
Json resizedBy(const HeldObject& held, int axis, int side, double distance);

/// A new object that stands on `ground`, with a name that the level does not have yet.
Json newObject(std::string_view type, const Vec3& ground, const Level& level);
std::string freeObjectName(const std::string& wanted, const Level& level);

} // namespace stirrup
