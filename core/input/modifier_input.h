#pragma once

#include "core/input/value.h"

namespace stirrup {

/// What went into a modifier on its latest tick, and what came out. Zero while it is not live.
struct ModifierMemory {
    Vec3 input{};
    Vec3 output{};
};

/// A modifier is a pure function of this. It has `apply`, and `skipsBoolean` if it leaves a boolean's value alone.
struct ModifierInput {
    Vec3 value{};
    ValueType valueType = ValueType::axis3d;
    ModifierMemory last;
    InputFrame frame;
};

} // namespace stirrup
